#include "automata/golden.hpp"

namespace nimber {

// To append a 0 to the digits of x gives floor((x+1) * phi) - 1.
Dfa times_golden_ratio(Numeration& fibonacci, Track factor, Track product) {
  assert(fibonacci.base == Numeration::fibonacci);
  const Track x = std::max(factor, product) + 1;
  const Track shifted = x + 1;
  // Each digit of `shifted` comes again as the following digit of x, so the state holds it until
  // then.
  const auto step = [](Word due, const Digits& digits) {
    return digits[0] == due ? std::optional<Word>(digits[1]) : std::nullopt;
  };
  const Dfa shift =
      explored(fibonacci, {x, shifted}, Word{0}, step, [](Word due) { return due == 0; });
  const auto follows = [&](Track next, Track before) {
    return equal(fibonacci, Linear::of(next), Linear::of(before) + Linear::number(1));
  };
  return exists(exists(shift & follows(factor, x), Tracks{x}) & follows(product, shifted),
                Tracks{shifted}) |
         (one_of(fibonacci, factor, {0}) & one_of(fibonacci, product, {0}));
}

Dfa least_fibonacci_term(Numeration& fibonacci, Track sum, Track term) {
  assert(fibonacci.base == Numeration::fibonacci);
  // The term has just one 1, and that stands beside the last 1 of the sum.
  const auto step = [](bool has_come, const Digits& digits) -> std::optional<bool> {
    if (digits[1] > digits[0] || (has_come && digits[0] != 0)) return std::nullopt;
    return has_come || digits[1] != 0;
  };
  return explored(fibonacci, {sum, term}, false, step, [](bool has_come) { return has_come; });
}

}  // namespace nimber
