#include "prove/spot_check.hpp"
#include "solve/solver.hpp"
#include "techniques/game_patterns.hpp"

namespace nimber {
namespace {

// These are shares of the time limit. The pattern is put into words on a fresh clock, so that
// there is a report even if the time ran out. Together they may pass the limit.
constexpr double time_to_prove = 0.9;
constexpr double time_to_describe = 0.5;

/// Proves a game by its period, or by that of the built-in game that it is in disguise.
void prove_by_period(ProofFindings& found, Planner& planner, const GamePtr& asked, Play play) {
  const GamePtr& same = planner.cache(*asked).prover(play)->same_game();
  const GamePtr& game = same ? same : asked;
  const auto binary = std::make_shared<Numeration>(2, planner.meter);
  const std::optional<Dfa> lost = lost_by_period(planner, *game, play, *binary);
  const Period* period = planner.cache(*game).period();
  if (period == nullptr || (play == Play::misere && !lost)) return;
  if (lost) {
    const Pattern pattern{1, constant(*binary, true), *lost};
    if (!passes_guard(pattern, *asked->rules, play)) throw OutOfBudget(failed_guard);
    found.owner = binary;
    found.pattern = pattern;
  }
  found.status = ProofReport::Status::proved;
  found.periodic_game = game;
  found.period = *period;
}

}  // namespace

ProofFindings find_pattern(Planner& planner, const GamePtr& game, Play play) {
  const std::shared_ptr<Prover> prover = planner.cache(*game).prover(play);
  ProofFindings found;
  Shortfall shortfall;
  planner.meter.shorten(time_to_prove);
  within_budget(shortfall, [&] {
    prove_by_period(found, planner, game, play);
    if (found.period) return;
    prover->advance_until(true, [&] { return prover->proved() != nullptr; });
    planner.meter.for_a_while(steps_for_values, [&] { prover->advance_until(true); });
  });
  planner.meter.restart(time_to_describe);
  found.computed = prover->computed();
  found.obstacle = shortfall ? shortfall->what() : prover->obstacle();
  const Pattern* pattern = prover->proved() != nullptr ? prover->proved() : prover->guessed();
  if (found.period || pattern == nullptr) return found;
  found.owner = prover;
  found.pattern = *pattern;
  found.status =
      pattern->guessed_from == 0 ? ProofReport::Status::proved : ProofReport::Status::apparent;
  if (pattern->guessed_from != 0) found.computed = pattern->guessed_from;
  return found;
}

void check_for_formula(const Definition& game, Play play, bool of_value) {
  if (game.notation->list_kind() == nullptr &&
      !(game.notation->is_on_heaps() && game.notation->is_numeric())) {
    refuse("a formula needs a game on heaps, or a rule: write {} as a rule", quote(game.name));
  }
  if (of_value && play == Play::misere) {
    refuse("misère play has no Grundy values: a formula can only be for the lost states");
  }
}

bool is_provable(const Definition& game) {
  return game.notation->counts_stones() ? game.on_single_heaps()
                                        : game.width() != 0 && !game.notation->columns().empty();
}

std::optional<Dfa> lost_by_period(Planner& planner, const Definition& game, Play play,
                                  Numeration& system) {
  constexpr Word longest = 1 << 17;
  constexpr Word steps_to_tabulate = 1 << 28;
  const bool has_own_theory = game.on_single_heaps() && !game.theory->seeks_a_pattern();
  if (!has_own_theory || system.base == Numeration::fibonacci ||
      (play == Play::misere && !game.theory->is_tame())) {
    return std::nullopt;
  }
  GameCache& cache = planner.cache(game);
  const Period* period = cache.seek_period(2 * longest, steps_to_tabulate);
  if (period == nullptr || period->preperiod + period->length > longest / 4) return std::nullopt;
  return lost_by_known_period(cache, play)->automaton(system);
}

ProofFindings Solver::prove(const GamePtr& game, const ProofOptions& options,
                            const Bindings& names) {
  planner_.restart();
  const bool has_formula = !options.lost.empty() || !options.value.empty();
  if (has_formula) {
    check_for_formula(*game, options.play, !options.value.empty());
  } else if (options.states.heaps || !options.states.sizes.empty() ||
             !options.states.where.empty()) {
    throw Remediable("a choice of states is only for a formula", Remedy::formula);
  } else if (game->notation->list_kind() != nullptr) {
    throw Remediable(
        "automata cannot find the pattern of rows, bags or words, but a formula for it can be "
        "tested",
        Remedy::formula);
  } else if (!is_provable(*game)) {
    refuse("a proof is for a rule, or for a game on one heap: write {} as a rule",
           quote(game->name));
  }
  if (!options.lost.empty() && !options.value.empty()) {
    refuse("a proof takes one formula: for the lost states, or for the value");
  }
  try {
    if (has_formula) return judge_formula(planner_, *game, options, names);
    return game->start ? find_pattern_of_start(planner_, *game, options.play)
                       : find_pattern(planner_, game, options.play);
  } catch (const TooLarge&) {
    throw OutOfBudget("the automata of this proof are too large");
  }
}

}  // namespace nimber
