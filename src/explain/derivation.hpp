// How the value of one part was found, in steps.
#pragma once

#include "solve/working.hpp"

namespace nimber {

inline constexpr const char* reply_by_symmetry =
    "Each region is its own image under a half turn, or has a partner of the same form. Whatever "
    "is played in one, its image is still free, and is the reply.";

/// There are no steps where the value is simply the size of the heap. Throws OutOfBudget.
Steps derive_value(const Part& part, const PartWorking& working, Meter& meter);

/// There are no steps unless the finding rests on a pattern.
Steps derive_by_pattern(const Part& part, const Finding& finding);

/// The labels of the first parts, where play may loop, and how they add up.
Steps derive_labels(const Parts& parts, const std::vector<PartWorking>& workings);

}  // namespace nimber
