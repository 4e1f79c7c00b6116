// From the values of the parts to the winner and the winning moves of their sum.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

struct Question : SolveOptions {
  bool value = true;  ///< false spares the work where the winner is easier than the value
  /// Writes each move as it is found, so that the budget covers the writing too.
  std::string (*write_move)(const Sum&, const Parts&, const Choice&) = nullptr;
};

struct Solution : Answer {
  std::vector<Choice> choices;          ///< the same moves, by part
  std::vector<std::string> move_texts;  ///< and as `Question::write_move` gave them
  Shortfall shortfall;                  ///< the cause behind `reason`
};

/// The values of a sum, as far as they decide it.
class NimSum {
 public:
  void add(const Natural& value) {
    sum_ = sum_ ^ value;
    large_ += value > 1 ? 1 : 0;
  }
  /// Faster, but `without` cannot take these out again.
  void add(Words values);
  /// The sum without one of its values.
  NimSum without(const Natural& value) const;

  const Natural& sum() const { return sum_; }
  bool has_large() const { return large_ != 0; }
  /// The value that one more part must have for the player to move to lose. Misère play of tame
  /// games is as normal play while some value is 2 or more (Bouton, Ferguson).
  Natural losing_complement(Play play) const {
    return play == Play::misere && !has_large() ? sum_ ^ 1 : sum_;
  }
  bool wins(Play play) const { return losing_complement(play) != 0; }

 private:
  Natural sum_;
  Word large_ = 0;
};

/// Whether the player to move wins these parts beside others, whose values are known.
bool wins_beside(Solver& solver, const Parts& parts, Play play, NimSum others);

/// Whether values decide these parts in this kind of play.
bool values_decide(const Parts& parts, Play play);

/// Starts the solver's clock. It throws for bad input and when cancelled, but not for the budget.
Solution solve(Solver& solver, const Sum& sum, const Question& question);
/// The same as a part of a larger task, whose clock runs on.
Solution solve_on(Solver& solver, const Sum& sum, const Question& question);

}  // namespace nimber
