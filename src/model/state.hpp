// A state is the numbers of one part. An option is the parts that a move leaves in its place.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/arithmetic.hpp"

namespace nimber {

using State = std::vector<Natural>;
using States = std::vector<State>;

/// An option while it is being looked at: its parts, each with its own length.
using Pieces = std::span<const Numbers>;
/// Returns whether to go on.
using Visit = std::function<bool(Pieces option)>;

inline bool offer_state(const Visit& visit, Numbers state) { return visit({&state, 1}); }

/// Visits an option of one part that is written out: `offer(visit, a, b)`.
template <class... Number>
bool offer(const Visit& visit, Number&&... numbers) {
  const Natural state[] = {Natural(std::forward<Number>(numbers))...};
  return offer_state(visit, state);
}

States kept(Pieces option);
std::vector<Numbers> viewed(const States& option);
State flattened(const States& option);
/// `size` must divide the numbers.
States grouped(Numbers numbers, std::size_t size);

/// "5", or "(3, 4)".
std::string state_text(Numbers state);

}  // namespace nimber
