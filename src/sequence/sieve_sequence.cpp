// One sieve for each value, from 0 up, over a stretch of heaps: a heap with that value strikes out
// every heap that can move to it, and the first open heap that is not struck out has it too.
// The first sieve alone finds the losing heaps.
#include <bit>
#include <cstring>

#include "sequence/subtraction_sequence.hpp"

namespace nimber {
namespace {

constexpr Word longest_stretch = 1 << 21;  // its bit set stays in the level 2 cache

class SieveSequence final : public Sequence {
 public:
  SieveSequence(NextAmount next, bool outcomes_only, Values& values)
      : Sequence(values),
        next_(std::move(next)),
        outcomes_only_(outcomes_only),
        amounts_(meter_),
        shifted_(meter_),
        struck_(meter_) {}

  void extend(Word count) override {
    while (values_.size() < count) {
      sieve(values_.size(), std::min(count, values_.size() + longest_stretch));
    }
  }

 private:
  void sieve(Word begin, Word end) {
    list_amounts(end);
    const Word length = end - begin;
    Buffer<Value> found(meter_, length, 1);
    Buffer<Word> open(meter_, length / 64 + 1, largest_word);
    open.back() = (Word{1} << length % 64) - 1;
    Word left = length;
    for (Value value = 0; left > 0 && (value == 0 || !outcomes_only_); ++value) {
      struck_.assign(open.size(), 0);
      strike_from_earlier_heaps(value, begin, end);
      for (Word i = 0; i < open.size(); ++i) {
        while (const Word free = open[i] & ~struck_[i]) {
          const Word place = 64 * i + std::countr_zero(free);
          open[i] ^= free & -free;
          found[place] = value;
          --left;
          strike(begin + place, begin, end);
        }
      }
    }
    for (const Value value : found) values_.push_back(value);
  }

  void list_amounts(Word end) {
    if (amounts_.empty()) amounts_.push_back(next_(0));
    while (amounts_.back() < end) {
      tick(64);
      amounts_.push_back(next_(amounts_.back()));
    }
    // Past one amount in a hundred, it is faster to strike with a whole bit set of them.
    row_ = amounts_.size() * 100 > end ? end / 8 + 2 : 0;
    shifted_.assign(8 * row_, 0);
    for (Word shift = 0; shift < 8 && row_ != 0; ++shift) {
      for (const Word amount : amounts_.span().first(amounts_.size() - 1)) {
        shifted_[shift * row_ + (amount + shift) / 8] |= 1U << (amount + shift) % 8;
      }
    }
  }

  void strike_from_earlier_heaps(Value value, Word begin, Word end) {
    tick(end / 16);
    values_.array().visit([&](const auto* g) {
      for (const auto* at = g; (at = std::find(at, g + begin, value)) != g + begin; ++at) {
        strike(at - g, begin, end);
      }
    });
  }

  /// Marks the heaps in [begin, end) that can move to `heap`.
  void strike(Word heap, Word begin, Word end) {
    Word* struck = struck_.data();
    if (row_ != 0) return strike_with_bits(heap, begin, end);
    const Word* first =
        std::lower_bound(amounts_.begin(), amounts_.end(), begin - std::min(begin, heap));
    const Word* amount = first;
    for (Word place = 0; *amount < end - heap; ++amount) {
      place = heap + *amount - begin;
      struck[place / 64] |= Word{1} << place % 64;
    }
    tick((amount - first) / 2 + 8);
  }

  void strike_with_bits(Word heap, Word begin, Word end) {
    const Word shift = (heap - begin) % 8;  // right for heaps before `begin` too, as 8 divides 2^64
    const Word skipped = heap < begin ? (begin - heap + shift) / 8 : 0;
    const Word first = heap < begin ? 0 : (heap - begin) / 8;
    const Word count = (end - begin + 7) / 8 - first;
    const std::uint8_t* from = &shifted_[shift * row_ + skipped];
    std::uint8_t* to = reinterpret_cast<std::uint8_t*>(struck_.data()) + first;
    for (Word i = 0; i < count; ++i) to[i] |= from[i];
    tick(count / 64 + 8);
  }

  NextAmount next_;
  bool outcomes_only_;
  Buffer<Word> amounts_;          // up to the first one past the stretch
  Buffer<std::uint8_t> shifted_;  // eight rows: the amounts as bits, moved up by 0 to 7
  Word row_ = 0;
  Buffer<Word> struck_;
};

}  // namespace

std::unique_ptr<Sequence> sieve_sequence(NextAmount next, bool outcomes_only, Values& values) {
  return std::make_unique<SieveSequence>(std::move(next), outcomes_only, values);
}

}  // namespace nimber
