// What `formula` finds.
#pragma once

#include "formula/game_formula.hpp"

namespace nimber {

struct FormulaFindings {
  formula::GameFormula result;
  formula::Variables variables;
  std::string
      conditions;  ///< The states that the formula is for, in words; empty if it is for all.
  bool is_proved = false;
  bool leaves_states_out = false;  ///< Whether the rule fails or loops from some of those states.
  std::string obstacle = {};       ///< Why a formula is not proved.
  Shortfall shortfall = {};        ///< The limit that ended the search, if one did.
};

}  // namespace nimber
