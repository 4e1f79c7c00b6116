// Tells whether a rule is a subtraction game or a take-and-break code in disguise.
#pragma once

#include "model/pattern.hpp"

namespace nimber {

/// The name of a built-in game with just these moves, if empty heaps are left out.
std::optional<std::string> built_in_name(const Relations& relations);

}  // namespace nimber
