// The regions of a board, which are the sets of free cells that hang together, and what symmetry
// says about them. Symmetry needs no search, and so works at any size.
#pragma once

#include "model/state.hpp"
#include "search/shapes/shapes.hpp"

namespace nimber {

struct Region {
  struct Place {
    Cell row;
    Cell column;
    auto operator<=>(const Place&) const = default;
  };

  /// The places ascend, and count from the corner of the smallest box around them.
  std::vector<Place> places;
  Place corner = {};  ///< Where that corner lies on the board.
  Cell rows = 0;
  Cell columns = 0;
  Word pairs = 0;  ///< How many pairs of its cells are neighbours.
};
using Regions = std::vector<Region>;

/// A small region is searched in a few milliseconds.
inline bool is_small(const Region& region) { return region.places.size() <= 24; }

/// The regions that have a move, on a board as cells.hpp describes it.
Regions regions_of(Taken taken, Words board);

/// Leaves out regions that the second player can win by symmetry, and that so add up to the value
/// 0: one in which each move can be answered by its image under a half turn, or two of the same
/// form. Small ones are not paired, as to search them is quicker.
Regions without_symmetric(Regions regions);

/// Whether the search would take more than some seconds to find the winning moves in this region.
bool is_too_large_for_all_moves(Taken taken, const Region& region);
/// Whether the search has no hope to find its value, however long it runs.
bool is_too_large_for_a_value(Taken taken, const Region& region);

}  // namespace nimber
