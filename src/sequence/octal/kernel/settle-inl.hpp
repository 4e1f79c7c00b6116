// Settling a block: each heap, in turn, gets the least common class that no tap marks.
// kernel.cpp includes this once for each target, inside that target's namespace.

/// Turns sizeof(Mark) rows of marks into one word of free classes for each heap of a group.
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
      for (std::size_t r = 0; r < sizeof(Mark); ++r) {
        row[r] = hn::Not(hn::Load(d, rows + r * block_heaps + i));
      }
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
  using Counted = std::conditional_t<sizeof(Mark) == 8, std::uint64_t, std::uint32_t>;
  std::size_t least = std::countr_zero(static_cast<Counted>(free[words - 1]));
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
                                    T* values, Word heap) {
  const hn::Repartition<Mark, Bytes> d;
  constexpr std::size_t step = lanes / sizeof(Mark);
  const std::size_t limit = std::size_t{16} * block.tracked;
  const auto* rows = static_cast<const Mark*>(block.rows);
  const std::uint16_t* value_of[2] = {block.value_of[heap % 2].data(),
                                      block.value_of[1 - heap % 2].data()};
  const Mark bars_same = block.bars_same ? ~Mark{0} : 0;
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
    values[heap + i] = static_cast<T>(value_of[i % 2][found]);
    for (std::size_t word = 0; word < words; ++word) {
      const Mark* row = rows + (found * words + word) * group_heaps;
      // The heap just before is the one to wait for, so where it can, that step reads no table.
      const Mark own = next[0][word] & (0 - next[0][word]) & bars_same;
      next[0][word] = next[1][word] & (words == 1 ? ~own : row[1]);
      next[1][word] = next[2][word] & row[2];
      next[2][word] = free[word][i + 3] & row[3];
      // The first vector may read before its row, which spoils only heaps that are dealt with.
      for (std::size_t j = (i + 4) / step * step; j < group_heaps; j += step) {
        hn::StoreU(hn::And(hn::LoadU(d, free[word] + j), hn::LoadU(d, row + j - i)), d,
                   free[word] + j);
      }
    }
  }
  return group_heaps;
}

/// The same for many classes, where it is faster to apply the nearest taps one by one.
template <class Mark, std::size_t words, class T>
HWY_INLINE std::size_t settle_group_by_taps(const Block& block,
                                            Mark (&free)[words][group_heaps + 4], T* values,
                                            Word heap) {
  const std::size_t limit = std::size_t{16} * block.tracked;
  const std::size_t used = block.mark_words();
  const std::span nearest(block.nearest);
  for (std::size_t i = 0; i < group_heaps; ++i) {
    std::size_t found = limit;
    for (std::size_t word = used; word-- > 0;) {
      found = free[word][i] != 0 ? 64 * word + std::countr_zero(free[word][i]) : found;
    }
    if (HWY_UNLIKELY(found >= limit)) {
      const int beyond = block.overflow(heap + i);
      if (beyond < 0) return i;
      found = beyond;
    }
    values[heap + i] = static_cast<T>(block.value_of[(heap + i) % 2][found]);
    for (const Tap tap : nearest) {
      if (i + tap.distance >= group_heaps) break;
      const std::size_t marked = found ^ tap.xored;
      free[marked / 64][i + tap.distance] &= ~(Mark{1} << marked % 64);
    }
  }
  return group_heaps;
}

template <class Mark, std::size_t words, class T>
HWY_NOINLINE std::size_t settle_block(const Block& block, Marks& marks, T* values, Word heap) {
  alignas(32) Mark free[words][group_heaps + 4] = {};
  for (std::size_t group = 0; group < block_heaps; group += group_heaps) {
    apply_near_taps(block, group, marks);
    for (std::size_t word = 0; word < (words <= 2 ? words : block.mark_words()); ++word) {
      transpose(marks.rows[8 * word] + group, free[word]);
    }
    std::size_t count = 0;
    if constexpr (words <= 2) {
      count = settle_group(block, free, values, heap + group);
    } else {
      count = settle_group_by_taps(block, free, values, heap + group);
    }
    if (count < group_heaps) return group + count;
    fill_group(values + heap + group, block.below, block.window, group);
  }
  return block_heaps;
}

template <class T>
std::size_t settle_values(T* values, const Block& block, Marks& marks, Word heap) {
  if (block.mark_bytes() == 2) return settle_block<std::uint16_t, 1>(block, marks, values, heap);
  if (block.mark_bytes() == 4) return settle_block<std::uint32_t, 1>(block, marks, values, heap);
  if (block.mark_words() == 1) return settle_block<Word, 1>(block, marks, values, heap);
  if (block.mark_words() == 2) return settle_block<Word, 2>(block, marks, values, heap);
  return settle_block<Word, most_planes / 4>(block, marks, values, heap);
}

std::size_t settle(const Block& block, Marks& marks, ValueArray values, Word heap) {
  const Bytes d;
  for (std::size_t plane = 0; plane < block.window.count; ++plane) {
    for (std::size_t i = 0; i < block_heaps; i += lanes) {
      hn::StoreU(hn::Set(d, empty_cell), d, block.window.cells + plane * block.window.stride + i);
    }
  }
  return NIMBER_FOR_WIDTH(values, settle_values, block, marks, heap);
}
