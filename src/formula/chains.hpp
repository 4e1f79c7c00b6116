// Joins tests into a chain that is right on the whole sample: "this if that, or else this other if
// that other, and otherwise the last". Each clause must be right on all the rows that it takes, of
// those that are left. To build terms and join them apart is the idea of Alur, Radhakrishna and
// Udupa, "Scaling enumerative program synthesis via divide and conquer" (2017).
#pragma once

#include "formula/terms.hpp"

namespace nimber::formula {

/// A link of a chain: a test, or the opposite of one. As the outcome in a chain for values, it
/// stands for the test's term. Without a test it is the constant true, or if negated, false.
struct Literal {
  const Test* test = nullptr;
  bool is_negated = false;
};

struct Chain {
  struct Clause {
    Literal condition;
    Literal outcome;
  };

  std::vector<Clause> clauses;
  Literal otherwise;
  int cost = 0;
};

/// Gives a few chains of at most this cost, cheapest first. They point into the bank, and so last
/// until it grows. `lost` has the lost rows of the sample, or is empty if a value is sought.
std::vector<Chain> find_chains(const TermBank& bank, const std::optional<RowSet>& lost,
                               int most_cost, Crew& crew, Meter& meter);

}  // namespace nimber::formula
