// Solves a stream of positions whose heaps come one by one. Where only the winner or the value is
// wanted and values decide, the heaps are folded into their nim-sum as they come, in constant
// memory. Otherwise they are stored, and the position is solved when it ends.
#pragma once

#include <set>

#include "algebra/nim_sum.hpp"
#include "solve/solver.hpp"

namespace nimber {

class Fold {
 public:
  struct Result {
    std::optional<Sum> sum;  ///< There is no position to show if its heaps were folded.
    Solution solution;
  };

  /// Heaps are folded only with `may_fold`, which says that the caller needs no position and no
  /// move.
  Fold(Solver& solver, const Question& question, bool may_fold)
      : planner_(solver.planner_),
        question_(question),
        may_fold_(may_fold),
        held_(planner_.meter) {}

  /// Begins a position. `game` is null if it is not yet known.
  void begin(const GamePtr& game);
  /// Takes in heaps, and may overwrite them. An error waits for `end`, so that the input can be
  /// read on.
  void add(std::span<Word> heaps);
  void add(const Natural& heap);
  /// Whether the position under way may come as runs, which then cost little however long they are.
  bool takes_runs() const {
    return folds_game_ && game_->width() != 0 && question_.options.play == Play::normal;
  }
  void add_runs(const Runs& runs);
  /// Whether the planner may be left to apply a start, since it too need not write out runs.
  bool defers_start() const {
    return may_fold_ && question_.options.play == Play::normal && !question_.options.brute_force;
  }
  /// Leaves the position under way unknown.
  void give_up(const OutOfBudget& shortfall) { shortfall_ = shortfall; }
  /// Makes one row, bag or word of the numbers since the last.
  void end_part();
  /// Takes in a whole board, graph or row of coins. An error in its text is thrown at once.
  void set(const std::function<State(Meter&)>& read);
  Result end(const GamePtr& game);

 private:
  void unless_failed(auto work);
  void store(const auto& heaps);
  void fold_stored();
  void decide(Solution& solution);

  Planner& planner_;
  Question question_;
  bool may_fold_;
  GamePtr game_;
  bool folds_game_ = false;

  // The rest is about the position under way.
  State stored_;
  States lists_;  // These are the parts that `end_part` has made.
  Charge held_;
  std::size_t fold_at_ = 0;  // The stored heaps are folded when they are this many.
  bool has_folded_ = false;
  NimSum folded_;
  std::multiset<State> unvalued_;  // These parts are folded without a value, as they may need none.
  Shortfall shortfall_;
  std::optional<BadInput> error_;
};

}  // namespace nimber
