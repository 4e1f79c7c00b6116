// A game's lost states and values as automata, from whichever source it has: its theorem, its
// period, or for a rule the prover.
#pragma once

#include "algebra/periodic_set.hpp"
#include "techniques/planner.hpp"

namespace nimber {

/// The lost heaps of a built-in game, by a period that is proved already or that a closed form
/// gives. In misère play the game must be tame.
std::optional<PeriodicSet> lost_by_known_period(GameCache& cache, Play play);

/// Accepts each heap, on track 0, with its value. The game must have a known period, and the base
/// must not be Fibonacci's. Throws TooLarge.
Dfa values_by_period(GameCache& cache, Numeration& system);

class GamePatterns {
 public:
  /// The query gives the kind of play, and says whether a guess will do. A period is sought among
  /// the first `heaps` heaps. This may take for ever, so the caller must bound its steps.
  GamePatterns(Planner& planner, const Definition& game, const Query& query, Word heaps);

  /// The game, or the built-in one with the same moves: take:1..2 for "n -> n-1; n-2".
  const Definition& game() const { return *cache_.game; }
  /// This is missing unless the game is on single heaps and has a period.
  const std::optional<PeriodicSet>& lost_heaps() const { return lost_heaps_; }

  // The rest throw NotLinear and TooLarge.

  /// The numerations that the patterns can be in. A period fits any base that the caller would
  /// like. They live as long as this object.
  std::vector<Numeration*> numerations(const std::vector<unsigned>& liked_bases);
  /// The pattern of one part that is played alone.
  Pattern winners(Numeration& system);
  /// A pattern with the Grundy values.
  Pattern values(Numeration& system);

 private:
  const Pattern& by_prover(bool with_values);

  GameCache& cache_;
  const Query& query_;
  std::optional<PeriodicSet> lost_heaps_;
  std::list<Numeration> systems_;
};

}  // namespace nimber
