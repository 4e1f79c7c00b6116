#include "solve/solver.hpp"

namespace nimber {
namespace {

// These are shares of the time limit. The look over the computed values gets a fresh clock, so
// that there is a report even if the time ran out. Together they may pass the limit a little.
constexpr double time_to_compute = 0.95;
constexpr double time_to_look_over = 0.2;

/// Whether G(n + length) = G(n) + saltus from the preperiod on, by a proved automaton of the
/// values.
bool has_period(const Pattern& pattern, const ApparentPeriod& period) {
  if (pattern.is_logarithmic && period.saltus != 0) return false;
  Numeration& system = *pattern.lost.system;
  const Track later = state_tracks(1, 1)[0];
  const Dfa pairs =
      *pattern.values & at_most(system, Linear::number(period.preperiod), Linear::of(0)) &
      equal(system, Linear::of(later), Linear::of(0) + Linear::number(period.length)) &
      renamed(*pattern.values, {0, value_track}, {later, value_track + 1});
  return (pairs - equal(system, Linear::of(value_track + 1),
                        Linear::of(value_track) + Linear::number(period.saltus)))
      .is_empty();
}

/// Gives the prover some time to find an automaton of a rule's values, and reads a period off it.
std::optional<Period> period_by_automaton(Prover& prover, Meter& meter) {
  constexpr Word most_heaps_to_look_at = 1 << 14;
  meter.for_a_while(steps_for_values, [&] { prover.advance_until(false); });
  const Pattern* pattern = prover.proved();
  if (pattern == nullptr || !pattern->values || !(~pattern->domain).is_empty()) return std::nullopt;
  Values values(meter);
  for (Word size = 256; size <= most_heaps_to_look_at; size *= 4) {
    while (values.size() < size) {
      values.push_back(static_cast<Value>(clamp_to_word(pattern->value(State{values.size()}))));
    }
    const auto seen = find_apparent_period(values, meter);
    try {
      if (seen && has_period(*pattern, *seen)) {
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

void require_single_heaps(const Definition& game) {
  if (game.on_single_heaps()) return;
  refuse(
      "period is for games whose heaps are independent single numbers, and {} is not one: use {}",
      quote(game.name), game.width() == 0 ? "solve" : "table or solve");
}

QuotientFindings Solver::quotient(const GamePtr& game, std::optional<Word> max_heap) {
  planner_.restart();
  require_single_heaps(*game);
  if (game->start) refuse("a misère quotient is for a game's own heaps: leave the start out");
  const State last{max_heap.value_or(largest_word)};
  const Parts heap{{game.get(), last}};
  // The report must end at the last heap asked for, so a quotient that has grown before is no use.
  MisereQuotient quotient(heap, meter());
  Shortfall shortfall;
  within_budget(shortfall, [&] { quotient.grow(heap); });
  return {quotient.proof_of_all_heaps(), shortfall};
}

PeriodFindings Solver::period(const GamePtr& game, const PeriodOptions& options) {
  planner_.restart();
  require_single_heaps(*game);
  const Word last = options.max_heap.value_or(largest_word);
  const bool starts_afresh = !options.checkpoint.empty() || options.max_heap;
  if (starts_afresh) planner_.forget(*game);
  GameCache* cache = &planner_.cache(*game);
  PeriodFindings found;
  if (game->theory->seeks_a_pattern()) {
    within_budget(found.shortfall, [&] {
      found.proved = period_by_automaton(*cache->prover(Play::normal), meter());
    });
    // The table may still fit where the prover did not.
    if (found.shortfall && found.shortfall->limit != Limit::time) found.shortfall.reset();
  }
  // A checkpoint is saved under the rule's own name, so it stays with the rule's own table.
  if (const Definition& same = cache->same_game(Play::normal);
      &same != cache->game.get() && options.checkpoint.empty()) {
    if (starts_afresh) planner_.forget(same);
    cache = &planner_.cache(same);
  }
  HeapTable& table = cache->table();
  table.expect(last);
  if (!options.checkpoint.empty()) table.attach_checkpoint(options.checkpoint, game->identity);
  if (!found.proved) found.proved = cache->game->theory->period();
  if (found.proved) {
    table.detach_checkpoint();
    return found;
  }

  found.provable = table.provable();
  meter().shorten(time_to_compute);
  saving_afterwards(&table, found.shortfall, [&] { table.grow(clamp_to_word(Natural(last) + 1)); });
  meter().restart(time_to_look_over);
  within_budget(found.shortfall, [&] {
    table.try_proof();
    found.proved = table.period();
    if (!found.proved) found.apparent = find_apparent_period(table.values(), meter());
    found.rare = table.rare_summary();
  });
  found.computed = table.values().size();
  found.largest = table.values().largest();
  found.largest_at = table.values().largest_at();
  return found;
}

}  // namespace nimber
