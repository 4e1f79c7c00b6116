// Finds the moves after which all regions of a board but the small ones cancel by symmetry.
//
// A move turns one region into some pieces. Two copies of a region cancel, so that is the same as
// to add the region once more, and its pieces. Each move thus costs only as much as its own region.
#pragma once

#include <map>

#include "games/structures/regions.hpp"

namespace nimber {

class SymmetricMoves {
 public:
  SymmetricMoves(Taken taken, Words board, Meter& meter);

  /// The small regions of the board, before any move.
  const Regions& small_regions() const { return small_; }
  /// If to take these cells is such a move, this gives more small regions. The board then has the
  /// value of those and `small_regions` together.
  std::optional<Regions> after(const std::vector<Word>& cells);

 private:
  Word cell_of(const Region& region, Region::Place place) const {
    return (region.corner.row + place.row) * columns_ + region.corner.column + place.column;
  }
  Regions pieces_of(const Region& region, const std::vector<Word>& gone) const;

  Taken taken_;
  Meter& meter_;
  Word columns_;
  Regions regions_;
  std::vector<std::size_t> region_at_;  // This gives each free cell its index in `regions_`.
  Regions small_;
  Regions unmatched_;  // These are the larger regions that do not cancel before the move.
  std::size_t unmatched_cells_ = 0;
  std::map<std::size_t, Regions> with_a_copy_;  // The same, with one more copy of some region.
};

}  // namespace nimber
