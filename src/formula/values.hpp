// The search never runs a term state by state. It keeps the term's values on a sample of the table,
// and computes a larger term from the values of its operands.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <span>
#include <vector>

namespace nimber::formula {

inline constexpr std::size_t sample_size = 256;
/// Some rows of the sample. Only `rows_where` knows which bit stands for which row.
using RowSet = std::bitset<sample_size>;

using RowWords = std::array<std::uint64_t, sample_size / 64>;

// Debian's Emscripten has the built-in, but no std::bit_cast.
inline RowWords words_of(const RowSet& rows) { return __builtin_bit_cast(RowWords, rows); }

/// This is (a & b).any(), without the branch for each word that slows the search's inner loops.
inline bool overlap(const RowSet& a, const RowSet& b) {
  const auto words = words_of(a);
  const auto others = words_of(b);
  return ((words[0] & others[0]) | (words[1] & others[1]) | (words[2] & others[2]) |
          (words[3] & others[3])) != 0;
}

inline std::uint64_t hash_of(const RowSet& rows, std::uint64_t seed) {
  for (const std::uint64_t word : words_of(rows)) {
    seed = (seed ^ word) * 0x9E3779B97F4A7C15;
    seed ^= seed >> 29;
  }
  return seed;
}

using Cell = std::int32_t;
using Cells = std::span<const Cell>;
/// A term is dropped if a value reaches this size, so the sum of two cells never overflows.
inline constexpr Cell cell_limit = 1 << 30;

/// The values of one term: a number for each row of the sample, or a list for each.
struct Values {
  std::vector<Cell> cells;
  /// For lists, this has the place in `cells` at which each row ends. For numbers it is empty.
  std::vector<std::uint32_t> ends = {};
  RowSet undefined = {};  ///< The term fails on these rows, as by a division by zero.
  Cell least = 0;
  Cell greatest = 0;

  bool is_list() const { return !ends.empty(); }
  Cells list_at(std::size_t row) const {
    const std::size_t first = row == 0 ? 0 : ends[row - 1];
    return {cells.data() + first, ends[row] - first};
  }
};

/// The rows whose number passes the test. They are gathered eight at a time, one in each lane of a
/// vector.
RowSet rows_where(auto holds) {
  constexpr std::size_t lanes = sample_size / 32;
  std::array<std::uint32_t, lanes> bits{};
  for (std::size_t first = 0; first < sample_size; first += lanes) {
#pragma GCC unroll 1  // Unrolled, this loop would no longer become one vector instruction.
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      bits[lane] = 2 * bits[lane] + (holds(first + lane) ? 1 : 0);
    }
  }
  return __builtin_bit_cast(RowSet, bits);
}

#if defined(__x86_64__)
template <class Work>
[[gnu::target("avx2,popcnt"), gnu::flatten]] void run_with_avx2(const Work& work) {
  work();
}
#endif

/// Runs loops that the compiler can turn into vector instructions, with wide ones if the processor
/// has them. The results are the same either way.
void vectorised(const auto& work) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return run_with_avx2(work);
#endif
  work();
}

}  // namespace nimber::formula
