#include "solve/period_search.hpp"

#include "core/text.hpp"

namespace nimber {

void require_single_heaps(const Definition& game, std::string_view command) {
  if (game.on_single_heaps()) return;
  refuse("{} is for games whose heaps are independent single numbers, and {} is not one: use {}",
         command, quote(game.name), game.width() == 0 ? "solve" : "table or solve");
}

PeriodFindings search_period(Solver& solver, const GamePtr& game, const PeriodOptions& options) {
  require_single_heaps(*game, "period");
  const Word last = options.max_heap.value_or(largest_word);
  if (!options.checkpoint.empty() || options.max_heap) solver.forget(*game);
  HeapTable& table = solver.table(*game);
  table.expect(last);
  if (!options.checkpoint.empty()) table.attach_checkpoint(options.checkpoint, game->identity);
  PeriodFindings found;
  found.proved = game->theory->period();
  if (found.proved) {
    table.detach_checkpoint();
    return found;
  }

  found.provable = table.provable();
  solver.meter().restart(0.95);  // the rest of the time is for looking at what was computed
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
