// The vector loops of the octal engine, compiled once for each kind of processor. They work on
// values of one or two bytes. drafter.cpp and witness_check.cpp explain what they serve.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "sequence/values.hpp"

namespace nimber {

inline constexpr std::size_t block_heaps = 128;    // computed together
inline constexpr std::size_t group_heaps = 32;     // the part of a block that is done in sequence
inline constexpr std::size_t chunk_heaps = 2048;   // checked together
inline constexpr std::size_t sweep_splits = 2048;  // searched together
inline constexpr std::size_t sift_splits = 384;    // tried together on a list of heaps
inline constexpr std::size_t longest_shift = 64;   // between moves that share their far taps
inline constexpr std::size_t vector_slack = 64;    // bytes that a loop may read past its data

/// With more planes, marking by vectors is hardly faster than one heap at a time.
inline constexpr std::size_t most_planes = 64;
/// A class is a value less one bit.
inline constexpr Value drafted_values = 32 * most_planes;

/// A plane has one cell a heap, for 16 classes: the class less the plane's first, or `empty_cell`.
inline constexpr std::uint8_t empty_cell = 0x80;

struct Planes {
  std::uint8_t* cells;  ///< of the current heap, in plane 0
  std::size_t stride;
  unsigned count;
};

/// A tap marks, for each heap, the class found some distance back, with another class XORed in.
struct Tap {
  std::uint32_t xored;
  bool far;  ///< it is of a rare heap whose taps all lie a block or more back
  Word distance;
  auto operator<=>(const Tap&) const = default;
};

/// Two taps that XOR in the same class; one without a partner stands twice.
struct TapPair {
  std::int32_t one;  ///< offsets from the current cell
  std::int32_t two;
  std::uint32_t table;  ///< the low four bits of the class, times table_pair_bytes
};
inline constexpr std::uint32_t table_pair_bytes = 32;

using Taps = std::array<std::vector<TapPair>, most_planes>;

struct Block {
  Planes window;
  Value below = 0;       ///< the bits below the one that a class leaves out
  unsigned tracked = 0;  ///< the planes for which marks are kept
  // These two are listed by the plane of their class, and read any source plane.
  Taps early;  ///< so far back that several blocks can be marked at once
  Taps far;    ///< a block or more back
  /// A split that takes s more stones than the first has the same marks, s heaps later. These are
  /// such s, ascending; taps from a block or more back are then those of the first split alone.
  std::vector<std::size_t> shifts;
  // These two are listed by the plane that they mark, and their offsets include the source plane.
  Taps middle;  ///< two groups or more back
  Taps near;
  std::vector<Tap> nearest;  ///< less than a group back, by distance
  /// The same, if `has_rows()`. For each class, word of marks and distance: the marks that a heap
  /// of that class leaves free. Its words are `mark_bytes()` wide.
  const void* rows = nullptr;
  bool bars_same = false;   ///< a tap one heap back marks that heap's own class
  bool bars_other = false;  ///< one marks another class, which needs the path for several words
  /// By the parity of the heap, and its class.
  std::array<std::array<std::uint16_t, 16 * most_planes>, 2> value_of{};
  /// The class of a heap whose tracked classes are all marked, or -1 to end the block before it.
  std::function<int(Word heap)> overflow;

  std::size_t mark_words() const { return std::max((tracked + 3) / 4, bars_other ? 2U : 1U); }
  std::size_t mark_bytes() const { return mark_words() == 1 && tracked <= 2 ? 2 * tracked : 8; }
  bool has_rows() const { return mark_words() <= 2; }
};

/// One bit a class: row 2p holds the lower eight classes of plane p, and row 2p + 1 the upper.
struct alignas(64) Marks {
  std::uint8_t rows[2 * most_planes][block_heaps];
};

/// The far marks of the first split: the end of the last block, and then the current one.
struct alignas(64) Trail {
  std::uint8_t rows[2 * most_planes][longest_shift + block_heaps];
};

/// One bit for each heap of a chunk.
struct alignas(64) ChunkBits {
  std::array<Word, chunk_heaps / 64> words;
};

/// The binary digits of a chunk's values, the lowest first.
struct Slices {
  std::array<ChunkBits, std::bit_width(drafted_values - 1)> bits;
  std::size_t count;  ///< all higher digits are 0
};

/// Up to eight stretches of 16 values. Value v is wanted when the entries for its three lowest hex
/// digits have a bit in common.
using Wanted = std::array<std::array<std::uint8_t, 16>, 3>;

/// The low bytes of some values, and the four bits above those.
struct SplitBytes {
  const std::uint8_t* low;
  const std::uint8_t* high;
};

/// No value gives 254, which sifting asks for where it wants no match, and it never asks for 255.
inline std::uint8_t sifted_byte(std::uint16_t value) { return value < 254 ? value : 255; }

struct Kernel {
  const char* name;

  /// Writes the cells of `count` heaps, a multiple of group_heaps. A class is a value without the
  /// bit that lies just above the bits `below`.
  void (*fill_cells)(ValueArray values, Word heap, std::size_t count, Value below, Planes to);
  /// Adds to the marks of the block whose cells begin at `planes`.
  void (*mark)(const Taps& taps, Planes planes, unsigned tracked, Marks& marks);
  /// The same for one tap, given the cells that it reads.
  void (*mark_one)(unsigned xored, Planes planes, unsigned tracked, Marks& marks);
  void (*add_shifts)(const Block& block, Marks& marks, Trail& trail);
  /// Drafts the values of a block from its far marks, and writes its cells. Returns their number.
  std::size_t (*settle)(const Block& block, Marks& marks, ValueArray values, Word heap);

  void (*slice)(ValueArray chunk, Slices& slices);
  /// Sets a bit for each of a chunk's values that equals `value`.
  void (*find_equal)(const Slices& slices, Value value, std::uint8_t* bits);
  /// The same for those `among` some heaps that exceed it. Returns whether any value at all does.
  bool (*find_greater)(const Slices& slices, Value value, const ChunkBits& among, ChunkBits& bits);
  /// Clears from `bits` those that are set at any of the bit offsets from `base`, and counts the
  /// rest. The offsets must ascend by their remainder by 8.
  std::size_t (*cover)(const std::uint8_t* base, std::span<const std::uint32_t> offsets,
                       ChunkBits& bits);
  /// Lists the places of the set bits, and returns how many there are. It may write four more.
  std::size_t (*list_bits)(const ChunkBits& bits, std::uint16_t* places);
  /// Drops each i from the list for which small[j] ^ large[i + j] = value, for some j below
  /// sift_splits, and counts the rest. `large` is from `sifted_byte`, so some such i may stay.
  std::size_t (*sift)(SplitBytes small, const std::uint8_t* large, std::span<std::uint16_t> list,
                      Value value);
  /// Whether G(a) ^ G(stones - a) = value for some a from `first` to `last`.
  bool (*has_split)(ValueArray values, Word stones, Word first, Word last, Value value);

  /// Sets marks[G(a) ^ G(stones - a)] for `count` sizes a from `first`, a multiple of 64.
  void (*mark_splits)(ValueArray values, Word stones, Word first, Word count, std::uint32_t* marks);
  /// Lists each i below `count` for which a[i] ^ b[i] is wanted, and returns how many there are.
  /// `count` is at most sweep_splits, and `places` needs room for one more.
  std::size_t (*find_wanted)(SplitBytes a, SplitBytes b, std::size_t count, const Wanted& wanted,
                             std::uint16_t* places);
};

/// Those that this processor can run, the fastest first. There may be none.
std::vector<const Kernel*> supported_kernels();
/// Null if there is none.
const Kernel* best_kernel();

}  // namespace nimber
