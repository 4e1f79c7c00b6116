#include "rule/exact.hpp"

#include "core/numerals.hpp"

namespace nimber::rule {
namespace {

constexpr Word most_bits = 33'300;

[[noreturn]] void too_long() {
  throw Fault{"overflow: a number has more than 10,000 digits, which is the limit",
              "stop the game sooner with 'end'", true};
}

Signed inverted(const Signed& x) { return -x - Signed{1}; }

/// As on two's complement numbers that go on for ever.
Signed both_bits(const Signed& x, const Signed& y) {
  if (!x.negative && !y.negative) return x.size & y.size;
  if (!x.negative) return x.size - (x.size & inverted(y).size);
  if (!y.negative) return both_bits(y, x);
  const Natural a = inverted(x).size;
  const Natural b = inverted(y).size;
  return inverted(a + b - (a & b));
}

Signed exact_power(const Signed& base, const Signed& exponent) {
  require(!exponent.negative, "a negative exponent");
  const bool negative = base.negative && exponent.size.bit(0);
  if (base.size <= 1) return {exponent.size == 0 ? 1 : base.size, negative};
  if (exponent.size * (base.size.bit_width() - 1) > most_bits) too_long();
  return {nimber::power(base.size, clamp_to_word(exponent.size)), negative};
}

Signed exact_shift(Op op, const Signed& x, const Signed& places) {
  require(!places.negative, "a negative shift");
  const Word count = std::min(clamp_to_word(places.size), most_bits);
  if (op == Op::shift_left) return {x.size << count, x.negative};
  return x.negative ? inverted(inverted(x).size >> count) : x.size >> count;
}

Natural exact_gcd(Natural a, Natural b, Meter& meter) {
  for (; b != 0; meter.tick(1 + a.bit_width() / 64)) a = std::exchange(b, a % b);
  return a;
}

Word ones(const Natural& number) {
  Word count = 0;
  for (Word place = number.bit_width(); place-- > 0;) count += number.bit(place) ? 1 : 0;
  return count;
}

Word twos_in(const Natural& number) {
  return number == 0 ? 0 : (number ^ (number - 1)).bit_width() - 1;
}

Signed unchecked(Op op, const Signed& x, const Signed& y, Meter& meter) {
  const auto truth = [](bool holds) { return Natural(holds ? 1 : 0); };
  if (op == Op::divide || op == Op::remainder) require(y.size != 0, "division by zero");
  if (op == Op::isqrt) require(!x.negative, "isqrt of a negative number");
  if (op == Op::isprime && !x.negative && !x.size.word()) {
    throw OutOfBudget("primes from 2^64 up are not tested");
  }
  switch (op) {
      // clang-format off
    case Op::add:         return x + y;
    case Op::subtract:    return x - y;
    case Op::multiply:    return x * y;
    case Op::divide:      return x / y;
    case Op::remainder:   return x % y;
    case Op::power:       return exact_power(x, y);
    case Op::shift_left:
    case Op::shift_right: return exact_shift(op, x, y);
    case Op::bit_and:     return both_bits(x, y);
    case Op::bit_or:      return x + y - both_bits(x, y);
    case Op::bit_xor:     return x + y - Signed{2} * both_bits(x, y);
    case Op::less:        return truth(x < y);
    case Op::less_equal:  return truth(x <= y);
    case Op::greater:     return truth(x > y);
    case Op::greater_equal: return truth(x >= y);
    case Op::equal:       return truth(x == y);
    case Op::not_equal:   return truth(x != y);
    case Op::min:         return std::min(x, y);
    case Op::max:         return std::max(x, y);
    case Op::gcd:         return exact_gcd(x.size, y.size, meter);
    case Op::abs:         return x.size;
    case Op::direction:   return Signed::of(direction(x.negative ? -1 : x.size != 0 ? 1 : 0));
    case Op::isqrt:       return isqrt(x.size);
    case Op::isprime:     return truth(!x.negative && is_prime(clamp_to_word(x.size)));
    case Op::twos:        return Natural(twos_in(x.size));
    case Op::bit_length:  return Natural(x.size.bit_width());
    case Op::popcount:    return Natural(ones(x.size));
    default:              return x;
      // clang-format on
  }
}

}  // namespace

Signed apply(Op op, const Signed& x, const Signed& y, Meter& meter) {
  meter.tick(4 + arithmetic_cost({&x.size, 1}) / 16);
  Signed result = unchecked(op, x, y, meter);
  if (!result.size.word() && has_too_many_digits(result.size)) too_long();
  return result;
}

}  // namespace nimber::rule
