// Python's arithmetic, on checked 64-bit integers.
#pragma once

#include <bit>
#include <numeric>

#include "rule/machine.hpp"

namespace nimber::rule {

struct Fault {
  const char* what;
  const char* remedy;
  bool is_overflow = false;
};

/// The run must begin again, on exact numbers.
struct Overflow {};

[[noreturn]] inline void overflow() { throw Overflow{}; }

inline void require(bool condition, const char* what) {
  if (!condition) throw Fault{what, "rule that case out with 'if' or 'end'"};
}

inline Word magnitude(Integer x) {
  return x < 0 ? Word{0} - static_cast<Word>(x) : static_cast<Word>(x);
}

inline Integer to_integer(Word x) {
  if (x >> 63 != 0) overflow();
  return static_cast<Integer>(x);
}

inline Integer add(Integer x, Integer y) {
  if (__builtin_add_overflow(x, y, &x)) overflow();
  return x;
}

inline Integer subtract(Integer x, Integer y) {
  if (__builtin_sub_overflow(x, y, &x)) overflow();
  return x;
}

inline Integer multiply(Integer x, Integer y) {
  if (__builtin_mul_overflow(x, y, &x)) overflow();
  return x;
}

inline Integer divide(Integer x, Integer y) {
  require(y != 0, "division by zero");
  if (y == -1) return subtract(0, x);
  return x / y - (x % y != 0 && (x < 0) != (y < 0) ? 1 : 0);
}

inline Integer remainder(Integer x, Integer y) {
  require(y != 0, "division by zero");
  const Integer rest = y == -1 ? 0 : x % y;
  return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
}

inline Integer power(Integer base, Integer exponent) {
  require(exponent >= 0, "a negative exponent");
  Integer result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = multiply(result, base);
    if (exponent > 1) base = multiply(base, base);
  }
  return result;
}

inline Integer shift_right(Integer x, Integer places) {
  require(places >= 0, "a negative shift");
  return x >> std::min<Integer>(places, 63);
}

inline Integer shift_left(Integer x, Integer places) {
  require(places >= 0, "a negative shift");
  if (x == 0) return 0;
  if (places > 63 || (x << places) >> places != x) overflow();
  return x << places;
}

inline Integer gcd(Integer x, Integer y) {
  return to_integer(std::gcd(magnitude(x), magnitude(y)));
}

inline Integer direction(Integer step) {
  require(step != 0, "a range with the step 0");
  return step > 0 ? 1 : -1;
}

inline Integer square_root(Integer x) {
  require(x >= 0, "isqrt of a negative number");
  return to_integer(clamp_to_word(isqrt(x)));
}

/// Calls `use` with a function of two numbers that does an operation from `add` to `popcount`.
[[gnu::always_inline]] inline void with_operation(Op op, auto use) {
  using I = Integer;
  switch (op) {
      // clang-format off
    case Op::add:         return use([](I x, I y) { return add(x, y); });
    case Op::subtract:    return use([](I x, I y) { return subtract(x, y); });
    case Op::multiply:    return use([](I x, I y) { return multiply(x, y); });
    case Op::divide:      return use([](I x, I y) { return divide(x, y); });
    case Op::remainder:   return use([](I x, I y) { return remainder(x, y); });
    case Op::power:       return use([](I x, I y) { return power(x, y); });
    case Op::shift_left:  return use([](I x, I y) { return shift_left(x, y); });
    case Op::shift_right: return use([](I x, I y) { return shift_right(x, y); });
    case Op::bit_and:     return use([](I x, I y) { return x & y; });
    case Op::bit_or:      return use([](I x, I y) { return x | y; });
    case Op::bit_xor:     return use([](I x, I y) { return x ^ y; });
    case Op::less:        return use([](I x, I y) { return I{x < y}; });
    case Op::less_equal:  return use([](I x, I y) { return I{x <= y}; });
    case Op::greater:     return use([](I x, I y) { return I{x > y}; });
    case Op::greater_equal: return use([](I x, I y) { return I{x >= y}; });
    case Op::equal:       return use([](I x, I y) { return I{x == y}; });
    case Op::not_equal:   return use([](I x, I y) { return I{x != y}; });
    case Op::min:         return use([](I x, I y) { return std::min(x, y); });
    case Op::max:         return use([](I x, I y) { return std::max(x, y); });
    case Op::gcd:         return use([](I x, I y) { return gcd(x, y); });
    case Op::abs:         return use([](I x, I) { return to_integer(magnitude(x)); });
    case Op::direction:   return use([](I x, I) { return direction(x); });
    case Op::isqrt:       return use([](I x, I) { return square_root(x); });
    case Op::isprime:     return use([](I x, I) { return I{x > 0 && is_prime(x)}; });
    case Op::twos:        return use([](I x, I) { return I{std::countr_zero(magnitude(x)) % 64}; });
    case Op::bit_length:  return use([](I x, I) { return I{64 - std::countl_zero(magnitude(x))}; });
    case Op::popcount:    return use([](I x, I) { return I{std::popcount(magnitude(x))}; });
    default:              return use([](I x, I) { return x; });
      // clang-format on
  }
}

}  // namespace nimber::rule
