// How the value of one part was found, in steps.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Empty where the value is simply the size of the heap. Throws OutOfBudget.
Steps derive_value(Solver& solver, const Part& part);

}  // namespace nimber
