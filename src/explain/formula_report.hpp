// What `formula` found, in words.
#pragma once

#include "solve/formulas.hpp"

namespace nimber {

/// Says how the user's own table was read, so that a misreading shows.
std::string table_reading(const FormulaFindings& found, formula::Aim aim);
FormulaReport report_of(const FormulaFindings& found);

}  // namespace nimber
