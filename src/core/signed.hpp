// Whole numbers of any size, with a sign.
#pragma once

#include "core/arithmetic.hpp"

namespace nimber {

struct Signed {
  Signed(Natural size = {}, bool negative = false)
      : size(std::move(size)), negative(negative && this->size != 0) {}
  static Signed of(std::int64_t number) {
    return {number < 0 ? Word{0} - static_cast<Word>(number) : static_cast<Word>(number),
            number < 0};
  }

  /// The number, if it lies strictly between -2^63 and 2^63.
  std::optional<std::int64_t> small() const {
    if (size > largest_word / 2) return std::nullopt;
    return static_cast<std::int64_t>(clamp_to_word(size)) * (negative ? -1 : 1);
  }
  std::string to_string() const { return (negative ? "-" : "") + size.to_string(); }

  friend Signed operator-(const Signed& a) { return {a.size, !a.negative}; }
  friend Signed operator+(const Signed& a, const Signed& b) {
    if (a.negative == b.negative) return {a.size + b.size, a.negative};
    return a.size >= b.size ? Signed{a.size - b.size, a.negative}
                            : Signed{b.size - a.size, b.negative};
  }
  friend Signed operator-(const Signed& a, const Signed& b) { return a + -b; }
  friend Signed operator*(const Signed& a, const Signed& b) {
    return {a.size * b.size, a.negative != b.negative};
  }
  /// Rounds down.
  friend Signed operator/(const Signed& a, const Signed& b) {
    if (a.negative == b.negative) return a.size / b.size;
    return {(a.size + b.size - 1) / b.size, true};
  }
  /// Has the sign of b.
  friend Signed operator%(const Signed& a, const Signed& b) { return a - a / b * b; }
  friend bool operator==(const Signed& a, const Signed& b) = default;
  friend std::strong_ordering operator<=>(const Signed& a, const Signed& b) {
    if (a.negative != b.negative) return b.negative <=> a.negative;
    return a.negative ? b.size <=> a.size : a.size <=> b.size;
  }

  Natural size;
  bool negative;
};

}  // namespace nimber
