#include "techniques/each_position.hpp"

#include "algebra/census.hpp"
#include "algebra/list_census.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

class ByEachPosition final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& /*query*/) override { return Fit::by_turns; }
  /// Work that is cut off begins again, but the values that it asked for stay in their caches.
  Finding find(const Query& query) override {
    const Selection& selection = *query.selection;
    const auto found = std::make_shared<WinnerAggregates>();
    Word done = 0;
    const auto add = [&](const State& numbers) {
      meter_.tick(16 + arithmetic_cost(numbers));
      add_position(planner_, query, numbers, *found);
      meter_.progress(++done, 0, "position");
    };
    if (const StateKind* list = selection.game.notation->list_kind()) {
      ListCensus(*list, selection.lengths, selection.sizes).each_state(meter_, add);
    } else {
      each_tuple(selection.sizes, selection.step, selection.is_sorted, add);
    }
    return {.basis = Basis::count, .aggregates = found};
  }
};

}  // namespace

void add_position(Planner& planner, const Query& query, const State& numbers,
                  WinnerAggregates& found) {
  const Selection& selection = *query.selection;
  const Definition& game = selection.game;
  Row row{numbers, Winner::unknown, {}, {}};
  const auto solve = [&](bool with_value, bool with_length) {
    States states = game.width() != 0 ? grouped(numbers, game.width()) : States{numbers};
    Parts parts;
    for (State& state : states) {
      state = game.notation->start(std::move(state));
      parts.push_back({&game, state, parts.size()});
    }
    const Want want = with_value ? Want::value : Want::winner;
    const Finding finding = planner.find({query.convention, parts, want, 0, query.may_guess});
    row.winner = finding.winner;
    row.value = finding.value;
    if (with_length) row.length = planner.find({query.convention, parts, Want::length}).number;
  };
  // A position that the condition leaves out is not solved, since its rule may fail there.
  if (const auto& condition = selection.condition) {
    if (condition->uses(Extra::value) || condition->uses(Extra::length)) {
      solve(condition->uses(Extra::value), condition->uses(Extra::length));
    }
    if (condition->at(row, planner.meter).size == 0) return;
  }
  const auto& amount = selection.amount;
  solve(amount && amount->uses(Extra::value), amount && amount->uses(Extra::length));
  Aggregate& winners = row.winner == Winner::first ? found.first : found.second;
  winners.add({1, amount ? amount->at(row, planner.meter) : Signed{}}, selection.reduction);
}

TechniquePtr make_each_position(GameCache& cache) {
  return std::make_shared<ByEachPosition>(cache);
}

}  // namespace nimber
