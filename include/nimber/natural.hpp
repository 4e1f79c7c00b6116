// Whole numbers of any size: heaps, values and counts.
#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <nimber/error.hpp>

namespace nimber {

/// A whole number from 0 up. Below 2^64 it allocates nothing and every operation is constant time.
/// Above, copies are constant time, `*`, `/`, `%` and text are quadratic, and the rest is linear.
class Natural {
 public:
  Natural() = default;
  Natural(const Natural& other) : word_(other.word_), big_(other.big_) {
    if (big_ != nullptr) share();
  }
  Natural(Natural&& other) noexcept : word_(other.word_), big_(other.big_) { other.big_ = nullptr; }
  Natural& operator=(Natural other) noexcept {
    word_ = other.word_;
    std::swap(big_, other.big_);
    return *this;
  }
  ~Natural() {
    if (big_ != nullptr) release(big_);
  }

  /// Throws Error if `value` is negative.
  template <class Integer,
            class = std::enable_if_t<std::is_integral_v<Integer> && sizeof(Integer) <= 8>>
  Natural(Integer value) : word_(static_cast<std::uint64_t>(value)) {
    if constexpr (std::is_signed_v<Integer>) {
      if (value < 0) throw Error("a heap cannot be negative");
    }
  }

  /// Reads "12", "1_000", "10^18+1", "2**61-1" or "1e18", up to 10,000 digits. Throws Error.
  explicit Natural(std::string_view spelling);

  /// The number, if it is below 2^64.
  std::optional<std::uint64_t> word() const { return big_ ? std::nullopt : std::optional(word_); }
  /// Decimal digits.
  std::string to_string() const;
  /// The number of binary digits; 0 for zero.
  std::uint64_t bit_width() const;
  /// The binary digit worth 2^place.
  bool bit(std::uint64_t place) const;

  friend Natural operator+(const Natural& a, const Natural& b) {
    return small(a, b) && a.word_ <= ~b.word_ ? a.word_ + b.word_ : wide('+', a, b);
  }
  /// Throws Error if b > a.
  friend Natural operator-(const Natural& a, const Natural& b) {
    return small(a, b) && a.word_ >= b.word_ ? a.word_ - b.word_ : wide('-', a, b);
  }
  friend Natural operator*(const Natural& a, const Natural& b) {
    return small(a, b) && (a.word_ | b.word_) >> 32 == 0 ? a.word_ * b.word_ : wide('*', a, b);
  }
  /// Rounds down. Throws Error if b is 0, as does `%`.
  friend Natural operator/(const Natural& a, const Natural& b) {
    return small(a, b) && b.word_ != 0 ? a.word_ / b.word_ : wide('/', a, b);
  }
  friend Natural operator%(const Natural& a, const Natural& b) {
    return small(a, b) && b.word_ != 0 ? a.word_ % b.word_ : wide('%', a, b);
  }
  /// The nim-sum.
  friend Natural operator^(const Natural& a, const Natural& b) {
    return small(a, b) ? a.word_ ^ b.word_ : wide('^', a, b);
  }
  friend Natural operator&(const Natural& a, const Natural& b) {
    return small(a, b) ? a.word_ & b.word_ : wide('&', a, b);
  }
  friend Natural operator<<(const Natural& a, std::uint64_t places) { return wide('<', a, places); }
  friend Natural operator>>(const Natural& a, std::uint64_t places) {
    return !a.big_ && places < 64 ? a.word_ >> places : wide('>', a, places);
  }
  /// Writes the decimal digits. It is a template, so a program's own operator comes before it.
  template <class Traits>
  friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                      const Natural& number) {
    return out << number.to_string();
  }
  friend bool operator==(const Natural& a, const Natural& b) {
    return small(a, b) ? a.word_ == b.word_ : compare(a, b) == 0;
  }
  friend std::strong_ordering operator<=>(const Natural& a, const Natural& b) {
    return small(a, b) ? a.word_ <=> b.word_ : compare(a, b) <=> 0;
  }

 private:
  friend struct Limbs;
  struct Big;
  static bool small(const Natural& a, const Natural& b) { return !a.big_ && !b.big_; }
  static Natural wide(char operation, const Natural& a, const Natural& b);
  static int compare(const Natural& a, const Natural& b);

  // Counted by hand: a shared_ptr's inline code would slow every use, and the build.
  void share() const noexcept;
  static void release(Big* big) noexcept;

  std::uint64_t word_ = 0;
  Big* big_ = nullptr;  // set only from 2^64 up
};

}  // namespace nimber
