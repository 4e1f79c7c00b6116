// The rows of a table: every state in some ranges, with its value and winner.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

/// Refuses a game without states of a fixed size, and ranges that do not fit them.
void check_table(const Definition& game, const std::vector<Range>& ranges,
                 const TableOptions& options);

/// A proved period, with the values up to its end.
struct Cycle {
  Period period;
  State values;
};

/// A brief look for a short period, past the rows of a table if need be.
std::optional<Cycle> short_cycle(const Definition& game, Word longest);

/// Throws OutOfBudget, after the rows that it could give.
void tabulate(Solver& solver, const GamePtr& game, const std::vector<Range>& ranges,
              const TableOptions& options, const std::function<void(const Row&)>& visit);

}  // namespace nimber
