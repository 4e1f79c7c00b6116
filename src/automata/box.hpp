// The members of an automaton that lie in a box: a list of ranges for each of some tracks. A box up
// to 10^18 is not made an automaton itself, which on three tracks would have millions of nodes.
// Instead its numbers are all written with one length, and are walked through digit by digit. So
// the time depends on the digits, and not on the size of the ranges.
#pragma once

#include <nimber/answer.hpp>

#include "automata/atoms.hpp"

namespace nimber {

/// The ranges of a track ascend, and neither overlap nor touch.
using Box = std::map<Track, std::vector<Range>>;

/// Some things that each have an amount: how many they are, and the sum, the least or the greatest
/// of their amounts. The amount is 0 if there are none.
struct Aggregate {
  Natural count = 0;
  Signed amount = {};

  void add(const Aggregate& more, Reduction reduction);
};

/// Goes over the members in the box, and gives each the amount of a linear form in its numbers. A
/// track that the box lacks is unbounded, but the boxed numbers must allow it only finitely many.
Aggregate aggregate_in(const Dfa& set, const Box& box, const Linear& form, Reduction reduction);
inline Natural count_in(const Dfa& set, const Box& box) {
  return aggregate_in(set, box, {}, Reduction::sum).count;
}

/// Visits the members in a box that has all the set's tracks, for as long as `visit` says so. They
/// come like the rows of a table: by their number on the lowest track, then on the next, and so on.
/// Returns false if `visit` has stopped it.
bool each_member_in(const Dfa& set, const Box& box, const std::function<bool(Numbers)>& visit);

}  // namespace nimber
