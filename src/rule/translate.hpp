// From a typed rule on numbers to automata. It covers sums, products and quotients with constants,
// min, max, abs, comparisons, loops, bit operations in base 2, and `digits` in base 10.
#pragma once

#include "rule/cases.hpp"
#include "rule/compiler.hpp"

namespace nimber::rule {

struct Source {
  const TypedRule& typed;
  const Tokens& tokens;
  const Bindings& names;
};

/// What a start or an expression gives. The numbers of a case are those of each part, followed by
/// the number of its copies. The spare tracks in a guard follow from the state.
struct Results {
  Cases cases;
  Dfa faulty;  ///< The states at which it fails, as by a division by zero.
};

/// These throw NotLinear and TooLarge.
Relations translate_moves(const Source& rule, Numeration& system);
/// For a rule with one result: the states where it is not 0, or its value on `value_track`.
Dfa translate_formula(const Source& formula, bool as_value, Numeration& system);
/// For a rule whose clauses have no loops of their own.
Results translate_results(const Source& rule, Numeration& system);

/// Base 2, those that its constants suggest, and Fibonacci.
std::vector<unsigned> likely_bases(const Source& rule);
/// The absolute values of its constant expressions, ascending: 10**12, and not 10 and 12.
State constants_in(const TypedRule& rule, Meter& meter);

}  // namespace nimber::rule
