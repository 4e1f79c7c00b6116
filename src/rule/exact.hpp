// The operations of operations.hpp, on numbers of up to 10,000 digits.
#pragma once

#include "rule/operations.hpp"

namespace nimber::rule {

/// For an operation from `add` to `popcount`.
Signed apply(Op op, const Signed& x, const Signed& y, Meter& meter);

[[gnu::always_inline]] inline Integer apply(Op op, Integer x, Integer y, Meter& /*meter*/) {
  with_operation(op, [&](auto operation) { x = operation(x, y); });
  return x;
}

}  // namespace nimber::rule
