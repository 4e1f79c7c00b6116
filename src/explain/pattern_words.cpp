#include "explain/pattern_words.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_listed = 12;

std::string one_of_these(std::vector<std::string> items) {
  const std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : fmt::format("{} or {}", join(items, ", "), last);
}

std::vector<std::string> members_of(const Dfa& set, std::size_t width, std::size_t most) {
  const Tracks tracks = state_tracks(width);
  Dfa rest = set & constant(*set.system, true, tracks);
  std::vector<std::string> members;
  Tracks order = tracks;
  if (width > 1) {
    order.insert(order.begin(), value_track);
    rest = rest & equal(*set.system, Linear::of(value_track), sum_of(tracks));
  }
  while (members.size() < most && !rest.is_empty()) {
    const Assignment least = least_member(rest, order);
    State state;
    Dfa itself = constant(*set.system, true);
    for (const Track track : tracks) {
      itself = itself & one_of(*set.system, track, {state.emplace_back(least.at(track))});
    }
    members.push_back(state_text(state));
    rest = rest - itself;
  }
  return members;
}

std::optional<std::string> as_remainders(const Dfa& lost, const std::string& name) {
  constexpr std::size_t sample = 4096;
  if (lost.system->base == Numeration::fibonacci) return std::nullopt;
  std::vector<bool> members;
  while (members.size() < sample) members.push_back(has(lost, {{0, members.size()}}));
  for (std::size_t period = 1; period < sample / 4; ++period) {
    std::size_t start = sample - period;
    while (start > 0 && members[start - 1] == members[start - 1 + period]) --start;
    if (start > sample / 2) continue;
    if (!(periodic(*lost.system, 0, {members.begin(), members.begin() + start + period}, start) ^
          lost)
             .is_empty()) {
      break;
    }
    std::vector<std::string> remainders;
    std::vector<std::string> exceptions;
    const auto later = [&](std::size_t n) -> bool {
      return members[n + (start + period - 1) / period * period];
    };
    for (std::size_t n = 0; n < std::max(start, period); ++n) {
      if (n < period && later(n)) remainders.push_back(std::to_string(n));
      if (n < start && members[n] != later(n)) exceptions.push_back(std::to_string(n));
    }
    if (remainders.empty()) break;
    const std::string rule =
        remainders.size() > 2 * most_listed
            ? fmt::format("{} mod {} is one of {} remainders", name, period, remainders.size())
            : fmt::format("{} mod {} is {}", name, period, one_of_these(remainders));
    if (exceptions.size() > most_listed) {
      return fmt::format("{}, for {} from {} on", rule, name, start);
    }
    return exceptions.empty() ? rule
                              : fmt::format("{}, but the other way round where {} is {}", rule,
                                            name, one_of_these(exceptions));
  }
  return std::nullopt;
}

/// A regular expression for its members without leading zeros, by taking out one node at a time.
std::string as_expression(const Dfa& set) {
  const std::size_t start = set.size();
  const std::size_t end = start + 1;
  std::map<std::pair<std::size_t, std::size_t>, std::string> ways;
  const auto add = [&](std::size_t from, std::size_t to, const std::string& way) {
    const auto [place, is_new] = ways.try_emplace({from, to}, way);
    if (!is_new) {
      place->second = place->second.empty() ? fmt::format("({})?", way)
                                            : fmt::format("({}|{})", place->second, way);
    }
  };
  for (std::size_t node = 0; node <= start; ++node) {
    for (std::size_t digit = node == start ? 1 : 0; digit < set.letters; ++digit) {
      if (const std::size_t to = set.step(node % start, digit); to != set.dead()) {
        add(node, to, std::to_string(digit));
      }
    }
    if (node < start && set.accepts[node] != 0) add(node, end, "");
  }
  for (std::size_t node = start; node-- > 0;) {
    const std::string loop = ways.contains({node, node}) ? ways[{node, node}] : "";
    const std::string again = loop.empty()                          ? ""
                              : loop.size() == 1 || loop == "(0|1)" ? loop + "*"
                                                                    : "(" + loop + ")*";
    const auto before = ways;
    std::erase_if(
        ways, [&](const auto& way) { return way.first.first == node || way.first.second == node; });
    for (const auto& [in, first] : before) {
      for (const auto& [out, second] : before) {
        if (in.second == node && out.first == node && in.first != node && out.second != node) {
          add(in.first, out.second, fmt::format("{}{}{}", first, again, second));
        }
      }
    }
  }
  return ways[{start, end}];
}

std::optional<std::string> as_digits(const Dfa& lost, const std::string& name) {
  Numeration& system = *lost.system;
  const Dfa zero = one_of(system, 0, {0});
  const std::string or_zero = has(lost, {{0, 0}}) ? name + " is 0, or " : "";
  for (const Word parity : {0, 1}) {
    const auto step = [](Word zeros, const Digits& digit) {
      return std::optional<Word>(digit[0] != 0 ? 0 : zeros == 2 ? 2 : 1 - zeros);
    };
    if (!((explored(system, {0}, Word{2}, step, [&](Word zeros) { return zeros == parity; }) ^
           lost) -
          zero)
             .is_empty()) {
      continue;
    }
    return fmt::format("{}{} ends in an {} number of zeros in {}", or_zero, name,
                       parity == 0 ? "even" : "odd", system.name());
  }
  if (const Dfa odd = system.base == 2 ? periodic(system, 0, {false, true}, 0) : lost;
      system.base == 2 && (odd - lost).is_empty() && !(lost - odd).is_empty()) {
    if (const auto rest = as_digits(lost - odd, name)) return name + " is odd, or " + *rest;
  }
  const std::string expression = lost.size() <= 8 ? as_expression(lost) : "";
  if (expression.empty() || expression.size() > 24) return std::nullopt;
  if (expression == "10*") {
    return fmt::format("{}{} is {}", or_zero, name,
                       system.base == Numeration::fibonacci
                           ? "a Fibonacci number"
                           : fmt::format("a power of {}", system.base));
  }
  if (expression == "11*" && system.base == 2) {
    return fmt::format("{}{} is one less than a power of 2", or_zero, name);
  }
  return fmt::format("{}the digits of {} in {} match {}", or_zero, name, system.name(), expression);
}

std::optional<std::string> as_relation(const Dfa& lost, const Dfa& domain,
                                       const std::vector<std::string>& names) {
  Numeration& system = *lost.system;
  const Tracks tracks = state_tracks(names.size());
  const auto is = [&](const Dfa& other) { return ((other ^ lost) & domain).is_empty(); };
  if (names.size() == 2 && is(equal(system, Linear::of(0), Linear::of(1)))) {
    return fmt::format("{} = {}", names[0], names[1]);
  }
  if (system.base != 2) return std::nullopt;
  const auto is_even = [](const Digits& bits) {
    return std::count(bits.begin(), bits.end(), 1) % 2 == 0;
  };
  if (is(digitwise(system, tracks, is_even))) return join(names, " xor ") + " is 0";
  for (Word modulus = 2; modulus <= 4; ++modulus) {
    const auto leaves = [&](const Linear& form, Word remainder) {
      return exists(equal(system, form,
                          Signed{modulus} * Linear::of(value_track) + Linear::number(remainder)),
                    Tracks{value_track});
    };
    for (Word remainder = 0; remainder < modulus; ++remainder) {
      if (is(leaves(sum_of(tracks), remainder))) {
        return fmt::format("({}) mod {} is {}", join(names, " + "), modulus, remainder);
      }
      Dfa each = constant(system, true);
      for (const Track track : tracks) each = each & leaves(Linear::of(track), remainder);
      if (is(each)) {
        return fmt::format("each of {} is {} mod {}", join(names, " and "), remainder, modulus);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::string first_members(const Dfa& set, std::size_t width) {
  std::vector<std::string> members = members_of(set, width, 9);
  if (members.size() == 9) members.back() = "and so on";
  return join(members, ", ");
}

std::string lost_in_words(const Dfa& lost, const Dfa& domain,
                          const std::vector<std::string>& names) {
  const std::string state = names.size() == 1 ? names[0] : fmt::format("({})", join(names, ", "));
  const Dfa inside = lost & domain & constant(*lost.system, true, state_tracks(names.size()));
  if (inside.is_empty()) return "never lost";
  if (const auto few = is_finite(inside) ? members_of(inside, names.size(), most_listed + 1)
                                         : std::vector<std::string>();
      !few.empty() && few.size() <= most_listed) {
    return fmt::format("lost exactly when {} is {}", state, one_of_these(few));
  }
  auto words =
      names.size() == 1 ? as_remainders(inside, state) : as_relation(inside, domain, names);
  if (!words && names.size() == 1) words = as_digits(inside, state);
  if (words) return "lost exactly when " + *words;
  return fmt::format("lost exactly where an automaton of {} accepts the digits of {} in {}: at {}",
                     counted(inside.size(), "node"), state, lost.system->name(),
                     first_members(inside, names.size()));
}

Steps walk_through(const Pattern& pattern, Numbers state, const std::vector<std::string>& names) {
  constexpr std::size_t shown = 9;  // at each end
  const Dfa lost = pattern.lost & constant(*pattern.lost.system, true, state_tracks(pattern.width));
  const std::string how =
      pattern.guessed_from == 0
          ? "That is proved for every size: play always ends, no move joins two such states, and "
            "every other state that has a move has one to such a state."
          : fmt::format("That is a guess, which fits the first {} states.", pattern.guessed_from);
  Step walk{"", {}};
  for (const Track track : lost.tracks) walk.rows.push_back({"digit of " + names[track]});
  walk.rows.push_back({"node"});
  const std::vector<std::size_t> word = spelt(lost, assigned(state));
  Dfa::Node node = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    node = lost.step(node, word[at]);
    const bool hidden = at >= shown && at + shown < word.size();
    if (hidden && at != shown) continue;
    for (std::size_t row = 0; row < walk.rows.size(); ++row) {
      walk.rows[row].push_back(
          hidden ? "..."
                 : std::to_string(row < lost.tracks.size() ? lost.digits_of(word[at])[row] : node));
    }
  }
  walk.text = fmt::format(
      "An automaton reads the digits in {}, from the left and from node 0. It ends at node {}, "
      "which marks a {} state.",
      lost.system->name(), node, lost.accepts[node] != 0 ? "lost" : "won");
  return {{fmt::format("alone, it is {}. {}", lost_in_words(lost, pattern.domain, names), how)},
          walk};
}

std::string as_dot(const Dfa& lost) {
  std::string text = fmt::format(
      "digraph lost {{\n  label=\"Digits in {}, from the left. A double circle is lost.\"\n  "
      "rankdir=LR\n  start [shape=point]\n  start -> 0\n",
      lost.system->name());
  for (Dfa::Node node = 0; node < lost.size(); ++node) {
    text +=
        fmt::format("  {} [shape={}]\n", node, lost.accepts[node] != 0 ? "doublecircle" : "circle");
    std::map<Dfa::Node, std::vector<std::string>> labels;
    for (std::size_t letter = 0; letter < lost.letters; ++letter) {
      const Digits digits = lost.digits_of(letter);
      std::string label(digits.size(), '0');
      for (std::size_t i = 0; i < digits.size(); ++i) {
        label[lost.tracks[i]] = static_cast<char>('0' + digits[i]);
      }
      labels[lost.step(node, letter)].push_back(label);
    }
    for (const auto& [to, letters] : labels) {
      text += fmt::format("  {} -> {} [label=\"{}\"]\n", node, to, join(letters, ","));
    }
  }
  return text + "}\n";
}

}  // namespace nimber
