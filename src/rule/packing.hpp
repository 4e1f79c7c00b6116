// How a search stores a row, a bag or a word: as a stream of bits, which makes a typical state one
// or two machine words. Those are quick to copy, to hash and to compare.
//
// A letter is its place among the game's letters, in as few bits as tell them all apart. A number
// is written seven bits to a byte, lowest first, with the top bit set in all bytes but its last
// (LEB128). A single 1 ends the stream, and zeros fill up its word. So each state has just one
// packing, and even the empty list has a word.
#pragma once

#include <bit>
#include <cstring>

#include "model/state_kind.hpp"

namespace nimber::rule {

/// The most bits that are read or written at once.
inline constexpr unsigned longest_bits = 56;

/// Gives `count` bits from this place of a stream on.
inline Word bits_at(Words stream, Word place, unsigned count) {
  const std::size_t at = place / 64;
  const Word next = stream[std::min(at + 1, stream.size() - 1)];
  return (stream[at] >> place % 64 | next << 1 << (63 - place % 64)) & ((Word{1} << count) - 1);
}

/// Writes a stream without a branch. It needs two words of room past the stream's end.
class BitWriter {
 public:
  explicit BitWriter(Word* first) : first_(reinterpret_cast<unsigned char*>(first)) {}

  void put(Word bits, unsigned count) {
    pending_ |= bits << used_;
    used_ += count;
    std::memcpy(first_ + bytes_, &pending_, sizeof(pending_));
    bytes_ += used_ / 8;
    pending_ >>= used_ & ~7U;
    used_ %= 8;
  }
  void put_number(Word number) {
    for (; number >= 0x80; number >>= 7) put((number & 0x7F) | 0x80, 8);
    put(number, 8);
  }
  /// Begins the stream with the first `count` bytes of a vector.
  void put_bytes(const auto& vector, std::size_t count) {
    std::memcpy(first_, &vector, sizeof(vector));
    bytes_ = count;
  }
  /// Ends the stream, and returns how many words it has.
  std::size_t finish() {
    pending_ |= Word{1} << used_;
    std::memcpy(first_ + bytes_, &pending_, sizeof(pending_));
    return bytes_ / sizeof(Word) + 1;
  }

 private:
  unsigned char* first_;
  std::size_t bytes_ = 0;  // These are whole. The `used_` bits after them are in `pending_`.
  Word pending_ = 0;
  unsigned used_ = 0;
};

/// The bits of a letter, or of a number below 128.
inline unsigned item_bits(const StateKind& kind) {
  return kind.is_word() ? std::bit_width((kind.letters.size() - 1) | 1) : 8;
}

/// The room that a BitWriter needs for a state of so many items.
inline Word room_to_pack(Word items) { return items + items / 4 + 4; }

/// The place of the last letter that is not above the code, or 0. A search without branches is
/// faster here, as the letters of a word are hard to predict.
inline std::size_t place_of_letter(std::u32string_view letters, Word code) {
  std::size_t place = 0;
  for (std::size_t left = letters.size(); left > 1; left -= left / 2) {
    place += left / 2 * (letters[place + left / 2] <= code ? 1 : 0);
  }
  return place;
}

/// Returns false if the item is none of the game's letters.
inline bool pack_item(BitWriter& out, const StateKind& kind, Word item) {
  if (!kind.is_word()) {
    out.put_number(item);
    return true;
  }
  const std::size_t place = place_of_letter(kind.letters, item);
  out.put(place, item_bits(kind));
  return kind.letters[place] == item;
}

/// How many bits of a packed state belong to its items.
inline Word packed_bits(Words state) {
  return 64 * Word{state.size()} - 1 - std::countl_zero(state.back());
}

void unpack(Words state, const StateKind& kind, auto visit) {
  const Word end = packed_bits(state);
  const unsigned width = item_bits(kind);
  Word item = 0;
  for (Word place = 0, shift = 0; place < end; place += width) {
    const Word code = bits_at(state, place, width);
    if (kind.is_word()) {
      visit(Word{kind.letters[code]});
      continue;
    }
    item |= (code & 0x7F) << shift;
    shift = code >= 0x80 ? shift + 7 : 0;
    if (shift == 0) visit(std::exchange(item, 0));
  }
}

/// The numbers must be below 2^63, and any letters must be the game's.
inline std::vector<Word> packed_list(Numbers state, const StateKind& kind) {
  std::vector<Word> words(room_to_pack(state.size()));
  BitWriter out(words.data());
  for (const Natural& item : state) pack_item(out, kind, clamp_to_word(item));
  words.resize(out.finish());
  return words;
}

inline State unpacked_list(Words state, const StateKind& kind) {
  State items;
  unpack(state, kind, [&](Word item) { items.emplace_back(item); });
  return items;
}

}  // namespace nimber::rule
