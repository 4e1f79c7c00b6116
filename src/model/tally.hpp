// How many heaps have each value. It is kept as runs of values, so it can hold all of Nim to 10^18.
#pragma once

#include <map>

#include "core/meter.hpp"
#include "core/signed.hpp"

namespace nimber {

class Tally {
 public:
  /// Each value from `first` to before `end` gets `heaps` more heaps.
  void add(const Natural& first, const Natural& end, const Signed& heaps) {
    below_[end] = below_[end] + heaps;
    below_[first] = below_[first] - heaps;
  }
  void add(const Natural& value, const Natural& heaps) { add(value, value + 1, {heaps}); }
  void add(const Tally& other) {
    for (const auto& [end, heaps] : other.below_) below_[end] = below_[end] + heaps;
  }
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
