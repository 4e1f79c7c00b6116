// Text laid out for a terminal. Each text ends with a line break.
#pragma once

#include <nimber/answer.hpp>

namespace nimber {

/// Lines of at most 80 columns, where the words allow.
std::string wrapped(std::string_view text, std::size_t indent = 0);
/// Aligned columns: numbers to the right, and words to the left.
std::string columns_text(const std::vector<std::vector<std::string>>& rows,
                         std::string_view indent);
std::string steps_text(const std::vector<Step>& steps);

}  // namespace nimber
