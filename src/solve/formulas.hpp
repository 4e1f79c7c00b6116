// What `formula` finds.
#pragma once

#include "formula/game_formula.hpp"

namespace nimber {

struct FormulaFindings {
  formula::GameFormula result;
  formula::Variables variables;
  /// The states that the formula is for, in words. It is empty if that is all of them.
  std::string conditions;
  bool is_proved = false;
  bool leaves_states_out = false;  ///< Whether the rule fails or loops from some of those states.
  std::string obstacle = {};       ///< Why a formula is not proved.
  Shortfall shortfall = {};        ///< The limit that ended the search, if one did.
  /// The first row of the user's own table, which shows how that was read. A game has none.
  std::optional<formula::Example> first_row = {};
};

}  // namespace nimber
