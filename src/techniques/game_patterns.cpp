#include "techniques/game_patterns.hpp"

namespace nimber {
namespace {

/// Each heap of the first round adds an automaton to that of the values, so they must be few.
constexpr Word most_heaps_with_a_saltus = 256;

PeriodicSet periodic_set(const Natural& start, const Natural& length, Meter& meter,
                         const std::function<bool(const Natural&)>& is_member) {
  PeriodicSet set{start, length};
  Charge held(meter);
  for (Natural heap = 0; heap < start + length; heap = heap + 1) {
    meter.tick(16);
    if (!is_member(heap)) continue;
    held.add(4 * sizeof(Range));
    set.add({heap, heap});
  }
  return set;
}

std::optional<PeriodicSet> lost_by_quotient(GameCache& cache, Word heaps) {
  const auto find = [&](const Natural& heap) {
    const Part part{cache.game.get(), {&heap, 1}};
    return cache.planner.find(
        {.convention = {Play::misere}, .parts = {&part, 1}, .only = "quotient"});
  };
  const Finding far = find(heaps);
  const auto* proof = far.proof_by<QuotientProof>();
  if (proof == nullptr || !proof->period) return std::nullopt;
  return periodic_set(proof->period->preperiod, proof->period->length, cache.planner.meter,
                      [&](const Natural& heap) { return find(heap).winner == Winner::second; });
}

/// The cache of the built-in game that a rule is in disguise, or else of the game itself.
GameCache& undisguised_cache(Planner& planner, const Definition& game) {
  GameCache& own = planner.cache(game);
  const GamePtr same =
      game.theory->seeks_a_pattern() ? own.prover(Play::normal)->same_game() : nullptr;
  return same ? planner.cache(*same) : own;
}

}  // namespace

std::optional<PeriodicSet> lost_by_known_period(GameCache& cache, Play play) {
  const Period* period = cache.period();
  const Theory& theory = *cache.game->theory;
  if (period == nullptr || (play == Play::misere && !theory.is_tame())) return std::nullopt;
  const Word losing = play == Play::misere ? 1 : 0;
  if (const std::optional<Range> heaps = theory.heaps_with(losing)) {
    return PeriodicSet{period->preperiod, period->length, {*heaps}};
  }
  // With a saltus, no value is 0 or 1 from the third round on.
  const Natural start = period->preperiod + (period->saltus == 0 ? 0 : 2 * period->length);
  return periodic_set(start, period->length, cache.planner.meter, [&](const Natural& heap) {
    return cache.planner.value(*cache.game, {&heap, 1}) == losing;
  });
}

Dfa values_by_period(GameCache& cache, Numeration& system) {
  const Period& period = *cache.period();
  const Natural end = period.preperiod + period.length;
  if (end > (period.saltus != 0 ? most_heaps_with_a_saltus : system.most_cells)) throw TooLarge{};
  const State values = cache.first_values(end);
  const Word start = clamp_to_word(period.preperiod);
  Dfa all = constant(system, false);
  for (Word value = 0; period.saltus == 0 && value <= largest_of(values); ++value) {
    std::vector<bool> has_it(values.size());
    for (std::size_t heap = 0; heap < values.size(); ++heap) has_it[heap] = values[heap] == value;
    all = all | (periodic(system, 0, has_it, start) & one_of(system, value_track, {value}));
  }
  for (Word heap = 0; period.saltus != 0 && heap < values.size(); ++heap) {
    const Linear rounds = heap < start ? Linear{} : Linear::of(first_spare_track);
    const Dfa alike = equal(system, Linear::of(0), Linear::number(heap) + period.length * rounds) &
                      equal(system, Linear::of(value_track),
                            Linear::number(values[heap]) + period.saltus * rounds);
    all = all | exists(alike, Tracks{first_spare_track});
  }
  return all;
}

GamePatterns::GamePatterns(Planner& planner, const Definition& game, const Query& query, Word heaps)
    : cache_(undisguised_cache(planner, game)), query_(query) {
  const Theory& theory = *cache_.game->theory;
  if (!cache_.game->on_single_heaps() || theory.seeks_a_pattern()) return;
  if (query.is_misere() && !theory.is_tame()) {
    if (cache_.has_sequence) lost_heaps_ = lost_by_quotient(cache_, heaps);
    return;
  }
  if (cache_.has_sequence && cache_.period() == nullptr) cache_.seek_period(heaps, largest_word);
  lost_heaps_ = lost_by_known_period(cache_, query.convention.play);
}

std::vector<Numeration*> GamePatterns::numerations(const std::vector<unsigned>& liked_bases) {
  if (game().theory->seeks_a_pattern()) return {by_prover(false).lost.system};
  std::vector<Numeration*> systems;
  for (const unsigned base : lost_heaps_ ? liked_bases : std::vector{Numeration::fibonacci}) {
    if (lost_heaps_ && base == Numeration::fibonacci) continue;
    systems.push_back(&systems_.emplace_back(base, cache_.planner.meter));
  }
  return systems;
}

Pattern GamePatterns::winners(Numeration& system) {
  if (game().theory->seeks_a_pattern()) return by_prover(false);
  const std::optional<Dfa> lost = lost_heaps_
                                      ? lost_heaps_->automaton(system)
                                      : game().theory->lost_states(system, query_.convention.play);
  if (!lost) throw NotLinear{"the game has no proved period or pattern"};
  return {game().width(), constant(system, true), *lost};
}

Pattern GamePatterns::values(Numeration& system) {
  if (query_.is_misere() && !game().theory->is_tame()) {
    throw NotLinear{"values do not decide this game in misère play"};
  }
  if (game().theory->seeks_a_pattern()) {
    const Pattern& pattern = by_prover(true);
    if (pattern.lost.system == &system && !pattern.is_logarithmic) return pattern;
    throw NotLinear{"automata cannot add up the values of this rule"};
  }
  if (!lost_heaps_) throw NotLinear{"the game's values have no proved period"};
  const Dfa values = values_by_period(cache_, system);
  const Dfa lost = only(values & one_of(system, value_track, {0}), {0});
  return {1, constant(system, true), lost, values};
}

const Pattern& GamePatterns::by_prover(bool with_values) {
  const std::shared_ptr<Prover>& prover = cache_.prover(query_.convention.play);
  const auto best = [&]() -> const Pattern* {
    for (const Pattern* found :
         {prover->proved(), query_.may_guess ? prover->guessed() : nullptr}) {
      if (found != nullptr && (found->values || !with_values)) return found;
    }
    return nullptr;
  };
  prover->advance_until(query_.may_guess, [&] { return best() != nullptr; });
  if (best() == nullptr) throw NotLinear{prover->obstacle()};
  if (best()->guessed_from != 0) cache_.planner.note_guess(PatternPtr(prover, best()));
  return *best();
}

}  // namespace nimber
