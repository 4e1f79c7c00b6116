#include "rule/cases.hpp"

#include "rule/exact.hpp"

namespace nimber::rule {
namespace {

constexpr std::size_t most_cases = 2000;
constexpr Word longest_shift = 1024;

Linear inverted(const Linear& form) { return Linear{{1, true}} - form; }

}  // namespace

void Arithmetic::add(Cases& all, Dfa guard, std::vector<Linear> numbers) {
  if (all.size() == most_cases) throw TooLarge{};
  if (!guard.is_empty()) all.push_back({std::move(guard), std::move(numbers)});
}

Cases Arithmetic::paired(const Cases& a, const Cases& b) {
  Cases pairs;
  for (const Case& first : a) {
    for (const Case& second : b) {
      std::vector<Linear> numbers = first.numbers;
      numbers.insert(numbers.end(), second.numbers.begin(), second.numbers.end());
      add(pairs, first.guard & second.guard, std::move(numbers));
    }
  }
  return pairs;
}

Dfa Arithmetic::compare(Op op, const Linear& a, const Linear& b) const {
  if (op == Op::greater) return less(system, b, a);
  if (op == Op::greater_equal) return at_most(system, b, a);
  if (op == Op::less || op == Op::less_equal) {
    return op == Op::less ? less(system, a, b) : at_most(system, a, b);
  }
  return op == Op::equal ? equal(system, a, b) : ~equal(system, a, b);
}

Cases Arithmetic::as_number(const Dfa& truth) const {
  Cases cases;
  add(cases, truth, {Linear::number(1)});
  add(cases, ~truth, {Linear{}});
  return cases;
}

Cases Arithmetic::apply(Op op, const Cases& a, const Cases& b, Dfa& failing) {
  Cases results;
  for (const Case& pair : paired(a, b)) {
    try {
      for (const Case& result : apply(op, pair.numbers[0], pair.numbers[1])) {
        add(results, pair.guard & result.guard, result.numbers);
      }
    } catch (const Fault&) {
      failing = failing | pair.guard;
    }
  }
  return results;
}

Cases Arithmetic::apply(Op op, const Linear& a, const Linear& b) {
  const auto exactly = [&](Op what, const Signed& x, const Signed& y) {
    return rule::apply(what, x, y, system.meter);
  };
  if (a.is_constant() && b.is_constant()) return just({exactly(op, a.constant, b.constant)});
  if (op == Op::add || op == Op::subtract) return just(op == Op::add ? a + b : a - b);
  if (op == Op::multiply && (a.is_constant() || b.is_constant())) {
    return just(a.is_constant() ? a.constant * b : b.constant * a);
  }
  if ((op == Op::divide || op == Op::remainder) && b.is_constant()) {
    return divided(a, b.constant, op == Op::remainder);
  }
  if ((op == Op::shift_left || op == Op::shift_right) && b.is_constant()) {
    // The power of 2 may be past the limit on digits, though the rule never computes it.
    if (b.constant > Natural(longest_shift)) throw TooLarge{};
    return apply(op == Op::shift_left ? Op::multiply : Op::divide, a,
                 {exactly(Op::shift_left, {1}, b.constant)});
  }
  if (op == Op::bit_and || op == Op::bit_or || op == Op::bit_xor) {
    Cases cases = both_bits(a, b);
    for (Case& both : cases) {
      if (op != Op::bit_and) {
        both.numbers[0] = a + b - Signed{op == Op::bit_or ? 1 : 2} * both.numbers[0];
      }
    }
    return cases;
  }
  if (op == Op::abs) return apply(Op::max, a, Linear{} - a);
  if (op != Op::min && op != Op::max) throw NotLinear{"the rule is not linear"};
  Cases cases;
  add(cases, at_most(system, a, b), {op == Op::min ? a : b});
  add(cases, less(system, b, a), {op == Op::min ? b : a});
  return cases;
}

Cases Arithmetic::divided(const Linear& a, const Signed& divisor, bool wants_remainder) {
  require(divisor.size != 0, "division by zero");
  const Signed sign{1, divisor.negative};
  const Linear dividend = sign * a;
  const Track quotient = spare();
  const Track remainder = spare();
  Cases cases;
  for (const Linear& whole : {Linear::of(quotient), inverted(Linear::of(quotient))}) {
    const Dfa division =
        equal(system, dividend, Signed{divisor.size} * whole + Linear::of(remainder)) &
        less(system, Linear::of(remainder), Linear::number(divisor.size));
    add(cases, exists(division, Tracks{wants_remainder ? quotient : remainder}),
        {wants_remainder ? sign * Linear::of(remainder) : whole});
    if (dividend.is_never_negative()) break;
  }
  return cases;
}

/// A negative number is the inverse of one on a track, so its 1s are that track's 0s.
Cases Arithmetic::both_bits(const Linear& a, const Linear& b) {
  if (system.base != 2) throw NotLinear{"bit operations need base 2"};
  const Tracks tracks{spare(), spare(), spare()};
  Cases cases;
  for (const int flips : {0, 1, 2, 3}) {
    const int x = flips & 1;
    const int y = flips >> 1;
    if ((x == 1 && a.is_never_negative()) || (y == 1 && b.is_never_negative())) continue;
    const auto form = [&](int place, int flip) {
      return flip == 1 ? inverted(Linear::of(tracks[place])) : Linear::of(tracks[place]);
    };
    const Dfa bits = digitwise(system, tracks, [&](const Digits& bit) {
      return ((bit[0] ^ x) & (bit[1] ^ y)) == (bit[2] ^ (x & y));
    });
    const Dfa with_a = exists(bits & equal(system, form(0, x), a), Tracks{tracks[0]});
    add(cases, exists(with_a & equal(system, form(1, y), b), Tracks{tracks[1]}), {form(2, x & y)});
  }
  return cases;
}

Cases Arithmetic::digits_of(const Cases& number, Dfa& failing) {
  if (system.base != 10) throw NotLinear{"digits need base 10"};
  const Track whole = spare();
  const Track digit = spare();
  Dfa holds = one_of(system, whole, {0}) & one_of(system, digit, {0});
  for (Word wanted = 0; wanted < 10; ++wanted) {
    // 0: nothing yet. 1: the number has begun. 2: the digit has come.
    const auto step = [&](Word seen, const Digits& next) {
      const bool begun = seen != 0 || next[0] != 0;
      return std::optional<Word>(seen == 2 || (begun && next[0] == wanted) ? 2 : begun ? 1 : 0);
    };
    holds = holds | (explored(system, {whole}, Word{0}, step, [](Word seen) { return seen == 2; }) &
                     one_of(system, digit, {wanted}));
  }
  Cases cases;
  for (const Case& each : number) {
    if (!each.numbers[0].is_never_negative()) {
      failing = failing | (each.guard & less(system, each.numbers[0], {}));
    }
    add(cases,
        each.guard &
            exists(holds & equal(system, Linear::of(whole), each.numbers[0]), Tracks{whole}),
        {Linear::of(digit)});
  }
  return cases;
}

}  // namespace nimber::rule
