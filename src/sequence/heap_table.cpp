#include "sequence/heap_table.hpp"

#include "core/words.hpp"
#include "sequence/checkpoint.hpp"

namespace nimber {

using namespace std::chrono_literals;

constexpr Word first_proof = 64;  // heaps

Natural HeapTable::value_beyond(const Natural& heap) {
  if (!period_) {
    const Word needed = clamp_to_word(heap + 1);
    if (!sequence_->provable() && needed > meter_.budget().bytes) {
      throw OutOfBudget(fmt::format(
          "no period can be proved for this game, and a table up to heap {} would pass the "
          "memory limit ({} computed)",
          brief(heap), counted(values().size(), "heap")));
    }
    // Many small steps would be slow, so take a few heaps more than were asked for.
    const Word ample = values().size() + values().size() / 16 + 16;
    const Word goal = std::exchange(sequence_->goal, std::max(sequence_->goal, needed));
    try {
      grow(std::max(needed, goal >= needed ? std::min(ample, goal) : ample),
           needed > meter_.budget().bytes / 8);
    } catch (const OutOfBudget&) {
      sequence_->goal = goal;
      if (values().size() < needed) throw;
    }
    sequence_->goal = goal;
  }
  if (!period_ || heap < values().size()) return values()[clamp_to_word(heap)];
  const Natural past = heap - period_->preperiod;
  const Natural value = values()[clamp_to_word(period_->preperiod + past % period_->length)];
  return period_->saltus == 0 ? value : value + past / period_->length * period_->saltus;
}

void HeapTable::grow(Word count, bool eager) {
  while (!period_ && values().size() < count) {
    // The sizes are fixed in advance, so that a resumed run proves at the same heap. On the way to
    // a known heap a proof can save only the rest, so it is tried less often.
    const Word least = std::max(eager ? tried_at_ + 1 : 2 * tried_at_, values().size());
    Word next_proof = sequence_->provable() ? first_proof : largest_word;
    while (next_proof < least) next_proof += next_proof / 16;
    if (values().size() < next_proof) step(std::min(count, next_proof));
    if (values().size() == next_proof) try_proof();
  }
}

void HeapTable::try_proof() {
  tried_at_ = values().size();
  if (!period_ && sequence_->provable()) period_ = sequence_->prove();
}

void HeapTable::step(Word count) {
  if (path_.empty()) return sequence_->extend(count);
  const auto start = Meter::Clock::now();
  const bool full_stride = count - values().size() > stride_;
  sequence_->extend(full_stride ? values().size() + stride_ : count);
  const auto now = Meter::Clock::now();
  if (now - start > 1s) stride_ = stride_ / 2 + 1;
  if (now - start < 250ms && full_stride) stride_ *= 2;
  if (now < next_save_) return;
  save();
  // Save often at first, then about once a minute, and never spend over 5% of the time on it.
  interval_ = std::min<Meter::Clock::duration>(interval_ * 3 / 2, 1min);
  next_save_ = now + std::max(interval_, 20 * (Meter::Clock::now() - now));
}

void HeapTable::attach_checkpoint(const std::string& path, const std::string& game) {
  if (file_exists(path)) {
    load_checkpoint(path, game, sequence_->values());
  } else {
    save_checkpoint(path, game, values());  // a path that cannot be written fails before the work
  }
  path_ = path;
  game_ = game;
  saved_ = values().size();
  next_save_ = Meter::Clock::now() + interval_;
}

void HeapTable::save() {
  if (path_.empty() || values().size() == saved_) return;
  save_checkpoint(path_, game_, values());
  saved_ = values().size();
}

}  // namespace nimber
