#include "games/structures/regions.hpp"

#include <map>

namespace nimber {
namespace {

using RegionForm = std::vector<Region::Place>;

/// Fills in the box of a region whose places ascend, and moves them to its corner.
void fit_box(Region& region) {
  Cell left = ~Cell{0};
  for (const Region::Place& place : region.places) left = std::min(left, place.column);
  const Cell top = region.places[0].row;
  region.corner = {top, left};
  for (auto& [row, column] : region.places) {
    row -= top;
    column -= left;
    region.columns = std::max(region.columns, column + 1);
  }
  region.rows = region.places.back().row + 1;
}

/// A half turn pairs off the cells, and the neighbouring pairs too. So a cell is its own image, or
/// touches it, exactly when one of those numbers is odd.
bool has_mirror_strategy(const Region& region) {
  const auto is_image = [&](Region::Place a, Region::Place b) {
    return a.row + b.row + 1 == region.rows && a.column + b.column + 1 == region.columns;
  };
  return region.places.size() % 2 == 0 && region.pairs % 2 == 0 &&
         std::equal(region.places.begin(), region.places.end(), region.places.rbegin(), is_image);
}

/// The least list of places among the region's eight turns and flips.
RegionForm least_form(const Region& region) {
  RegionForm least = region.places;
  for (unsigned way = 1; way < 8; ++way) {
    RegionForm image = region.places;
    for (auto& [row, column] : image) {
      if ((way & 1) != 0) row = region.rows - 1 - row;
      if ((way & 2) != 0) column = region.columns - 1 - column;
      if ((way & 4) != 0) std::swap(row, column);
    }
    std::sort(image.begin(), image.end());
    least = std::min(least, image);
  }
  return least;
}

}  // namespace

Regions regions_of(Taken taken, Words board) {
  // The board gets a frame of taken cells, so that each free cell has four neighbours.
  const auto columns = static_cast<Cell>(board[1]);
  const Cell width = columns + 1;
  constexpr Cell is_taken = ~Cell{0};
  constexpr Cell is_unseen = is_taken - 1;
  std::vector<Cell> region_at((board[0] + 2) * width, is_taken);
  const auto each_free_cell = [&](auto visit) {
    Cell row = 0;
    for (const Word cell : board.subspan(2)) {
      while (cell >= Word{row + 1} * columns) ++row;
      visit(Region::Place{row, Cell(cell) - row * columns}, Cell(cell) + row + width);
    }
  };
  each_free_cell([&](Region::Place, Cell at) { region_at[at] = is_unseen; });
  Regions regions;
  std::vector<Cell> waiting;
  each_free_cell([&](Region::Place place, Cell at) {
    if (region_at[at] == is_unseen) {
      region_at[at] = regions.size();
      regions.emplace_back();
      waiting.push_back(at);
    }
    while (!waiting.empty()) {
      const Cell from = waiting.back();
      waiting.pop_back();
      for (const Cell to : {from - width, from - 1, from + 1, from + width}) {
        if (region_at[to] != is_unseen) continue;
        region_at[to] = region_at[at];
        waiting.push_back(to);
      }
    }
    Region& region = regions[region_at[at]];
    region.places.push_back(place);
    for (const Cell to : {at + 1, at + width}) region.pairs += region_at[to] != is_taken ? 1 : 0;
  });
  if (taken == Taken::pair) {
    std::erase_if(regions, [](const Region& region) { return region.pairs == 0; });
  }
  for (Region& region : regions) fit_box(region);
  return regions;
}

Regions without_symmetric(Regions regions) {
  std::erase_if(regions, has_mirror_strategy);
  std::map<std::size_t, std::size_t> counts;
  for (const Region& region : regions) ++counts[region.places.size()];
  Regions left;
  std::map<RegionForm, Region> unpaired;
  for (Region& region : regions) {
    // A region whose size no other has is spared the work of finding its form.
    if (is_small(region) || counts[region.places.size()] == 1) {
      left.push_back(std::move(region));
    } else if (const auto [same, is_new] = unpaired.try_emplace(least_form(region), region);
               !is_new) {
      unpaired.erase(same);
    }
  }
  for (auto& [form, region] : unpaired) left.push_back(std::move(region));
  return left;
}

bool is_too_large_for_all_moves(Taken taken, const Region& region) {
  // The work grows with the cells and with their pairs, and more slowly on a narrow board. The
  // limits are on the sum of those two, for a board that is 1, 2, 3 or more cells across.
  constexpr Word in_cram[] = {1000, 250, 125, 107};
  constexpr Word in_node_kayles[] = {1000, 1000, 240, 175};
  const Cell across = std::min({region.rows, region.columns, Cell{4}});
  const Word cells = region.places.size();
  const bool is_nearly_a_tree = cells <= 64 && region.pairs <= cells + 4;
  return !is_nearly_a_tree &&
         cells + region.pairs > (taken == Taken::pair ? in_cram : in_node_kayles)[across - 1];
}

bool is_too_large_for_a_value(Taken taken, const Region& region) {
  constexpr Word most_cells = 2000;
  const Word most_cycles =
      taken == Taken::pair ? 49 : 81;  // Those are the cycles of 8x8 and 10x10.
  const Word cycles = region.pairs + 1 - region.places.size();
  return region.places.size() > most_cells ||
         (std::min(region.rows, region.columns) > 3 && cycles > most_cycles);
}

}  // namespace nimber
