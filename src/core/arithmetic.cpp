#include "core/arithmetic.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace nimber {
namespace {

constexpr std::array<Word, 12> small_primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

/// Times its inverse modulo 2^64, a multiple of an odd prime gives its quotient, and any other
/// number something larger than `most`. That is much faster than dividing.
struct Trial {
  Word prime;
  Word inverse;
  Word most;
};

constexpr Word last_trial = 1024;
constexpr auto trials = [] {
  std::array<Trial, 171> all{};
  auto* end = all.data();
  for (Word odd = 3; odd < last_trial; odd += 2) {
    if (std::any_of(all.data(), end, [&](Trial trial) { return odd % trial.prime == 0; })) continue;
    Word inverse = odd;
    while (inverse * odd != 1) inverse *= 2 - odd * inverse;
    *end++ = {odd, inverse, largest_word / odd};
  }
  return all;
}();

Word multiply_mod(Word a, Word b, Word modulus) {
  if (modulus >> 32 == 0) return a * b % modulus;
  return static_cast<Word>(static_cast<__uint128_t>(a) * b % modulus);
}

bool passes_miller_rabin(Word number, Word base) {
  Word odd = number - 1;
  int halvings = 0;
  for (; odd % 2 == 0; odd /= 2) ++halvings;
  Word x = 1;
  for (; odd != 0; odd /= 2, base = multiply_mod(base, base, number)) {
    if (odd % 2 == 1) x = multiply_mod(x, base, number);
  }
  if (x == 1) return true;
  for (; halvings > 0; --halvings, x = multiply_mod(x, x, number)) {
    if (x == number - 1) return true;
  }
  return false;
}

/// A proper factor of a composite number, by Pollard's rho method. A gcd costs far more than a
/// step, so one serves the product of many differences. If that takes in every factor at once, the
/// next try has shorter runs.
Word find_factor(Word number) {
  for (Word shift = 1, run = 16;; ++shift, run = std::max<Word>(run / 4, 1)) {
    const auto step = [&](Word x) { return (multiply_mod(x, x, number) + shift) % number; };
    Word factor = 1;
    for (Word slow = 2, fast = 2; factor == 1;) {
      Word product = 1;
      for (Word i = 0; i < run; ++i) {
        slow = step(slow);
        fast = step(step(fast));
        product = multiply_mod(product, std::max(slow, fast) - std::min(slow, fast), number);
      }
      factor = std::gcd(product, number);
    }
    if (factor != number) return factor;
  }
}

void add_large_factors(Word number, std::vector<Word>& factors) {
  if (is_prime(number)) return factors.push_back(number);
  const Word factor = find_factor(number);
  add_large_factors(factor, factors);
  add_large_factors(number / factor, factors);
}

}  // namespace

Natural total(Numbers numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), Natural{});
}

Natural power(Natural base, Word exponent) {
  Natural result = 1;
  for (; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) result = result * base;
    if (exponent > 1) base = base * base;
  }
  return result;
}

// The numbers 2k and 2k+1 differ in their last bit alone, so each such pair adds 1.
Natural nim_sum_below(const Natural& end) {
  return (end.bit(0) ? end - 1 : 0) ^ Natural(end.bit(1) ? 1 : 0);
}

Natural isqrt(const Natural& number) {
  if (number < Word{1} << 52) {  // exact in a double, whose root is rounded correctly
    return static_cast<Word>(std::sqrt(static_cast<double>(clamp_to_word(number))));
  }
  // Newton's steps fall to the root from above; the root of the upper half is a close start.
  const Word shift = (number.bit_width() + 3) / 4;
  Natural root = (isqrt(number >> (2 * shift)) + 1) << shift;
  while (true) {
    Natural next = (root + number / root) >> 1;
    if (next >= root) return root;
    root = std::move(next);
  }
}

bool is_prime(Word number) {
  for (const Word prime : small_primes) {
    if (number % prime == 0) return number == prime;
  }
  if (number < Word{41} * 41) return number > 1;
  // The first four primes decide below 3.2e9, and the first twelve decide every 64-bit number.
  const int bases = number < 3'200'000'000 ? 4 : 12;
  return std::all_of(small_primes.begin(), small_primes.begin() + bases,
                     [&](Word base) { return passes_miller_rabin(number, base); });
}

std::vector<Word> prime_factors(Word number) {
  std::vector<Word> factors;
  if (number < 2) return factors;
  factors.reserve(16);
  for (; number % 2 == 0; number /= 2) factors.push_back(2);
  for (const Trial& trial : trials) {
    if (trial.prime * trial.prime > number) break;
    for (; number * trial.inverse <= trial.most; number *= trial.inverse) {
      factors.push_back(trial.prime);
    }
  }
  if (number >= last_trial * last_trial) {
    add_large_factors(number, factors);
    std::sort(factors.begin(), factors.end());
  } else if (number > 1) {
    factors.push_back(number);
  }
  return factors;
}

}  // namespace nimber
