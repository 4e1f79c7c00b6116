// Exact arithmetic beyond Natural's operators.
#pragma once

#include <span>
#include <vector>

#include <nimber/natural.hpp>

#include "core/ranges.hpp"

namespace nimber {

using Word = std::uint64_t;
using Words = std::span<const Word>;
using Numbers = std::span<const Natural>;

inline constexpr Word largest_word = ~Word{0};

/// The number, or the largest word if it is larger still.
inline Word clamp_to_word(const Natural& number) { return number.word().value_or(largest_word); }

/// What a few sums and products of these numbers cost, in a meter's steps.
inline Word arithmetic_cost(Numbers numbers) {
  Word cost = 0;
  for (const Natural& number : numbers) cost += number.word() ? 1 : number.bit_width();
  return cost;
}

/// A number's digits in the base 2^64, lowest first.
struct Limbs {
  static void append(const Natural& number, std::vector<Word>& limbs);
  static Natural number_of(Words limbs);
};

Natural total(Numbers numbers);
Natural power(Natural base, Word exponent);
/// The XOR of all numbers below `end`.
Natural nim_sum_below(const Natural& end);
/// The square root, rounded down.
Natural isqrt(const Natural& number);

bool is_prime(Word number);
/// Ascending, with repeats. Empty for 0 and 1.
std::vector<Word> prime_factors(Word number);

}  // namespace nimber
