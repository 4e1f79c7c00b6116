#include "solve/period_search.hpp"

#include "core/text.hpp"

namespace nimber {

void require_single_heaps(const Definition& game, std::string_view command) {
  if (game.on_single_heaps()) return;
  refuse("{} is for games whose heaps are independent single numbers, and {} is not one: use {}",
         command, quote(game.name), game.width() == 0 ? "solve" : "table or solve");
}

namespace {

/// A period that the proved automaton of a rule's values has.
std::optional<Period> learnt_period(Study& study, Meter& meter) {
  const Pattern* pattern = study.prover().proved();
  if (pattern == nullptr || !pattern->values || !(~pattern->domain).is_empty()) return std::nullopt;
  Values values(meter);
  for (Word size = 256; size <= 1 << 14; size *= 4) {
    while (values.size() < size) {
      values.push_back(static_cast<Value>(clamp_to_word(pattern->value(State{values.size()}))));
    }
    const auto seen = find_apparent_period(values, meter);
    try {
      if (seen && study.shows(*seen)) {
        return Period{seen->preperiod, seen->length, seen->saltus,
                      ClosedForm{"the values are those of an automaton that was proved by "
                                 "induction, and it has this period"}};
      }
    } catch (const TooLarge&) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace

PeriodFindings search_period(Solver& solver, const GamePtr& game, const PeriodOptions& options) {
  require_single_heaps(*game, "period");
  const Word last = options.max_heap.value_or(largest_word);
  if (!options.checkpoint.empty() || options.max_heap) solver.forget(*game);
  PeriodFindings found;
  if (Study* study = solver.study(*game, Play::normal)) {
    Prover& prover = study->prover();
    within_budget(found.shortfall, [&] {
      study->pursue({{}, false, [] { return false; }}, 1 << 27);
      found.proved = learnt_period(*study, solver.meter());
    });
    if (prover.same_game_if_known() && options.checkpoint.empty()) {
      return search_period(solver, prover.same_game_if_known(), options);
    }
  }
  HeapTable& table = solver.table(*game);
  table.expect(last);
  if (!options.checkpoint.empty()) table.attach_checkpoint(options.checkpoint, game->identity);
  if (!found.proved) found.proved = game->theory->period();
  if (found.proved) {
    table.detach_checkpoint();
    return found;
  }

  found.provable = table.provable();
  solver.meter().shorten(0.95);  // the rest of the time is for looking at what was computed
  saving_afterwards(&table, [&] {
    within_budget(found.shortfall, [&] { table.grow(clamp_to_word(Natural(last) + 1)); });
  });
  solver.meter().restart(0.2);
  within_budget(found.shortfall, [&] {
    table.try_proof();
    found.proved = table.period();
    if (!found.proved) found.apparent = find_apparent_period(table.values(), solver.meter());
    found.rare = table.rare_summary();
  });
  found.computed = table.values().size();
  found.largest = table.values().largest();
  found.largest_at = table.values().largest_at();
  return found;
}

}  // namespace nimber
