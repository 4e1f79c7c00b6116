// Writing the cells of the planes, and applying taps to them.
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
  lower = hn::Or3(lower, look_up(lower_table, one), look_up(lower_table, two));
  upper = hn::Or3(upper, look_up(upper_table, one), look_up(upper_table, two));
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
      for (const std::size_t shift : block.shifts) {
        all = hn::Or(all, hn::LoadU(d, current + i - shift));
      }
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
