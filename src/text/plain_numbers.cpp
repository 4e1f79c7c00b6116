#include "text/plain_numbers.hpp"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include <array>
#include <bit>

#include "core/words.hpp"

namespace nimber {
namespace {

/// One bit for each byte of a window.
struct ByteKinds {
  Word digits = 0;
  Word zeros = 0;
  Word blanks = 0;  ///< spaces, tabs, commas and semicolons
};

Word digits_value(const char* begin, const char* end) {
  Word value = 0;
  for (; begin != end; ++begin) value = 10 * value + static_cast<Word>(*begin - '0');
  return value;
}

#if defined(__SSE2__)
// NOLINTBEGIN(portability-simd-intrinsics): the plain twin follows

__m128i load_16(const char* bytes) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)); }

ByteKinds sort_bytes(const char* window) {
  ByteKinds kinds;
  for (std::size_t at = 0; at < window_bytes; at += 16) {
    const __m128i bytes = load_16(window + at);
    const auto is = [&](char c) { return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(c)); };
    const __m128i digits = _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(127 - '9')), _mm_set1_epi8(127 - 10));
    kinds.digits |= static_cast<Word>(_mm_movemask_epi8(digits)) << at;
    kinds.zeros |= static_cast<Word>(_mm_movemask_epi8(is('0'))) << at;
    kinds.blanks |= static_cast<Word>(_mm_movemask_epi8(is(' ') | is('\t') | is(',') | is(';'))) << at;
  }
  return kinds;
}

/// The `size` digits before `end`, at most 16. There must be 16 bytes before `end`.
Word last_digits_value(const char* end, std::size_t size) {
  static constexpr std::array<char, 32> keep{0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
                                             15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  const __m128i ones = load_16(end - 16) & load_16(keep.data() + size);
  __m128i tens = _mm_set1_epi16(1 + (10 << 8));
  asm("" : "+x"(tens));  // or g++ turns the one product into five shifts and sums
  const __m128i twos = _mm_srli_epi16(_mm_mullo_epi16(ones, tens), 8);
  const __m128i fours = _mm_madd_epi16(twos, _mm_set1_epi32(100 + (1 << 16)));
  const __m128i eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(10'000 + (1 << 16)));
  const auto halves = static_cast<Word>(eights[0]);
  return (halves & 0xFFFFFFFF) * 100'000'000 + (halves >> 32);
}

// NOLINTEND(portability-simd-intrinsics)
#else

ByteKinds sort_bytes(const char* window) {
  ByteKinds kinds;
  for (std::size_t at = 0; at < window_bytes; ++at) {
    const char c = window[at];
    kinds.digits |= Word{is_digit(c)} << at;
    kinds.zeros |= Word{c == '0'} << at;
    kinds.blanks |= Word{c == ' ' || c == '\t' || c == ',' || c == ';'} << at;
  }
  return kinds;
}

Word last_digits_value(const char* end, std::size_t size) { return digits_value(end - size, end); }

#endif

/// The bits below the lowest one that is set.
Word below_first(Word bits) { return (bits - 1) & ~bits; }

[[gnu::always_inline]] inline PlainNumbers read_windows(const char* text, std::span<Word> numbers) {
  Word* to = numbers.data();
  const char* window = text;
  for (bool more = true; more;) {
    const auto [digits, zeros, blanks] = sort_bytes(window);
    Word starts = digits & ~(digits << 1);
    const Word grouped = starts & zeros & digits >> 1 & digits >> 2 & ~(digits >> 3);  // as in 1,000
    const Word others = ~(digits | blanks) | grouped;
    Word plain = below_first(others);
    if (others != 0 && (window[std::countr_zero(others)] == '\n' || window[std::countr_zero(others)] == '\r')) {
      plain = 2 * plain + 1;
    }
    Word ends = digits << 1 & ~digits & plain;
    more = others == 0 && ends != 0;
    std::size_t done = 0;
    for (; ends != 0; ends &= ends - 1, starts &= starts - 1) {
      const auto end = static_cast<unsigned>(std::countr_zero(ends));
      const std::size_t size = end - static_cast<unsigned>(std::countr_zero(starts));
      if (to == numbers.data() + numbers.size()) return {numbers.size(), static_cast<std::size_t>(window - text) + done};
      if (size <= 16) [[likely]] {
        *to++ = last_digits_value(window + end, size);
      } else if (size <= 19) {
        *to++ = digits_value(window + end - size, window + end - 16) * 10'000'000'000'000'000 + last_digits_value(window + end, 16);
      } else {
        more = false;
        break;
      }
      done = end;
    }
    window += done;
  }
  return {static_cast<std::size_t>(to - numbers.data()), static_cast<std::size_t>(window - text)};
}

#if defined(__x86_64__)
/// The same code, which takes a third fewer instructions on these processors.
[[gnu::target("avx2,bmi"), gnu::flatten]] PlainNumbers read_windows_with_avx2(const char* text, std::span<Word> numbers) {
  return read_windows(text, numbers);
}
#endif

}  // namespace

PlainNumbers read_plain_numbers(const char* text, std::span<Word> numbers) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) return read_windows_with_avx2(text, numbers);
#endif
  return read_windows(text, numbers);
}

}  // namespace nimber
