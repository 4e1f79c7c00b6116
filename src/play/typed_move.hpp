// A move as a person types it.
#pragma once

#include "play/moves.hpp"

namespace nimber {

/// Reads `HEAP AMOUNT...`, `AMOUNT` where only one heap can be meant, or `HEAP -> WHAT IT LEAVES`.
/// Gives the first `most` moves that fit. If there is none, an Error says why.
Choices typed_moves(const Parts& parts, std::string text, std::size_t most, Meter& meter);

/// A short text that `typed_moves` takes for this legal move, or nothing if there is none.
std::string text_to_type(const Parts& parts, const Choice& choice, Meter& meter);

}  // namespace nimber
