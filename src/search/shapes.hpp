// Sets of up to 64 cells as bits, and how they fall apart. It knows no game by name.
#pragma once

#include <array>
#include <bit>

#include "core/arithmetic.hpp"

namespace nimber {

/// What a move takes: two neighbouring cells, or a cell with all its neighbours.
enum class Taken { pair, neighbourhood };

class Shapes {
 public:
  struct Take {
    Word needs;
    Word removes;
  };

  /// Any graph, by each cell's neighbours.
  Shapes(Taken taken, std::vector<Word> neighbours);
  /// A grid of up to 8 rows, whose cells are numbered down one column after another.
  Shapes(Taken taken, unsigned rows);

  const std::vector<Take>& takes() const { return takes_; }
  const std::vector<Word>& neighbours() const { return neighbours_; }

  /// Visits the components that have a move, each in its least form.
  template <class Visit>
  void split(Word cells, Visit visit) const {
    if (taken_ == Taken::pair) cells = without_spare(cells);
    while (cells != 0) {
      Word component = cells & -cells;
      for (Word edge = component; edge != 0; component |= edge) {
        edge = beside(edge) & cells & ~component;
      }
      cells ^= component;
      visit(rows_ != 0 ? least_form(component) : component);
    }
  }
  /// A guess at how hard a component is.
  unsigned weight(Word component) const;

 private:
  Word beside(Word cells) const {
    if (rows_ != 0) {
      return (cells & ~top_) >> 1 | (cells << 1 & ~top_) | cells << rows_ | cells >> rows_;
    }
    Word all = 0;
    for (; cells != 0; cells &= cells - 1) all |= neighbours_[std::countr_zero(cells)];
    return all;
  }
  void list_takes();
  Word without_spare(Word cells) const;
  Word least_form(Word component) const;
  Word least_flip(Word shape, unsigned height, unsigned width) const;

  Taken taken_;
  unsigned rows_ = 0;  // 0 unless it is a grid
  Word top_ = 0;       // the first row
  std::array<std::uint8_t, 64> column_of_{};
  std::array<std::uint8_t, 64> transposed_{};
  std::vector<Word> neighbours_;
  std::vector<Take> takes_;
};

}  // namespace nimber
