// Formulas for a table of one number that repeats, perhaps after a few first rows: n%7 in [0,2].
#pragma once

#include "formula/draft.hpp"

namespace nimber::formula {

/// There is none unless the table shows several rounds of a period, with no row missing.
std::optional<Draft> draft_by_period(const Table& table);

}  // namespace nimber::formula
