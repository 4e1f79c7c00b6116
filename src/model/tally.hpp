// How many states have each Grundy value. The counts are stored as runs of values, so that a tally
// can hold all heaps of Nim up to 10^18.
#pragma once

#include <map>

#include <nimber/answer.hpp>

#include "core/meter.hpp"
#include "core/signed.hpp"

namespace nimber {

/// A set of states. For each number of a state it has the ranges that the number may lie in, which
/// ascend and do not overlap.
using SizeLists = std::vector<std::vector<Range>>;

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
  /// The XOR of the values of all its heaps.
  Natural nim_sum() const;
  /// About how much memory the tally holds.
  Word bytes() const { return below_.size() * (128 + bits() / 4); }

  /// Every value is below 2 to this power, so the XOR transform has that many entries.
  Word bits() const { return below_.empty() ? 0 : below_.rbegin()->first.bit_width(); }

  /// The XOR transform of the counts, without its order. For each absolute value it says how many
  /// entries have it with a plus sign, and how many with a minus sign.
  using Spectrum = std::map<Natural, std::pair<Natural, Natural>>;
  Spectrum spectrum(Meter& meter) const;

 private:
  void add_entries(Word low_bit, Spectrum& spectrum, Meter& meter) const;

  std::map<Natural, Signed> below_;  // Every value below the key gets this many heaps.
};

}  // namespace nimber
