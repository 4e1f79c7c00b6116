// Some formula fits any table that is small enough, even one of noise. So a formula must take
// clearly fewer bits to write down than the results that it explains, and so must each of its
// parts. This is Rissanen's principle, from "Modeling by shortest data description" (1978). A unit
// of cost is about one bit, since it roughly doubles the number of terms.
#pragma once

#include "formula/formula.hpp"

namespace nimber::formula {

/// The highest cost of a formula that is unlikely to fit these examples by chance.
int cost_that_convinces(const Examples& examples);

/// One part of a chain. Its formula gives a number, which for a test is 1 or 0.
struct Link {
  FormulaPtr formula;
  int cost;
};

/// Whether each link decides enough of the examples to earn its cost. One that does not is a patch
/// for a few rows, and a larger table would need more patches. The links are a condition and its
/// outcome, then the next two, and last the outcome for all other states.
bool earn_their_costs(std::span<const Link> links, const Examples& examples, Aim aim, Meter& meter);

}  // namespace nimber::formula
