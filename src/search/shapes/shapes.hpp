// What `ShapeSearch` needs to know about a game. A shape is one component of a position, named by a
// word: a set of up to 64 cells with a bit for each, or else the number of a stored state.
#pragma once

#include <bit>

#include "core/arithmetic.hpp"
#include "core/buffer.hpp"

namespace nimber {

using Shape = Word;  ///< No shape is 0.

/// The Grundy values that a shape may still have, with a bit for each. The last bit stands for all
/// values from `large_value` up.
using ValueBits = std::uint32_t;
inline constexpr ValueBits any_value = ~ValueBits{0};
inline constexpr unsigned large_value = 31;
inline bool is_one_value(ValueBits values) { return (values & (values - 1)) == 0; }

/// The searches of shapes recurse, so they go no more moves deep than this.
inline constexpr unsigned longest_line_of_play = 1000;

/// A shape that a move leaves. `option` is the move's index, which all the shapes that it leaves
/// share.
struct ShapeLeft {
  Shape shape;
  std::uint32_t option;
};

/// An option that may have the value which the search is looking for.
struct Candidate {
  Shape shape;            ///< The largest of its shapes whose value is not known.
  ValueBits possible;     ///< The values that this shape may have.
  std::uint32_t needed;   ///< The value that it must have, were it the only unknown one.
  std::uint32_t unknown;  ///< How many of the option's shapes have no known value.
  std::uint32_t option;   ///< The index of the move.
  float cost;             ///< The search tries the candidate with the lowest cost first.
};

/// Where much work is at stake, the search lists the moves of each candidate before it picks one.
/// These weights say what then adds to the candidate's cost. A move is open if it may still lead to
/// the value that the candidate needs, and a candidate with few of those is likely to hold.
struct LookAhead {
  std::size_t fewest_moves;  ///< The search looks ahead from shapes with this many moves or more.
  float moves = 0;           ///< This is for each move.
  float open_share = 0;      ///< This is for the share of the moves that are open.
  float mean_cost = 0;       ///< This is for the open moves' mean cost, less the candidate's own.
  float not_alone = 0;       ///< This is for a candidate with several unknown shapes.
};

class ShapeTable;

class Shapes {
 public:
  virtual ~Shapes() = default;

  /// Adds the shapes that each move leaves, and returns the number of moves. Shapes that cannot
  /// change the result may be left out.
  virtual std::size_t list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) = 0;
  /// Measures how hard the shape is to search, as by its number of cells.
  virtual unsigned size(Shape shape) = 0;
  /// Sets the cost of each candidate. By default, small shapes and those with some of their work
  /// done come first.
  virtual void estimate(std::span<Candidate> candidates) {
    for (Candidate& candidate : candidates) {
      const int is_begun = candidate.possible != any_value ? 1 : 0;
      const int has_others = candidate.unknown > 1 ? 1 : 0;
      candidate.cost = 50 * static_cast<float>(size(candidate.shape)) +
                       150 * static_cast<float>(has_others - is_begun);
    }
  }
  /// How to look ahead from this shape. The default is on the scale of the default costs.
  virtual LookAhead look_ahead(Shape /*shape*/) const {
    return {.fewest_moves = 32, .open_share = 1000, .mean_cost = 0.5};
  }
  /// An earlier shape that is the same game, such as the same graph drawn in another way. If the
  /// table knows none, this is the shape itself.
  virtual Shape twin(Shape shape, ShapeTable& /*table*/) { return shape; }
  /// Whether several threads may search this shape at once.
  virtual bool allows_threads(Shape /*shape*/) const { return false; }
};

/// What a move takes in a game on cells: two neighbouring cells, as in Cram, or a cell with all its
/// neighbours, as in Node Kayles.
enum class Taken { pair, neighbourhood };

using Cell = std::uint32_t;
using Neighbours = std::vector<std::vector<Cell>>;  ///< This lists the neighbours of each cell.

/// The shapes of a game on the cells of a board, or on the vertices of a graph.
class CellShapes : public Shapes {
 public:
  /// Adds the shapes that these cells fall into.
  virtual void split(std::span<const Cell> cells, Buffer<ShapeLeft>& left) = 0;
};

}  // namespace nimber
