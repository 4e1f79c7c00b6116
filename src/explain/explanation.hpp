// Why a position is won or lost, in steps that a learner can check by hand.
#pragma once

#include "solve/solution.hpp"

namespace nimber {

/// Past the budget, the last step says so.
Steps explain(Solver& solver, const Sum& sum, Play play, bool draws = false);

/// For a position that the solver has just solved; the clock runs on.
Steps explain(Solver& solver, const Sum& sum, const Solution& solution, const Question& question);

}  // namespace nimber
