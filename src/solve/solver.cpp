#include "solve/solver.hpp"

#include "search/part_search.hpp"
#include "search/sum_search.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_games = 500;  // a layout template can name a new one in each position

class AskedSequence final : public Sequence {
 public:
  AskedSequence(Solver& solver, const Definition& game, Values& values)
      : Sequence(values), solver_(solver), game_(game) {}

  void extend(Word count) override {
    while (values_.size() < count) {
      tick(16);
      const Natural heap = values_.size();
      values_.push_back(
          static_cast<Value>(clamp_to_word(solver_.value({&game_, {&heap, 1}}).fact)));
    }
  }

 private:
  Solver& solver_;
  const Definition& game_;
};

Shown<Natural> look_up(HeapTable& table, const Natural& heap) {
  Natural value = table.value(heap);
  const auto& period = table.period();
  if (period && heap >= period->preperiod + period->length)
    return {std::move(value), ByPeriod{&*period}};
  return {std::move(value), ByTable{}};
}

}  // namespace

Solver::Solver(Budget budget) : meter_(std::move(budget)) {}

Solver::~Solver() = default;

void Solver::restart() {
  meter_.restart();
  ++question_;
  for (; caches_.size() > most_games; caches_.pop_back()) sum_search_.reset();
}

bool Solver::make_room() {
  if (sum_search_ && sum_search_used_in_ != question_) {
    sum_search_.reset();
  } else if (!caches_.empty() && caches_.back().used_in != question_) {
    caches_.pop_back();
  } else if ((sum_search_ && sum_search_made_in_ != question_) ||
             std::any_of(caches_.begin(), caches_.end(),
                         [&](const Cache& known) { return known.made_in != question_; })) {
    sum_search_.reset();
    caches_.clear();
    restart();  // the work begins again, and so does its time
  } else {
    return false;
  }
  return true;
}

Solver::Cache& Solver::cache(const Definition& game) {
  const auto found = std::find_if(caches_.begin(), caches_.end(), [&](const Cache& known) {
    return known.alias->is_same_game(game);
  });
  if (found == caches_.end()) {
    Cache fresh;
    fresh.game = fresh.alias = game.shared_from_this();
    fresh.made_in = question_;
    fresh.period = game.theory->period();
    const auto table_of = [&](auto sequence) -> std::unique_ptr<HeapTable> {
      const auto make = [=, &theory = *game.theory](Values& values) {
        return (theory.*sequence)(values);
      };
      Values none(meter_);
      return make(none) ? std::make_unique<HeapTable>(make, meter_) : nullptr;
    };
    fresh.values = table_of(&Theory::sequence);
    fresh.outcomes = table_of(&Theory::outcome_sequence);
    fresh.has_sequence = fresh.values != nullptr;
    caches_.push_front(std::move(fresh));
  } else if (found != caches_.begin()) {
    caches_.splice(caches_.begin(), caches_, found);
  }
  Cache& known = caches_.front();
  if (known.alias.get() != &game) known.alias = game.shared_from_this();
  known.used_in = question_;
  return known;
}

Shown<Natural> Solver::value(const Part& part) {
  meter_.tick(arithmetic_cost(part.state));
  if (auto value = part.game->theory->value(part.state)) return {std::move(*value), ByTheorem{}};
  Cache& known = cache(*part.game);
  if (known.has_sequence) return look_up(*known.values, part.state[0]);
  if (wins_by_theorem(part) == false) return {0, ByTheorem{}};
  if (!known.search) known.search = std::make_unique<PartSearch>(*known.game->rules, meter_);
  if (known.values) known.search->assume(known.values->values());  // as from a checkpoint
  return {known.search->value(part.state), BySearch{}};
}

std::optional<bool> Solver::wins_by_theorem(const Part& part) {
  meter_.tick(arithmetic_cost(part.state));
  return part.game->theory->wins(part.state, meter_);
}

std::optional<Shown<bool>> Solver::outcome(const Part& part) {
  if (const auto wins = wins_by_theorem(part)) return Shown<bool>{*wins, ByTheorem{}};
  const Cache& known = cache(*part.game);
  if (!known.outcomes || part.state[0] < known.values->values().size()) return std::nullopt;
  return Shown<bool>{known.outcomes->value(part.state[0]) != 0, ByTable{}};
}

bool Solver::wins(const Part& part) {
  const auto wins = outcome(part);
  return wins ? wins->fact : value(part).fact != 0;
}

void Solver::moves_to(const Part& part, const Natural& target, const Visit& visit) {
  const Definition& game = *part.game;
  const auto value_of = [&](Numbers state) { return value({&game, state}).fact; };
  const auto hits = [&](Pieces option) {
    meter_.tick(16);
    if (target == 0 && option.size() == 1) return !wins({&game, option[0]});
    Natural sum = 0;
    for (const Numbers state : option) sum = sum ^ value_of(state);
    return sum == target;
  };
  game.theory->moves_to(part.state, target, {*game.rules, value_of, hits, period(game), meter_},
                        visit);
}

SumSearch& Solver::sum_search() {
  if (!sum_search_) {
    sum_search_ = std::make_unique<SumSearch>(meter_);
    sum_search_made_in_ = question_;
  }
  sum_search_used_in_ = question_;
  return *sum_search_;
}

HeapTable& Solver::table(const Definition& game) {
  Cache& known = cache(game);
  const auto ask = [this, &asked = *known.game](Values& values) {
    return std::make_unique<AskedSequence>(*this, asked, values);
  };
  if (!known.values) known.values = std::make_unique<HeapTable>(ask, meter_);
  return *known.values;
}

void Solver::forget(const Definition& game) {
  cache(game);
  caches_.pop_front();
}

void Solver::expect(const Definition& game, const Natural& last) {
  table(game).expect(last);
  if (cache(game).outcomes) cache(game).outcomes->expect(last);
}

const Period* Solver::period(const Definition& game) {
  const Cache& known = cache(game);
  const auto& period = known.period || !known.values ? known.period : known.values->period();
  return period ? &*period : nullptr;
}

}  // namespace nimber
