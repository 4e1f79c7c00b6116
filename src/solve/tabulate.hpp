// What a table needs beside its rows, which `Solver::tabulate` gives.
#pragma once

#include "techniques/selection.hpp"

namespace nimber {

/// Lets a table skip rows that its caller would drop. It need not skip them all.
struct RowsWanted {
  bool only_lost = false;
  std::optional<PositionExpression> condition = {};  ///< It counts only with `only_lost`.
};

/// Refuses a game whose states cannot be listed, and ranges or options that do not fit the game.
void check_table(const Definition& game, const std::vector<Range>& ranges,
                 const TableOptions& options);

/// A proved period, with the values up to the end of its first round.
struct Cycle {
  Period period;
  State values;
};

/// Takes a brief look for a period, past the rows of a table if need be. The values are left out
/// if the period is longer than `longest`.
std::optional<Cycle> short_cycle(const Definition& game, Word longest);

}  // namespace nimber
