// A game, as the search for its formula sees it.
#pragma once

#include "formula/domain.hpp"
#include "model/rules.hpp"

namespace nimber::formula {

/// A thorough sample of options is this many times as large as a usual one.
inline constexpr Word thoroughness = 64;

struct Subject {
  Domain domain;
  Aim aim;
  Play play;
  /// Gives the true result of a state, in the sense of `Example`. That may take any time, and it
  /// throws BadInput if the rule fails or loops on the way.
  std::function<Natural(Numbers state)> solve;
  /// This is null if the states have no moves of their own, as with a start.
  OptionSampler sampler = nullptr;
  /// This one gives all the options of a state that has up to some thousands.
  OptionSampler thorough_sampler = nullptr;
  State constants = {};  ///< These are the numbers that the rule names.
  /// Whether the rule is known to fail or loop from some states. Only states with a 0 in them are
  /// left out for that, and a failure at any other is an error.
  bool has_left_out_states = false;
};

/// How many some states are, and how large they get.
struct Extent {
  Word states = 0;
  Word longest = 0;     ///< This counts the items of a list, and no numbers before it.
  Natural largest = 0;  ///< This is the largest number anywhere in a state.

  void add(Numbers state, const StateKind& kind) {
    ++states;
    longest = std::max<Word>(longest, state.size() - kind.numbers);
    if (!state.empty()) largest = std::max(largest, largest_of(state));
  }
  void add(const Extent& more) {
    *this = {states + more.states, std::max(longest, more.longest),
             std::max(largest, more.largest)};
  }
};

}  // namespace nimber::formula
