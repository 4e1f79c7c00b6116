// Drafting a block: each heap gets the least common class that no tap marks.
// kernel.cpp includes this once for each target, inside that target's namespace.

/// Entry x of table r has bit x ^ r set, if that is below 8. So table r turns a cell into its mark
/// among the lower eight classes of a plane, table r ^ 8 among the upper eight, and an empty cell
/// into no mark.
alignas(32) constexpr auto mark_tables = [] {
  std::array<std::array<std::uint8_t, 32>, 16> tables{};
  for (unsigned r = 0; r < 16; ++r) {
    for (unsigned x = 0; x < 32; ++x) tables[r][x] = static_cast<std::uint8_t>(1U << (x % 16 ^ r));
  }
  return tables;
}();

/// One bit a class: row 2p holds the lower eight classes of plane p, and row 2p + 1 the upper.
using Marks = std::uint8_t[32][block_heaps];

HWY_INLINE Vector mark_table(unsigned xored) {
  return hn::Load(Bytes{}, mark_tables[xored % 16].data());
}

HWY_INLINE void write_cells(const std::uint8_t* classes, Planes to, std::size_t offset) {
  const Bytes d;
  for (std::size_t i = 0; i < group_heaps; i += lanes) {
    const Vector all = hn::LoadU(d, classes + i);
    for (unsigned plane = 0; plane < to.count; ++plane) {
      // Adding 0x70 sets the top bit of every cell that belongs to another plane.
      const Vector cells = hn::SaturatedAdd(hn::Xor(all, hn::Set(d, 16 * plane)), hn::Set(d, 0x70));
      hn::StoreU(cells, d, to.cells + plane * to.stride + offset + i);
    }
  }
}

template <class T>
void fill_cells_from(const T* values, Word heap, std::size_t count, Value below, Planes to) {
  const auto low = static_cast<T>(below);
  for (std::size_t offset = 0; offset < count; offset += group_heaps) {
    std::uint8_t classes[group_heaps];
    const T* from = values + heap + offset;
    for (std::size_t i = 0; i < group_heaps; ++i) {
      classes[i] = static_cast<std::uint8_t>((from[i] >> 1 & ~low) | (from[i] & low));
    }
    write_cells(classes, to, offset);
  }
}

void fill_cells(ValueArray values, Word heap, std::size_t count, Value below, Planes to) {
  NIMBER_FOR_WIDTH(values, fill_cells_from, heap, count, below, to);
}

/// Applies some runs of taps, all with the same target plane, to four vectors of heaps.
HWY_INLINE void apply_runs(const Taps& taps, std::size_t first_run, std::size_t end_run,
                           const std::uint8_t* cells, std::uint8_t* marks) {
  const Bytes d;
  Vector lower[4];
  Vector upper[4];
  for (std::size_t i = 0; i < 4; ++i) {
    lower[i] = hn::Load(d, marks + i * lanes);
    upper[i] = hn::Load(d, marks + block_heaps + i * lanes);
  }
  const std::int32_t* offset = taps.offsets.data() + (first_run == 0 ? 0 : taps.runs[first_run - 1].end);
  for (std::size_t run = first_run; run < end_run; ++run) {
    const Vector lower_table = mark_table(taps.runs[run].xored);
    const Vector upper_table = mark_table(taps.runs[run].xored ^ 8);
    const std::int32_t* end = taps.offsets.data() + taps.runs[run].end;
    do {
      for (std::size_t i = 0; i < 4; ++i) {
        const Vector source = hn::LoadU(d, cells + *offset + i * lanes);
        lower[i] = hn::Or(lower[i], hn::TableLookupBytesOr0(lower_table, source));
        upper[i] = hn::Or(upper[i], hn::TableLookupBytesOr0(upper_table, source));
      }
    } while (++offset != end);
  }
  for (std::size_t i = 0; i < 4; ++i) {
    hn::Store(lower[i], d, marks + i * lanes);
    hn::Store(upper[i], d, marks + block_heaps + i * lanes);
  }
}

/// One source plane at a time, so that it stays in the level 1 cache.
HWY_NOINLINE void apply_taps(const Taps& taps, Planes planes, unsigned tracked, Marks& marks) {
  for (unsigned source = 0; source < planes.count; ++source) {
    const std::uint8_t* cells = planes.cells + source * planes.stride;
    for (std::size_t first = 0, end = 0; first < taps.runs.size(); first = end) {
      const unsigned high = taps.runs[first].xored / 16;
      while (end < taps.runs.size() && taps.runs[end].xored / 16 == high) ++end;
      const std::size_t target = source ^ high;
      for (std::size_t i = 0; i < block_heaps && target < tracked; i += 4 * lanes) {
        apply_runs(taps, first, end, cells + i, marks[2 * target] + i);
      }
    }
  }
}

/// Adds the near taps to one group's marks, and inverts them: a set bit is now a free class.
HWY_INLINE void apply_near_taps(const Block& block, std::size_t group, Marks& marks) {
  const Bytes d;
  for (std::size_t i = group; i < group + group_heaps; i += lanes) {
    const std::uint8_t* cells = block.window.cells + i;
    for (std::size_t plane = 0; plane < block.tracked; ++plane) {
      Vector lower = hn::Load(d, marks[2 * plane] + i);
      Vector upper = hn::Load(d, marks[2 * plane + 1] + i);
      for (const NearTap tap : block.near[plane]) {
        const Vector source = hn::LoadU(d, cells + tap.offset);
        lower = hn::Or(lower, hn::TableLookupBytesOr0(mark_table(tap.xored), source));
        upper = hn::Or(upper, hn::TableLookupBytesOr0(mark_table(tap.xored ^ 8), source));
      }
      hn::Store(hn::Not(lower), d, marks[2 * plane] + i);
      hn::Store(hn::Not(upper), d, marks[2 * plane + 1] + i);
    }
  }
}

/// Turns sizeof(Mark) rows of bytes into one word for each heap of a group.
template <class Mark>
HWY_INLINE void transpose(const std::uint8_t* rows, Mark* words) {
  const Bytes d;
  if constexpr (sizeof(Mark) == 8) {
    const hn::Repartition<std::uint32_t, Bytes> d32;
    alignas(32) std::uint32_t halves[2][group_heaps];
    transpose(rows, halves[0]);
    transpose(rows + 4 * block_heaps, halves[1]);
    for (std::size_t i = 0; i < group_heaps; i += lanes / 4) {
      alignas(32) std::uint32_t pairs[lanes / 2];
      hn::StoreInterleaved2(hn::Load(d32, halves[0] + i), hn::Load(d32, halves[1] + i), d32, pairs);
      std::memcpy(words + i, pairs, sizeof pairs);
    }
  } else {
    for (std::size_t i = 0; i < group_heaps; i += lanes) {
      Vector row[sizeof(Mark)];
      for (std::size_t r = 0; r < sizeof(Mark); ++r) row[r] = hn::Load(d, rows + r * block_heaps + i);
      auto* to = reinterpret_cast<std::uint8_t*>(words + i);
      if constexpr (sizeof(Mark) == 2) {
        hn::StoreInterleaved2(row[0], row[1], d, to);
      } else {
        hn::StoreInterleaved4(row[0], row[1], row[2], row[3], d, to);
      }
    }
  }
}

/// The lowest set bit of several words, without a branch.
template <class Mark, std::size_t words>
HWY_INLINE std::size_t least_free(const Mark (&free)[words]) {
  using Wide = std::conditional_t<sizeof(Mark) == 8, std::uint64_t, std::uint32_t>;
  std::size_t least = std::countr_zero(static_cast<Wide>(free[words - 1]));
  for (std::size_t word = words - 1; word-- > 0;) {
    const std::size_t zeros = std::countr_zero(free[word]);
    least = zeros + (least & (0 - zeros / 64));
  }
  return least;
}

/// The sequential part: each heap takes its least free class, and strikes classes from the rest of
/// its group. The next three heaps are kept in registers, so that none waits for a vector store.
template <class Mark, std::size_t words, class T>
HWY_INLINE std::size_t settle_group(const Block& block, Mark (&free)[words][group_heaps + 4],
                                    T* values, Word heap, std::uint8_t* classes) {
  const hn::Repartition<Mark, Bytes> d;
  constexpr std::size_t step = lanes / sizeof(Mark);
  const std::size_t limit = std::size_t{16} * block.tracked;
  const auto* rows = static_cast<const Mark*>(block.rows);
  const std::uint16_t* value_of[2] = {block.value_of[heap % 2].data(), block.value_of[1 - heap % 2].data()};
  Mark next[3][words];
  for (std::size_t word = 0; word < words; ++word) {
    for (std::size_t i = 0; i < 3; ++i) next[i][word] = free[word][i];
  }
#pragma GCC unroll 32
  for (std::size_t i = 0; i < group_heaps; ++i) {
    std::size_t found = least_free(next[0]);
    if (HWY_UNLIKELY(found >= limit)) {
      const int beyond = block.overflow(heap + i);
      if (beyond < 0) return i;
      found = beyond;
    }
    classes[i] = static_cast<std::uint8_t>(found);
    values[heap + i] = static_cast<T>(value_of[i % 2][found]);
    for (std::size_t word = 0; word < words; ++word) {
      const Mark* row = rows + (found * words + word) * group_heaps;
      next[0][word] = next[1][word] & row[1];
      next[1][word] = next[2][word] & row[2];
      next[2][word] = free[word][i + 3] & row[3];
      // The first vector may read before its row, which spoils only heaps that are dealt with.
      for (std::size_t j = (i + 4) / step * step; j < group_heaps; j += step) {
        hn::StoreU(hn::And(hn::LoadU(d, free[word] + j), hn::LoadU(d, row + j - i)), d, free[word] + j);
      }
    }
  }
  return group_heaps;
}

template <class Mark, std::size_t words, class T>
HWY_NOINLINE std::size_t settle_block(const Block& block, Marks& marks, T* values, Word heap) {
  alignas(32) Mark free[words][group_heaps + 4] = {};
  for (std::size_t group = 0; group < block_heaps; group += group_heaps) {
    apply_near_taps(block, group, marks);
    for (std::size_t word = 0; word < words; ++word) transpose(marks[8 * word] + group, free[word]);
    alignas(32) std::uint8_t classes[group_heaps];
    const std::size_t count = settle_group(block, free, values, heap + group, classes);
    if (count < group_heaps) return group + count;
    write_cells(classes, block.window, group);
  }
  return block_heaps;
}

template <class T>
std::size_t draft_block_of(T* values, const Block& block, Word heap) {
  alignas(64) Marks marks;
  const std::size_t words = mark_words(block.tracked);
  for (std::size_t row = 0; row < words * mark_bytes(block.tracked); ++row) {
    for (std::size_t i = 0; i < block_heaps; i += lanes) hn::Store(hn::Zero(Bytes{}), Bytes{}, marks[row] + i);
  }
  for (std::size_t plane = 0; plane < block.window.count; ++plane) {
    std::memset(block.window.cells + plane * block.window.stride, empty_cell, block_heaps);
  }
  apply_taps(block.far, block.window, block.tracked, marks);
  apply_taps(block.distant, block.copies, block.tracked, marks);
  if (block.tracked == 1) return settle_block<std::uint16_t, 1>(block, marks, values, heap);
  if (block.tracked == 2) return settle_block<std::uint32_t, 1>(block, marks, values, heap);
  if (words == 1) return settle_block<std::uint64_t, 1>(block, marks, values, heap);
  if (words == 2) return settle_block<std::uint64_t, 2>(block, marks, values, heap);
  if constexpr (sizeof(T) > 1) {  // one-byte values have at most 128 classes
    if (words == 3) return settle_block<std::uint64_t, 3>(block, marks, values, heap);
    return settle_block<std::uint64_t, 4>(block, marks, values, heap);
  }
  return 0;
}

std::size_t draft_block(const Block& block, ValueArray values, Word heap) {
  return NIMBER_FOR_WIDTH(values, draft_block_of, block, heap);
}
