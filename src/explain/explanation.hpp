// Why a position is won or lost, in steps that a learner can check by hand.
#pragma once

#include "solve/solution.hpp"

namespace nimber {

/// What the steps call the players. They may be "you" and "I", so only verbs such as "can" follow.
struct Players {
  std::string mover = "the first player";
  std::string other = "the second player";
  bool see_the_boards = false;  ///< If they do, the steps neither draw a board nor spell it out.
};

/// The least question whose solution can be explained.
inline Question question_to_explain(Play play, bool draws) {
  return {.options = {.play = play, .moves = 0, .draws = draws},
          .wants_value = false,
          .wants_working = true};
}

/// Puts the working of a solution into words. If the budget ends, the last step says so.
Steps explain(const Sum& sum, const Question& question, const Solution& solution, Meter& meter,
              const Players& players = {});

}  // namespace nimber
