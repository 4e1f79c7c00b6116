// What it does to a picture in Hackenbush to cut an edge that lies on a cycle.
#pragma once

#include "games/structures/climb.hpp"

namespace nimber {

struct CycleCut {
  Climb::Index edge;
  Climb::Index change;  ///< The cut XORs this to the value of the vertices that the cycle fuses.
};

/// The cuts of the edge with this end, and of all edges that lie on just the same cycles. On a ring
/// those are all its edges. Together they take little more time than one.
std::vector<CycleCut> cycle_cuts(const Adjacency& graph, Word ground, const Climb& whole,
                                 Climb::Index end);

}  // namespace nimber
