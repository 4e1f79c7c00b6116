#include "search/shapes/grid.hpp"

namespace nimber {
namespace {

/// There are so many lines, `distance` bits apart, and `first` has the cells of the first.
GridAxis make_axis(unsigned lines, unsigned distance, Word first) {
  const auto cells_of = [&](unsigned from, unsigned count) {
    Word cells = 0;
    for (unsigned line = from; line < from + count; ++line) cells |= first << line * distance;
    return cells;
  };
  GridAxis axis;
  for (unsigned count = std::bit_ceil(lines) / 2; count != 0; count /= 2) {
    axis.slides.push_back({cells_of(0, count), count * distance});
  }
  // To reverse a block of lines, exchange its halves around any middle line, and reverse each half.
  std::vector<unsigned> blocks{0};
  for (unsigned length = lines; length > 1; length /= 2) {
    const unsigned apart = length - length / 2;
    Word cells = 0;
    for (const unsigned block : std::vector(blocks)) {
      cells |= cells_of(block, length / 2);
      blocks.push_back(block + apart);
    }
    axis.flips.push_back({cells, apart * distance});
  }
  return axis;
}

}  // namespace

const GridOrder& fitted_order(Taken taken) {
  static constexpr GridOrder cram{
      {35, 29, -8, 26, 17, -27, -2, -6, -4, -124, 210, 22, 15, 40, -13, -16, -3, -5, 0, -10, 3, -2},
      {38, -1.488, 2337, 1.158, 27.07}};
  static constexpr GridOrder node_kayles{
      {41, 17, 4, 7, 0, -2, -1, -3, 3, -83, 103, 21, 31, -11, 2, 1, -20, 22, -17, -11, 16, 0},
      {32, 1.684, 1386, 0.8574, -78.71}};
  return taken == Taken::pair ? cram : node_kayles;
}

Grid::Grid(Taken taken, Play play, unsigned rows) : taken(taken), play(play), rows(rows) {
  assert(rows >= 1 && rows <= 8);
  const unsigned columns = 64 / rows;
  for (unsigned cell = 0; cell < rows * columns; ++cell) {
    top |= Word{cell % rows == 0} << cell;
    black |= Word{(cell % rows + cell / rows) % 2} << cell;
  }
  down = make_axis(rows, 1, top);
  across = make_axis(columns, rows, (Word{1} << rows) - 1);
}

GridShapes::GridShapes(Grid grid, const GridKernel& kernel)
    : grid_(std::move(grid)), kernel_(kernel) {
  for (Cell cell = 0; cell < 64; ++cell) {
    const Word bit = Word{1} << cell;
    neighbours_[cell] =
        (bit & ~grid_.top) >> 1 | (bit << 1 & ~grid_.top) | bit << grid_.rows | bit >> grid_.rows;
  }
}

}  // namespace nimber
