// Tests a formula at states that are too large to solve. As prove/spot_check.hpp explains, a right
// formula agrees with what it says of a state's own options, and that can be seen without a search.
#pragma once

#include "formula/subject.hpp"

namespace nimber::formula {

struct LargeStateCheck {
  Extent held;  ///< The formula passed at these states.
  /// The formula is wrong at this state, or at one of its options.
  std::optional<State> doubt;
  /// Those among that state and its options that could be solved, and at which the formula is
  /// wrong, with their true results.
  Examples corrections;
};

LargeStateCheck check_at_large_states(const Formula& formula, const Subject& subject, Meter& meter);
/// Whether the formula is seen to be wrong at this state, or at one of its options.
bool fails_around(const State& state, const Formula& formula, const Subject& subject, Meter& meter);

}  // namespace nimber::formula
