// A move in a few characters that a link can hold. They are part of its format, in docs/page.md.
#pragma once

#include <nimber/nimber.hpp>

namespace nimber {

/// "2-3.4" turns heap 2 into heaps of 3 and 4, and "1_r2c3" is the move r2c3 in term 1.
std::string move_code(const Move& move);

/// The way back. The move need not be legal.
Move coded_move(const Position& position, std::string_view code);

}  // namespace nimber
