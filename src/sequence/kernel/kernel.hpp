// The vector loops of the octal engine, compiled once for each kind of processor. They work on
// values of one or two bytes. docs/performance.md explains the method that they serve.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "sequence/values.hpp"

namespace nimber {

inline constexpr std::size_t block_heaps = 128;   // computed together
inline constexpr std::size_t group_heaps = 32;    // the part of a block that is done in sequence
inline constexpr std::size_t chunk_heaps = 1024;  // checked together
inline constexpr std::size_t vector_slack = 64;   // bytes that a loop may read past its data

/// A plane has one cell a heap, for 16 classes: the class less the plane's first, or `empty_cell`.
inline constexpr std::uint8_t empty_cell = 0x80;

struct Planes {
  std::uint8_t* cells;  ///< of the current heap, in plane 0
  std::size_t stride;
  unsigned count;
};

/// A tap marks, for each heap, the class found some distance back, with another class XORed in.
/// The taps with the same class form a run; runs ascend by class.
struct Taps {
  struct Run {
    std::uint32_t xored;
    std::uint32_t end;
  };
  std::vector<Run> runs;
  std::vector<std::int32_t> offsets;  ///< from the current cell
};

/// A short tap as it bears on one plane of marks.
struct NearTap {
  std::int32_t offset;  ///< from the current cell of plane 0
  std::uint32_t xored;  ///< below 16
};

struct Block {
  Planes window;
  Taps far;  ///< a block or more back
  Planes copies;
  Taps distant;                            ///< beyond the window; they read `copies`
  unsigned tracked = 0;                    ///< the planes for which marks are kept
  std::vector<std::vector<NearTap>> near;  ///< for each tracked plane
  /// For each class, word of marks and distance below group_heaps: the marks that a heap of that
  /// class leaves free. Its words are as wide as mark_bytes(tracked) says.
  const void* rows = nullptr;
  std::array<std::array<std::uint16_t, 256>, 2> value_of{};  ///< by parity of the heap, and class
  /// The class of a heap whose tracked classes are all marked, or -1 to end the block before it.
  std::function<int(Word heap)> overflow;
};

constexpr std::size_t mark_bytes(unsigned tracked) { return tracked <= 2 ? 2 * tracked : 8; }
constexpr std::size_t mark_words(unsigned tracked) { return (tracked + 3) / 4; }

/// One bit for each heap of a chunk.
struct alignas(32) ChunkBits {
  std::array<Word, chunk_heaps / 64> words;
};

/// Up to eight stretches of 16 values. Value v is wanted when the entries for its three lowest hex
/// digits have a bit in common.
using Wanted = std::array<std::array<std::uint8_t, 16>, 3>;

/// The low bytes of some values, and the four bits above those.
struct SplitBytes {
  const std::uint8_t* low;
  const std::uint8_t* high;
};

struct Kernel {
  const char* name;

  /// Writes the cells of `count` heaps, a multiple of group_heaps. A class is a value without the
  /// bit that lies just above the bits `below`.
  void (*fill_cells)(ValueArray values, Word heap, std::size_t count, Value below, Planes to);
  /// Drafts the values of a block and writes its cells. Returns how many it got.
  std::size_t (*draft_block)(const Block& block, ValueArray values, Word heap);

  /// Sets a bit for each of a chunk's values that equals, or that exceeds, `value`.
  void (*find_equal)(ValueArray chunk, Value value, std::uint8_t* bits);
  void (*find_greater)(ValueArray chunk, Value value, ChunkBits& bits);
  /// Clears from `bits` those that are set at any of the bit offsets from `base`.
  void (*cover)(const std::uint8_t* base, std::span<const std::uint32_t> offsets, ChunkBits& bits);
  /// The least a from `first` to `last` with G(a) ^ G(stones - a) = value, or 0.
  Word (*find_split)(ValueArray values, Word stones, Word first, Word last, Value value);

  /// The least i for which a[i] ^ b[i] is wanted, or `count` or more if there is none below that.
  std::size_t (*find_wanted)(SplitBytes a, SplitBytes b, std::size_t count, const Wanted& wanted);
};

/// Those that this processor can run, the fastest first. There may be none.
std::vector<const Kernel*> supported_kernels();
/// Null if there is none.
const Kernel* best_kernel();

}  // namespace nimber
