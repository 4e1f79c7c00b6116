// Follows a layout template through the input.
#pragma once

#include "read/input.hpp"

namespace nimber {

/// Returns the number of positions, good or bad.
Word read_by_template(Scanner& scanner, std::string_view layout, const InputPlan& plan,
                      HeapSink& sink);

}  // namespace nimber
