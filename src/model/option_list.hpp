// The options of one state, packed for the search.
#pragma once

#include "core/arithmetic.hpp"
#include "core/buffer.hpp"

namespace nimber {

/// Each option is its length, and then its numbers.
class OptionList {
 public:
  explicit OptionList(Meter& meter) : words_(meter) {}

  /// Room for an option of `size` numbers, for the caller to fill at once.
  Word* add(std::size_t size) {
    Word* option = words_.extend(Word{size} + 1);
    *option = size;
    return option + 1;
  }
  /// The same for `count` > 0 options of one size, each `size + 1` words after the one before.
  Word* add_many(std::size_t count, std::size_t size) {
    Word* first = words_.extend(Word{count} * (size + 1));
    for (std::size_t i = 0; i < count; ++i) first[i * (size + 1)] = size;
    return first + 1;
  }
  /// Of the last `count` options, all of that size, removes those with a number from 2^63 up.
  void remove_negative(std::size_t count, std::size_t size) {
    Word* kept = words_.end() - count * (size + 1);
    for (const Word* at = kept; at != words_.end(); at += size + 1) {
      Word signs = 0;
      for (std::size_t i = 0; i <= size; ++i) signs |= kept[i] = at[i];
      kept += signs >> 63 == 0 ? size + 1 : 0;
    }
    words_.resize(kept - words_.begin());
  }
  void clear() { words_.clear(); }
  /// No fewer than the options.
  std::size_t words() const { return words_.size(); }

  struct Iterator {
    const Word* at;
    Words operator*() const { return {at + 1, static_cast<std::size_t>(*at)}; }
    void operator++() { at += *at + 1; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {words_.begin()}; }
  Iterator end() const { return {words_.end()}; }

 private:
  Buffer<Word> words_;
};

}  // namespace nimber
