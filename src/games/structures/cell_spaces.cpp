#include "games/structures/cell_spaces.hpp"

#include "games/structures/adjacency.hpp"
#include "search/shapes/large_shapes.hpp"

namespace nimber {
namespace {

constexpr Word bytes_of_a_space = 4096;

std::vector<std::vector<Cell>> components_of(const Adjacency& graph) {
  std::vector<std::vector<Cell>> components;
  std::vector<bool> is_seen(graph.size());
  for (Cell first = 0; first < graph.size(); ++first) {
    if (is_seen[first]) continue;
    std::vector<Cell>& component = components.emplace_back(1, first);
    is_seen[first] = true;
    for (std::size_t done = 0; done < component.size(); ++done) {
      for (const auto end : graph.ends_at(component[done])) {
        const Cell other = graph.vertex_at(end ^ 1);
        if (!is_seen[other]) component.push_back(other);
        is_seen[other] = true;
      }
    }
  }
  return components;
}

/// The ends of the edges between a region's cells, with a loop at each. A cell is named by its
/// place on the board, so that it keeps its name from move to move and no two regions share one.
std::vector<Word> edges_of(const Region& region) {
  const auto name = [&](Region::Place place) {
    return Word{region.corner.row + place.row} << 32 | (region.corner.column + place.column);
  };
  std::vector<Word> ends;
  for (const Region::Place from : region.places) {
    for (const Region::Place to :
         {from, {from.row, from.column + 1}, {from.row + 1, from.column}}) {
      if (!std::binary_search(region.places.begin(), region.places.end(), to)) continue;
      ends.insert(ends.end(), {name(from), name(to)});
    }
  }
  return ends;
}

}  // namespace

std::vector<CellSpaces::Placed> CellSpaces::of_board(Word rows, Word columns,
                                                     const Regions& regions) {
  std::vector<Placed> placed;
  for (const Region& region : regions) add_region(rows, columns, region, placed);
  return placed;
}

/// A region goes to the grid of its board, or else to a grid of its own height. One that fits no
/// grid is a graph if it is sparse. If it is dense, its shapes will soon fit one, and so it goes to
/// the large shapes of its board.
void CellSpaces::add_region(Word rows, Word columns, const Region& region,
                            std::vector<Placed>& placed) {
  meter_.tick(64 * region.places.size());
  auto height = static_cast<Cell>(std::min(rows, columns));
  auto width = static_cast<Cell>(std::max(rows, columns));
  const auto [shorter, longer] = std::minmax(region.rows, region.columns);
  const bool is_sparse =
      region.places.size() <= 64 && 4 * region.places.size() < 3 * shorter * longer;
  if (height * width > 64 && shorter * longer <= 64) {
    height = shorter;
    width = longer;
  } else if (height * width > 64 && is_sparse) {
    for (const Placed& shape : of_graph(edges_of(region))) placed.push_back(shape);
    return;
  }
  const bool fits_a_word = height * width <= 64;
  Space*& space = boards_[{height, fits_a_word ? 0 : width}];
  if (space == nullptr) {
    held_.add(bytes_of_a_space);
    std::unique_ptr<CellShapes> shapes;
    if (fits_a_word) {
      shapes = std::make_unique<GridShapes>(Grid(taken_, play_, height));
    } else {
      shapes = std::make_unique<LargeShapes>(taken_, play_, height, width, meter_);
    }
    space = &spaces_.emplace_back(Space{std::move(shapes)});
  }
  // A space is never taller than it is wide. So the regions of a tall board are turned on their
  // side if that fits, and those of a wide board only if they must be.
  const bool is_turned = rows > columns ? region.columns <= height : region.rows > height;
  std::vector<Cell> cells;
  cells.reserve(region.places.size());
  for (const auto [row, column] : region.places) {
    cells.push_back(is_turned ? row * height + column : column * height + row);
  }
  add_shapes(*space, cells, placed);
}

std::vector<CellSpaces::Placed> CellSpaces::of_graph(Words ends) {
  meter_.tick(64 * ends.size());
  const Adjacency graph({ends.begin(), ends.end()}, false);
  std::vector<Placed> placed;
  for (std::vector<Cell>& component : components_of(graph)) {
    if (!has_a_home(graph, component)) make_home(graph, component);
    Space& space = *homes_.at(graph.name(component[0])).space;
    for (Cell& vertex : component) vertex = homes_.at(graph.name(vertex)).cell;
    add_shapes(space, component, placed);
  }
  return placed;
}

/// Whether the component is a part of a graph that has a space already, with just the same edges.
bool CellSpaces::has_a_home(const Adjacency& graph, const std::vector<Cell>& component) {
  const auto first = homes_.find(graph.name(component[0]));
  std::vector<Cell> cells;
  for (const Cell vertex : component) {
    meter_.tick(32);
    const auto home = homes_.find(graph.name(vertex));
    if (home == homes_.end() || home->second.space != first->second.space) return false;
    cells.push_back(home->second.cell);
  }
  std::sort(cells.begin(), cells.end());
  return all_of(component, [&](Cell vertex) {
    const Home& home = homes_.at(graph.name(vertex));
    std::vector<Cell> before = (*home.neighbours)[home.cell];
    std::erase_if(before,
                  [&](Cell cell) { return !std::binary_search(cells.begin(), cells.end(), cell); });
    return before == neighbours_in(homes_, graph, vertex);
  });
}

void CellSpaces::make_home(const Adjacency& graph, const std::vector<Cell>& component) {
  Word ends = 0;
  for (const Cell vertex : component) ends += graph.ends_at(vertex).size();
  held_.add(bytes_of_a_space + 160 * component.size() + 8 * ends);
  Homes homes;
  for (Cell cell = 0; cell < component.size(); ++cell) {
    meter_.tick(32);
    homes[graph.name(component[cell])].cell = cell;
  }
  Neighbours& neighbours = graphs_.emplace_back();
  for (const Cell vertex : component) neighbours.push_back(neighbours_in(homes, graph, vertex));
  std::unique_ptr<CellShapes> shapes;
  if (component.size() <= 64) {
    shapes = std::make_unique<GraphShapes>(taken_, neighbours);
  } else {
    shapes = std::make_unique<LargeShapes>(taken_, neighbours, meter_);
  }
  Space& space = spaces_.emplace_back(Space{std::move(shapes)});
  // Nothing can fail from here on, so no vertex is left with half a home.
  for (const auto& [name, home] : homes) homes_[name] = {&space, &neighbours, home.cell};
}

/// The cells of a vertex's neighbours, ascending.
std::vector<Cell> CellSpaces::neighbours_in(const Homes& homes, const Adjacency& graph,
                                            Cell vertex) {
  meter_.tick(32 * graph.ends_at(vertex).size());
  std::vector<Cell> cells;
  for (const auto end : graph.ends_at(vertex)) {
    const Cell other = graph.vertex_at(end ^ 1);
    if (other != vertex) cells.push_back(homes.at(graph.name(other)).cell);
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

void CellSpaces::add_shapes(Space& space, std::span<const Cell> cells,
                            std::vector<Placed>& placed) {
  Buffer<ShapeLeft> left(meter_);
  space.shapes->split(cells, left);
  for (const ShapeLeft& part : left) placed.push_back({&space, part.shape});
}

Word CellSpaces::value(Placed placed) {
  try {
    return search_of(*placed.space).value(placed.shape);
  } catch (const ShapeSearch::Stuck&) {
    return value_if_stuck(placed);
  }
}

bool CellSpaces::has_value(Placed placed, Word value) {
  // A value cannot pass the number of moves that a game lasts.
  if (value > placed.space->shapes->size(placed.shape)) return false;
  try {
    return search_of(*placed.space).has_value(placed.shape, value);
  } catch (const ShapeSearch::Stuck&) {
    return value_if_stuck(placed) == value;
  }
}

Word CellSpaces::value_if_stuck(Placed placed) {
  Space& space = *placed.space;
  if (!space.if_stuck) space.if_stuck = std::make_unique<EveryValueSearch>(*space.shapes, meter_);
  return space.if_stuck->value(placed.shape);
}

/// The search before this one is dropped if it holds much of the memory.
ShapeSearch& CellSpaces::search_of(Space& space) {
  if (last_searched_ != nullptr && last_searched_ != &space && last_searched_->search &&
      last_searched_->search->bytes() > meter_.bytes_left() / 2) {
    last_searched_->search.reset();
  }
  last_searched_ = &space;
  if (!space.search) space.search = std::make_unique<ShapeSearch>(*space.shapes, meter_);
  return *space.search;
}

}  // namespace nimber
