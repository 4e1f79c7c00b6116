// Decimal digits, eight at a time in one machine word.
#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "core/arithmetic.hpp"

namespace nimber {

struct Digits {
  Word value;        ///< right only if there are at most 19
  std::size_t size;  ///< at most 24
};

/// The digits among the eight bytes at `text` that come before any other byte.
inline Digits leading_digits(const char* text) {
  Word bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  bytes ^= 0x3030303030303030;
  const Word others = ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
  const std::size_t size = std::countr_zero(others) / 8;
  bytes = bytes << (32 - 4 * size) << (32 - 4 * size);  // in two steps, since it may be all 64 bits
  bytes = (bytes * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FF;
  bytes = (bytes * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFF;
  return {bytes * (1 + (Word{10'000} << 32)) >> 32, size};
}

/// There must be 24 bytes to read.
inline Digits read_digits(const char* text) {
  static constexpr std::array<Word, 9> scale{1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  Digits number = leading_digits(text);
  for (const std::size_t done : {8, 16}) {
    if (number.size < done) break;
    const Digits more = leading_digits(text + done);
    number = {number.value * scale[more.size] + more.value, done + more.size};
  }
  return number;
}

}  // namespace nimber
