// The options of one state, packed into one array of words so that a search can scan them fast.
#pragma once

#include "core/arithmetic.hpp"
#include "core/buffer.hpp"

namespace nimber {

/// An option is one or more pieces, and each piece is a header followed by the numbers of a state.
/// An option that leaves nothing is one piece without numbers.
class OptionList {
 public:
  struct Piece {
    Words state;
    bool more;  ///< Whether the next piece belongs to the same option.
  };

  explicit OptionList(Meter& meter) : words_(meter) {}

  static Word header(std::size_t size, bool more) { return Word{size} << 1 | (more ? 1 : 0); }
  /// Adds a piece of `size` numbers, and returns where the caller must write them at once.
  Word* add(std::size_t size, bool more = false) {
    Word* piece = words_.extend(Word{size} + 1);
    *piece = header(size, more);
    return piece + 1;
  }
  /// Returns where the next words go, with room for so many. `add_many` then keeps those written.
  Word* room(Word words) {
    Word* first = words_.extend(words);
    words_.resize(first - words_.begin());
    return first;
  }
  /// Adds the option whose numbers are number(0) to number(count - 1), in pieces of `size`. If one
  /// of them is negative it is no move, and nothing is added.
  void add_signed(std::size_t count, std::size_t size, auto number) {
    const std::size_t before = words_.size();
    std::int64_t signs = 0;
    if (count == 0) add(0);
    for (std::size_t at = 0; at < count;) {
      Word* piece = add(size, at + size < count);
      for (std::size_t i = 0; i < size; ++i) signs |= piece[i] = number(at++);
    }
    if (signs < 0) words_.resize(before);
  }
  /// Makes room for `count` options of `stride` words each. The caller writes their headers too.
  Word* add_many(std::size_t count, std::size_t stride) {
    return words_.extend(Word{count} * stride);
  }
  /// Of the last `count` options, removes those with a negative number: one from 2^63 up.
  void remove_negative(std::size_t count, std::size_t stride) {
    Word* to = words_.end() - count * stride;
    for (const Word* at = to; at != words_.end(); at += stride) {
      Word signs = 0;
      for (std::size_t i = 0; i < stride; ++i) signs |= to[i] = at[i];
      to += signs >> 63 == 0 ? stride : 0;
    }
    words_.resize(to - words_.begin());
  }
  void clear() { words_.clear(); }
  void truncate(std::size_t words) { words_.resize(words); }
  /// The length of the array, which is an upper bound on the number of options.
  std::size_t words() const { return words_.size(); }

  struct Iterator {
    const Word* at;
    Piece operator*() const { return {{at + 1, static_cast<std::size_t>(*at >> 1)}, *at % 2 == 1}; }
    void operator++() { at += (*at >> 1) + 1; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {words_.begin()}; }
  Iterator end() const { return {words_.end()}; }

  /// A search that wants only nim-sums sets this, so that equal pieces may be left out in pairs.
  bool cancels_pairs = false;

 private:
  Buffer<Word> words_;
};

}  // namespace nimber
