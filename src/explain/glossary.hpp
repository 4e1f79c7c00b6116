// The words that a newcomer may not know, each with the sentences that explain it.
#pragma once

#include <nimber/answer.hpp>

namespace nimber {

/// Explains each such word that the text uses.
std::vector<std::string> definitions_for(std::string_view text);

/// Puts each definition before the first step that needs it.
std::vector<Step> with_definitions(std::vector<Step> steps);

}  // namespace nimber
