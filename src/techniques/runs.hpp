// Shortens a position of countless heaps to one of the same value. In normal play equal parts
// cancel in pairs, and the values of a range of heaps have a nim-sum that a formula or a period
// gives without going through them.
#pragma once

#include "techniques/planner.hpp"

namespace nimber {

struct ShortenedRuns {
  State heaps;
  Natural nim_sum = 0;  ///< This is the value of the ranges that `heaps` leaves out.
};

/// The query must be for normal play. It says whether draws and guesses are allowed.
ShortenedRuns shortened(Planner& planner, const Query& query, const Definition& game,
                        const Runs& runs);

}  // namespace nimber
