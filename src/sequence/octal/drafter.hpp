// Drafts values a block at a time, on the assumption that no new heap is rare.
#pragma once

#include "core/crew.hpp"
#include "sequence/octal/kernel/kernel.hpp"
#include "sequence/octal/rare_heaps.hpp"

namespace nimber {

class Drafter {
 public:
  Drafter(const Octal& game, const RareHeaps& rare, const Kernel& kernel, Meter& meter);

  /// Gets ready to draft from the end of `values`, which must lie a move past the last rare heap.
  /// It plans for so many threads.
  void prepare(const Values& values, unsigned threads);
  /// With fewer taps, the marks of a block take less time than to hand them over.
  bool is_worth_sharing() const { return taps_.size() * block_.tracked > 1000; }
  /// Drafts the next block, from `heap`, and returns how many heaps it got. It stops short at a
  /// value that is too large for the plan. It does not touch the meter.
  std::size_t draft(ValueArray values, Word heap, Crew& crew);
  /// How many threads it can keep busy.
  unsigned shares() const { return (marks_.size() + 1) / 2; }
  /// Forgets the drafts from `heap` on.
  void rewind(Word heap) { filled_ = std::min(filled_, heap); }

  /// No draft is larger.
  Value largest() const { return 32 * block_.window.count - 1; }
  /// The work of one heap, in the meter's steps.
  Word cost() const { return 1 + taps_.size() * block_.tracked / 128; }

 private:
  unsigned class_of(Value value) const {
    return (value >> 1 & ~block_.below) | (value & block_.below);
  }
  void adopt_mask();
  void add_taps();
  unsigned planes_to_track(const Values& values) const;
  void lay_out(unsigned planes);
  void sort_taps();
  void build_rows();
  void move_window(ValueArray values, Word heap);
  void fill(ValueArray values, Word heap, std::size_t count, Planes to) const;
  void mark_early(Word heap, std::ptrdiff_t offset, Marks& marks) const;
  void start_trail(Word heap);
  int overflow(Word heap);
  std::size_t last_shift() const { return block_.shifts.empty() ? 0 : block_.shifts.back(); }

  const Octal& game_;
  const RareHeaps& rare_;
  const Kernel& kernel_;
  unsigned threads_ = 1;

  Mask mask_;
  Buffer<Tap> taps_;
  std::size_t tapped_ = 0;  // rare heaps that have their taps
  Word review_at_ = 0;
  Block block_{};
  std::vector<Marks> marks_;  // one for each block whose early taps are marked together
  std::size_t next_marks_ = 0;
  Trail trail_{};
  bool has_trail_ = false;
  Buffer<std::uint8_t> rows_;
  Buffer<Tap> distant_;  // beyond the window, so they read plain values

  Buffer<std::uint8_t> window_;
  std::size_t reach_ = 0;  // cells kept behind the current heap
  Word origin_ = 0;        // the heap whose cell lies `reach_` into the window
  Word filled_ = 0;

  ValueArray values_{};
  ValueSet seen_;
};

}  // namespace nimber
