// The values of one game's heaps, computed on demand: a table that grows until a period is proved.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sequence/sequence.hpp"

namespace nimber {

class HeapTable {
 public:
  HeapTable(std::unique_ptr<Sequence> sequence, Meter& meter)
      : sequence_(std::move(sequence)), meter_(meter) {}

  /// Throws OutOfBudget if neither the table nor a period reaches the heap.
  Natural value(const Natural& heap) {
    return heap < values().size() ? values()[clamp_to_word(heap)] : value_beyond(heap);
  }

  /// Computes values until there are `count`, or a period is proved.
  void grow(Word count, bool eager = true);
  /// Tries a proof now, rather than at the next planned size.
  void try_proof();
  /// Says that no heap past `last` will be asked for, so that none is computed.
  void expect(const Natural& last) { sequence_->goal = clamp_to_word(last + 1); }

  /// Resumes from the file if there is one, and from now on saves to it at intervals.
  void attach_checkpoint(const std::string& path, const std::string& game);
  /// Does nothing without a checkpoint, or without new values.
  void save();

  const Values& values() const { return sequence_->values(); }
  const std::optional<Period>& period() const { return period_; }
  Sequence& sequence() const { return *sequence_; }

 private:
  Natural value_beyond(const Natural& heap);
  void step(Word count);

  std::unique_ptr<Sequence> sequence_;
  Meter& meter_;
  std::optional<Period> period_;
  Word tried_at_ = 0;
  Word stride_ = 1 << 16;  // the most heaps between two chances to save

  std::string path_;
  std::string game_;
  Word saved_ = 0;
  Meter::Clock::time_point next_save_;
  Meter::Clock::duration interval_ = std::chrono::seconds(1);
};

/// Runs `work`, and saves the table's checkpoint however that ends. `table` may be null.
template <class Work>
void saving_afterwards(HeapTable* table, Work work) {
  try {
    work();
  } catch (...) {
    if (table != nullptr) table->save();
    throw;
  }
  if (table != nullptr) table->save();
}

}  // namespace nimber
