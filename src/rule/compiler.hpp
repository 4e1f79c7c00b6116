// From a rule's tree to its program.
#pragma once

#include "rule/scope.hpp"

namespace nimber::rule {

struct Compiled {
  Program program;
  BoundUses uses;
};

/// Each part of a result has `width` numbers.
Compiled compile(const Syntax& syntax, const Bindings& names, const Tokens& tokens,
                 std::size_t width);

}  // namespace nimber::rule
