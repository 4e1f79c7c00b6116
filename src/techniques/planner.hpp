// The one place that chooses a technique. It drops the parts that have no move, finds the cache of
// the position's game, and lets the schedule share the time among the techniques there. A technique
// may ask the planner in turn: the nim-sum asks for the value of each part.
#pragma once

#include <list>

#include "techniques/game_cache.hpp"

namespace nimber {

using Guess = std::variant<PatternPtr, GuessedFormulaPtr>;
using Guesses = std::vector<Guess>;

class Planner {
 public:
  explicit Planner(Budget budget = {}) : meter(std::move(budget)) {}

  /// Begins a new question, with a fresh clock. The caches stay.
  void restart();

  /// Throws OutOfBudget, with a reason that says what each technique got to. The finding is empty
  /// only if the query names a technique that does not fit, or wants a `cheap_value` that would
  /// take long.
  Finding find(const Query& query);
  /// Finds the value of one part, on the way to answering another query.
  Finding valued(const Query& query, const Part& part) {
    return find(query.about_part(part, Want::value));
  }
  /// The proved Grundy value of one state.
  Natural value(const Definition& game, Numbers state);
  /// Visits the good moves of a position, in the order of its parts.
  void good_moves(const Query& query, const VisitGood& visit);
  /// The good move that is quickest to find, which is nearly always the first. Where play may loop,
  /// it is the one that comes nearest the end.
  std::optional<Choice> best_move(Query query);

  GameCache& cache(const Definition& game) { return fetch(&game); }
  /// Drops the cache of a game, for work that must begin from a checkpoint or from nothing.
  void forget(const Definition& game);
  /// If work lacked memory, drops a cache that an earlier question left. Returns whether it did, so
  /// that the work is worth another try. No query may be under way.
  bool make_room_after(const Shortfall& shortfall);
  /// Runs `work`, and again as long as it lacks memory that earlier questions hold.
  Shortfall with_room(auto work) {
    while (true) {
      Shortfall shortfall;
      within_budget(shortfall, work);
      if (!make_room_after(shortfall)) return shortfall;
    }
  }

  void note_guess(Guess guess) {
    if (!has_item(guesses, guess)) guesses.push_back(std::move(guess));
  }

  Meter meter;
  /// The guessed patterns and formulas that this question has used. Any use is listed, so that no
  /// answer can rest on a guess without saying so.
  Guesses guesses;

 private:
  /// Finds or makes the cache of a game, or with null that of mixed sums, and marks it as used.
  GameCache& fetch(const Definition* game);
  /// The cache of the parts' one game, or that of mixed sums if they have several.
  GameCache& cache_for(PartSpan parts);
  Finding find_through_starts(const Query& query);
  void try_every_move(const Query& query, const VisitGood& visit);

  Word questions_ = 0;           // This counts the restarts, and so dates the caches.
  std::list<GameCache> caches_;  // The cache that was used last comes first.
};

/// The parts that still have a move. Only they matter, in every kind of play.
Parts live_parts(PartSpan parts, Meter& meter);

}  // namespace nimber
