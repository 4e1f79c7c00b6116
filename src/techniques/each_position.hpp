// Answers for a selection by asking the planner about one position after another.
#pragma once

#include "techniques/selection.hpp"

namespace nimber {

class Planner;

/// Adds one position of the query's selection to its winner's aggregate, if it meets the condition.
void add_position(Planner& planner, const Query& query, const State& numbers,
                  WinnerAggregates& found);

}  // namespace nimber
