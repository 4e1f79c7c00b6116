// Counts the lost tuples of heaps in a misère quotient. A vector says how many tuples have each
// element, and to join two tuples is to multiply their vectors through the monoid's table.
#include "algebra/census.hpp"
#include "algebra/quotient/misere_quotient.hpp"

namespace nimber {

Natural MisereQuotient::count_lost(const Definition& game, const Census& census) const {
  using ByElement = std::vector<Natural>;
  const quotient::Monoid& monoid = this->monoid();
  const Natural& modulus = census.modulus;
  const Family& family = *family_of(game);
  ByElement heaps(monoid.order());
  const Natural round = period_ && &family == &families_.back() ? period_->length * census.step : 0;
  for (const Range& range : census.sizes[0]) {
    // Each heap of the first round past those taken in stands for all the later ones like it.
    const Natural late = std::max(range.first, Natural(family.generators.size()));
    for (Natural heap = range.first; heap <= range.last && heap < late + round;
         heap = heap + census.step) {
      Natural& count = heaps[element(family, heap)];
      count = count + (heap < late ? 1 : (range.last - heap) / round + 1);
    }
  }
  const auto add_product = [&](ByElement sum, const ByElement& a, const ByElement& b) {
    for (quotient::Member x = 0; x < a.size(); ++x) {
      for (quotient::Member y = 0; y < b.size() && a[x] != 0; ++y) {
        meter_.tick(8 + modulus.bit_width() / 8);
        sum[monoid.times(x, y)] = (sum[monoid.times(x, y)] + a[x] * b[y]) % modulus;
      }
    }
    return sum;
  };
  const ByElement zero(heaps.size());
  ByElement one = zero;
  one[0] = 1;
  // This counts the lost tuples that are shorter than `length`, by doubling.
  const auto lost_below = [&](const Natural& length) {
    ByElement power = one;
    ByElement sum = zero;
    for (Word place = length.bit_width(); place-- > 0;) {
      sum = add_product(sum, sum, power);
      power = add_product(zero, power, power);
      if (!length.bit(place)) continue;
      sum = add_product(sum, one, power);
      power = add_product(zero, power, heaps);
    }
    Natural lost;
    for (quotient::Member x = 0; x < sum.size(); ++x) lost = lost + (monoid.lost[x] ? sum[x] : 0);
    return lost % modulus;
  };
  return (lost_below(census.tuples.lengths.last + 1) + modulus -
          lost_below(census.tuples.lengths.first)) %
         modulus;
}

}  // namespace nimber
