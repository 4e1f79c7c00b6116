// Finds the formula of a game: it solves a table, has the finder fit that, and tests what the
// finder offers on larger states.
#pragma once

#include "formula/finder.hpp"
#include "formula/survey.hpp"

namespace nimber::formula {

struct Study {
  FormulaPtr formula;  ///< This is null if none was found.
  Survey survey;       ///< Its `beyond` includes the states at which the formula passed its trial.
  /// A formula that fitted all solved states and yet is wrong, with a state that shows it.
  std::optional<std::pair<std::string, State>> near_miss;
};

/// `prover` may be null. It sees each formula that has passed its trial, and may still reject it.
Study study_game(Subject subject, const Judge& prover, Meter& meter,
                 Word most_steps = steps_of_a_full_search);

}  // namespace nimber::formula
