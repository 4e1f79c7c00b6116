// The least value that is missing from a set.
#pragma once

#include <cstring>

#include "sequence/values.hpp"

namespace nimber {

/// A set of values, one byte each, since marking bytes is the fastest way to fill one.
class ValueSet {
 public:
  /// Makes room for the nim-sum of any values up to `largest`, which must never shrink.
  void widen(Value largest) {
    std::size_t size = 16;
    while (size <= largest) size *= 2;
    marks_.resize(size + 16);  // values from `size` up stay unmarked, which ends every search
  }
  void reset(Value largest) {
    marks_.clear();
    widen(largest);
  }
  std::size_t size() const { return marks_.size(); }
  std::uint8_t* marks() { return marks_.data(); }
  void add(Value value) { marks_[value] = 1; }
  bool has(Value value) const { return marks_[value] != 0; }
  /// The least missing value from `from` up.
  Value mex(Value from = 0) const {
    const void* gap = std::memchr(marks_.data() + from, 0, marks_.size() - from);
    return static_cast<Value>(static_cast<const std::uint8_t*>(gap) - marks_.data());
  }

 private:
  std::vector<std::uint8_t> marks_;
};

}  // namespace nimber
