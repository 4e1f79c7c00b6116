#include "automata/dfa.hpp"

#include "automata/numbering.hpp"

namespace nimber {
namespace {

using Node = Dfa::Node;

constexpr std::size_t most_letters = 20'000;

/// Moore's method: nodes stay in one class while their letters lead to the same classes.
Dfa minimal(const Dfa& dfa) {
  std::vector<Node> classes(dfa.accepts.begin(), dfa.accepts.end());
  std::vector<Node> row(dfa.letters + 1);
  for (std::size_t before = 0;;) {
    NodeNumbering rows;
    std::vector<Node> finer(dfa.size());
    for (Node node = 0; node < dfa.size(); ++node) {
      dfa.system->meter.tick(dfa.letters / 2 + 4);
      for (std::size_t letter = 0; letter < dfa.letters; ++letter) {
        row[letter] = classes[dfa.step(node, letter)];
      }
      row.back() = classes[node];
      finer[node] = rows.number(row);
    }
    classes = std::move(finer);
    if (std::exchange(before, rows.size()) == rows.size()) break;
  }
  Dfa least(*dfa.system, dfa.tracks);
  for (Node node = 0; node < dfa.size(); ++node) {
    if (classes[node] < least.size()) continue;
    least.add_node(dfa.accepts[node] != 0);
    for (std::size_t letter = 0; letter < dfa.letters; ++letter) {
      least.next.push_back(classes[dfa.step(node, letter)]);
    }
  }
  return least;
}

std::size_t place_of(const Tracks& tracks, Track track) {
  return std::find(tracks.begin(), tracks.end(), track) - tracks.begin();
}

/// For each letter of `whole`, the one of `part` that it holds.
std::vector<Node> letters_within(const Dfa& whole, const Dfa& part) {
  const unsigned digits = whole.system->digits();
  std::vector<Node> letters{0};
  for (const Track track : whole.tracks) {
    const std::size_t place = place_of(part.tracks, track);
    const auto weight =
        static_cast<Node>(place < part.tracks.size() ? clamp_to_word(power(digits, place)) : 0);
    for (std::size_t i = 0, count = letters.size(); i < count * (digits - 1); ++i) {
      letters.push_back(letters[i] + weight);
    }
  }
  return letters;
}

/// Bit 2a + b of `truth` says whether to accept.
Dfa product(const Dfa& a, const Dfa& b, unsigned truth) {
  assert(a.system == b.system);
  Tracks tracks = a.tracks;
  for (const Track track : b.tracks) {
    if (place_of(a.tracks, track) == a.tracks.size()) tracks.push_back(track);
  }
  Dfa both(*a.system, tracks);
  const std::vector<Node> in_a = letters_within(both, a);
  const std::vector<Node> in_b = letters_within(both, b);
  // Where one dead end is enough to refuse, all such pairs are one node.
  const Node dead_a = (truth & 3) == 0 ? a.dead() : a.size();
  const Node dead_b = (truth & 5) == 0 ? b.dead() : b.size();
  NodeNumbering pairs;
  pairs.number(std::array<Node, 2>{0, 0});
  std::optional<Node> dead;
  while (both.size() < pairs.size()) {
    const Node x = pairs[both.size()][0];
    const Node y = pairs[both.size()][1];
    both.add_node((truth >> (2 * a.accepts[x] + b.accepts[y]) & 1) != 0);
    for (std::size_t letter = 0; letter < both.letters; ++letter) {
      const std::array pair{a.step(x, in_a[letter]), b.step(y, in_b[letter])};
      const bool ends = pair[0] == dead_a || pair[1] == dead_b;
      both.next.push_back(ends && dead ? *dead : pairs.number(pair));
      if (ends) dead = both.next.back();
    }
  }
  return minimal(both);
}

/// In the Fibonacci base, keeps the words in which no track has two 1s in a row.
Dfa valid(Dfa dfa, const Tracks& tracks) {
  if (dfa.system->base != Numeration::fibonacci) return dfa;
  for (const Track track : tracks) {
    Dfa apart(*dfa.system, {track});
    apart.next = {0, 1, 0, 2, 2, 2};
    apart.accepts = {1, 1, 0};
    dfa = product(dfa, apart, 0b1000);
  }
  return dfa;
}

Tracks not_in(Tracks tracks, const Tracks& others) {
  std::erase_if(tracks, [&](Track track) { return place_of(others, track) < others.size(); });
  return tracks;
}

Dfa either(const Dfa& a, const Dfa& b, unsigned truth) {
  return valid(valid(product(a, b, truth), not_in(a.tracks, b.tracks)), not_in(b.tracks, a.tracks));
}

Dfa without_track(const Dfa& set, Track track) {
  Dfa rest(*set.system, not_in(set.tracks, {track}));
  std::vector<std::vector<Node>> choices(rest.letters);
  const std::vector<Node> within = letters_within(set, rest);
  for (Node letter = 0; letter < set.letters; ++letter) choices[within[letter]].push_back(letter);
  std::vector<char> seen(set.size());
  std::vector<Node> subset;
  const auto add_steps = [&, dead = set.dead()](Node from, std::size_t letter) {
    for (const Node choice : choices[letter]) {
      const Node to = set.step(from, choice);
      if (to != dead && std::exchange(seen[to], 1) == 0) subset.push_back(to);
    }
  };
  NodeNumbering subsets;
  const auto number = [&] {
    for (const Node node : subset) seen[node] = 0;
    std::sort(subset.begin(), subset.end());
    const Node found = subsets.number(subset);
    subset.clear();
    return found;
  };
  // The dropped number may be longer than all the others.
  subset = {0};
  seen[0] = 1;
  for (std::size_t done = 0; done < subset.size();) add_steps(subset[done++], 0);
  for (number(); rest.size() < subsets.size();) {
    const std::vector<Node> from(subsets[rest.size()].begin(), subsets[rest.size()].end());
    rest.add_node(any_of(from, [&](Node node) { return set.accepts[node] != 0; }));
    set.system->meter.tick(from.size() * set.letters);
    if (subsets.cells() > 2 * set.system->most_cells) throw TooLarge{};
    for (std::size_t letter = 0; letter < rest.letters; ++letter) {
      for (const Node node : from) add_steps(node, letter);
      rest.next.push_back(number());
    }
  }
  return minimal(rest);
}

}  // namespace

Dfa::Dfa(Numeration& system, Tracks tracks)
    : system(&system),
      tracks(std::move(tracks)),
      letters(std::min<Word>(clamp_to_word(power(system.digits(), this->tracks.size())),
                             most_letters)) {
  if (letters == most_letters) throw TooLarge{};
}

Digits Dfa::digits_of(std::size_t letter) const {
  Digits digits(tracks.size());
  for (std::uint8_t& digit : digits) {
    digit = std::exchange(letter, letter / system->digits()) % system->digits();
  }
  return digits;
}

Node Dfa::dead() const {
  Node node = 0;
  const auto stays = [&](Node to) { return to == node; };
  while (node < size() &&
         (accepts[node] != 0 ||
          !std::all_of(&next[node * letters], &next[node * letters] + letters, stays))) {
    ++node;
  }
  return node;
}

void Dfa::add_node(bool accepting) {
  system->meter.tick(2 * letters + 8);
  const Word cells = (size() + 1) * Word{letters + 8};
  if (cells > system->most_cells) throw TooLarge{};
  // Several tables, and their indexes, are alive at a time.
  if (cells > system->meter.bytes_left() / 64) {
    system->lacked_memory = true;
    throw TooLarge{};
  }
  accepts.push_back(accepting ? 1 : 0);
}

Dfa finished(const Dfa& raw) { return valid(minimal(raw), raw.tracks); }

Dfa constant(Numeration& system, bool truth, const Tracks& tracks) {
  Dfa all(system, tracks);
  all.add_node(truth);
  all.next.resize(all.letters);
  return valid(std::move(all), tracks);
}

Dfa operator&(const Dfa& a, const Dfa& b) { return product(a, b, 0b1000); }
Dfa operator|(const Dfa& a, const Dfa& b) { return either(a, b, 0b1110); }
Dfa operator^(const Dfa& a, const Dfa& b) { return either(a, b, 0b0110); }
Dfa operator-(const Dfa& a, const Dfa& b) {
  return valid(product(a, b, 0b0100), not_in(b.tracks, a.tracks));
}
Dfa operator~(const Dfa& a) { return constant(*a.system, true) - a; }

Dfa exists(Dfa set, const std::function<bool(Track)>& dropped) {
  const Tracks tracks = set.tracks;
  for (std::size_t i = tracks.size(); i-- > 0;) {
    if (dropped(tracks[i])) set = without_track(set, tracks[i]);
  }
  return set;
}

Dfa exists(const Dfa& set, const Tracks& dropped) {
  return exists(set, [&](Track track) { return place_of(dropped, track) < dropped.size(); });
}

Dfa only(const Dfa& set, const Tracks& kept) { return exists(set, not_in(set.tracks, kept)); }

Dfa renamed(Dfa set, const Tracks& from, const Tracks& to) {
  for (Track& track : set.tracks) {
    if (const std::size_t place = place_of(from, track); place < from.size()) track = to[place];
  }
  assert(all_of(set.tracks, [&](Track track) {
    return std::count(set.tracks.begin(), set.tracks.end(), track) == 1;
  }));
  return set;
}

}  // namespace nimber
