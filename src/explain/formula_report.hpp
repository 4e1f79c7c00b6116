// What `formula` found, in words.
#pragma once

#include "solve/formulas.hpp"

namespace nimber {

FormulaReport report_of(const FormulaFindings& found);

}  // namespace nimber
