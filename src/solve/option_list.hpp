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
  void remove_last(std::size_t size) { words_.resize(words_.size() - size - 1); }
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
