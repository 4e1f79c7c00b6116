#include "solve/pattern.hpp"

#include "core/words.hpp"

namespace nimber {
namespace {

void set_proved(Pattern& pattern, const Period& period) {
  pattern.status = PeriodReport::Status::proved;
  pattern.preperiod = period.preperiod;
  pattern.period = period.length;
  pattern.saltus = period.saltus;
  pattern.reason = period.proof;
}

void look_at_values(Pattern& pattern, HeapTable& table, Meter& meter) {
  table.try_proof();
  if (table.period()) {
    set_proved(pattern, *table.period());
  } else if (const auto apparent = find_apparent_period(table.values(), meter)) {
    pattern.status = PeriodReport::Status::apparent;
    pattern.preperiod = apparent->preperiod;
    pattern.period = apparent->length;
    pattern.saltus = apparent->saltus;
  }
  pattern.rare = table.rare_summary();
}

}  // namespace

void require_single_heaps(const Ruleset& game, std::string_view command) {
  if (game.on_single_heaps()) return;
  refuse("{} is for games whose heaps are independent single numbers, and {} is not one: use {}",
         command, quote(game.name), game.heaps == Traits::whole_term ? "solve" : "table or solve");
}

Pattern find_pattern(Solver& solver, const GamePtr& game, const PeriodOptions& options) {
  require_single_heaps(*game, "period");
  solver.admit(game);
  HeapTable& table = solver.table(*game);
  if (options.max_heap) table.expect(*options.max_heap);
  if (!options.checkpoint.empty()) table.attach_checkpoint(options.checkpoint, game->identity);
  Pattern pattern;
  if (const auto period = game->period()) {
    set_proved(pattern, *period);
    return pattern;
  }

  const Word count =
      options.max_heap ? clamp_to_word(Natural(*options.max_heap) + 1) : largest_word;
  const bool provable = table.provable();
  solver.meter().restart(0.95);  // the rest of the time is for looking at what was computed
  saving_afterwards(&table, [&] { within_budget(pattern.shortfall, [&] { table.grow(count); }); });
  const std::string stopped =
      pattern.shortfall ? pattern.shortfall->what()
                        : fmt::format("the last heap asked for, {}, was reached", count - 1);
  pattern.reason = provable ? stopped + " before a period was proved"
                            : "no theorem here can prove a period of this game; " + stopped;
  solver.meter().restart(0.2);
  within_budget(pattern.shortfall, [&] { look_at_values(pattern, table, solver.meter()); });
  pattern.computed = table.values().size();
  pattern.largest = table.values().largest();
  pattern.largest_at = table.values().largest_at();
  return pattern;
}

}  // namespace nimber
