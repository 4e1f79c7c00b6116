// The limits of a budget as users write them.
#pragma once

#include <string>

#include "core/arithmetic.hpp"

namespace nimber {

/// Reads 30, 0.5 or 2s.
double parse_seconds(const std::string& text);

/// Reads 500M, 1.5G or 2GiB.
Word parse_bytes(const std::string& text);

}  // namespace nimber
