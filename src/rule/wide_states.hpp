// How a search stores a state of a rule. A fixed count of numbers below 2^63 is stored as it is,
// and a list of them as packing.hpp describes. Any other state is wide: it has for each number the
// count of its 64-bit digits and then those digits, and ends in a 0. That tells it from the others,
// as a packed list never ends in a 0, and a fixed state has fewer words.
#pragma once

#include "model/state_kind.hpp"

namespace nimber::rule {

inline bool is_wide(Words state, const StateKind& kind) {
  return kind.has_list() ? state.back() == 0 : state.size() != kind.numbers;
}

std::vector<Word> stored_state(Numbers state, const StateKind& kind);
State restored_state(Words state, const StateKind& kind);

}  // namespace nimber::rule
