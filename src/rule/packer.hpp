// Packs the states that a rule's moves leave, straight into a search's list of options. A search of
// lists spends much of its time here, so the common cases have paths of their own.
#pragma once

#include "rule/lists.hpp"
#include "rule/packing.hpp"

namespace nimber::rule {

[[noreturn]] inline void refuse_stray_letter() {
  throw Fault{"a result holds something that is none of the game's letters",
              "add it with a clause such as letters \"a\"..\"z\", or rule that case out with 'if'"};
}

class Packer {
 public:
  Packer(const StateKind& kind, OptionList& options)
      : kind_(kind), item_bits_(item_bits(kind)), options_(options) {}

  /// Unless some number of the state took several bytes, the place of each item in its packing is
  /// known, so a stretch of the state can be copied from there as it is.
  void reuse(Words state, Integer items) {
    if (kind_.is_bag() || packed_bits(state) != static_cast<Word>(items) * item_bits_) return;
    state_ = state;
    end_of_state_ = Handle::at(items, 0).bits;
  }

  /// Adds one option, which leaves these parts. `r` is the machine's registers.
  [[gnu::flatten]] void add(std::span<const WrittenPart> parts, const Integer* r,
                            Lists<Integer>& lists) {
    Word items = 0;
    for (const WrittenPart& part : parts) {
      for (const auto [place, is_list] : part) items += is_list ? Handle{r[place]}.size() : 1;
    }
    lists.meter.tick(items);
    constexpr Word words_for_a_part =
        3;  // These hold its header, its end, and a word that it begins.
    Word* const first = options_.room(room_to_pack(items) + words_for_a_part * parts.size());
    Word* next = first;
    Check check;
    for (const WrittenPart& part : parts) {
      BitWriter out(next + 1);
      kind_.is_bag() ? pack_bag(out, part, r, lists, check) : pack_row(out, part, r, lists, check);
      const std::size_t size = out.finish();
      *next = OptionList::header(size, &part != &parts.back());
      next += 1 + size;
    }
    if (parts.empty()) *next++ = OptionList::header(0, false);
    if (check.signs < 0) return;
    if (check.has_stray_letter) refuse_stray_letter();
    options_.add_many(next - first, 1);
  }

 private:
  using SmallBag = std::uint8_t __attribute__((vector_size(16)));

  /// What the items of an option have shown so far.
  struct Check {
    Integer signs = 0;  // This is negative if some item is.
    bool has_stray_letter = false;
  };

  void pack(BitWriter& out, Integer item, Check& check) const {
    check.signs |= item;
    if (!pack_item(out, kind_, item)) check.has_stray_letter = true;
  }

  void pack_row(BitWriter& out, const WrittenPart& part, const Integer* r,
                const Lists<Integer>& lists, Check& check) const {
    for (const auto [place, is_list] : part) {
      const Handle list{r[place]};
      if (!is_list) {
        pack(out, r[place], check);
      } else if (list.bits < end_of_state_) {
        copy_from_state(out, list.offset() * item_bits_, list.size() * item_bits_);
      } else {
        for (const Integer item : lists[list]) pack(out, item, check);
      }
    }
  }

  void copy_from_state(BitWriter& out, Word place, Word count) const {
    for (; count > longest_bits; place += longest_bits, count -= longest_bits) {
      out.put(bits_at(state_, place, longest_bits), longest_bits);
    }
    out.put(bits_at(state_, place, count), count);
  }

  void pack_bag(BitWriter& out, const WrittenPart& part, const Integer* r, Lists<Integer>& lists,
                Check& check) const {
    const bool is_plain = kind_.numbers == 0 && !kind_.is_word();
    if (is_plain && pack_small_bag(out, part, r, lists, check)) return;
    for (const Integer item : sorted_items(part, r, lists)) pack(out, item, check);
  }

  /// Sorts a bag within one vector, without a branch. To insert an item, each place takes the
  /// middle one of what it held, what its left neighbour held, and the item. Returns false unless
  /// the bag fits, with a byte for each item.
  static bool pack_small_bag(BitWriter& out, const WrittenPart& part, const Integer* r,
                             const Lists<Integer>& lists, Check& check) {
    SmallBag bag = ~SmallBag{};
    Integer bits = 0;
    std::size_t count = 0;
    for (const auto [place, is_list] : part) {
      const auto items = is_list ? lists[Handle{r[place]}] : std::span(r + place, 1);
      count += items.size();
      if (count > sizeof(bag)) return false;
      for (const Integer item : items) {
        bits |= item;
        const SmallBag copies = SmallBag{} + static_cast<std::uint8_t>(item);
        const SmallBag left = __builtin_shufflevector(SmallBag{}, bag, 15, 16, 17, 18, 19, 20, 21,
                                                      22, 23, 24, 25, 26, 27, 28, 29, 30);
        const SmallBag above = left > copies ? left : copies;
        bag = above < bag ? above : bag;
      }
    }
    if (bits >= 0x80) return false;
    check.signs |= bits;
    out.put_bytes(bag, count);
    return true;
  }

  /// The result lies just above the stack, so it lasts until something is pushed.
  [[gnu::noinline]] std::span<const Integer> sorted_items(const WrittenPart& part, const Integer* r,
                                                          Lists<Integer>& lists) const {
    const Integer mark = lists.stack.size();
    for (const auto [place, is_list] : part) {
      is_list ? lists.push_all({r[place]}) : lists.push(r[place]);
    }
    std::sort(lists.stack.data() + mark + kind_.numbers, lists.stack.data() + lists.stack.size());
    const std::span<const Integer> items = lists.above(mark);
    lists.stack.cut(mark);
    return items;
  }

  const StateKind& kind_;
  Word item_bits_;
  OptionList& options_;
  Words state_;
  Integer end_of_state_ = 0;  // The handles below this one are stretches of the state.
};

}  // namespace nimber::rule
