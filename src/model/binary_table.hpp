// Numbers in binary, one above the other, with the columns that decide a game marked.
#pragma once

#include <string>
#include <vector>

#include <nimber/answer.hpp>

#include "core/arithmetic.hpp"
#include "core/meter.hpp"

namespace nimber {

/// The 1s in one binary column.
Word ones_in_column(Numbers numbers, Word place);

/// The rows of a table with a line for each label, which name the first numbers; any others are
/// summed up. Columns whose 1s are no multiple of `modulus` are marked. Only the highest columns
/// that matter are shown.
std::vector<std::vector<std::string>> binary_table(const std::vector<std::string>& labels,
                                                   Numbers numbers, const std::string& heading,
                                                   const Natural& modulus, Meter& meter);

/// "4" for place 2, and "2^40" for place 40.
std::string column_name(Word place);

}  // namespace nimber
