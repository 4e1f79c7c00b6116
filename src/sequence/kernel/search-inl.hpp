// Searching for splits with given values.
// kernel.cpp includes this once for each target, inside that target's namespace.

template <class T>
void compare_chunk(const T* chunk, Value value, bool greater, std::uint8_t* bits) {
  // Two-byte values stay below 512 here, so they compare as signed, which is faster.
  const hn::Repartition<T, Bytes> d;
  const hn::Repartition<std::conditional_t<sizeof(T) == 1, T, std::int16_t>, Bytes> compared;
  constexpr std::size_t step = lanes / sizeof(T);
  const auto other = hn::BitCast(compared, hn::Set(d, static_cast<T>(value)));
  for (std::size_t i = 0; i < chunk_heaps; i += step) {
    const auto values = hn::BitCast(compared, hn::LoadU(d, chunk + i));
    std::uint8_t found[8];
    hn::StoreMaskBits(compared, greater ? hn::Gt(values, other) : hn::Eq(values, other), found);
    std::memcpy(bits + i / 8, found, step / 8);
  }
}

void find_equal(ValueArray chunk, Value value, std::uint8_t* bits) {
  NIMBER_FOR_WIDTH(chunk, compare_chunk, value, false, bits);
}

void find_greater(ValueArray chunk, Value value, ChunkBits& bits) {
  NIMBER_FOR_WIDTH(chunk, compare_chunk, value, true, reinterpret_cast<std::uint8_t*>(&bits));
}

void cover(const std::uint8_t* base, std::span<const std::uint32_t> offsets, ChunkBits& bits) {
  const hn::Repartition<Word, Bytes> d;
  constexpr std::size_t vectors = chunk_heaps / 8 / lanes;
  hn::Vec<decltype(d)> left[vectors];
  for (std::size_t i = 0; i < vectors; ++i) left[i] = hn::Load(d, &bits.words[i * lanes / 8]);
  for (const std::uint32_t offset : offsets) {
    const std::uint8_t* from = base + offset / 8;
    const int shift = static_cast<int>(offset % 8);
    for (std::size_t i = 0; i < vectors; ++i) {
      const auto low = hn::BitCast(d, hn::LoadU(Bytes{}, from + i * lanes));
      const auto high = hn::BitCast(d, hn::LoadU(Bytes{}, from + i * lanes + 1));
      const auto found = hn::Or(hn::ShiftRightSame(low, shift), hn::ShiftLeftSame(high, 8 - shift));
      left[i] = hn::AndNot(found, left[i]);
    }
  }
  for (std::size_t i = 0; i < vectors; ++i) hn::Store(left[i], d, &bits.words[i * lanes / 8]);
}

template <class T>
HWY_INLINE auto load_reversed(const T* last) {
  const hn::Repartition<T, Bytes> d;
  const hn::Repartition<std::uint16_t, Bytes> pairs;
  const auto turned = hn::Reverse(pairs, hn::BitCast(pairs, hn::LoadU(d, last + 1 - lanes / sizeof(T))));
  if constexpr (sizeof(T) == 1) {
    return hn::BitCast(d, hn::Or(hn::ShiftLeft<8>(turned), hn::ShiftRight<8>(turned)));
  } else {
    return turned;
  }
}

template <class T>
Word find_split_in(const T* values, Word stones, Word first, Word last, Value value) {
  const hn::Repartition<T, Bytes> d;
  constexpr std::size_t step = lanes / sizeof(T);
  if (value > std::numeric_limits<T>::max()) return 0;
  const auto wanted = hn::Set(d, static_cast<T>(value));
  Word a = first;
  for (; a + 2 * step <= last + 1; a += 2 * step) {
    const auto near = hn::Eq(hn::Xor(hn::LoadU(d, values + a), wanted), load_reversed(values + stones - a));
    const auto next = hn::Eq(hn::Xor(hn::LoadU(d, values + a + step), wanted),
                             load_reversed(values + stones - a - step));
    if (hn::AllFalse(d, hn::Or(near, next))) continue;
    return hn::AllFalse(d, near) ? a + step + hn::FindFirstTrue(d, next) : a + hn::FindFirstTrue(d, near);
  }
  for (; a <= last; ++a) {
    if (Value(values[a] ^ values[stones - a]) == value) return a;
  }
  return 0;
}

Word find_split(ValueArray values, Word stones, Word first, Word last, Value value) {
  return NIMBER_FOR_WIDTH(values, find_split_in, stones, first, last, value);
}

std::size_t find_wanted(SplitBytes a, SplitBytes b, std::size_t count, const Wanted& wanted) {
  const Bytes d;
  const Vector digit = hn::Set(d, 15);
  const Vector ones = hn::LoadDup128(d, wanted[0].data());
  const Vector sixteens = hn::LoadDup128(d, wanted[1].data());
  const Vector high = hn::LoadDup128(d, wanted[2].data());
  std::size_t i = 0;
  for (; i < count; i += lanes) {
    const Vector low = hn::Xor(hn::LoadU(d, a.low + i), hn::LoadU(d, b.low + i));
    const Vector top = hn::Xor(hn::LoadU(d, a.high + i), hn::LoadU(d, b.high + i));
    const Vector hits = hn::And(hn::And(hn::TableLookupBytes(ones, hn::And(low, digit)),
                                        hn::TableLookupBytes(sixteens, hn::ShiftRight<4>(low))),
                                hn::TableLookupBytes(high, top));
    const auto misses = hn::Eq(hits, hn::Zero(d));
    if (!hn::AllTrue(d, misses)) return i + hn::FindFirstTrue(d, hn::Not(misses));
  }
  return i;
}
