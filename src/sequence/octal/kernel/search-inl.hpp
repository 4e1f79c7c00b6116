// Searching for splits with given values.
// kernel.cpp includes this once for each target, inside that target's namespace.

using WideWords = hn::Repartition<Word, Wide>;
constexpr std::size_t word_lanes = wide_lanes / 8;
constexpr std::size_t chunk_vectors = chunk_heaps / 64 / word_lanes;

template <class T>
void slice_values(const T* chunk, Slices& slices) {
  const hn::Repartition<T, Wide> d;
  constexpr std::size_t step = wide_lanes / sizeof(T);
  T all = 0;
  for (std::size_t i = 0; i < chunk_heaps; ++i) all |= chunk[i];
  slices.count = std::bit_width(all);
  for (std::size_t bit = 0; bit < slices.count; ++bit) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(&slices.bits[bit]);
    const auto place = hn::Set(d, static_cast<T>(1U << bit));
    for (std::size_t i = 0; i < chunk_heaps; i += step) {
      std::uint8_t found[8];
      hn::StoreMaskBits(d, hn::TestBit(hn::LoadU(d, chunk + i), place), found);
      std::memcpy(bytes + i / 8, found, step / 8);
    }
  }
}

void slice(ValueArray chunk, Slices& slices) { NIMBER_FOR_WIDTH(chunk, slice_values, slices); }

void find_equal(const Slices& slices, Value value, std::uint8_t* bits) {
  const WideWords d;
  hn::Vec<WideWords> differs[chunk_vectors];
  for (auto& vector : differs) vector = hn::Set(d, value >> slices.count != 0 ? largest_word : 0);
  for (std::size_t bit = 0; bit < slices.count; ++bit) {
    const auto wanted = hn::Set(d, Word{0} - (value >> bit & 1));
    for (std::size_t i = 0; i < chunk_vectors; ++i) {
      differs[i] =
          hn::Or(differs[i], hn::Xor(wanted, hn::Load(d, &slices.bits[bit].words[i * word_lanes])));
    }
  }
  for (std::size_t i = 0; i < chunk_vectors; ++i) {
    hn::StoreU(hn::BitCast(Wide{}, hn::Not(differs[i])), Wide{}, bits + i * wide_lanes);
  }
}

bool find_greater(const Slices& slices, Value value, const ChunkBits& among, ChunkBits& bits) {
  const WideWords d;
  hn::Vec<WideWords> greater[chunk_vectors];
  for (auto& vector : greater) vector = hn::Zero(d);
  for (std::size_t bit = 0; bit < slices.count; ++bit) {
    const auto clear = hn::Set(d, (value >> bit & 1) - Word{1});
    for (std::size_t i = 0; i < chunk_vectors; ++i) {  // the majority of the three
      const auto set = hn::Load(d, &slices.bits[bit].words[i * word_lanes]);
      greater[i] = hn::OrAnd(hn::And(greater[i], set), clear, hn::Or(greater[i], set));
    }
  }
  auto any = hn::Zero(d);
  for (std::size_t i = 0; i < chunk_vectors; ++i) {
    any = hn::Or(any, greater[i]);
    hn::Store(hn::And(greater[i], hn::Load(d, &among.words[i * word_lanes])), d,
              &bits.words[i * word_lanes]);
  }
  return !hn::AllTrue(d, hn::Eq(any, hn::Zero(d)));
}

/// The offsets that share a place within a byte are joined first, and then shifted once.
std::size_t cover(const std::uint8_t* base, std::span<const std::uint32_t> offsets,
                  ChunkBits& bits) {
  const WideWords d;
  const auto load = [](const std::uint8_t* from)
                        HWY_ATTR { return hn::BitCast(WideWords{}, hn::LoadU(Wide{}, from)); };
  alignas(64) std::uint8_t joined[8][chunk_heaps / 8 + 64];
  int shifts[8];
  std::size_t groups = 0;
  for (const auto *offset = offsets.data(), *end = offset + offsets.size(); offset != end;
       ++groups) {
    const std::uint32_t shift = *offset % 8;
    hn::Vec<WideWords> found[chunk_vectors];
    for (auto& vector : found) vector = hn::Zero(d);
    std::uint8_t last = 0;
    for (; offset != end && *offset % 8 == shift; ++offset) {
      const std::uint8_t* from = base + *offset / 8;
      for (std::size_t i = 0; i < chunk_vectors; ++i) {
        found[i] = hn::Or(found[i], load(from + i * wide_lanes));
      }
      last |= from[chunk_heaps / 8];
    }
    for (std::size_t i = 0; i < chunk_vectors; ++i) {
      hn::Store(hn::BitCast(Wide{}, found[i]), Wide{}, joined[groups] + i * wide_lanes);
    }
    joined[groups][chunk_heaps / 8] = last;
    shifts[groups] = static_cast<int>(shift);
  }
  for (std::size_t i = 0; i < chunk_vectors; ++i) {
    auto left = hn::Load(d, &bits.words[i * word_lanes]);
    for (std::size_t group = 0; group < groups; ++group) {
      const std::uint8_t* from = joined[group] + i * wide_lanes;
      left = hn::AndNot(hn::Or(hn::ShiftRightSame(load(from), shifts[group]),
                               hn::ShiftLeftSame(load(from + 1), 8 - shifts[group])),
                        left);
    }
    hn::Store(left, d, &bits.words[i * word_lanes]);
  }
  std::size_t open = 0;
  for (const Word word : bits.words) open += hwy::PopCount(word);
  return open;
}

/// Few words have over four bits, so the branches are easy to predict.
std::size_t list_bits(const ChunkBits& bits, std::uint16_t* places) {
  std::uint32_t used = 0;
  for (std::size_t i = 0; i < bits.words.size(); ++i) used |= (bits.words[i] != 0 ? 1U : 0U) << i;
  std::size_t count = 0;
  for (; used != 0; used &= used - 1) {
    const std::size_t first = std::size_t{64} * std::countr_zero(used);
    Word word = bits.words[first / 64];
    std::uint16_t* next = places + count;
    count += hwy::PopCount(word);
    do {
      for (int i = 0; i < 4; ++i, word &= word - 1) *next++ = first + std::countr_zero(word);
    } while (word != 0);
  }
  return count;
}

template <class T>
HWY_INLINE auto load_reversed(const T* last) {
  const hn::Repartition<T, Wide> d;
  const hn::Repartition<std::uint16_t, Wide> pairs;
  const auto turned =
      hn::Reverse(pairs, hn::BitCast(pairs, hn::LoadU(d, last + 1 - wide_lanes / sizeof(T))));
  if constexpr (sizeof(T) == 1) {
    return hn::BitCast(d, hn::Or(hn::ShiftLeft<8>(turned), hn::ShiftRight<8>(turned)));
  } else {
    return turned;
  }
}

/// What is wanted stays in registers for the whole list, and no branch waits for a comparison.
std::size_t sift(SplitBytes small, const std::uint8_t* large, std::span<std::uint16_t> list,
                 Value value) {
  const Wide d;
  constexpr std::size_t vectors = std::min<std::size_t>(12, sift_splits / wide_lanes);
  const auto none = hn::Set(d, 254);
  for (std::size_t done = 0; done < sift_splits; done += vectors * wide_lanes) {
    hn::Vec<Wide> wanted[vectors];
    for (std::size_t i = 0; i < vectors; ++i) {
      const std::size_t at = done + i * wide_lanes;
      const auto low = hn::Xor(hn::LoadU(d, small.low + at), hn::Set(d, value % 256));
      wanted[i] = hn::IfThenElse(hn::Eq(hn::LoadU(d, small.high + at), hn::Set(d, value / 256)),
                                 hn::Min(low, none), none);
    }
    std::size_t left = 0;
    for (const std::uint16_t place : list) {
      const std::uint8_t* from = large + done + place;
      auto found = hn::Eq(wanted[0], hn::LoadU(d, from));
      for (std::size_t i = 1; i < vectors; ++i) {
        found = hn::Or(found, hn::Eq(wanted[i], hn::LoadU(d, from + i * wide_lanes)));
      }
      list[left] = place;
      left += hn::AllFalse(d, found) ? 1 : 0;
    }
    list = list.first(left);
  }
  return list.size();
}

template <class T>
bool has_split_in(const T* values, Word stones, Word first, Word last, Value value) {
  const hn::Repartition<T, Wide> d;
  constexpr std::size_t step = wide_lanes / sizeof(T);
  if (value > std::numeric_limits<T>::max()) return false;
  const auto wanted = hn::Set(d, static_cast<T>(value));
  Word a = first;
  for (; a + 4 * step <= last + 1; a += 4 * step) {
    auto found = hn::FirstN(d, 0);
    for (Word i = a; i < a + 4 * step; i += step) {
      found = hn::Or(found, hn::Eq(hn::Xor(hn::LoadU(d, values + i), wanted),
                                   load_reversed(values + stones - i)));
    }
    if (!hn::AllFalse(d, found)) return true;
  }
  for (; a <= last; ++a) {
    if (Value(values[a] ^ values[stones - a]) == value) return true;
  }
  return false;
}

bool has_split(ValueArray values, Word stones, Word first, Word last, Value value) {
  return NIMBER_FOR_WIDTH(values, has_split_in, stones, first, last, value);
}

/// Loads wait for scattered stores, so the values are fetched a word at a time.
template <class T>
void mark_splits_in(const T* values, Word stones, Word first, Word count, std::uint32_t* marks) {
  const hn::Repartition<T, Wide> d;
  for (Word a = first; a < first + count; a += 64) {
    alignas(64) Word words[8 * sizeof(T)];
    for (Word i = 0; i < 64; i += wide_lanes / sizeof(T)) {
      const auto sums =
          hn::Xor(hn::LoadU(d, values + a + i), load_reversed(values + stones - a - i));
      hn::Store(hn::BitCast(WideWords{}, sums), WideWords{}, words + i * sizeof(T) / 8);
    }
    asm("" : : "r"(words) : "memory");  // loading a word is cheaper than extracting it
#pragma GCC unroll 16
    for (Word word : words) {
      for (std::size_t i = 0; i < 8 / sizeof(T); ++i, word >>= 8 * sizeof(T)) {
        marks[static_cast<T>(word)] = 1;
      }
    }
  }
}

void mark_splits(ValueArray values, Word stones, Word first, Word count, std::uint32_t* marks) {
  NIMBER_FOR_WIDTH(values, mark_splits_in, stones, first, count, marks);
}

/// Hits are too frequent to branch on, so the vectors that have one are first listed without a
/// branch.
std::size_t find_wanted(SplitBytes a, SplitBytes b, std::size_t count, const Wanted& wanted,
                        std::uint16_t* places) {
  const Wide d;
  const auto digit = hn::Set(d, 15);
  const auto ones = hn::LoadDup128(d, wanted[0].data());
  const auto sixteens = hn::LoadDup128(d, wanted[1].data());
  const auto high = hn::LoadDup128(d, wanted[2].data());
  Word masks[sweep_splits / 64 + 1];
  std::size_t starts[sweep_splits / 64 + 1];
  std::size_t vectors = 0;
  for (std::size_t i = 0; i < count; i += 64) {
    Word misses = 0;
    for (std::size_t lane = 0; lane < 64; lane += wide_lanes) {
      const std::size_t j = i + lane;
      const auto low = hn::Xor(hn::LoadU(d, a.low + j), hn::LoadU(d, b.low + j));
      const auto top = hn::Xor(hn::LoadU(d, a.high + j), hn::LoadU(d, b.high + j));
      const auto hits = hn::And(
          hn::And(look_up(ones, hn::And(low, digit)), look_up(sixteens, hn::ShiftRight<4>(low))),
          look_up(high, top));
      std::uint8_t bytes[8];
      hn::StoreMaskBits(d, hn::Eq(hits, hn::Zero(d)), bytes);
      hwy::UnsignedFromSize<wide_lanes / 8> bits = 0;
      std::memcpy(&bits, bytes, sizeof bits);
      misses |= Word{bits} << lane;
    }
    const Word mask = ~misses;
    masks[vectors] = mask;
    starts[vectors] = i;
    vectors += mask != 0 ? 1 : 0;
  }
  std::size_t found = 0;
  for (std::size_t i = 0; i < vectors; ++i) {
    for (Word mask = masks[i]; mask != 0; mask &= mask - 1) {
      const std::size_t place = starts[i] + std::countr_zero(mask);
      places[found] = static_cast<std::uint16_t>(place);
      found += place < count ? 1 : 0;
    }
  }
  return found;
}
