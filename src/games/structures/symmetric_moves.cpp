#include "games/structures/symmetric_moves.hpp"

namespace nimber {

SymmetricMoves::SymmetricMoves(Taken taken, Words board, Meter& meter)
    : taken_(taken),
      meter_(meter),
      columns_(board[1]),
      regions_(regions_of(taken, board)),
      region_at_(board[0] * board[1]) {
  meter_.tick(16 * board.size());
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    for (const Region::Place place : regions_[i].places) {
      region_at_[cell_of(regions_[i], place)] = i;
    }
  }
  for (Region& region : without_symmetric(regions_)) {
    unmatched_cells_ += is_small(region) ? 0 : region.places.size();
    (is_small(region) ? small_ : unmatched_).push_back(std::move(region));
  }
}

std::optional<Regions> SymmetricMoves::after(const std::vector<Word>& cells) {
  const std::size_t index = region_at_[cells[0]];
  const Region& region = regions_[index];
  // The region and its pieces must have enough cells to match all that are unmatched.
  if (2 * region.places.size() < unmatched_cells_) return std::nullopt;
  meter_.tick(128 + 8 * region.places.size());
  const auto [known, is_new] = with_a_copy_.try_emplace(index, unmatched_);
  if (is_new) {
    known->second.push_back(region);
    known->second = without_symmetric(std::move(known->second));
  }
  Regions left = pieces_of(region, cells);
  left.insert(left.end(), known->second.begin(), known->second.end());
  left = without_symmetric(std::move(left));
  return all_of(left, is_small) ? std::optional(std::move(left)) : std::nullopt;
}

Regions SymmetricMoves::pieces_of(const Region& region, const std::vector<Word>& gone) const {
  std::vector<Word> box{region.rows, region.columns};
  box.reserve(2 + region.places.size());
  for (const Region::Place place : region.places) {
    if (has_item(gone, cell_of(region, place))) continue;
    box.push_back(Word{place.row} * region.columns + place.column);
  }
  Regions pieces = regions_of(taken_, box);
  for (Region& piece : pieces) {
    piece.corner.row += region.corner.row;
    piece.corner.column += region.corner.column;
  }
  return pieces;
}

}  // namespace nimber
