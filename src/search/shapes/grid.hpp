// Shapes on a grid of up to 8 rows, whose cells are numbered down one column after another. A step
// to a neighbour is then a shift of the word, and a whole shape moves or flips in a few operations.
// A shape is kept in its least form: the smallest number among its shifts and flips.
#pragma once

#include <nimber/answer.hpp>

#include "search/shapes/word_shapes.hpp"

namespace nimber {

/// The rows of a grid, or its columns.
struct GridAxis {
  struct Step {
    Word cells;
    unsigned distance;  ///< This is in bits.
  };
  /// These steps reverse the order of the lines. Each swaps its cells with those `distance` bits
  /// on. For 5 rows, the first swaps the rows 1 and 2 with 4 and 5, and the second 1 with 2 and 4
  /// with 5.
  std::vector<Step> flips;
  /// These steps slide a shape up to the first line. For 5 rows they are: move up by 4 rows if the
  /// first 4 are empty, then by 2 if the first 2 are, and then by 1.
  std::vector<Step> slides;
};

/// The order in which options are tried. bench/fit_order.cpp finds the numbers.
struct GridOrder {
  /// What each feature of a candidate adds to its cost. `estimate` in grid_kernel.cpp lists them.
  std::array<int, 22> weights;
  LookAhead look_ahead;
};
const GridOrder& fitted_order(Taken taken);

struct Grid {
  Grid(Taken taken, Play play, unsigned rows);

  Taken taken;
  Play play;
  unsigned rows;
  Word top = 0;    ///< The cells of the first row.
  Word black = 0;  ///< Every other cell, as on a chessboard.
  GridAxis down;
  GridAxis across;
  GridOrder order = fitted_order(taken);
};

/// The loops that are compiled once for each kind of vector.
struct GridKernel {
  std::size_t (*list_options)(const Grid& grid, Shape shape, Buffer<ShapeLeft>& left);
  void (*split)(const Grid& grid, Word cells, std::uint32_t option, Buffer<ShapeLeft>& left);
  void (*estimate)(const Grid& grid, std::span<Candidate> candidates);
  Colouring (*colouring)(const Grid& grid, Shape shape);
};
/// Those that this processor can run, with the fastest first.
std::vector<const GridKernel*> supported_grid_kernels();

class GridShapes final : public WordShapes {
 public:
  explicit GridShapes(Grid grid, const GridKernel& kernel = *supported_grid_kernels().front());

  const Grid& grid() const { return grid_; }

  std::size_t list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) override {
    meter.tick(128);
    return kernel_.list_options(grid_, shape, left);
  }
  void split_word(Word cells, std::uint32_t option, Buffer<ShapeLeft>& left) const override {
    kernel_.split(grid_, cells, option, left);
  }
  void estimate(std::span<Candidate> candidates) override { kernel_.estimate(grid_, candidates); }
  LookAhead look_ahead(Shape /*shape*/) const override { return grid_.order.look_ahead; }

 private:
  Colouring colouring(Shape shape) const override { return kernel_.colouring(grid_, shape); }

  Grid grid_;
  const GridKernel& kernel_;
};

}  // namespace nimber
