#include "algebra/tuples.hpp"

#include "core/buffer.hpp"
#include "core/text.hpp"

namespace nimber {
namespace {

/// The weight of the multisets of k sizes. It is the coefficient of x^k in
/// (1-x)^-p (1+x)^-q, where p + q = sizes and p - q = surplus >= 0.
Natural multisets(const Tuples& tuples, const Natural& sizes, const Natural& surplus,
                  const Natural& k) {
  const auto binomial = [&](const Natural& n, const Natural& chosen) {
    Natural result = 1;
    for (Natural i = 1; i <= chosen; i = i + 1) {
      tuples.pay_for(result = result * (n - chosen + i) / i);
    }
    return result;
  };
  if (sizes == 0) return k == 0 ? 1 : 0;
  if (sizes == surplus) return binomial(sizes - 1 + k, std::min(k, sizes - 1));
  if (surplus == 0) {
    return k.bit(0) ? 0 : binomial(sizes / 2 - 1 + k / 2, std::min(k / 2, sizes / 2 - 1));
  }
  Natural before = 0;
  Natural current = 1;
  for (Natural i = 0; i < k; i = i + 1) {
    before = std::exchange(current, (surplus * current + (sizes + i - 1) * before) / (i + 1));
    tuples.pay_for(current);
  }
  return current;
}

/// Computes binomial coefficients modulo a word. A denominator may share primes with the modulus,
/// and then has no inverse, so the powers of those primes are counted apart.
class Binomials {
 public:
  Binomials(Word modulus, Word most, Meter& meter)
      : modulus_(modulus), meter_(meter), inverses_(meter, most + 1) {
    for (const Word prime : prime_factors(modulus)) {
      if (prime <= most && (primes_.empty() || primes_.back() != prime)) primes_.push_back(prime);
    }
    std::vector<int> ignored(primes_.size());
    Word product = 1;
    for (Word i = 1; i <= most; ++i) product = times(product, unit(i, ignored, 0));
    inverses_[most] = inverse(product);
    for (Word i = most; i > 0; --i) inverses_[i - 1] = times(inverses_[i], unit(i, ignored, 0));
  }

  Word times(Word a, Word b) const {
    return static_cast<Word>(static_cast<__uint128_t>(a) * b % modulus_);
  }

  /// The coefficients of (1-x)^-n, up to x^most.
  Buffer<Word> series(Word n, Word most) {
    Buffer<Word> terms(meter_, most + 1);
    std::vector<int> exponents(primes_.size());
    Word product = terms[0] = 1 % modulus_;
    for (Word i = 1; i <= most && n != 0; ++i) {
      product = times(product, unit(n + i - 1, exponents, 1));
      unit(i, exponents, -1);
      terms[i] = times(product, inverses_[i]);
      for (std::size_t j = 0; j < primes_.size(); ++j) {
        for (int count = exponents[j]; count > 0; --count) terms[i] = times(terms[i], primes_[j]);
      }
    }
    return terms;
  }

 private:
  /// Divides the shared primes out of a number, and adds `sign` to an exponent for each division.
  Word unit(Word number, std::vector<int>& exponents, int sign) {
    meter_.tick(16);
    for (std::size_t j = 0; j < primes_.size(); ++j) {
      for (; number % primes_[j] == 0; number /= primes_[j]) exponents[j] += sign;
    }
    return number;
  }
  Word inverse(Word number) const {
    Signed before;
    Signed factor{1};
    for (Word rest = modulus_; number > 1; rest = std::exchange(number, rest % number)) {
      before = std::exchange(factor, before - factor * Natural(rest / number));
    }
    return clamp_to_word((factor % Natural(modulus_)).size);
  }

  Word modulus_;
  Meter& meter_;
  std::vector<Word> primes_;
  Buffer<Word> inverses_;  // These are the inverses of the factorials, without those primes.
};

/// The same as `multisets`, for when the exact number would be too long. It multiplies the series
/// (1-x^2)^-q and (1-x)^-surplus.
Natural multisets_modulo(Word modulus, Word sizes, Word surplus, Word k, Meter& meter) {
  Binomials binomials(modulus, k, meter);
  const Buffer<Word> pairs = binomials.series((sizes - surplus) / 2, k / 2);
  const Buffer<Word> singles = binomials.series(surplus, k);
  Word sum = 0;
  for (Word j = 0; 2 * j <= k; ++j) {
    sum = (sum + binomials.times(pairs[j], singles[k - 2 * j])) % modulus;
  }
  return sum;
}

}  // namespace

void refuse_long_count() {
  throw Remediable("this count has more than 10,000 digits, which is the limit", Remedy::modulus);
}

void Tuples::pay_for(const Natural& number) const {
  constexpr Word most_exact_bits = 33'400;  // That is a little over 10,000 digits.
  meter.tick((number.bit_width() / 64 + 4) * 8);
  if (is_exact && number.bit_width() > most_exact_bits) refuse_long_count();
}

Natural Tuples::orderings(const std::vector<std::size_t>& multiset) const {
  Natural result = 1;
  for (std::size_t i = 1, run = 1; i < multiset.size() && !sorted; ++i) {
    run = multiset[i] == multiset[i - 1] ? run + 1 : 1;
    pay_for(result = result * (i + 1) / run);
  }
  return result;
}

Natural Tuples::weight(const Natural& sizes, const Signed& surplus,
                       const std::optional<Natural>& modulus) const {
  const auto reduced = [&](const Signed& number) { return modulus ? number % *modulus : number; };
  if (sorted) {
    const auto of_length = [&](const Natural& all, const Signed& excess, const Natural& k) {
      constexpr Word roomy = Word{1} << 62;
      const bool by_words =
          modulus && *modulus < roomy && all < roomy && std::min(all, k) > 64 && k < 1 << 26;
      return Signed{by_words ? multisets_modulo(clamp_to_word(*modulus), clamp_to_word(all),
                                                clamp_to_word(excess.size), clamp_to_word(k), meter)
                             : multisets(*this, all, excess.size, k),
                    excess.negative && k.bit(0)};
    };
    if (lengths.first == lengths.last) return reduced(of_length(sizes, surplus, lengths.last)).size;
    // One more size, which stands for no heap, gives all the lengths up to k.
    const auto up_to = [&](const Natural& k) {
      return of_length(sizes + 1, surplus + Signed{1}, k);
    };
    return reduced(up_to(lengths.last) - (lengths.first == 0 ? Signed{} : up_to(lengths.first - 1)))
        .size;
  }
  // With x as the surplus, this finds x^k and 1 + x + ... + x^(k-1) by doubling.
  const auto powers = [&](const Natural& k) {
    Signed power{1};
    Signed sum;
    for (Word place = k.bit_width(); place-- > 0;) {
      sum = sum + sum * power;
      power = power * power;
      if (k.bit(place)) sum = sum + std::exchange(power, power * surplus);
      sum = reduced(sum);
      power = reduced(power);
      pay_for(sum.size);
      meter.tick(power.size.bit_width() * power.size.bit_width() / 4096);
    }
    return std::pair(power, sum);
  };
  return reduced(powers(lengths.first).first * powers(lengths.last - lengths.first + 1).second)
      .size;
}

}  // namespace nimber
