// Why a position is won or lost, in steps that a learner can check by hand.
#pragma once

#include "solve/solution.hpp"

namespace nimber {

/// What the steps call the players. They may be "you" and "I", so only verbs such as "can" follow.
struct Players {
  std::string mover = "the first player";
  std::string other = "the second player";
};

/// Past the budget, the last step says so.
Steps explain(Solver& solver, const Sum& sum, Play play, bool draws = false,
              const Players& players = {});

/// For a position that the solver has just solved; the clock runs on.
Steps explain(Solver& solver, const Sum& sum, const Solution& solution, const Question& question,
              const Players& players = {});

}  // namespace nimber
