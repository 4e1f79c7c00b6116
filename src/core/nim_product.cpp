// For F = 2^(2^k), F x = F * x if x < F, and F F = F + F/2 (Conway). So a product comes from three
// products of halves, and one more by F/2.
#include "core/nim_product.hpp"

#include <array>
#include <bit>
#include <cassert>

namespace nimber {
namespace {

template <class Number, class Times>
Number by_halves(const Number& a, const Number& b, Word half, Times times) {
  const Number a_high = a >> half;
  const Number b_high = b >> half;
  const Number a_low = a ^ (a_high << half);
  const Number b_low = b ^ (b_high << half);
  const Number low = times(a_low, b_low);
  return ((times(a_low ^ a_high, b_low ^ b_high) ^ low) << half) ^ low ^
         times(times(a_high, b_high), Number(1) << (half - 1));
}

using ByteProducts = std::array<std::uint8_t, 1 << 16>;

ByteProducts byte_products() {
  ByteProducts table{};
  table[1 << 8 | 1] = 1;
  const auto known = [&](Word a, Word b) -> Word { return table[a << 8 | b]; };
  for (const Word half : {1, 2, 4}) {
    for (Word a = 0; a >> 2 * half == 0; ++a) {
      for (Word b = 0; b >> 2 * half == 0; ++b) {
        table[a << 8 | b] = static_cast<std::uint8_t>(by_halves(a, b, half, known));
      }
    }
  }
  return table;
}

template <Word bits>
Word word_product(const ByteProducts& table, Word a, Word b) {
  if constexpr (bits == 8) {
    return table[a << 8 | b];
  } else {
    return by_halves(a, b, bits / 2,
                     [&](Word x, Word y) { return word_product<bits / 2>(table, x, y); });
  }
}

}  // namespace

Natural nim_times(const Natural& a, const Natural& b) {
  static const ByteProducts table = byte_products();
  if (a.word() && b.word()) return word_product<64>(table, clamp_to_word(a), clamp_to_word(b));
  if (a == 0 || b == 0) return 0;
  return by_halves(a, b, std::bit_ceil(std::max(a, b).bit_width()) / 2, nim_times);
}

Natural nim_inverse(const Natural& a) {
  assert(a != 0);
  if (a == 1) return 1;
  // Times its conjugate, it falls into the next smaller field.
  const Natural conjugate = a ^ (a >> std::bit_ceil(a.bit_width()) / 2);
  return nim_times(conjugate, nim_inverse(nim_times(a, conjugate)));
}

}  // namespace nimber
