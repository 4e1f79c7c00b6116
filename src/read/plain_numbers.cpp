// Reads numbers with hardly a branch that depends on the text, in two passes.
//
// The first turns each 64 bytes into a word with a bit for each digit. A number ends where a 1 is
// followed by a 0, and the pass stops before the first byte that is no digit or separator.
// The second loads the 16 bytes before each end, blanks those before the number, and joins the
// digits by multiplying: into twos, fours and eights. What could be misread (20 digits, or the 000
// of 1,000) is left to the scanner. SSE2 is part of every 64-bit x86 processor; AVX2 is not.
#include "read/plain_numbers.hpp"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#include <array>
#include <bit>

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_numbers = 512;  // in one call

struct Number {
  Word value;
  std::size_t digits;
};

/// The number that ends at `end`, as far as its last `most` digits.
Number read_backwards(const char* end, std::size_t most) {
  Number number{0, 0};
  for (Word scale = 1; number.digits < most && is_digit(*--end); scale *= 10, ++number.digits) {
    number.value += scale * static_cast<Word>(*end - '0');
  }
  return number;
}

#if defined(__SSE2__)
// NOLINTBEGIN(portability-simd-intrinsics): the plain twin follows

__m128i load(const char* bytes) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)); }

unsigned digit_bits(__m128i bytes) {
  return _mm_movemask_epi8(
      _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(127 - '9')), _mm_set1_epi8(127 - 10)));
}

template <char... wanted>
unsigned bits_of(const char* bytes) {
  if constexpr (sizeof...(wanted) == 0) {
    return digit_bits(load(bytes));
  } else {
    return _mm_movemask_epi8((_mm_cmpeq_epi8(load(bytes), _mm_set1_epi8(wanted)) | ...));
  }
}

Number read_last_16(const char* end) {
  static constexpr std::array<char, 32> keep{0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
                                             0,  0,  0,  0,  0,  15, 15, 15, 15, 15, 15,
                                             15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  const __m128i bytes = load(end - 16);
  const std::size_t digits = __builtin_clz(~(digit_bits(bytes) << 16));
  __m128i tens = _mm_set1_epi16(1 + (10 << 8));
  asm("" : "+x"(tens));  // or g++ turns the one product into five shifts and sums
  const __m128i twos = _mm_srli_epi16(_mm_mullo_epi16(bytes & load(keep.data() + digits), tens), 8);
  const __m128i fours = _mm_madd_epi16(twos, _mm_set1_epi32(100 + (1 << 16)));
  const __m128i eights =
      _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(10'000 + (1 << 16)));
  const auto halves = static_cast<Word>(eights[0]);
  return {(halves & 0xFFFFFFFF) * 100'000'000 + (halves >> 32), digits};
}

// NOLINTEND(portability-simd-intrinsics)
#else

template <char... wanted>
unsigned bits_of(const char* bytes) {
  unsigned bits = 0;
  for (unsigned i = 0; i < 16; ++i) {
    bits |= unsigned{sizeof...(wanted) == 0 ? is_digit(bytes[i]) : ((bytes[i] == wanted) || ...)}
            << i;
  }
  return bits;
}

Number read_last_16(const char* end) { return read_backwards(end, 16); }

#endif

/// A bit for each byte of the window that is wanted; or, with none named, that is a digit.
template <char... wanted>
Word window_bits(const char* window) {
  Word bits = 0;
  for (std::size_t at = 0; at < window_bytes; at += 16) {
    bits |= Word{bits_of<wanted...>(window + at)} << at;
  }
  return bits;
}

using Ends = std::array<std::uint32_t, most_numbers + window_bytes>;

std::size_t list_ends(const char* text, std::size_t wanted, bool across_lines, Ends& ends,
                      bool& crossed) {
  std::size_t count = 0;
  Word carry = 0;
  for (std::uint32_t at = 0; count < wanted; at += window_bytes) {
    const char* window = text + at;
    const Word digits = window_bits<>(window);
    Word others = ~(digits | window_bits<' '>(window));
    Word found = (digits << 1 | carry) & ~digits;
    carry = digits >> 63;
    if (others != 0) {
      const Word feeds = window_bits<'\n'>(window);
      const Word returns = window_bits<'\r'>(window);
      others &= ~window_bits<'\t', ',', ';'>(window);
      if (across_lines) {
        others &= ~(feeds | (returns & (feeds >> 1 | Word{window[64] == '\n'} << 63)));
      }
      crossed = crossed || (across_lines && feeds != 0);
      found &= ((others - 1) & ~others) | (others & -others & (feeds | returns));
    }
    // Eight at a time, whether or not there are so many.
    const std::size_t end = count + std::popcount(found);
    for (; count < end; count += 8) {
      for (std::size_t i = 0; i < 8; ++i, found &= found - 1) {
        ends[count + i] = at + std::countr_zero(found);
      }
    }
    count = end;
    if (others != 0) break;
  }
  return std::min(count, wanted);
}

/// Converts the first few numbers, and returns how many.
using QuickRead = std::size_t(const char* text, const Ends& ends, std::span<Word> numbers);

PlainNumbers read_numbers(const char* text, std::span<Word> numbers, bool across_lines,
                          QuickRead* start) {
  Ends ends;
  bool crossed = false;
  const std::size_t listed =
      list_ends(text, std::min(numbers.size(), most_numbers), across_lines, ends, crossed);
  std::size_t count = start != nullptr ? start(text, ends, numbers.first(listed)) : 0;
  for (; count < listed; ++count) {
    Number number = read_last_16(text + ends[count]);
    // One test for two rare cases: 16 digits or more, and three that begin with 0, as in 1,000.
    if (static_cast<bool>(number.digits / 16 |
                          (Word{number.digits == 3} & Word{number.value < 100}))) [[unlikely]] {
      const Number high = read_backwards(text + ends[count] - 16, 4);
      if (number.digits == 3 || high.digits == 4) break;
      number.value += high.value * 10'000'000'000'000'000;
    }
    numbers[count] = number.value;
  }
  return {count, count == 0 ? 0 : ends[count - 1], crossed};
}

#if defined(__x86_64__)
// NOLINTBEGIN(portability-simd-intrinsics): other processors do without

/// Two numbers in groups of four digits. `signs` gains the first byte of one with 16 digits or
/// more, and any leading 0.
[[gnu::target("avx2")]] __m256i read_two(const char* low_end, const char* high_end,
                                         __m256i& signs) {
  const __m256i bytes = _mm256_set_m128i(load(high_end - 16), load(low_end - 16));
  const __m256i digits = _mm256_sub_epi8(bytes, _mm256_set1_epi8('0'));
  __m256i before = _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')),
                                     _mm256_set1_epi8(9 - 128));
  before |= _mm256_bsrli_epi128(before, 1);
  before |= _mm256_bsrli_epi128(before, 2);
  before |= _mm256_bsrli_epi128(before, 4);
  before |= _mm256_bsrli_epi128(before, 8);
  const __m256i zeros = _mm256_cmpeq_epi8(digits, _mm256_setzero_si256());
  signs |= ~before & ((zeros & _mm256_bslli_epi128(before, 1)) | __m256i{0xFF, 0, 0xFF, 0});
  const __m256i twos = _mm256_maddubs_epi16(digits & ~before, _mm256_set1_epi16(10 + (1 << 8)));
  return _mm256_madd_epi16(twos, _mm256_set1_epi32(100 + (1 << 16)));
}

/// Four numbers at a time, until one of the two rare cases turns up.
[[gnu::target("avx2")]] std::size_t read_fours(const char* text, const Ends& ends,
                                               std::span<Word> numbers) {
  constexpr long long third_last = 0xFFLL << 40;
  std::size_t count = 0;
  for (; count + 4 <= numbers.size(); count += 4) {
    __m256i signs{};
    const __m256i even_ones = read_two(text + ends[count], text + ends[count + 2], signs);
    const __m256i odd_ones = read_two(text + ends[count + 1], text + ends[count + 3], signs);
    if (_mm256_testz_si256(signs, __m256i{0xFF, third_last, 0xFF, third_last}) == 0) break;
    const __m256i eights = _mm256_madd_epi16(_mm256_packs_epi32(even_ones, odd_ones),
                                             _mm256_set1_epi32(10'000 + (1 << 16)));
    _mm256_storeu_si256(
        reinterpret_cast<__m256i*>(&numbers[count]),
        _mm256_mul_epu32(eights, _mm256_set1_epi64x(100'000'000)) + _mm256_srli_epi64(eights, 32));
  }
  return count;
}

// NOLINTEND(portability-simd-intrinsics)

/// The shared code takes a third fewer instructions on these processors.
[[gnu::target("avx2,bmi,lzcnt,popcnt"), gnu::flatten]] PlainNumbers read_with_avx2(
    const char* text, std::span<Word> numbers, bool across_lines) {
  return read_numbers(text, numbers, across_lines, read_fours);
}
#endif

}  // namespace

PlainNumbers read_plain_numbers(const char* text, std::span<Word> numbers, bool across_lines) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    return read_with_avx2(text, numbers, across_lines);
  }
#endif
  return read_numbers(text, numbers, across_lines, nullptr);
}

}  // namespace nimber
