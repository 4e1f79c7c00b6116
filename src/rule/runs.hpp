// A result such as [x]*K or A..B may stand for more heaps than any memory holds. Where only the
// value of their sum matters, the rule is rewritten to give just x and K, or A and B: a `Run`.
#pragma once

#include "rule/typed.hpp"

namespace nimber::rule {

/// Rewrites a rule, so that each part of its results is a row that describes one run. There is no
/// such rule unless the results are states of numbers, and have a repeat or a range.
std::optional<TypedRule> describing_runs(const TypedRule& rule);

/// Reads the parts that the rewritten rule has given.
Runs described_runs(States parts);

}  // namespace nimber::rule
