// Statements are proposed from the plainest on, mostly from a look at the first few thousand heaps.
// Nothing rests on how they were found: one is printed only if it names exactly the lost states.
#include "explain/lost_words.hpp"

#include "automata/expression.hpp"
#include "core/text.hpp"
#include "explain/statement.hpp"

namespace nimber {
namespace {

constexpr std::size_t heaps_looked_at = 4096;
constexpr std::size_t most_nodes_in_an_expression = 8;
constexpr std::size_t longest_expression = 24;

using Statements = std::vector<Statement>;

/// The first members, by their sums and then in order.
States members_of(const Dfa& set, std::size_t width, std::size_t most) {
  const Tracks tracks = state_tracks(width);
  Dfa rest = set & constant(*set.system, true, tracks);
  States members;
  Tracks order = tracks;
  if (width > 1) {
    order.insert(order.begin(), value_track);
    rest = rest & equal(*set.system, Linear::of(value_track), sum_of(tracks));
  }
  while (members.size() < most && !rest.is_empty()) {
    members.push_back(state_in(least_member(rest, order), width));
    rest = rest - only_state(*set.system, members.back());
  }
  return members;
}

/// The members of a set that is short enough to list. Otherwise there are none.
States few_members(const Dfa& set, std::size_t width) {
  States members = is_finite(set) ? members_of(set, width, most_listed + 1) : States();
  return members.size() <= most_listed ? members : States();
}

/// From `start` on, the heaps that are lost leave these remainders.
struct Repetition {
  Word start;
  Word period;
  States remainders = {};
};

/// Of the ways in which the first heaps repeat, the one that begins and comes round soonest.
Repetition repetition_in(std::span<const char> is_lost) {
  Repetition best{is_lost.size() - 1, 1};
  for (Word period = 1; period < best.start + best.period && period <= is_lost.size() / 4;
       ++period) {
    Word start = is_lost.size() - period;
    while (start > 0 && is_lost[start - 1] == is_lost[start - 1 + period]) --start;
    if (start + period < best.start + best.period) best = {start, period};
  }
  for (Word heap = best.start; heap < best.start + best.period; ++heap) {
    if (is_lost[heap] != 0) best.remainders.push_back({heap % best.period});
  }
  std::sort(best.remainders.begin(), best.remainders.end());
  return best;
}

class Wording {
 public:
  Wording(const Dfa& lost, const Dfa& domain, const std::vector<std::string>& names)
      : system_(*lost.system),
        names_(names),
        state_(names.size() == 1 ? names[0] : fmt::format("({})", join(names, ", "))),
        domain_(domain & constant(system_, true, state_tracks(names.size()))),
        lost_(lost & domain_) {}

  std::optional<std::string> plain_text() const {
    if (lost_.is_empty()) return "never lost";
    if ((domain_ - lost_).is_empty()) return "always lost";
    const auto proposers =
        names_.size() == 1
            ? std::vector{&Wording::by_list, &Wording::by_remainders, &Wording::by_digits}
            : std::vector{&Wording::by_list, &Wording::by_relation};
    for (const auto propose : proposers) {
      for (const Statement& statement : (this->*propose)()) {
        if (mistakes_of(statement).is_empty()) return "lost exactly when " + statement.words;
      }
    }
    return std::nullopt;
  }
  std::string text_of_automaton() const {
    return fmt::format(
        "lost exactly where an automaton of {} accepts the digits of {} in {}: at {}",
        counted(lost_.size(), "node"), state_, system_.name(), first_members(lost_, names_.size()));
  }

 private:
  Dfa mistakes_of(const Statement& statement) const { return (statement.states ^ lost_) & domain_; }

  /// The same statement, followed by its exceptions if it has a few.
  Statement with_exceptions(const Statement& usual) const {
    const States exceptions = few_members(mistakes_of(usual), 1);
    return exceptions.empty() ? usual
                              : but_reversed_where(usual, is_among(system_, state_, exceptions));
  }

  Statements by_list() const {
    const States few = few_members(lost_, names_.size());
    return few.empty() ? Statements() : Statements{is_among(system_, state_, few)};
  }

  /// The late heaps go by a remainder. The early ones are exceptions to it, or are listed, or go by
  /// a remainder of their own, as in a game that counts up to 1000.
  Statements by_remainders() const {
    if (system_.base == Numeration::fibonacci) return {};
    std::vector<char> is_lost;
    while (is_lost.size() < heaps_looked_at) {
      is_lost.push_back(has(lost_, {{0, is_lost.size()}}) ? 1 : 0);
    }
    const Repetition late = repetition_in(is_lost);
    if (late.start + 2 * late.period + most_listed > is_lost.size()) return {};
    Statements found;
    std::optional<Statement> late_heaps;
    if (!late.remainders.empty()) late_heaps = is_at_least(system_, state_, late.start);
    if (late.period > 1) {
      const Statement usual = has_remainder(system_, state_, late.period, late.remainders);
      found.push_back(with_exceptions(usual));
      late_heaps = both(*late_heaps, usual);
    }
    States listed;
    for (Word heap = 0; heap < late.start; ++heap) {
      if (is_lost[heap] != 0) listed.push_back({heap});
    }
    if (listed.empty() && late_heaps) found.push_back(*late_heaps);
    if (listed.empty()) return found;
    const auto or_late = [&](const Statement& early_heaps) {
      return late_heaps ? either(early_heaps, *late_heaps) : early_heaps;
    };
    // In a game that counts up, the exceptions lie just below the goal.
    const Repetition early = repetition_in(std::span(is_lost).first(late.start - late.start / 4));
    if (listed.size() > most_listed && early.period > 1) {
      found.push_back(with_exceptions(
          or_late(both(is_below(system_, state_, late.start),
                       has_remainder(system_, state_, early.period, early.remainders)))));
    }
    found.push_back(or_late(is_among(system_, state_, listed)));
    return found;
  }

  Statements by_digits() const {
    Statements found{ends_in_zeros(system_, state_, 0), ends_in_zeros(system_, state_, 1)};
    const auto by_expression = [&](const Dfa& heaps) -> std::optional<Statement> {
      const std::string expression =
          heaps.size() <= most_nodes_in_an_expression ? as_expression(heaps) : "";
      if (expression.empty() || expression.size() > longest_expression) return std::nullopt;
      return matches(system_, state_, expression);
    };
    if (system_.base == 2) {
      const Statement odd{state_ + " is odd", periodic(system_, 0, {false, true}, 0)};
      found.push_back(either(odd, found[1]));
      if (const auto even = by_expression(lost_ - odd.states)) found.push_back(either(odd, *even));
    }
    if (const auto all = by_expression(lost_)) found.push_back(*all);
    for (Statement& statement : found) {
      if (has(lost_, {{0, 0}})) statement = either(is_among(system_, state_, {{0}}), statement);
    }
    return found;
  }

  Statements by_relation() const {
    const Tracks tracks = state_tracks(names_.size());
    Statements found;
    if (names_.size() == 2) {
      found.push_back({join(names_, " = "), equal(system_, Linear::of(0), Linear::of(1))});
    }
    if (system_.base != 2) return found;
    const auto is_even = [](const Digits& bits) {
      return std::count(bits.begin(), bits.end(), 1) % 2 == 0;
    };
    found.push_back({join(names_, " xor ") + " is 0", digitwise(system_, tracks, is_even)});
    for (Word modulus = 2; modulus <= 4; ++modulus) {
      for (Word remainder = 0; remainder < modulus; ++remainder) {
        const Linear leaving =
            Signed{modulus} * Linear::of(value_track) + Linear::number(remainder);
        const auto leaves = [&](const Linear& form) {
          return exists(equal(system_, form, leaving), Tracks{value_track});
        };
        found.push_back({fmt::format("({}) mod {} is {}", join(names_, " + "), modulus, remainder),
                         leaves(sum_of(tracks))});
        Dfa each = constant(system_, true);
        for (const Track track : tracks) each = each & leaves(Linear::of(track));
        found.push_back(
            {fmt::format("each of {} is {} mod {}", join(names_, " and "), remainder, modulus),
             each});
      }
    }
    return found;
  }

  Numeration& system_;
  const std::vector<std::string>& names_;
  std::string state_;
  Dfa domain_;
  Dfa lost_;
};

}  // namespace

std::string first_members(const Dfa& set, std::size_t width) {
  constexpr std::size_t shown = 8;
  std::vector<std::string> members;
  for (const State& state : members_of(set, width, shown + 1)) members.push_back(state_text(state));
  if (members.size() > shown) members.back() = "and so on";
  return join(members, ", ");
}

LostWords lost_in_words(const Dfa& lost, const Dfa& domain, const std::vector<std::string>& names) {
  const Wording wording(lost, domain, names);
  const std::optional<std::string> plain = wording.plain_text();
  return {plain ? *plain : wording.text_of_automaton(), plain.has_value()};
}

}  // namespace nimber
