// A table of results from the user's own program, for `formula`: lines such as "3 4 5: first", or
// the CSV that `table` writes.
#pragma once

#include "formula/leaves.hpp"

namespace nimber {

/// Takes plain text. Throws BadInput, with the line, for a row that is in doubt or that contradicts
/// an earlier one.
formula::Table read_result_table(std::string_view text, formula::Aim aim, Meter& meter);

}  // namespace nimber
