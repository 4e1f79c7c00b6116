// A set of heaps that repeats, such as the lost heaps of a game with a period. It is kept as
// ranges, so its period may be far too long for an automaton: take:1..10^9 needs just one range.
#pragma once

#include "automata/box.hpp"

namespace nimber {

struct PeriodicSet {
  Natural start;   ///< The first round begins at this heap.
  Natural length;  ///< Each round has this many heaps.
  /// The members up to the end of the first round. They ascend, and no range has heaps on both
  /// sides of `start`.
  std::vector<Range> members = {};

  /// Adds members that are above all those so far.
  void add(const Range& heaps);
  PeriodicSet complement() const;

  /// The least member from this heap on.
  std::optional<Natural> first_from(const Natural& heap) const;
  /// Gives each member among the sizes the amount `factor` * heap + `constant`.
  Aggregate aggregate(const Range& sizes, const Signed& factor, const Signed& constant,
                      Reduction reduction, Meter& meter) const;
  /// The set on track 0. Throws TooLarge for a long period. Not in the Fibonacci base.
  Dfa automaton(Numeration& system) const;
};

}  // namespace nimber
