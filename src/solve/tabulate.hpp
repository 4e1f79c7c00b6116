// The rows of a table: every state in some ranges, with its value and winner.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Refuses a game without states of a fixed size, and ranges that do not fit them.
void check_table(const Ruleset& game, const std::vector<Range>& ranges,
                 const TableOptions& options);

/// Throws OutOfBudget, after the rows that it could give.
void tabulate(Solver& solver, const GamePtr& game, const std::vector<Range>& ranges,
              const TableOptions& options, const std::function<void(const Row&)>& visit);

}  // namespace nimber
