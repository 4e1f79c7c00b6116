#include "automata/queries.hpp"

#include "automata/atoms.hpp"

namespace nimber {
namespace {

using Node = Dfa::Node;

/// The letters that have zeros on all the given tracks.
std::vector<std::size_t> free_letters(const Dfa& set, const Assignment& given) {
  std::vector<std::size_t> letters{0};
  std::size_t weight = 1;
  for (const Track track : set.tracks) {
    const std::size_t added =
        given.contains(track) ? 0 : letters.size() * (set.system->digits() - 1);
    for (std::size_t i = 0; i < added; ++i) letters.push_back(letters[i] + weight);
    weight *= set.system->digits();
  }
  std::sort(letters.begin(), letters.end());
  return letters;
}

/// How many more digits than the given numbers a member can have, if there are finitely many.
std::size_t longest_lead(const Dfa& set, const std::vector<std::size_t>& letters) {
  std::vector<char> seen(set.size() + 1);
  std::vector<Node> found{0};
  seen[0] = seen[set.dead()] = 1;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const std::size_t letter : letters) {
      if (std::exchange(seen[set.step(found[i], letter)], 1) == 0) {
        found.push_back(set.step(found[i], letter));
      }
    }
  }
  return found.size();
}

}  // namespace

std::size_t most_extra_digits(const Dfa& set, const Assignment& given) {
  return longest_lead(set, free_letters(set, given));
}

Assignment assigned(Numbers numbers, Track first) {
  Assignment given;
  for (const Natural& number : numbers) given[first++] = number;
  return given;
}

std::vector<std::size_t> spelt(const Dfa& set, const Assignment& given, std::size_t zeros) {
  std::vector<std::size_t> word;  // backwards at first
  std::size_t weight = 1;
  for (const Track track : set.tracks) {
    const Digits digits = given.contains(track) ? set.system->write(given.at(track)) : Digits();
    word.resize(std::max(word.size(), digits.size()));
    for (std::size_t i = 0; i < digits.size(); ++i) {
      word[i] += weight * digits[digits.size() - 1 - i];
    }
    weight *= set.system->digits();
  }
  word.resize(word.size() + zeros);
  std::reverse(word.begin(), word.end());
  return word;
}

Assignment read_back(const Dfa& set, Assignment numbers, const std::vector<std::size_t>& word) {
  std::size_t weight = 1;
  for (const Track track : set.tracks) {
    Digits digits;
    for (const std::size_t letter : word) digits.push_back(letter / weight % set.system->digits());
    if (!numbers.contains(track)) numbers[track] = set.system->read(digits);
    weight *= set.system->digits();
  }
  return numbers;
}

bool has(const Dfa& set, const Assignment& given) {
  assert(free_letters(set, given).size() == 1);
  if (set.size() == 1) return set.accepts[0] != 0;
  Node node = 0;
  for (const std::size_t letter : spelt(set, given)) node = set.step(node, letter);
  return set.accepts[node] != 0;
}

bool each_member(const Dfa& set, const Assignment& given,
                 const std::function<bool(const Assignment&)>& visit) {
  const std::vector<std::size_t> choices = free_letters(set, given);
  const std::vector<std::size_t> word = spelt(set, given, longest_lead(set, choices));
  // The nodes that each place can reach, and then of those the ones that lead to a member.
  Charge held(set.system->meter);
  std::vector<std::vector<Node>> live(word.size() + 1);
  live[0] = {0};
  for (std::size_t at = 0; at < word.size(); ++at) {
    std::vector<Node> nodes;
    for (const Node node : live[at]) {
      for (const std::size_t choice : choices) nodes.push_back(set.step(node, word[at] + choice));
    }
    set.system->meter.tick(16 + 4 * nodes.size());
    std::sort(nodes.begin(), nodes.end());
    live[at + 1].assign(nodes.begin(), std::unique(nodes.begin(), nodes.end()));
    held.add(64 + 4 * live[at + 1].size());
  }
  const auto leads_on = [&](std::size_t at, Node node, std::size_t choice) {
    return std::binary_search(live[at + 1].begin(), live[at + 1].end(),
                              set.step(node, word[at] + choice));
  };
  std::erase_if(live.back(), [&](Node node) { return set.accepts[node] == 0; });
  for (std::size_t at = word.size(); at-- > 0;) {
    std::erase_if(live[at], [&](Node node) {
      return !any_of(choices, [&](std::size_t choice) { return leads_on(at, node, choice); });
    });
  }
  std::vector<Node> path{0};
  std::vector<std::size_t> chosen;
  for (auto choice = choices.begin();;) {
    const std::size_t at = chosen.size();
    if (at == word.size() && !visit(read_back(set, given, chosen))) return false;
    while (at < word.size() && choice != choices.end() && !leads_on(at, path.back(), *choice)) {
      ++choice;
    }
    if (at < word.size() && choice != choices.end()) {
      chosen.push_back(*choice);
      path.push_back(set.step(path.back(), word[at] + *choice));
      choice = choices.begin();
      continue;
    }
    if (at == 0) return true;
    choice = std::upper_bound(choices.begin(), choices.end(), chosen.back());
    chosen.pop_back();
    path.pop_back();
  }
}

Natural only_completion(const Dfa& set, const Assignment& given) {
  struct Visited {
    Node node;
    std::uint8_t digit;
    std::size_t before;  // the place in `trail` that it was reached from
  };
  const std::vector<std::size_t> choices = free_letters(set, given);
  assert(choices.size() == set.system->digits());
  std::vector<Visited> trail{{0, 0, 0}};
  std::vector<std::size_t> last_place(set.size());  // of each node in `trail`
  const Node dead = set.dead();
  std::size_t first = 0;  // the nodes that the last letter leads to are those from here on
  for (const std::size_t letter : spelt(set, given, longest_lead(set, choices))) {
    const std::size_t end = trail.size();
    set.system->meter.tick(2 * (end - first) * choices.size());
    for (; first < end; ++first) {
      for (std::size_t digit = 0; digit < choices.size(); ++digit) {
        const Node next = set.step(trail[first].node, letter + choices[digit]);
        if (next == dead || last_place[next] >= end) continue;
        last_place[next] = trail.size();
        trail.push_back({next, static_cast<std::uint8_t>(digit), first});
      }
    }
  }
  while (set.accepts[trail.at(first).node] == 0) ++first;
  Digits digits;
  for (std::size_t at = first; at != 0; at = trail[at].before) digits.push_back(trail[at].digit);
  while (!digits.empty() && digits.back() == 0) digits.pop_back();
  return set.system->read({digits.rbegin(), digits.rend()});
}

bool is_finite(const Dfa& set) {
  // Nodes that nothing leads to are taken away. A loop, but for that of leading zeros, would stay.
  const Node dead = set.dead();
  const auto counts = [&](Node node, std::size_t letter) {
    return set.step(node, letter) != dead && node + letter != 0;
  };
  std::vector<std::size_t> ways_in(set.size());
  for (std::size_t cell = 0; cell < set.next.size(); ++cell) {
    if (counts(cell / set.letters, cell % set.letters)) ++ways_in[set.next[cell]];
  }
  std::vector<Node> taken(ways_in[0] == 0 && dead != 0 ? 1 : 0);
  for (std::size_t i = 0; i < taken.size(); ++i) {
    for (std::size_t letter = 0; letter < set.letters; ++letter) {
      if (counts(taken[i], letter) && --ways_in[set.step(taken[i], letter)] == 0) {
        taken.push_back(set.step(taken[i], letter));
      }
    }
  }
  return taken.size() + (dead < set.size() ? 1 : 0) == set.size();
}

Assignment least_member(Dfa set, const Tracks& order) {
  assert(!set.is_empty());
  Assignment least;
  for (const Track track : order) {
    const Dfa numbers = only(set, {track}) & constant(*set.system, true, {track});
    std::vector<std::pair<Node, Digits>> found{{0, {}}};  // breadth first, so in ascending order
    std::vector<char> seen(numbers.size());
    std::size_t at = 0;
    for (seen[0] = 1; numbers.accepts[found[at].first] == 0; ++at) {
      for (std::size_t digit = 0; digit < numbers.letters; ++digit) {
        const Node to = numbers.step(found[at].first, digit);
        if (std::exchange(seen[to], 1) != 0) continue;
        found.emplace_back(to, Digits(found[at].second));
        found.back().second.push_back(digit);
      }
    }
    least[track] = set.system->read(found[at].second);
    set = set & one_of(*set.system, track, {least[track]});
  }
  return least;
}

}  // namespace nimber
