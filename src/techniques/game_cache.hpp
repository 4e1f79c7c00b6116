// All that a planner has found out about one game. Most of it lies inside the techniques. The table
// and the provers stand apart, because several techniques and commands share them.
#pragma once

#include "prove/prover.hpp"
#include "sequence/heap_table.hpp"
#include "techniques/roster.hpp"

namespace nimber {

class GameCache {
 public:
  struct Entry {
    const RosterRow* row;
    TechniquePtr technique;

    /// The technique is asked only about queries that its row admits.
    Fit fit(const Query& query, Scope scope) const {
      const bool is_allowed = query.only.empty() || query.only == row->name;
      const bool suits = row->is_for_selections == (query.want == Want::aggregates);
      return is_allowed && suits && row->scope >= scope ? technique->fit(query) : Fit::no;
    }
  };

  /// `game` is null for the one cache that serves all sums of different games.
  GameCache(Planner& planner, GamePtr game);

  /// Lets the techniques work on a query about this cache's game, as schedule.cpp describes. The
  /// finding is empty if none applies. If some apply but all fail, this throws OutOfBudget.
  Finding find(const Query& query);

  /// Overwrites single heaps with their Grundy values, if a formula or the tabulated values give
  /// them all without work. Otherwise it changes nothing, and returns false. It is for callers with
  /// so many heaps that to plan a query for each would take most of their time.
  bool try_to_values(std::span<Word> heaps) {
    return game->theory->to_values(heaps) || (table_ && table_->to_values(heaps));
  }

  /// The values of a game on single heaps. If the game has no engine for them, the table asks the
  /// planner heap by heap.
  HeapTable& table();
  /// The values in that table, which is null if nothing has needed it yet.
  const Values* tabulated() const { return table_ ? &table_->values() : nullptr; }
  /// The period that a closed form gives, or that the table has proved. It is null without one.
  const Period* period() const;
  /// Lets the table grow by up to so many heaps and steps, and returns the period if one is proved.
  const Period* seek_period(Word heaps, Word steps);
  /// The values of the heaps below `end`.
  State first_values(const Natural& end);
  /// The XOR of the values of those heaps. The game must have a table or a period.
  Value nim_sum_of_first(Word end);

  const std::shared_ptr<Prover>& prover(Play play);
  /// Whether a prover gave up an attempt for lack of memory. It never repeats such an attempt.
  bool has_a_starved_prover() const;
  /// The built-in game that a rule is known to be in disguise, or else the game itself.
  const Definition& same_game(Play play);
  /// The same, after a brief look if there has been none.
  const Definition& seek_same_game();
  /// Whether the game is tame, perhaps in the disguise of a rule.
  bool is_tame() { return same_game(Play::misere).theory->is_tame(); }

  Planner& planner;
  const GamePtr game;
  bool has_sequence = false;  ///< Whether the game has an engine for its table.
  /// A game may have many objects. To know the last one again spares a comparison of their texts.
  GamePtr last_asked = game;
  Word made_in = 0;  ///< The number of the question in which the planner made this cache.
  Word used_in = 0;  ///< The number of the last question that used it.

 private:
  Charge held_;  // This is the memory of the game itself.
  std::optional<Period> closed_form_;
  std::unique_ptr<HeapTable> table_;
  std::unique_ptr<Buffer<Value>> nim_sums_;  // Each entry is the XOR of the values before it.
  std::array<std::shared_ptr<Prover>, 2> provers_;  // There is one for each kind of play.
  bool has_sought_same_game_ = false;

 public:
  /// The techniques that may fit this game, in the roster's order. They use the table and the
  /// provers, so they are declared last and destroyed first.
  std::vector<Entry> techniques;
};

}  // namespace nimber
