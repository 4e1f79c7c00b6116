// How many starting positions each player wins.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Throws OutOfBudget.
Count count_positions(Solver& solver, const GamePtr& game, const CountOptions& options);

}  // namespace nimber
