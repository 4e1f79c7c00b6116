// The values of a range of heaps, counted: by a closed form, by a proved period, or one by one.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Its memory is added to `held`.
Tally tally_range(Solver& solver, const Definition& game, const Range& sizes, Charge& held);

}  // namespace nimber
