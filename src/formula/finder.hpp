// Finds a short formula that fits a table.
//
// Terms are built on a sample of the table (terms.hpp), and joined into chains (chains.hpp). Two
// short cuts look for a period (periods.hpp) and for a sum in disguise (hidden_sum.hpp). Each gives
// drafts, and a draft counts only if the rule's machine finds it right on every row. The search is
// measured in steps, so one table always gives one formula, unless a limit ends it.
#pragma once

#include "formula/leaves.hpp"

namespace nimber::formula {

/// What became of a formula beyond the table.
struct Verdict {
  bool holds = true;
  /// If it failed, these are the states where it is known to be wrong. There may be none.
  Examples corrections = {};
};
using Judge = std::function<Verdict(const Formula& formula)>;

/// The steps of a full search, which take some seconds.
inline constexpr Word steps_of_a_full_search = 1'000'000'000;

/// Gives null if there is no formula, and throws OutOfBudget at a limit. The judge, if there is
/// one, has the last word on each formula that fits the table.
FormulaPtr find_formula(Table table, const Judge& judge, Meter& meter,
                        Word most_steps = steps_of_a_full_search);

}  // namespace nimber::formula
