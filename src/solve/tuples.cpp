#include "solve/tuples.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

/// The coefficient of x^k in (1-x)^-p (1+x)^-q, where p + q = sizes and p - q = surplus >= 0.
Natural multisets(const Tuples& tuples, const Natural& sizes, const Natural& surplus,
                  const Natural& k) {
  const auto binomial = [&](const Natural& n, const Natural& chosen) {
    Natural result = 1;
    for (Natural i = 1; i <= chosen; i = i + 1)
      tuples.weigh(result = result * (n - chosen + i) / i);
    return result;
  };
  if (sizes == 0) return k == 0 ? 1 : 0;
  if (sizes == surplus) return binomial(sizes - 1 + k, std::min(k, sizes - 1));
  if (surplus == 0)
    return k.bit(0) ? 0 : binomial(sizes / 2 - 1 + k / 2, std::min(k / 2, sizes / 2 - 1));
  Natural before = 0;
  Natural current = 1;
  for (Natural i = 0; i < k; i = i + 1) {
    before = std::exchange(current, (surplus * current + (sizes + i - 1) * before) / (i + 1));
    tuples.weigh(current);
  }
  return current;
}

}  // namespace

void refuse_long_count() {
  throw Remediable("this count has more than 10,000 digits, which is the limit: give a modulus",
                   Remedy::modulus);
}

void Tuples::weigh(const Natural& number) const {
  meter.tick((number.bit_width() / 64 + 4) * 8);
  if (is_exact && number.bit_width() > 33'400) refuse_long_count();
}

Natural Tuples::weight(const Natural& sizes, const Signed& surplus,
                       const std::optional<Natural>& modulus) const {
  const auto reduced = [&](const Signed& number) { return modulus ? number % *modulus : number; };
  if (sorted) {
    const auto of_length = [&](const Natural& all, const Signed& excess, const Natural& k) {
      return Signed{multisets(*this, all, excess.size, k), excess.negative && k.bit(0)};
    };
    if (lengths.first == lengths.last) return reduced(of_length(sizes, surplus, lengths.last)).size;
    // One more size, which stands for no heap, gives all the lengths up to k.
    const auto up_to = [&](const Natural& k) {
      return of_length(sizes + 1, surplus + Signed{1}, k);
    };
    return reduced(up_to(lengths.last) - (lengths.first == 0 ? Signed{} : up_to(lengths.first - 1)))
        .size;
  }
  // By doubling: x^k, and 1 + x + ... + x^(k-1).
  const auto powers = [&](const Natural& k) {
    Signed power{1};
    Signed sum;
    for (Word place = k.bit_width(); place-- > 0;) {
      sum = sum + sum * power;
      power = power * power;
      if (k.bit(place)) sum = sum + std::exchange(power, power * surplus);
      sum = reduced(sum);
      power = reduced(power);
      weigh(sum.size);
      meter.tick(power.size.bit_width() * power.size.bit_width() / 4096);
    }
    return std::pair(power, sum);
  };
  return reduced(powers(lengths.first).first * powers(lengths.last - lengths.first + 1).second)
      .size;
}

}  // namespace nimber
