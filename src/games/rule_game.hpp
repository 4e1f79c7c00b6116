// The user's own rule, such as "n -> n-1; n/2 if n>0". The language is in docs/rules.md.
// Its way is text -> tokens -> syntax tree -> typed tree -> program, which the machine runs on a
// state.
#pragma once

#include "model/definition.hpp"
#include "rule/bindings.hpp"

namespace nimber {

/// The game's name is the rule on one line in braces, with the bound names written out.
GamePtr make_rule(std::string_view text, const Bindings& names);

/// For a built-in game that can say its moves as a rule.
std::shared_ptr<const Formulas> formulas_of_rule(const std::string& text);

}  // namespace nimber
