// A number in a rule is a list of cases: where a guard holds, it is a linear form. A guard may
// define spare tracks, such as a quotient, that the form then uses.
#pragma once

#include "model/pattern.hpp"
#include "rule/machine.hpp"

namespace nimber::rule {

struct Case {
  Dfa guard;
  std::vector<Linear> numbers;  ///< one, or those of a state or of several states
};
using Cases = std::vector<Case>;

class Arithmetic {
 public:
  explicit Arithmetic(Numeration& system) : system(system) {}

  Track spare() { return next_spare++; }
  Cases just(const Linear& form) const { return {{constant(system, true), {form}}}; }
  /// Each case of `a` with each of `b`, and the numbers of both.
  static Cases paired(const Cases& a, const Cases& b);
  /// Drops the cases that cannot arise.
  static void add(Cases& all, Dfa guard, std::vector<Linear> numbers);

  /// For an operation from `add` to `popcount`. Cases in which it fails are left out, and are added
  /// to `failing`.
  Cases apply(Op op, const Cases& a, const Cases& b, Dfa& failing);
  /// For one from `less` to `not_equal`.
  Dfa compare(Op op, const Linear& a, const Linear& b) const;
  Cases as_number(const Dfa& truth) const;
  /// Each decimal digit of a number.
  Cases digits_of(const Cases& number, Dfa& failing);

  Numeration& system;
  Track next_spare = first_spare_track;

 private:
  Cases apply(Op op, const Linear& a, const Linear& b);
  Cases divided(const Linear& a, const Signed& divisor, bool wants_remainder);
  Cases both_bits(const Linear& a, const Linear& b);
};

}  // namespace nimber::rule
