// What a reader needs beside a formula's text: the meaning of its rarer functions, and the same
// formula as a Python program.
#pragma once

#include "formula/formula.hpp"

namespace nimber::formula {

/// One sentence for each function in the text that a reader may not know.
std::vector<std::string> glossary_of(const Formula& formula);

/// Source that needs only Python's standard library, and defines `lost` or `value`.
std::string python_of(const Formula& formula);

}  // namespace nimber::formula
