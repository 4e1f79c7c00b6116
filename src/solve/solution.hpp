// From the elements of the parts to the winner and the winning moves of their sum.
#pragma once

#include "algebra/algebra.hpp"
#include "solve/solver.hpp"

namespace nimber {

struct Question : SolveOptions {
  bool value = true;  ///< false spares the work where the winner is easier than the value
  /// Writes each move as it is found, so that the budget covers the writing too.
  std::function<std::string(const Sum&, const Parts&, const Choice&)> write_move = nullptr;
  bool counts_moves = false;  ///< goes through all winning moves, though it keeps only the first
  bool seeks_more = true;     ///< false stops at the last move wanted, and spoils `more_moves`
  bool hastens = false;  ///< where play may loop, lists just a winning move that makes progress
};

struct Solution : Answer {
  std::vector<Choice> choices;          ///< the same moves, by part
  std::vector<std::string> move_texts;  ///< and as `Question::write_move` gave them
  Word moves_counted = 0;
  Shortfall shortfall;  ///< the cause behind `reason`
};

/// Starts the solver's clock. It throws for bad input and when cancelled, but not for the budget.
Solution solve(Solver& solver, const Sum& sum, const Question& question);
/// The same as a part of a larger task, whose clock runs on.
Solution solve_on(Solver& solver, const Sum& sum, const Question& question);

/// The elements of some parts, added up no further than their winner needs.
class Total {
 public:
  /// `others` stands for more parts, which are added already. Throws OutOfBudget.
  Total(Solver& solver, Algebra& algebra, std::span<const Part> parts, Element others = {});

  Winner winner() { return left_out_ ? Winner::first : algebra_.winner(sum_); }
  /// In normal play, the place of a won part that was not valued, because all the others cancel.
  std::optional<std::size_t> left_out() const { return left_out_; }
  /// Whether that part has no move, or cancels an equal one.
  bool is_idle(std::size_t place) const { return place < idle_.size() && idle_[place]; }
  /// With that part too.
  const Element& sum();
  /// None for an infinite label.
  std::optional<Natural> value() {
    const bool is_infinite = algebra_.kind() == Algebra::Kind::loopy && sum().tag != 0;
    return is_infinite ? std::nullopt : std::optional(sum().value);
  }
  Method method() const { return method_; }

 private:
  void add(const Part& part);
  void find_idle_parts(Meter& meter);

  Algebra& algebra_;
  std::span<const Part> parts_;
  std::vector<bool> idle_;
  Element sum_;
  std::optional<std::size_t> left_out_;
  Method method_ = Method::theorem;
};

}  // namespace nimber
