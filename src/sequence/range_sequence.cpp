// Each range of amounts is a window that slides along the earlier heaps. Counting the values in the
// windows makes a heap cost one step a range, however wide the ranges are.
#include <bit>

#include "sequence/subtraction_sequence.hpp"

namespace nimber {
namespace {

/// A multiset of values. A tree of bit sets marks the full words, so the mex takes a few steps.
class ValueCounts {
 public:
  explicit ValueCounts(Meter& meter) : counts_(meter) {
    for (int level = 0; level < levels; ++level) present_.emplace_back(meter, 1);
  }

  void make_room(Value largest) {
    if (Word{largest} + 2 <= counts_.size()) return;
    Word size = Word{largest} + 2;
    for (Buffer<Word>& level : present_) level.resize(size = size / 64 + 1);
    counts_.resize(Word{largest} + 2);
  }
  void add(Word value) {
    if (counts_[value]++ != 0) return;
    for (Buffer<Word>& level : present_) {
      level[value / 64] |= Word{1} << value % 64;
      if (level[value / 64] != largest_word) return;
      value /= 64;
    }
  }
  void remove(Word value) {
    assert(counts_[value] != 0);
    if (--counts_[value] != 0) return;
    for (Buffer<Word>& level : present_) {
      const bool was_full = level[value / 64] == largest_word;
      level[value / 64] &= ~(Word{1} << value % 64);
      if (!was_full) return;
      value /= 64;
    }
  }
  Value mex() const {
    Word index = 0;
    for (int level = counts_.size() < 64 ? 0 : levels - 1; level >= 0; --level) {
      index = 64 * index + std::countr_one(present_[level][index]);
    }
    return static_cast<Value>(index);
  }

 private:
  static constexpr int levels = 6;  // 64^6 covers every Value
  Buffer<Word> counts_;
  std::vector<Buffer<Word>> present_;
};

class RangeSequence final : public Sequence {
 public:
  RangeSequence(std::vector<Amounts> ranges, Values& values)
      : Sequence(values), ranges_(std::move(ranges)), options_(meter_) {}

  void extend(Word count) override {
    while (values_.size() < count) {
      tick(ranges_.size() + 2);
      options_.make_room(values_.largest());
      // After a checkpoint the windows start from behind, and catch up without a new value.
      if (next_ <= values_.size()) slide_to(next_++);
      if (next_ > values_.size()) values_.push_back(options_.mex());
    }
  }

  bool provable() const override { return true; }
  std::optional<Period> prove() override {
    if (ranges_.empty()) return prove_bounded(values_, 0, 1, meter_);
    const Amounts top = ranges_.back();
    if (top.last == largest_word) return prove_all_but(values_, top.first - 1, meter_);
    return prove_bounded(values_, top.last, 1, meter_);
  }

 private:
  void slide_to(Word heap) {
    for (const Amounts range : ranges_) {
      if (heap < range.first) return;
      options_.add(values_[heap - range.first]);
      if (heap > range.last) options_.remove(values_[heap - range.last - 1]);
    }
  }

  std::vector<Amounts> ranges_;
  ValueCounts options_;  // of heap next_ - 1
  Word next_ = 0;
};

}  // namespace

std::unique_ptr<Sequence> range_sequence(std::vector<Amounts> ranges, Values& values) {
  return std::make_unique<RangeSequence>(std::move(ranges), values);
}

}  // namespace nimber
