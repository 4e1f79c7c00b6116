// The tuples with nim-sum 0 number the mean of D^K over the entries D of the XOR transform of the
// value counts. The mean divides by a power of 2, so the sum is taken modulo M times that power.
#include "solve/counting.hpp"

#include "algebra/algebra.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "search/sum_search.hpp"
#include "solve/period_search.hpp"
#include "solve/range_tally.hpp"

namespace nimber {
namespace {

[[noreturn]] void refuse_long_count() {
  throw Remediable("this count has more than 10,000 digits, which is the limit: give a modulus",
                   Remedy::modulus);
}

class Counter {
 public:
  Counter(Solver& solver, const Definition& game, const CountOptions& options)
      : solver_(solver), game_(game), options_(options), heaps_(options.heaps) {}

  Count run() {
    const Natural sizes = options_.sizes.last - options_.sizes.first + 1;
    const Natural all = positions(sizes, sizes, options_.modulus);
    // An exact count is a count modulo any number above it.
    modulus_ = options_.modulus.value_or(Natural(1) << all.bit_width());
    const auto algebra =
        choose_algebra(solver_, {{&game_, {&options_.sizes.last, 1}}}, options_.play);
    const Natural lost = algebra ? lost_by_values(sizes, algebra->kind()) : lost_by_search();
    Count count{(all + modulus_ - lost) % modulus_, lost};
    if (has_too_many_digits(std::max(count.first, count.second))) refuse_long_count();
    return count;
  }

 private:
  /// Notes one product of such numbers, and stops an exact count that is sure to be too long.
  void weigh(const Natural& number) {
    const Word words = number.bit_width() / 64 + 4;
    solver_.meter().tick(words * 8);
    if (!options_.modulus && number.bit_width() > 33'300) refuse_long_count();
  }

  /// The positions on `sizes` sizes, where `surplus` more of the sizes count +1 than -1, and a
  /// position counts the product of its heaps' signs.
  Natural positions(const Natural& sizes, const Natural& surplus,
                    const std::optional<Natural>& modulus) {
    const auto reduced = [&](const Natural& number) {
      return modulus ? number % *modulus : number;
    };
    if (options_.sorted) return reduced(multisets(sizes, surplus));
    Natural result = reduced(1);
    for (Word place = heaps_.bit_width(); place-- > 0;) {
      result = reduced(result * result * (heaps_.bit(place) ? surplus : 1));
      weigh(result);
      solver_.meter().tick(result.bit_width() * result.bit_width() / 4096);
    }
    return result;
  }

  /// The coefficient of x^K in (1-x)^-p (1+x)^-q, where p + q = sizes and p - q = surplus.
  Natural multisets(const Natural& sizes, const Natural& surplus) {
    if (sizes == 0) return heaps_ == 0 ? 1 : 0;
    if (sizes == surplus) return binomial(sizes - 1 + heaps_, std::min(heaps_, sizes - 1));
    if (surplus == 0) {
      return heaps_.bit(0)
                 ? 0
                 : binomial(sizes / 2 - 1 + heaps_ / 2, std::min(heaps_ / 2, sizes / 2 - 1));
    }
    Natural before = 0;
    Natural current = 1;
    for (Natural k = 0; k < heaps_; k = k + 1) {
      before = std::exchange(current, (surplus * current + (sizes + k - 1) * before) / (k + 1));
      weigh(current);
    }
    return current;
  }

  Natural binomial(const Natural& n, const Natural& k) {
    Natural result = 1;
    for (Natural i = 1; i <= k; i = i + 1) {
      result = result * (n - k + i) / i;
      weigh(result);
    }
    return result;
  }

  Natural with_nim_sum_zero(const Tally& tally, const Natural& sizes) {
    const Natural modulus = modulus_ << tally.bits();
    Signed sum;
    for (const auto& [surplus, times] : tally.spectrum(solver_.meter())) {
      const Natural term = positions(sizes, surplus, modulus);
      sum = sum + Signed{term * times.first} + Signed{term * times.second, heaps_.bit(0)};
    }
    const Natural rest = sum.size % modulus;
    return ((sum.negative ? modulus - rest : rest) % modulus) >> tally.bits();
  }

  Natural lost_by_values(const Natural& sizes, Algebra::Kind algebra) {
    Charge held(solver_.meter());
    const Tally tally = tally_range(solver_, game_, options_.sizes, held);
    Natural lost = with_nim_sum_zero(tally, sizes);
    if (algebra == Algebra::Kind::nim_sum) return lost;
    // Misère play turns round just the positions in which no value is above 1.
    Tally small;
    for (const int value : {0, 1}) small.add(value, tally.heaps_with(value));
    const Natural small_sizes = tally.heaps_with(0) + tally.heaps_with(1);
    const Natural turned = with_nim_sum_zero(small, small_sizes);
    return (lost + positions(small_sizes, small_sizes, modulus_) + 2 * (modulus_ - turned)) %
           modulus_;
  }

  /// The tuples that are orderings of these ascending heaps.
  Natural orderings(const State& heaps) {
    Natural result = 1;
    for (std::size_t i = 1, run = 1; i < heaps.size() && !options_.sorted; ++i) {
      run = heaps[i] == heaps[i - 1] ? run + 1 : 1;
      result = result * (i + 1) / run;
      weigh(result);
    }
    return result;
  }

  Natural lost_by_search() {
    const Charge held(solver_.meter(), clamp_to_word(heaps_ * 128));
    State heaps(clamp_to_word(heaps_), options_.sizes.first);
    Parts parts;
    for (const Natural& heap : heaps) parts.push_back({&game_, {&heap, 1}, 1});
    for (Natural lost = 0;;) {
      if (!solver_.sum_search().wins(parts, Play::misere)) lost = lost + orderings(heaps);
      const auto full = std::find(heaps.begin(), heaps.end(), options_.sizes.last);
      if (full == heaps.begin()) return lost % modulus_;
      std::fill(full - 1, heaps.end(), *(full - 1) + 1);
    }
  }

  Solver& solver_;
  const Definition& game_;
  const CountOptions& options_;
  const Natural& heaps_;
  Natural modulus_;
};

}  // namespace

Count count_positions(Solver& solver, const GamePtr& game, const CountOptions& options) {
  require_single_heaps(*game, "count");
  if (options.modulus == Natural(0)) refuse("the modulus is 0: give one from 1 up");
  if (options.sizes.first > options.sizes.last) {
    refuse("the range of sizes is empty: put its smaller end first");
  }
  return Counter(solver, *game, options).run();
}

}  // namespace nimber
