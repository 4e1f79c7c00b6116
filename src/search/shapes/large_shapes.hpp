// Shapes of any size, on a board or in a graph. Each is stored once, with a bit for each cell, and
// is named by its place in the store. On a board, a shape that fits a word is handed to the grid's
// code, which is many times faster. Twins are found as word_shapes.hpp describes.
#pragma once

#include "search/memo.hpp"
#include "search/shapes/grid.hpp"

namespace nimber {

class LargeShapes final : public CellShapes {
 public:
  /// The cells are the vertices of a graph.
  LargeShapes(Taken taken, Neighbours neighbours, Meter& meter);
  /// The cells are those of a board, numbered down one column after another.
  LargeShapes(Taken taken, Play play, Cell rows, Cell columns, Meter& meter);

  void split(std::span<const Cell> cells, Buffer<ShapeLeft>& left) override;
  std::size_t list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) override;
  unsigned size(Shape shape) override;
  void estimate(std::span<Candidate> candidates) override;
  LookAhead look_ahead(Shape shape) const override;
  Shape twin(Shape shape, ShapeTable& table) override;
  bool allows_threads(Shape shape) const override { return !is_stored(shape); }

 private:
  /// The cells of a shape, and the colour of every cell. The colour is 0 outside the shape.
  struct Coloured {
    std::vector<Cell> cells;
    std::vector<std::uint16_t> colours;
    std::uint32_t hash = 0;
  };

  // A shape of the grid has a cell in its first column, and so in its lowest byte. The name of a
  // stored shape has none.
  static constexpr unsigned name_shift = 8;
  static bool is_stored(Shape shape) { return shape % (1 << name_shift) == 0; }
  static Memo::Entry entry_of(Shape shape) { return shape >> name_shift; }

  std::vector<Cell> cells_of(Shape shape) const;
  void split_present(std::span<const Cell> cells, std::uint32_t option, Buffer<ShapeLeft>& left);
  void add_component(std::uint32_t option, Buffer<ShapeLeft>& left);
  bool slide_to_the_corner();
  Shape stored_component();
  void colour(Shape shape, Coloured& coloured) const;
  bool is_same_graph(const Coloured& a, const Coloured& b);

  Taken taken_;
  Neighbours neighbours_;
  Meter& meter_;
  Charge held_{meter_};
  Cell rows_ = 0;  // This is 0 in a graph.
  std::optional<GridShapes> grid_;
  Memo store_{meter_};  // Its result for a shape is the number of cells.
  // The rest is room to work in.
  std::vector<char> is_present_;
  std::vector<Cell> component_;
  std::vector<Word> packed_;
  std::array<Coloured, 2> coloured_;
  std::vector<Cell> images_;
};

}  // namespace nimber
