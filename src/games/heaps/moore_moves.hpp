// The binary columns of a position in Moore's Nim, and the moves that mend them.
#pragma once

#include "model/definition.hpp"

namespace nimber {

/// The ones in each binary column, modulo `modulus`.
std::vector<Word> column_remainders(Numbers heaps, Word modulus, Meter& meter);

/// Visits each winning move once, in a fixed order. A move may touch `most` heaps.
void winning_moore_moves(Numbers heaps, Word most, Meter& meter, const Visit& visit);

}  // namespace nimber
