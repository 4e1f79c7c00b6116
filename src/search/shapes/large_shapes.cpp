#include "search/shapes/large_shapes.hpp"

#include <queue>

#include "search/shapes/table.hpp"

namespace nimber {
namespace {

Neighbours neighbours_on_a_board(Cell rows, Cell columns) {
  Neighbours neighbours(std::size_t{rows} * columns);
  const auto join = [&](Cell a, Cell b) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  };
  for (Cell cell = 0; cell < neighbours.size(); ++cell) {
    if (cell >= rows) join(cell - rows, cell);
    if (cell % rows != 0) join(cell - 1, cell);
  }
  return neighbours;
}

/// A cell whose colour is as rare as any, since that leaves the fewest choices for its image.
Cell cell_of_rarest_colour(const std::vector<Cell>& cells,
                           const std::vector<std::uint16_t>& colours) {
  std::array<std::uint32_t, 256> counts{};
  for (const Cell cell : cells) ++counts[colours[cell] >> 8];
  return *std::min_element(cells.begin(), cells.end(), [&](Cell a, Cell b) {
    return counts[colours[a] >> 8] < counts[colours[b] >> 8];
  });
}

}  // namespace

LargeShapes::LargeShapes(Taken taken, Neighbours neighbours, Meter& meter)
    : taken_(taken), neighbours_(std::move(neighbours)), meter_(meter) {
  Word ends = 0;
  for (std::vector<Cell>& around : neighbours_) {
    std::sort(around.begin(), around.end());
    ends += around.size();
  }
  held_.add(96 * Word{neighbours_.size()} + 8 * ends);
  is_present_.resize(neighbours_.size());
  images_.resize(neighbours_.size());
  for (Coloured& coloured : coloured_) coloured.colours.resize(neighbours_.size());
}

LargeShapes::LargeShapes(Taken taken, Play play, Cell rows, Cell columns, Meter& meter)
    : LargeShapes(taken, neighbours_on_a_board(rows, columns), meter) {
  rows_ = rows;
  grid_.emplace(Grid(taken, play, std::min(rows, Cell{8})));
}

unsigned LargeShapes::size(Shape shape) {
  return is_stored(shape) ? store_.result(entry_of(shape)) : grid_->size(shape);
}

void LargeShapes::estimate(std::span<Candidate> candidates) {
  for (Candidate& candidate : candidates) {
    if (is_stored(candidate.shape)) {
      // Its cost is doubled, so that it comes after a shape of its size that fits a word.
      Shapes::estimate({&candidate, 1});
      candidate.cost *= 2;
    } else {
      grid_->estimate({&candidate, 1});
    }
  }
}

/// To list the moves of a stored shape takes too long to be worth a look.
LookAhead LargeShapes::look_ahead(Shape shape) const {
  return is_stored(shape) ? LookAhead{.fewest_moves = SIZE_MAX} : grid_->look_ahead(shape);
}

void LargeShapes::split(std::span<const Cell> cells, Buffer<ShapeLeft>& left) {
  std::fill(is_present_.begin(), is_present_.end(), 0);
  for (const Cell cell : cells) is_present_[cell] = 1;
  split_present(cells, 0, left);
}

std::size_t LargeShapes::list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) {
  if (!is_stored(shape)) return grid_->list_options(shape, left, meter);
  const std::vector<Cell> cells = cells_of(shape);
  // A walk for a twin, or a listing that was cut off, may have left marks.
  std::fill(is_present_.begin(), is_present_.end(), 0);
  meter.tick(is_present_.size() / 64);
  std::uint32_t options = 0;
  const auto take = [&](Cell cell, std::span<const Cell> others) {
    for (const Cell kept : cells) is_present_[kept] = 1;
    is_present_[cell] = 0;
    for (const Cell other : others) is_present_[other] = 0;
    split_present(cells, options++, left);
  };
  for (const Cell cell : cells) {
    if (taken_ == Taken::neighbourhood) {
      take(cell, neighbours_[cell]);
      continue;
    }
    for (const Cell& other : neighbours_[cell]) {
      if (other > cell && std::binary_search(cells.begin(), cells.end(), other)) {
        take(cell, {&other, 1});
      }
    }
  }
  return options;
}

/// Adds the components of those of the cells that are marked as present, and clears their marks.
void LargeShapes::split_present(std::span<const Cell> cells, std::uint32_t option,
                                Buffer<ShapeLeft>& left) {
  std::size_t lone_cells = 0;
  for (const Cell first : cells) {
    if (std::exchange(is_present_[first], 0) == 0) continue;
    component_.assign(1, first);
    Word steps = 16;
    for (std::size_t done = 0; done < component_.size(); ++done) {
      const std::vector<Cell>& around = neighbours_[component_[done]];
      steps += 2 + around.size() / 2;
      for (const Cell other : around) {
        if (std::exchange(is_present_[other], 0) != 0) component_.push_back(other);
      }
    }
    meter_.tick(steps);
    lone_cells += component_.size() == 1 ? 1 : 0;
    if (component_.size() > 1) add_component(option, left);
  }
  // A lone cell is in no pair. In Node Kayles it is one move, and two such cancel even in misère
  // play.
  if (taken_ == Taken::neighbourhood && lone_cells % 2 == 1) {
    component_.assign(1, 0);
    add_component(option, left);
  }
}

void LargeShapes::add_component(std::uint32_t option, Buffer<ShapeLeft>& left) {
  if (!grid_ || !slide_to_the_corner()) return left.push_back({stored_component(), option});
  Word cells = 0;
  for (const Cell cell : component_) {
    cells |= Word{1} << (cell / rows_ * grid_->grid().rows + cell % rows_);
  }
  grid_->split_word(cells, option, left);
}

/// Moves the component to the board's first row and column, and returns whether it fits the grid.
bool LargeShapes::slide_to_the_corner() {
  Cell top = rows_;
  Cell bottom = 0;
  for (const Cell cell : component_) {
    top = std::min(top, cell % rows_);
    bottom = std::max(bottom, cell % rows_);
  }
  const auto [first, last] = std::minmax_element(component_.begin(), component_.end());
  const Cell width = *last / rows_ - *first / rows_ + 1;
  const Cell shift = *first / rows_ * rows_ + top;
  for (Cell& cell : component_) cell -= shift;
  return bottom - top < grid_->grid().rows && width <= 64 / grid_->grid().rows;
}

/// A shape is stored as the index of its first word that has a cell, and the words from there on.
Shape LargeShapes::stored_component() {
  const auto [first, last] = std::minmax_element(component_.begin(), component_.end());
  const Cell first_word = *first / 64;
  packed_.assign(*last / 64 - first_word + 2, 0);
  packed_[0] = first_word;
  for (const Cell cell : component_) packed_[cell / 64 - first_word + 1] |= Word{1} << cell % 64;
  const Memo::Entry entry = store_.find(packed_);
  store_.set(entry, component_.size());
  return Shape{entry} << name_shift;
}

/// The cells ascend.
std::vector<Cell> LargeShapes::cells_of(Shape shape) const {
  const Words words = store_.state(entry_of(shape));
  std::vector<Cell> cells;
  for (std::size_t i = 1; i < words.size(); ++i) {
    for (Word bits = words[i]; bits != 0; bits &= bits - 1) {
      cells.push_back(64 * (words[0] + i - 1) + std::countr_zero(bits));
    }
  }
  return cells;
}

Shape LargeShapes::twin(Shape shape, ShapeTable& table) {
  if (!is_stored(shape)) {
    // By a clash of hashes, the grid might take the name of a stored shape for a set of cells.
    const Shape twin = grid_->twin(shape, table);
    return is_stored(twin) ? shape : twin;
  }
  colour(shape, coloured_[0]);
  return table.twin(shape, coloured_[0].hash, [&](Shape other) {
    if (!is_stored(other)) return false;
    colour(other, coloured_[1]);
    return is_same_graph(coloured_[0], coloured_[1]);
  });
}

void LargeShapes::colour(Shape shape, Coloured& coloured) const {
  constexpr int rounds = 4;
  auto& [cells, colours, hash] = coloured;
  for (const Cell cell : cells) colours[cell] = 0;
  cells = cells_of(shape);
  std::vector<std::uint16_t> next(cells.size(), 1);
  for (int round = 0; round <= rounds; ++round) {
    for (std::size_t i = 0; i < cells.size(); ++i) colours[cells[i]] = next[i];
    for (std::size_t i = 0; i < cells.size(); ++i) {
      meter_.tick(1 + neighbours_[cells[i]].size() / 4);
      std::uint16_t around = 0;
      for (const Cell other : neighbours_[cells[i]]) around += colours[other];
      next[i] = std::max<std::uint16_t>(next_colour(next[i], around), 1);
    }
  }
  hash = 0;
  for (const std::uint16_t colour : next) hash += hash_of_colour(colour);
}

/// This is the walk of `WordShapes::is_same_graph`, on lists.
bool LargeShapes::is_same_graph(const Coloured& a, const Coloured& b) {
  constexpr Cell none = ~Cell{0};
  for (const Cell cell : a.cells) images_[cell] = none;
  std::vector<char>& is_free = is_present_;
  for (const Cell cell : b.cells) is_free[cell] = 1;
  std::queue<Cell> waiting;
  const auto pair = [&](Cell cell, const std::vector<Cell>& among) {
    meter_.tick(16 + among.size());
    const auto image = find_if(among, [&](Cell other) {
      return b.colours[other] == a.colours[cell] && is_free[other] != 0;
    });
    if (image == among.end()) return false;
    images_[cell] = *image;
    is_free[*image] = 0;
    waiting.push(cell);
    return true;
  };
  if (!pair(cell_of_rarest_colour(a.cells, a.colours), b.cells)) return false;
  while (!waiting.empty()) {
    const Cell cell = waiting.front();
    waiting.pop();
    const std::vector<Cell>& around_image = neighbours_[images_[cell]];
    std::ptrdiff_t degree = 0;
    for (const Cell other : neighbours_[cell]) {
      if (a.colours[other] == 0) continue;
      if (images_[other] == none && !pair(other, around_image)) return false;
      if (!std::binary_search(around_image.begin(), around_image.end(), images_[other])) {
        return false;
      }
      ++degree;
    }
    const auto is_in_b = [&](Cell other) { return b.colours[other] != 0; };
    if (degree != std::count_if(around_image.begin(), around_image.end(), is_in_b)) return false;
  }
  return true;
}

}  // namespace nimber
