// Multiplication of nimbers. Those below each 2^(2^k) are a field.
#pragma once

#include "core/arithmetic.hpp"

namespace nimber {

Natural nim_times(const Natural& a, const Natural& b);
/// `a` must not be 0.
Natural nim_inverse(const Natural& a);

}  // namespace nimber
