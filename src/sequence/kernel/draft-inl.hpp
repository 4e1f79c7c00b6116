// Drafting a block: each heap gets the least common class that no tap marks.
// kernel.cpp includes this once for each target, inside that target's namespace.

/// Pair r turns a cell into its mark, with r XORed in: its first table among the lower eight
/// classes of a plane, and its second among the upper eight. An empty cell gives no mark.
alignas(64) constexpr auto mark_tables = [] {
  std::array<std::uint8_t, 16 * table_pair_bytes> tables{};
  for (unsigned i = 0; i < tables.size(); ++i) {
    tables[i] = static_cast<std::uint8_t>(1U << (i % 16 ^ i / table_pair_bytes ^ i / 16 % 2 * 8));
  }
  return tables;
}();

/// Left alone, g++ repeats the load for each use, and many of these loads straddle two cache lines.
template <class D>
HWY_INLINE hn::Vec<D> load_once(D d, const std::uint8_t* from) {
  hn::Vec<D> vector = hn::LoadU(d, from);
#if HWY_ARCH_X86
  asm("" : "+v"(vector.raw));
#endif
  return vector;
}

/// Two taps at a time, since some processors OR three vectors at once.
template <class D, class V>
HWY_INLINE void apply_pair(D d, const std::uint8_t* cells, const TapPair& pair, V lower_table,
                           V upper_table, V& lower, V& upper) {
  const V one = load_once(d, cells + pair.one);
  const V two = load_once(d, cells + pair.two);
  lower = hn::Or3(lower, hn::TableLookupBytesOr0(lower_table, one),
                  hn::TableLookupBytesOr0(lower_table, two));
  upper = hn::Or3(upper, hn::TableLookupBytesOr0(upper_table, one),
                  hn::TableLookupBytesOr0(upper_table, two));
}

/// Adds some taps to the marks of one plane, for as many heaps as `count` vectors hold.
template <std::size_t count, class D>
HWY_INLINE void apply_pairs(D d, std::span<const TapPair> pairs, const std::uint8_t* cells,
                            std::uint8_t* marks) {
  constexpr std::size_t step = hn::MaxLanes(D{});
  hn::Vec<D> lower[count];
  hn::Vec<D> upper[count];
  for (std::size_t i = 0; i < count; ++i) {
    lower[i] = hn::Load(d, marks + i * step);
    upper[i] = hn::Load(d, marks + block_heaps + i * step);
  }
  for (const TapPair& pair : pairs) {
    const auto lower_table = hn::LoadDup128(d, mark_tables.data() + pair.table);
    const auto upper_table = hn::LoadDup128(d, mark_tables.data() + pair.table + 16);
    for (std::size_t i = 0; i < count; ++i) {
      apply_pair(d, cells + i * step, pair, lower_table, upper_table, lower[i], upper[i]);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    hn::Store(lower[i], d, marks + i * step);
    hn::Store(upper[i], d, marks + block_heaps + i * step);
  }
}

template <class T>
HWY_INLINE void fill_group(const T* values, Value below, Planes to, std::size_t offset) {
  const Bytes d;
  const auto low = static_cast<T>(below);
  alignas(32) std::uint8_t digits[group_heaps];
  alignas(32) std::uint8_t planes[group_heaps];
  for (std::size_t i = 0; i < group_heaps; ++i) {
    digits[i] = ((values[i] >> 1 & ~low) | (values[i] & low)) & 15;
    planes[i] = static_cast<std::uint8_t>(values[i] >> 5);
  }
  for (std::size_t i = 0; i < group_heaps; i += lanes) {
    const Vector digit = hn::Load(d, digits + i);
    const Vector own = hn::Load(d, planes + i);
    for (unsigned plane = 0; plane < to.count; ++plane) {
      const Vector empty =
          hn::IfThenZeroElse(hn::Eq(own, hn::Set(d, plane)), hn::Set(d, empty_cell));
      hn::StoreU(hn::Or(digit, empty), d, to.cells + plane * to.stride + offset + i);
    }
  }
}

template <class T>
void fill_cells_from(const T* values, Word heap, std::size_t count, Value below, Planes to) {
  for (std::size_t offset = 0; offset < count; offset += group_heaps) {
    fill_group(values + heap + offset, below, to, offset);
  }
}

void fill_cells(ValueArray values, Word heap, std::size_t count, Value below, Planes to) {
  NIMBER_FOR_WIDTH(values, fill_cells_from, heap, count, below, to);
}

HWY_INLINE void mark_plane(std::span<const TapPair> pairs, const std::uint8_t* cells,
                           std::uint8_t* marks) {
  constexpr std::size_t vectors = std::min<std::size_t>(4, block_heaps / wide_lanes);
  for (std::size_t i = 0; i < block_heaps && !pairs.empty(); i += vectors * wide_lanes) {
    apply_pairs<vectors>(Wide{}, pairs, cells + i, marks + i);
  }
}

/// One source plane at a time, so that it stays in the level 1 cache.
void mark(const Taps& taps, Planes planes, unsigned tracked, Marks& marks) {
  for (std::size_t source = 0; source < planes.count; ++source) {
    for (std::size_t target = 0; target < tracked; ++target) {
      mark_plane(taps[source ^ target], planes.cells + source * planes.stride,
                 marks.rows[2 * target]);
    }
  }
}

void mark_one(unsigned xored, Planes planes, unsigned tracked, Marks& marks) {
  const TapPair pair{0, 0, xored % 16 * table_pair_bytes};
  for (std::size_t target = 0; target < tracked; ++target) {
    const std::size_t source = target ^ xored / 16;
    if (source >= planes.count) continue;
    mark_plane({&pair, 1}, planes.cells + source * planes.stride, marks.rows[2 * target]);
  }
}

void add_shifts(const Block& block, Marks& marks, Trail& trail) {
  const Bytes d;
  for (std::size_t row = 0; row < std::size_t{2} * block.tracked; ++row) {
    std::uint8_t* current = trail.rows[row] + longest_shift;
    std::memcpy(current, marks.rows[row], block_heaps);
    for (std::size_t i = 0; i < block_heaps; i += lanes) {
      Vector all = hn::Load(d, marks.rows[row] + i);
      for (const std::size_t shift : block.shifts)
        all = hn::Or(all, hn::LoadU(d, current + i - shift));
      hn::Store(all, d, marks.rows[row] + i);
    }
    std::memcpy(trail.rows[row], trail.rows[row] + block_heaps, longest_shift);
  }
}

HWY_INLINE void apply_near_taps(const Block& block, std::size_t group, Marks& marks) {
  const std::uint8_t* cells = block.window.cells + group;
  for (std::size_t plane = 0; plane < block.tracked; ++plane) {
    std::uint8_t* row = marks.rows[2 * plane] + group;
    if (group % (2 * group_heaps) == 0) {
      apply_pairs<2 * group_heaps / wide_lanes>(Wide{}, block.middle[plane], cells, row);
    }
    apply_pairs<group_heaps / lanes>(Bytes{}, block.near[plane], cells, row);
  }
}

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
      for (std::size_t r = 0; r < sizeof(Mark); ++r)
        row[r] = hn::Not(hn::Load(d, rows + r * block_heaps + i));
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
