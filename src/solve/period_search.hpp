// The search for the pattern that a game's values settle into.
#pragma once

#include <string_view>

#include "solve/solver.hpp"

namespace nimber {

struct PeriodFindings {
  std::optional<Period> proved;
  std::optional<ApparentPeriod> apparent;
  bool provable = true;  ///< whether any theorem could prove a period
  Word computed = 0;     ///< heaps
  Value largest = 0;     ///< among the computed values
  Word largest_at = 0;
  std::optional<RareSummary> rare;
  Shortfall shortfall;
};

/// Refuses a game whose heaps are not independent single numbers, naming the `command`.
void require_single_heaps(const Definition& game, std::string_view command);

PeriodFindings search_period(Solver& solver, const GamePtr& game, const PeriodOptions& options);

}  // namespace nimber
