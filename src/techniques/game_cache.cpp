#include "techniques/planner.hpp"

namespace nimber {
namespace {

class AskedSequence final : public Sequence {
 public:
  AskedSequence(GameCache& cache, Values& values) : Sequence(values), cache_(cache) {}

  void extend(Word count) override {
    while (values_.size() < count) {
      tick(16);
      const Natural value = cache_.planner.value(*cache_.game, State{values_.size()});
      values_.push_back(static_cast<Value>(clamp_to_word(value)));
    }
  }

 private:
  GameCache& cache_;
};

}  // namespace

GameCache::GameCache(Planner& planner, GamePtr game_or_null)
    : planner(planner),
      game(std::move(game_or_null)),
      held_(planner.meter, game ? game->bytes : 0) {
  if (game) {
    Values none(planner.meter);
    has_sequence = game->theory->sequence(none) != nullptr;
    closed_form_ = game->theory->period();
  }
  for (const RosterRow& row : roster()) {
    if (!game && row.scope == Scope::one_part) continue;
    if (auto technique = row.make(*this)) techniques.push_back({&row, std::move(technique)});
  }
}

HeapTable& GameCache::table() {
  const auto make_engine = [this](Values& values) -> std::unique_ptr<Sequence> {
    if (has_sequence) return game->theory->sequence(values);
    return std::make_unique<AskedSequence>(*this, values);
  };
  if (!table_) table_ = std::make_unique<HeapTable>(make_engine, planner.meter);
  return *table_;
}

const Period* GameCache::period() const {
  const std::optional<Period>& period = closed_form_ || !table_ ? closed_form_ : table_->period();
  return period ? &*period : nullptr;
}

const Period* GameCache::seek_period(Word heaps, Word steps) {
  if (table().provable()) planner.meter.for_a_while(steps, [&] { table().grow(heaps); });
  return period();
}

State GameCache::first_values(const Natural& end) {
  State values;
  while (values.size() < end) values.push_back(planner.value(*game, State{values.size()}));
  return values;
}

Value GameCache::nim_sum_of_first(Word end) {
  if (!nim_sums_) nim_sums_ = std::make_unique<Buffer<Value>>(planner.meter, 1);
  for (Buffer<Value>& sums = *nim_sums_; sums.size() <= end;) {
    planner.meter.tick(4);
    sums.push_back(sums.back() ^ static_cast<Value>(clamp_to_word(table().value(sums.size() - 1))));
  }
  return (*nim_sums_)[end];
}

const std::shared_ptr<Prover>& GameCache::prover(Play play) {
  std::shared_ptr<Prover>& prover = provers_[static_cast<std::size_t>(play)];
  if (!prover) prover = std::make_shared<Prover>(*game, play, planner.meter);
  return prover;
}

bool GameCache::has_a_starved_prover() const {
  return any_of(provers_, [](const auto& prover) { return prover && prover->lacked_memory(); });
}

const Definition& GameCache::same_game(Play play) {
  if (!game->theory->seeks_a_pattern()) return *game;
  // In normal play the automaton technique recognises a game during its turns. In misère play that
  // technique never sees a sum, and the built-in game may be tame, so a look is worth it at once.
  if (play == Play::misere) return seek_same_game();
  const GamePtr& same = prover(Play::normal)->same_game_if_known();
  return same ? *same : *game;
}

const Definition& GameCache::seek_same_game() {
  constexpr Word steps_to_recognise = 1 << 24;
  if (game->theory->seeks_a_pattern() && !has_sought_same_game_) {
    planner.meter.for_a_while(steps_to_recognise, [&] { prover(Play::normal)->same_game(); });
    has_sought_same_game_ = true;
  }
  return same_game(Play::normal);
}

}  // namespace nimber
