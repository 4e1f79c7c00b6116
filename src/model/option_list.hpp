// The options of one state, packed for the search.
#pragma once

#include "core/arithmetic.hpp"
#include "core/buffer.hpp"

namespace nimber {

/// Each part is a header and then its numbers. An option that leaves nothing is one empty part.
class OptionList {
 public:
  struct Piece {
    Words state;
    bool more;  ///< the next part belongs to the same option
  };

  explicit OptionList(Meter& meter) : words_(meter) {}

  static Word header(std::size_t size, bool more) { return Word{size} << 1 | (more ? 1 : 0); }
  /// Room for a part of `size` numbers, for the caller to fill at once.
  Word* add(std::size_t size, bool more = false) {
    Word* part = words_.extend(Word{size} + 1);
    *part = header(size, more);
    return part + 1;
  }
  /// One option of `count` numbers in parts of `size`, unless a number is negative.
  template <class Number>
  void add_signed(std::size_t count, std::size_t size, Number number) {
    const std::size_t before = words_.size();
    std::int64_t signs = 0;
    if (count == 0) add(0);
    for (std::size_t at = 0; at < count;) {
      Word* part = add(size, at + size < count);
      for (std::size_t i = 0; i < size; ++i) signs |= part[i] = number(at++);
    }
    if (signs < 0) words_.resize(before);
  }
  /// Room for options of `stride` words each, whose headers the caller writes too.
  Word* add_many(std::size_t count, std::size_t stride) {
    return words_.extend(Word{count} * stride);
  }
  /// Of those, removes the ones with a number from 2^63 up.
  void remove_negative(std::size_t count, std::size_t stride) {
    Word* kept = words_.end() - count * stride;
    for (const Word* at = kept; at != words_.end(); at += stride) {
      Word signs = 0;
      for (std::size_t i = 0; i < stride; ++i) signs |= kept[i] = at[i];
      kept += signs >> 63 == 0 ? stride : 0;
    }
    words_.resize(kept - words_.begin());
  }
  void clear() { words_.clear(); }
  void truncate(std::size_t words) { words_.resize(words); }
  /// No fewer than the options.
  std::size_t words() const { return words_.size(); }

  struct Iterator {
    const Word* at;
    Piece operator*() const { return {{at + 1, static_cast<std::size_t>(*at >> 1)}, *at % 2 == 1}; }
    void operator++() { at += (*at >> 1) + 1; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {words_.begin()}; }
  Iterator end() const { return {words_.end()}; }

  /// Only nim-sums are wanted, so equal parts may be left out in pairs.
  bool cancels_pairs = false;

 private:
  Buffer<Word> words_;
};

}  // namespace nimber
