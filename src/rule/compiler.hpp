// From a rule's tree to its program.
#pragma once

#include "rule/bindings.hpp"
#include "rule/machine.hpp"
#include "rule/syntax.hpp"

namespace nimber::rule {

/// Each bound name that the rule uses is rewritten in `tokens` as its value.
Program compile(const Syntax& syntax, const Bindings& names, Tokens& tokens);

}  // namespace nimber::rule
