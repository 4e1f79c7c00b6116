// A hash table from states to 32-bit results. A state of k numbers takes 8(k+1) bytes in one array,
// and 8 to 16 bytes of slots.
#pragma once

#include "model/option_list.hpp"

namespace nimber {

class Memo {
 public:
  /// An entry names a state. It stays valid as the table grows, and is never 0.
  using Entry = std::uint32_t;
  using Result = std::uint32_t;
  static constexpr Result unknown = 0xFFFFFFFF;

  explicit Memo(Meter& meter)
      : meter_(meter), words_(meter, first_entry, largest_word), slots_(meter, Word{1} << bits_) {}

  /// A glance is a quick lookup that may miss a state that is there. It keeps the table's layout in
  /// registers, so it must be made anew after each `find`.
  class Glance {
   public:
    explicit Glance(const Memo& memo)
        : words_(memo.words_.data()), slots_(memo.slots_.data()), bits_(memo.bits_) {}

    /// The result is `unknown` unless the state lies in the first slot that is tried.
    template <std::size_t extent>
    Result result(std::span<const Word, extent> state) const {
      const Word* entry = words_ + slots_[first_slot(key_of(state), bits_) & mask_];
      return holds(entry, state) ? static_cast<Result>(*entry) : unknown;
    }

   private:
    const Word* words_;
    const Entry* slots_;
    unsigned bits_;
    Word mask_ = (Word{1} << bits_) - 1;
  };

  /// Adds the state, with an unknown result, if it is new. `state` must not point into the table.
  Entry find(Words state);
  /// Finds all the pieces of a list, and adds their entries. `joint` links the pieces of one
  /// option, so the options a and b + c give a, b, joint, c. This is faster than one `find` for
  /// each piece, as it waits for many places in memory at once.
  void find_all(const OptionList& options, Buffer<Entry>& entries);
  static constexpr Entry joint = 0;

  Result result(Entry entry) const { return static_cast<Result>(words_[entry]); }
  /// The result of a state, which is not added if it is new.
  Result result_of(Words state) const { return result(slot_for(state)); }
  void set(Entry entry, Result result) { words_[entry] = (words_[entry] >> 32 << 32) | result; }
  /// The numbers of an entry's state, which are valid until the next `find`.
  Words state(Entry entry) const { return words_.span().subspan(entry + 1, words_[entry] >> 32); }
  Word size() const { return size_; }

 private:
  static constexpr Entry first_entry = 2;  // This keeps states of one number within cache lines.
  static constexpr Word golden = 0x9E3779B97F4A7C15;  // This is 2^64 over the golden ratio.

  /// A hash of a state's earlier numbers, and its last number as it is.
  struct Key {
    Word mixed;
    Word last;
  };
  template <std::size_t extent>
  static Key key_of(std::span<const Word, extent> state) {
    if (state.empty()) return {};
    Word mixed = 0;
    for (const Word number : state.first(state.size() - 1)) mixed = (mixed + number) * golden;
    return {mixed, state.back()};
  }
  /// Neighbouring states get neighbouring slots, which keeps most lookups in the cache.
  static Word mixed_slot(Key key, unsigned bits) {
    return key.last + ((key.mixed + (key.last >> bits) * 0xC2B2AE3D27D4EB4F) >> (64 - bits));
  }
  /// This gives the same slot, and spares a product where the last number is nearly always small.
  static Word first_slot(Key key, unsigned bits) {
    return key.last >> bits != 0 ? mixed_slot(key, bits) : key.last + (key.mixed >> (64 - bits));
  }
  template <std::size_t extent>
  static bool holds(const Word* entry, std::span<const Word, extent> state) {
    if (*entry >> 32 != state.size()) return false;
    for (std::size_t i = 0; i < state.size(); ++i) {
      if (entry[1 + i] != state[i]) return false;
    }
    return true;
  }
  Entry& slot_for(Words state) const;
  Entry add(Words state);
  void grow();

  Meter& meter_;
  unsigned bits_ = 4;
  Word size_ = 0;
  Buffer<Word> words_;  // Each state has a word for its length and result, then its numbers.
  Buffer<Entry> slots_;
};

}  // namespace nimber
