// What the Fibonacci base can say, beside linear equations.
#pragma once

#include "automata/atoms.hpp"

namespace nimber {

/// The number on `product` is that on `factor` times the golden ratio, rounded down.
Dfa times_golden_ratio(Numeration& fibonacci, Track factor, Track product);

/// The number on `term` is the least of the Fibonacci numbers that the number on `sum` is written
/// with: 1 for 12 = 8 + 3 + 1. So `sum` is not 0.
Dfa least_fibonacci_term(Numeration& fibonacci, Track sum, Track term);

}  // namespace nimber
