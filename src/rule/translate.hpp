// From a typed rule on numbers to automata. It covers sums, products and quotients with constants,
// min, max, abs, comparisons, loops, bit operations in base 2, and `digits` in base 10.
#pragma once

#include "model/pattern.hpp"
#include "rule/compiler.hpp"

namespace nimber::rule {

struct Source {
  const TypedRule& typed;
  const Tokens& tokens;
  const Bindings& names;
};

/// These throw NotLinear and TooLarge.
Relations translate_moves(const Source& rule, Numeration& system);
/// For a rule with one result: the states where it is not 0, or its value on `value_track`.
Dfa translate_formula(const Source& formula, bool as_value, Numeration& system);

/// Base 2, those that its constants suggest, and Fibonacci.
std::vector<unsigned> likely_bases(const Source& rule);
/// The absolute values of its constant expressions, ascending: 10**12, and not 10 and 12.
State constants_in(const TypedRule& rule, Meter& meter);

}  // namespace nimber::rule
