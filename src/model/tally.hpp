// How many heaps have each value. It is kept as runs of values, so it can hold all of Nim to 10^18.
#pragma once

#include <map>

#include "core/arithmetic.hpp"
#include "core/meter.hpp"

namespace nimber {

/// A whole number with a sign.
struct Signed {
  Natural size;
  bool negative = false;

  friend Signed operator+(const Signed& a, const Signed& b) {
    if (a.negative == b.negative) return {a.size + b.size, a.negative};
    return a.size >= b.size ? Signed{a.size - b.size, a.negative}
                            : Signed{b.size - a.size, b.negative};
  }
  friend Signed operator-(const Signed& a, const Signed& b) {
    return a + Signed{b.size, !b.negative};
  }
};

class Tally {
 public:
  /// Each value from `first` to before `end` gets `heaps` more heaps.
  void add(const Natural& first, const Natural& end, const Signed& heaps) {
    below_[end] = below_[end] + heaps;
    below_[first] = below_[first] - heaps;
  }
  void add(const Natural& value, const Natural& heaps) { add(value, value + 1, {heaps}); }
  Natural heaps_with(const Natural& value) const;

  /// The XOR transform has 2^bits entries.
  Word bits() const { return below_.empty() ? 0 : below_.rbegin()->first.bit_width(); }

  /// For each size of an entry of the transform: how often it is positive, and how often negative.
  using Spectrum = std::map<Natural, std::pair<Natural, Natural>>;
  Spectrum spectrum(Meter& meter) const;

 private:
  void add_entries(Word low_bit, Spectrum& spectrum, Meter& meter) const;

  std::map<Natural, Signed> below_;  // every value below the key gets this many heaps
};

}  // namespace nimber
