// Berlekamp's rare values. Under a bit mask, a value of even parity is rare and the others are
// common. Two common values have a rare nim-sum, so a split with a common value has a rare heap in
// it. That holds for any mask; a good mask makes the rare heaps few.
#pragma once

#include "sequence/octal/moves.hpp"

namespace nimber {

struct Mask {
  Value bits = 0;
  /// Bit 0 is for even heaps and bit 1 for odd ones: where it is set, odd parity is the rare one.
  /// That is sound when all splitting moves take amounts of the same parity.
  unsigned flips = 0;

  bool is_rare(Value value, Word heap) const {
    return static_cast<unsigned>(__builtin_parity(value & bits)) == (flips >> heap % 2 & 1);
  }
  bool operator==(const Mask&) const = default;
};

struct RareHeap {
  Word heap;
  Value value;
};

/// The mask and its rare heaps depend on the values alone, and not on how they were computed.
class RareHeaps {
 public:
  RareHeaps(const Octal& game, Meter& meter) : game_(game), meter_(meter), list_(meter) {}

  const Mask& mask() const { return mask_; }
  /// Ascending, from heap 1.
  std::span<const RareHeap> list() const { return list_.span(); }
  Word last() const { return list_.empty() ? 0 : list_.back().heap; }

  /// Takes in the new values, and looks for a better mask when the rare heaps have multiplied.
  void catch_up(const Values& values);
  /// Passes over new heaps that are known to be common.
  void skip_to(Word size) { next_ = size; }

  /// Step one of the method: puts into `seen` every common value among the options of `heap`, and
  /// returns the least common value that is missing. G(heap) is that, or a rare value below it.
  Value candidate(ValueArray values, Value largest, Word heap, ValueSet& seen) const;

  /// The whole method for the next heap, in plain code: the reference for the vector kernel.
  Value next_value(const Values& values, ValueSet& seen) const;

 private:
  Mask best_mask(const Values& values, Word size) const;

  const Octal& game_;
  Meter& meter_;
  Mask mask_;
  Buffer<RareHeap> list_;
  Word next_ = 1;
  Word review_at_ = 8;  // rare heaps
};

}  // namespace nimber
