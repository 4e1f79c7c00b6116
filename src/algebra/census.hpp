// The positions that a count ranges over: some number of parts of one game, each of a listed size.
#pragma once

#include "algebra/tuples.hpp"
#include "model/definition.hpp"

namespace nimber {

struct Census {
  SizeLists sizes;
  Natural states;  ///< How many states those sizes give.
  Tuples tuples;
  Natural modulus;   ///< Counts are taken modulo this.
  Natural step = 1;  ///< The sizes go up by this, from the first of each range.

  /// Counts the lost positions from the tally of the states' values. In misère play the game must
  /// be tame.
  Natural lost_by_values(const Tally& tally, Play play) const;
};

/// Calls `visit` on each state of the game that the sizes give, in order.
void each_state(const Definition& game, const SizeLists& sizes,
                const std::function<void(const State&)>& visit, const Natural& step = 1);
/// The same for the plain tuples of sizes. With `is_sorted`, it skips those that do not ascend.
void each_tuple(const SizeLists& sizes, const Natural& step, bool is_sorted,
                const std::function<void(const State&)>& visit);

}  // namespace nimber
