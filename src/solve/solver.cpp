#include "solve/solver.hpp"

#include "search/part_search.hpp"
#include "search/sum_search.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_games = 1000;  // a layout template can name a new one in each position

class AskedSequence final : public Sequence {
 public:
  AskedSequence(Solver& solver, const Ruleset& game, Values& values)
      : Sequence(values), solver_(solver), game_(game) {}

  void extend(Word count) override {
    while (values_.size() < count) {
      tick(16);
      const Natural heap = values_.size();
      values_.push_back(static_cast<Value>(clamp_to_word(solver_.value(game_, {&heap, 1}))));
    }
  }

 private:
  Solver& solver_;
  const Ruleset& game_;
};

}  // namespace

Solver::Solver(Budget budget) : meter_(std::move(budget)) {}

Solver::~Solver() = default;

void Solver::restart() {
  meter_.restart();
  method_ = Method::theorem;
  ++question_;
  if (caches_.size() < most_games) return;
  sum_search_.reset();
  caches_.clear();
}

bool Solver::make_room() {
  const auto is_idle = [&](const auto& entry) { return entry.second.used_in != question_; };
  const bool idle = std::any_of(caches_.begin(), caches_.end(), is_idle);
  const bool inherited = (sum_search_ && sum_search_made_in_ != question_) ||
                         std::any_of(caches_.begin(), caches_.end(), [&](const auto& entry) {
                           return entry.second.made_in != question_;
                         });
  if (!inherited) return false;
  sum_search_.reset();
  if (idle) return std::erase_if(caches_, is_idle) != 0;
  caches_.clear();
  restart();  // the work begins again, and so does its time
  return true;
}

void Solver::admit(const GamePtr& game) {
  if (const auto known = caches_.find(game.get()); known != caches_.end()) {
    known->second.used_in = question_;
    return;
  }
  Cache fresh;
  fresh.game = game;
  fresh.made_in = fresh.used_in = question_;
  fresh.period = game->period();
  const auto table_of = [&](auto sequence) -> std::unique_ptr<HeapTable> {
    const auto make = [=, &rules = *game](Values& values) { return (rules.*sequence)(values); };
    Values none(meter_);
    return make(none) ? std::make_unique<HeapTable>(make, meter_) : nullptr;
  };
  fresh.values = table_of(&Ruleset::sequence);
  fresh.outcomes = table_of(&Ruleset::outcome_sequence);
  fresh.has_sequence = fresh.values != nullptr;
  caches_.emplace(game.get(), std::move(fresh));
}

Natural Solver::look_up(HeapTable& table, const Natural& heap) {
  const Method before = std::exchange(method_, std::max(method_, Method::table));
  Natural value = table.value(heap);
  const auto& period = table.period();
  if (period && heap >= period->preperiod + period->length) {
    method_ = std::max(before, Method::period);
  }
  return value;
}

Natural Solver::value(const Ruleset& game, Numbers state) {
  meter_.tick(arithmetic_cost(state));
  if (auto value = game.value(state)) return std::move(*value);
  Cache& known = cache(game);
  if (known.has_sequence) return look_up(*known.values, state[0]);
  if (!wins_by_theorem(game, state).value_or(true)) return 0;
  method_ = Method::search;
  if (!known.search) known.search = std::make_unique<PartSearch>(game, meter_);
  if (known.values) known.search->assume(known.values->values());  // as from a checkpoint
  return known.search->value(state);
}

std::optional<bool> Solver::wins_by_theorem(const Ruleset& game, Numbers state) {
  meter_.tick(arithmetic_cost(state));
  return game.wins(state, meter_);
}

std::optional<bool> Solver::outcome(const Ruleset& game, Numbers state) {
  if (const auto wins = wins_by_theorem(game, state)) return wins;
  const Cache& known = cache(game);
  if (!known.outcomes || state[0] < known.values->values().size()) return std::nullopt;
  return look_up(*known.outcomes, state[0]) != 0;
}

bool Solver::wins(const Ruleset& game, Numbers state) {
  const auto wins = outcome(game, state);
  return wins ? *wins : value(game, state) != 0;
}

void Solver::moves_to(const Part& part, const Natural& target, const Visit& visit) {
  const std::size_t size = part.state.size();
  const auto value_of = [&](Numbers state) {
    meter_.tick(8);
    return value(*part.game, state);
  };
  const auto hits = [&](Numbers option) {
    meter_.tick(8 + part.state[0].bit_width() / 16);
    if (target == 0 && option.size() == size) return !wins(*part.game, option);
    Natural sum = 0;
    for (std::size_t at = 0; at < option.size(); at += size) {
      sum = sum ^ value_of(option.subspan(at, size));
    }
    return sum == target;
  };
  const Method before = method_;
  part.game->moves_to(part.state, target, {value_of, hits, period(*part.game), meter_}, visit);
  // The small heaps of a split are read from the table, but the answer rests on the period.
  if (method_ == Method::table && before == Method::period) method_ = before;
}

SumSearch& Solver::sum_search() {
  method_ = Method::search;
  if (!sum_search_) {
    sum_search_ = std::make_unique<SumSearch>(meter_);
    sum_search_made_in_ = question_;
  }
  return *sum_search_;
}

HeapTable& Solver::table(const Ruleset& game) {
  std::unique_ptr<HeapTable>& values = cache(game).values;
  if (!values) {
    values = std::make_unique<HeapTable>(
        [this, &game](Values& known) {
          return std::make_unique<AskedSequence>(*this, game, known);
        },
        meter_);
  }
  return *values;
}

void Solver::expect(const Ruleset& game, const Natural& last) {
  table(game).expect(last);
  if (cache(game).outcomes) cache(game).outcomes->expect(last);
}

const Period* Solver::period(const Ruleset& game) {
  const Cache& known = cache(game);
  const auto& period = known.period || !known.values ? known.period : known.values->period();
  return period ? &*period : nullptr;
}

}  // namespace nimber
