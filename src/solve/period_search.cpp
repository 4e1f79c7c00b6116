#include "solve/period_search.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

void set_proved(PeriodFindings& found, const Period& period) {
  found.status = PeriodReport::Status::proved;
  found.preperiod = period.preperiod;
  found.period = period.length;
  found.saltus = period.saltus;
  found.reason = period.proof;
}

void look_at_values(PeriodFindings& found, HeapTable& table, Meter& meter) {
  table.try_proof();
  if (table.period()) {
    set_proved(found, *table.period());
  } else if (const auto apparent = find_apparent_period(table.values(), meter)) {
    found.status = PeriodReport::Status::apparent;
    found.preperiod = apparent->preperiod;
    found.period = apparent->length;
    found.saltus = apparent->saltus;
  }
  found.rare = table.rare_summary();
}

}  // namespace

void require_single_heaps(const Ruleset& game, std::string_view command) {
  if (game.on_single_heaps()) return;
  refuse("{} is for games whose heaps are independent single numbers, and {} is not one: use {}",
         command, quote(game.name), game.heaps == Traits::whole_term ? "solve" : "table or solve");
}

PeriodFindings search_period(Solver& solver, const GamePtr& game, const PeriodOptions& options) {
  require_single_heaps(*game, "period");
  solver.admit(game);
  HeapTable& table = solver.table(*game);
  if (options.max_heap) table.expect(*options.max_heap);
  if (!options.checkpoint.empty()) table.attach_checkpoint(options.checkpoint, game->identity);
  PeriodFindings found;
  if (const auto period = game->period()) {
    set_proved(found, *period);
    return found;
  }

  const Word count =
      options.max_heap ? clamp_to_word(Natural(*options.max_heap) + 1) : largest_word;
  const bool provable = table.provable();
  solver.meter().restart(0.95);  // the rest of the time is for looking at what was computed
  saving_afterwards(&table, [&] { within_budget(found.shortfall, [&] { table.grow(count); }); });
  const std::string stopped =
      found.shortfall ? found.shortfall->what()
                      : fmt::format("the last heap asked for, {}, was reached", count - 1);
  found.reason = provable ? stopped + " before a period was proved"
                          : "no theorem here can prove a period of this game; " + stopped;
  solver.meter().restart(0.2);
  within_budget(found.shortfall, [&] { look_at_values(found, table, solver.meter()); });
  found.computed = table.values().size();
  found.largest = table.values().largest();
  found.largest_at = table.values().largest_at();
  return found;
}

}  // namespace nimber
