// What `Solver::count` is asked beside its options, and what it finds.
#pragma once

#include "techniques/planner.hpp"

namespace nimber {

/// What is given in the place of a count: the sum of a+b, say.
struct Measure {
  Reduction reduction;
  std::string expression;
};

struct CountFindings : Totals {
  Guesses guesses;        ///< The guessed patterns that it rests on.
  std::string note = {};  ///< A warning on something in the question that may be a slip.
};

}  // namespace nimber
