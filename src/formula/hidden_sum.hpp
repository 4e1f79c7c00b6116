// Many games on lists are sums in disguise: the value is the XOR of g(x) over the items, or over
// some other list such as the lengths of the runs. Each row of the table is then a linear equation
// for the unknown g, over the field of two elements, and elimination solves them all.
#pragma once

#include "formula/formula.hpp"

namespace nimber::formula {

/// Gives g for each item x, if the table's results are those of a sum over the list that `parts`
/// makes from each state. From winners alone, g is known only up to a renaming of its binary
/// digits, and this gives the least such g.
std::optional<Examples> values_of_parts(const Examples& examples, Aim aim,
                                        const rule::Program& parts, Meter& meter);

}  // namespace nimber::formula
