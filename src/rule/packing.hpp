// How a search stores a row, a bag or a word. Most items are small, so a byte for each makes a
// typical state one or two words, which are quick to hash and to compare.
//
// Each item, plus 1, is written seven bits to a byte, lowest first, with the top bit set in all
// bytes but its last (LEB128). No byte is then 0, and one or more zeros fill up the last word. So a
// state has just one packing, and even the empty list has a word.
#pragma once

#include <cstring>

#include "rule/lists.hpp"

namespace nimber::rule {

using Byte = unsigned char;

/// The most words that a state of so many items takes.
inline Word most_packed_words(Word items) { return items + items / 4 + 2; }

inline Byte* pack_item(Byte* to, Word item) {
  for (++item; item >= 0x80; item >>= 7) *to++ = static_cast<Byte>(item | 0x80);
  *to = static_cast<Byte>(item);
  return to + 1;
}

/// Fills up the last word, and returns the number of words.
inline std::size_t end_packing(Word* first, Byte* end) {
  std::memset(end, 0, sizeof(Word));
  return (end - reinterpret_cast<Byte*>(first)) / sizeof(Word) + 1;
}

/// Visits each item of a packed state, and returns how many bytes they took.
std::size_t unpack(Words state, auto visit) {
  const Byte* first = reinterpret_cast<const Byte*>(state.data());
  const Byte* at = first;
  while (*at != 0) {
    Word item = *at & 0x7F;
    for (int shift = 7; *at++ >= 0x80; shift += 7) item |= Word{*at & 0x7FU} << shift;
    visit(item - 1);
  }
  return at - first;
}

/// The numbers must be below 2^63.
inline std::vector<Word> packed_list(Numbers state) {
  std::vector<Word> words(most_packed_words(state.size()));
  Byte* to = reinterpret_cast<Byte*>(words.data());
  for (const Natural& item : state) to = pack_item(to, clamp_to_word(item));
  words.resize(end_packing(words.data(), to));
  return words;
}

inline State unpacked_list(Words state) {
  State items;
  unpack(state, [&](Word item) { items.emplace_back(item); });
  return items;
}

[[noreturn]] inline void refuse_stray_letter() {
  throw Fault{"a move leaves something that is none of the game's letters",
              "add it with a clause such as letters \"a\"..\"z\", or rule that move out with 'if'"};
}

/// Packs the states that the moves leave, straight into a search's list.
class Packer {
 public:
  Packer(const StateKind& kind, OptionList& options) : kind_(kind), options_(options) {}

  /// Where each item of the state took one byte, any stretch of the state is packed already.
  void reuse(Words state, Integer items) {
    state_ = reinterpret_cast<const Byte*>(state.data());
    end_of_state_ = Handle::at(items, 0).bits;
  }

  void add_part(std::span<const Stretch> stretches, const Integer* r, Lists<Integer>& lists) {
    Word items = 0;
    for (const auto [place, is_list] : stretches) items += is_list ? Handle{r[place]}.size() : 1;
    lists.meter.tick(items);
    last_part_ = options_.words();
    Word* first = options_.add(most_packed_words(items));
    Byte* to = reinterpret_cast<Byte*>(first);
    to = kind_.is_bag() ? pack_bag(to, stretches, r, lists) : pack_row(to, stretches, r, lists);
    options_.resize_piece(last_part_, end_packing(first, to), true);
  }

  void end_option() {
    if (signs_ < 0) {
      options_.truncate(option_);
    } else if (has_stray_letter_) {
      refuse_stray_letter();
    } else if (options_.words() == option_) {
      options_.add(0);
    } else {
      options_.resize_piece(last_part_, options_.words() - last_part_ - 1, false);
    }
    option_ = options_.words();
    signs_ = 0;
    has_stray_letter_ = false;
  }

 private:
  Byte* pack(Byte* to, Integer item) {
    signs_ |= item;
    if (kind_.is_word() && !kind_.has_letter(item)) has_stray_letter_ = true;
    return pack_item(to, item);
  }

  Byte* pack_row(Byte* to, std::span<const Stretch> stretches, const Integer* r,
                 const Lists<Integer>& lists) {
    for (const auto [place, is_list] : stretches) {
      const Handle list{r[place]};
      if (!is_list) {
        to = pack(to, r[place]);
      } else if (list.bits < end_of_state_) {
        to = std::copy_n(state_ + list.offset(), list.size(), to);
      } else {
        for (const Integer item : lists[list]) to = pack(to, item);
      }
    }
    return to;
  }

  Byte* pack_bag(Byte* to, std::span<const Stretch> stretches, const Integer* r,
                 Lists<Integer>& lists) {
    const Integer mark = lists.stack.size();
    for (const auto [place, is_list] : stretches) {
      is_list ? lists.push_all({r[place]}) : lists.push(r[place]);
    }
    std::sort(lists.stack.data() + mark + kind_.numbers, lists.stack.data() + lists.stack.size());
    for (const Integer item : lists.above(mark)) to = pack(to, item);
    lists.stack.cut(mark);
    return to;
  }

  const StateKind& kind_;
  OptionList& options_;
  const Byte* state_ = nullptr;
  Integer end_of_state_ = 0;  // The handles below this one are stretches of the state.
  // These are places in the list of options.
  std::size_t option_ = options_.words();
  std::size_t last_part_ = 0;
  Integer signs_ = 0;
  bool has_stray_letter_ = false;
};

}  // namespace nimber::rule
