// Finds the formula of a game: it solves a table, has the finder fit that, and tests what the
// finder offers on larger states.
#pragma once

#include "formula/finder.hpp"
#include "formula/survey.hpp"

namespace nimber::formula {

struct GameFormula {
  FormulaPtr formula;  ///< This is null if none was found.
  Survey survey;       ///< Its `beyond` also counts the tested states that were too large to solve.
  /// A formula that fitted all solved states and yet is wrong, with a state that shows it.
  std::optional<std::pair<std::string, State>> near_miss;
};

/// `prover` may be null. It sees each formula that has held at large states, and may still reject
/// it.
GameFormula find_formula_of_game(Subject subject, const Judge& prover, Meter& meter,
                                 Word most_steps = steps_of_a_full_search);

}  // namespace nimber::formula
