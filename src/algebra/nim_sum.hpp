// How Grundy values add up. In normal play they add by XOR: Sprague, "Über mathematische
// Kampfspiele" (1935), and Grundy, "Mathematics and games" (1939). Misère play of tame games goes
// the same way while some value is 2 or more, and otherwise the other way round: Bouton, "Nim, a
// game with a complete mathematical theory" (1901).
#pragma once

#include <nimber/answer.hpp>

#include "core/arithmetic.hpp"

namespace nimber {

struct NimSum {
  Natural value = 0;      ///< The XOR of the values that were added.
  Word large_values = 0;  ///< How many of those values are 2 or more.

  void add(const Natural& more) {
    value = value ^ more;
    large_values += more > 1 ? 1 : 0;
  }
  void add_all(Words values) {
    Word sum = 0;
    Word large = 0;
    for (const Word more : values) {
      sum ^= more;
      large += (0 - more / 2) >> 63;  // This is `more > 1`, in steps that SSE2 has for vectors.
    }
    *this = {value ^ sum, large_values + large};
  }
  /// The sum without a value that was added to it.
  NimSum without(const Natural& less) const {
    return {value ^ less, large_values - (less > 1 ? 1 : 0)};
  }

  /// The value that one more part must have, for the player to move to lose.
  Natural losing_complement(Play play) const {
    return play == Play::misere && large_values == 0 ? value ^ 1 : value;
  }
  Winner winner(Play play) const {
    return losing_complement(play) != 0 ? Winner::first : Winner::second;
  }
};

}  // namespace nimber
