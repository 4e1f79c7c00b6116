// A condition such as "a<10**17 and b>=10**16 and a%3<b%3" bounds some variables. As automata, such
// bounds multiply each other's many nodes. As ranges they cost nothing.
#pragma once

#include "rule/compiler.hpp"

namespace nimber::rule {

struct VariableBound {
  Slot slot;
  Signed limit;  ///< The variable may equal this.
  bool is_upper;
};

/// Takes out of a condition the comparisons of a variable with a constant that it requires, and
/// returns them. Only the first `slots` variables count.
std::vector<VariableBound> take_bounds(TypedRule& condition, std::size_t slots, Meter& meter);

}  // namespace nimber::rule
