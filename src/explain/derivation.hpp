// How the value of one part was found, in steps.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Empty where the value is simply the size of the heap. Throws OutOfBudget.
Steps derive_value(Solver& solver, const Part& part);

/// Empty unless the evidence is an automaton.
Steps derive_by_pattern(const Part& part, const Evidence& evidence);

/// The labels of parts that may loop, and how they add up.
Steps derive_labels(Solver& solver, const Parts& parts);

}  // namespace nimber
