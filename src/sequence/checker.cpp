#include "sequence/checker.hpp"

#include <cstring>

namespace nimber {
namespace {

constexpr Word reach = 1 << 14;  // how far back a learned split may look, and the heaps between slides
constexpr std::size_t plane_bytes = (2 * reach + chunk_heaps) / 8 + vector_slack;
constexpr std::size_t most_taps = 1024;  // for one value

std::size_t count(const ChunkBits& bits) {
  std::size_t total = 0;
  for (Word word : bits.words) {
    for (; word != 0; word &= word - 1) ++total;
  }
  return total;
}

/// The first set bit from `from` on, or chunk_heaps.
std::size_t next_bit(const ChunkBits& bits, std::size_t from) {
  for (; from < chunk_heaps; from = from / 64 * 64 + 64) {
    if (const Word rest = bits.words[from / 64] >> from % 64) return from + std::countr_zero(rest);
  }
  return chunk_heaps;
}

}  // namespace

Checker::Checker(const Octal& game, const Kernel& kernel, Meter& meter)
    : game_(game), kernel_(kernel), planes_(meter), taps_(drafted_values) {
  planes_.extend(drafted_values * plane_bytes);  // most pages are never touched
}

std::optional<RareHeap> Checker::check(ValueArray values, const Mask& mask, Word begin, Word end) {
  values_ = values;
  move_to(begin, end);
  const Value top = values.visit([&](const auto* g) -> Value {
    auto largest = g[begin];
    for (Word heap = begin; heap < end; ++heap) largest = std::max(largest, g[heap]);
    return largest;
  });
  std::optional<RareHeap> fault;
  for (Value value = 0; value < top; ++value) {
    if (!mask.is_rare(value, 0) && !mask.is_rare(value, 1)) continue;
    ChunkBits open = heaps_needing(value, mask, begin, end);
    cover(value, open);
    for (Word i = next_bit(open, 0); start_ + i < end; i = next_bit(open, i + 1)) {
      if (has_option(start_ + i, value)) continue;
      // Later heaps rest on a wrong draft, and this one needs no larger value.
      end = start_ + i;
      fault = {end, value};
    }
  }
  return fault;
}

void Checker::move_to(Word begin, Word end) {
  start_ = begin / chunk_heaps * chunk_heaps;
  if (start_ >= forget_at_) {  // the common values drift, and with them the best splits
    forget_at_ = 4 * start_;
    sources_.clear();
    for (auto& taps : taps_) taps.clear();
  }
  if (start_ > origin_ + reach) {
    const Word moved = start_ - origin_;
    for (Source& source : sources_) {
      std::uint8_t* plane = &planes_[source.value * plane_bytes];
      if (source.since + reach > start_) {
        std::memmove(plane, plane + moved / 8, (source.since + reach - start_) / 8);
      }
    }
    origin_ = start_;
  }
  const std::size_t bytes = (end - start_) * values_.width;
  auto* copy = reinterpret_cast<char*>(chunk_.data());
  std::memcpy(copy, static_cast<const char*>(values_.data) + start_ * values_.width, bytes);
  std::memset(copy + bytes, 0, chunk_heaps * values_.width - bytes);
  for (Source& source : sources_) update(source);
}

void Checker::update(Source& source) {
  std::uint8_t* plane = &planes_[source.value * plane_bytes];
  for (Word heap = std::max(source.since, start_ - std::min(start_, reach)); heap <= start_;
       heap += chunk_heaps) {
    void* chunk = static_cast<char*>(values_.data) + heap * values_.width;
    kernel_.find_equal({heap == start_ ? chunk_.data() : chunk, values_.width}, source.value,
                       plane + (heap + reach - origin_) / 8);
  }
  source.since = start_;  // this chunk holds drafts, which may yet change
}

ChunkBits Checker::heaps_needing(Value value, const Mask& mask, Word begin, Word end) const {
  ChunkBits bits;
  kernel_.find_greater({const_cast<std::uint16_t*>(chunk_.data()), values_.width}, value, bits);
  constexpr Word even_heaps = 0x5555'5555'5555'5555;
  const Word rare = (mask.is_rare(value, 0) ? even_heaps : 0) | (mask.is_rare(value, 1) ? ~even_heaps : 0);
  for (Word& word : bits.words) word &= rare;
  for (Word i = 0; i < (begin - start_) / 64; ++i) bits.words[i] = 0;
  for (Word i = (end - start_ + 63) / 64; i < bits.words.size(); ++i) bits.words[i] = 0;
  return bits;
}

const std::uint8_t* Checker::planes_now() const { return &planes_[(start_ - origin_) / 8]; }

/// Applies the learned splits, and learns more while a new one is likely to pay for itself.
void Checker::cover(Value value, ChunkBits& open) {
  std::vector<std::uint32_t>& taps = taps_[value];
  if (next_bit(open, 0) == chunk_heaps) return;
  kernel_.cover(planes_now(), taps, open);
  while (taps.size() < most_taps && count(open) > 2 + taps.size() / 16) {
    dice_ = dice_ * 6364136223846793005 + 1442695040888963407;
    const std::size_t picked = next_bit(open, (dice_ >> 33) % chunk_heaps);
    if (!learn(value, start_ + (picked < chunk_heaps ? picked : next_bit(open, 0)))) return;
    kernel_.cover(planes_now(), std::span(taps).last(1), open);
  }
}

/// Of a few witnesses for one heap, keeps the one whose larger heap has the most frequent value.
bool Checker::learn(Value value, Word heap) {
  if (counted_at_ != start_ && (sources_.empty() || counted_at_ + reach < start_)) {
    frequency_.fill(0);
    for (Word old = start_ - std::min(start_, reach / 4); old < start_; ++old) ++frequency_[values_[old]];
    counted_at_ = start_;
  }
  Word best = 0;
  const auto consider = [&](Word distance) {
    if (best == 0 || frequency_[values_[heap - distance]] > frequency_[values_[heap - best]]) best = distance;
  };
  for (const Word taken : game_.takes) {
    if (taken < std::min(reach, start_) && values_[heap - taken] == value) consider(taken);
  }
  for (const Octal::Split split : game_.splits) {
    // The smaller heap must be the smaller one for every heap from this chunk on.
    const Word last = std::min(split.widest(start_), reach - std::min(reach, split.taken));
    Word small = last < 2 ? last : (dice_ >> 20) % (last / 2);
    for (int tries = 0; tries < 8; ++tries) {
      const Word from = small;
      small = kernel_.find_split(values_, heap - split.taken, from + 1, last, value);
      if (small != 0) consider(small + split.taken);
      if (small == 0 && (from == 0 || best != 0)) break;
    }
  }
  if (best != 0) add_tap(value, values_[heap - best], best);
  return best != 0;
}

void Checker::add_tap(Value value, Value source, Word distance) {
  if (std::none_of(sources_.begin(), sources_.end(), [&](Source s) { return s.value == source; })) {
    sources_.push_back({source, 0});
    update(sources_.back());
  }
  taps_[value].push_back(static_cast<std::uint32_t>(source * plane_bytes * 8 + reach - distance));
}

/// The exhaustive search. It works inwards from both ends, and on all moves in turn, since some
/// values come only from small heaps, and others only from two large ones.
bool Checker::has_option(Word heap, Value value) const {
  bool found = false;
  game_.visit_unsplit(values_, heap, [&](Value option) { found = found || option == value; });
  for (Word done = 0, length = 512; !found && 2 * done < heap / 2; done += length, length *= 2) {
    for (const Octal::Split split : game_.splits) {
      const Word stones = heap - split.taken;
      const Word widest = split.widest(heap);
      if (2 * done >= widest) continue;
      const Word low_end = std::min(done + length, widest - done);
      const Word high_start = std::max(low_end, widest - std::min(widest, done + length)) + 1;
      if (kernel_.find_split(values_, stones, high_start, widest - done, value) != 0 ||
          kernel_.find_split(values_, stones, done + 1, low_end, value) != 0) {
        return true;
      }
    }
  }
  return found;
}

}  // namespace nimber
