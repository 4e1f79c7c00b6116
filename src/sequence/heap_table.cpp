#include "sequence/heap_table.hpp"

#include "core/text.hpp"

namespace nimber {

using namespace std::chrono_literals;

constexpr Word first_proof = 64;  // heaps

Natural HeapTable::value_beyond(const Natural& heap) {
  if (!period_) {
    const Word needed = clamp_to_word(heap + 1);
    if (!provable() && needed > meter_.budget().bytes / values_.array().width) {
      throw OutOfBudget(fmt::format(
          "no period can be proved for this game, and a table up to heap {} would pass the "
          "memory limit ({} computed)",
          brief(heap), counted(values().size(), "heap")));
    }
    // Many small steps would be slow, so take a few heaps more than were asked for.
    const Word ample = values().size() + values().size() / 16 + 16;
    Shortfall shortfall;
    within_budget(shortfall, [&] {
      grow(std::max(needed, goal_ >= needed ? std::min(ample, goal_) : ample),
           needed > meter_.budget().bytes / 8);
    });
    if (shortfall && values().size() < needed) throw OutOfBudget(*shortfall);
  }
  if (!period_ || heap < values().size()) return values()[clamp_to_word(heap)];
  const Natural like = period_->first_like(heap);
  const Natural value = values()[clamp_to_word(like)];
  return period_->saltus == 0 ? value : value + (heap - like) / period_->length * period_->saltus;
}

bool HeapTable::to_values(std::span<Word> heaps) {
  const auto is_in_table = [&](Word heap) { return heap < values_.size(); };
  // With a saltus, the value of a large heap might not fit a word.
  if ((!period_ || period_->saltus != 0) && !all_of(heaps, is_in_table)) return false;
  for (Word& heap : heaps) heap = clamp_to_word(value(heap));
  return true;
}

void HeapTable::grow(Word count, bool eager) {
  while (!period_ && values().size() < count) {
    // The sizes are fixed in advance, so that a resumed run proves at the same heap. On the way to
    // a known heap a proof can save only the rest, so it is tried less often.
    const Word least = std::max(eager ? tried_at_ + 1 : 2 * tried_at_, values().size());
    Word next_proof = provable() ? first_proof : largest_word;
    while (next_proof < least) next_proof += next_proof / 16;
    if (values().size() < next_proof) step(std::min(count, next_proof), std::max(count, goal_));
    if (values().size() == next_proof) try_proof();
  }
}

void HeapTable::try_proof() {
  if (!period_ && provable()) {
    period_ = with_engine([](Sequence& engine) { return engine.prove(); });
  }
  tried_at_ = values().size();
}

void HeapTable::extend(Word count, Word goal) {
  with_engine([&](Sequence& engine) {
    engine.goal = goal;
    engine.extend(count);
  });
  assert(values().size() == count);
}

void HeapTable::step(Word count, Word goal) {
  if (path_.empty()) return extend(count, goal);
  const auto start = Meter::Clock::now();
  const bool full_stride = count - values().size() > stride_;
  extend(full_stride ? values().size() + stride_ : count, goal);
  const auto now = Meter::Clock::now();
  if (now - start > 1s) stride_ = stride_ / 2 + 1;
  if (now - start < 250ms && full_stride) stride_ *= 2;
  if (now < next_save_) return;
  save(IfLocked::skip);
  // Save often at first, then about once a minute, and never spend over 5% of the time on it.
  interval_ = std::min<Meter::Clock::duration>(interval_ * 3 / 2, 1min);
  next_save_ = now + std::max(interval_, 20 * (Meter::Clock::now() - now));
}

void HeapTable::attach_checkpoint(const std::string& path, const GameIdentity& game) {
  assert(values().size() == 0);
  const Word most = goal_ != 0 ? goal_ : largest_word;
  if (!file_exists(path)) {
    // A path that cannot be written fails before the work.
    save_checkpoint(path, game, values(), IfLocked::skip);
  } else if (game.is_conclusive) {
    engine_.reset();
    load_checkpoint(path, game, most, values_);
  } else {
    Values stored(meter_);
    load_checkpoint(path, game, most, stored);
    for (Word heap = 0; heap < stored.size(); ++heap) {
      if (value(heap) == stored[heap]) continue;
      refuse_checkpoint(
          path, fmt::format("holds another game of this name, which differs at heap {}", heap));
    }
  }
  path_ = path;
  game_ = game;
  saved_ = values().size();
  next_save_ = Meter::Clock::now() + interval_;
}

void HeapTable::detach_checkpoint() {
  struct Detach {
    std::string& path;
    ~Detach() { path.clear(); }
  } const detach{path_};
  save(IfLocked::save_beside);
}

void HeapTable::save(IfLocked if_locked) {
  if (path_.empty() || values().size() == saved_) return;
  if (save_checkpoint(path_, game_, values(), if_locked)) saved_ = values().size();
}

}  // namespace nimber
