// The one way into the solving code, for the commands, the page, a match and the public Context.
// Each method is defined in the file of its task. Answers, tables and counts go to the planner as
// queries. A period, a quotient and a proof name their own method, so they run that directly.
// Each starts the clock afresh, and what it finds is kept for later calls.
#pragma once

#include "solve/counting.hpp"
#include "solve/formulas.hpp"
#include "solve/periods.hpp"
#include "solve/proving.hpp"
#include "solve/solution.hpp"
#include "solve/tabulate.hpp"

namespace nimber {

class Solver {
 public:
  explicit Solver(Budget budget = {}) : planner_(std::move(budget)) {}

  /// Throws for bad input and when cancelled. If the budget ends, the solution says so.
  Solution solve(const Sum& sum, const Question& question);
  /// Visits the rows of a table, and returns the game's period if one is proved by then. If the
  /// budget ends, it throws OutOfBudget after the rows that it could give.
  std::optional<Period> tabulate(const GamePtr& game, const std::vector<Range>& ranges,
                                 const TableOptions& options,
                                 const std::function<void(const Row&)>& visit,
                                 const RowsWanted& wanted = {});
  /// The same for the states that `next` gives, one at a time, until it returns false.
  void tabulate_each(const GamePtr& game, const std::function<bool(State&)>& next,
                     const TableOptions& options, const std::function<void(const Row&)>& visit);
  /// Counts the starting positions that each player wins, or with a measure gives that of them.
  /// `names` stands for the names in the options. Throws OutOfBudget.
  CountFindings count(const GamePtr& game, const CountOptions& options, const Bindings& names,
                      const std::optional<Measure>& measure);
  /// Looks for the period of a game's values in normal play.
  PeriodFindings period(const GamePtr& game, const PeriodOptions& options);
  /// Grows a game's misère quotient until its period is proved, or up to `max_heap`.
  QuotientFindings quotient(const GamePtr& game, std::optional<Word> max_heap);
  /// Finds a game's pattern, or judges the user's formula, whose names are bound by `names`.
  ProofFindings prove(const GamePtr& game, const ProofOptions& options, const Bindings& names);
  /// Looks for a short formula of a game's lost states or values.
  FormulaFindings formula(const GamePtr& game, const FormulaOptions& options,
                          const Bindings& names);
  /// Looks for a short formula that fits the user's own table.
  FormulaFindings formula(formula::Table table);
  /// Takes a brief look for a formula that holds at just the lost states of a pattern. It is empty
  /// if there is none. The clock runs on.
  std::string formula_of_pattern(const Definition& game, const Pattern& pattern);

  /// The budget is for the callers' own work too, such as reading a position or writing an answer.
  Meter& meter() { return planner_.meter; }

 private:
  friend class Fold;  // A stream solves each position while its heaps are still being read.

  Planner planner_;
};

}  // namespace nimber
