// Turns the regions of a board, or the components of a graph, into shapes, and finds their values.
//
// A word names a shape only within one *space*: the grid of 5 rows, say, or one particular graph.
// Each space has its own table of results. So a region goes to a space that has been searched
// before if it can, as the options of a board then profit from the search of the board.
#pragma once

#include <list>
#include <map>

#include "games/structures/regions.hpp"
#include "search/shapes/every_value.hpp"
#include "search/shapes/shape_search.hpp"

namespace nimber {

class Adjacency;

class CellSpaces {
 public:
  struct Space {
    std::unique_ptr<CellShapes> shapes;
    std::unique_ptr<ShapeSearch> search = nullptr;
    std::unique_ptr<EveryValueSearch> if_stuck =
        nullptr;  ///< This takes over where that one is stuck.
  };
  struct Placed {
    Space* space;
    Shape shape;
  };

  CellSpaces(Taken taken, Play play, Meter& meter) : taken_(taken), play_(play), meter_(meter) {}

  /// The shapes of some regions of a board that has this many rows and columns.
  std::vector<Placed> of_board(Word rows, Word columns, const Regions& regions);
  /// The shapes of a graph, which is given by the ends of its edges, with a loop at each vertex.
  std::vector<Placed> of_graph(Words ends);

  Word value(Placed placed);
  bool has_value(Placed placed, Word value);

 private:
  /// A vertex's cell in the space of the last graph that held it, and that graph's edges.
  struct Home {
    Space* space;
    const Neighbours* neighbours;
    Cell cell;
  };
  using Homes = std::map<Word, Home>;  // The key is a vertex's name.

  ShapeSearch& search_of(Space& space);
  Word value_if_stuck(Placed placed);
  void add_region(Word rows, Word columns, const Region& region, std::vector<Placed>& placed);
  bool has_a_home(const Adjacency& graph, const std::vector<Cell>& component);
  void make_home(const Adjacency& graph, const std::vector<Cell>& component);
  std::vector<Cell> neighbours_in(const Homes& homes, const Adjacency& graph, Cell vertex);
  void add_shapes(Space& space, std::span<const Cell> cells, std::vector<Placed>& placed);

  Taken taken_;
  Play play_;
  Meter& meter_;
  Charge held_{meter_};
  std::list<Space> spaces_;
  Space* last_searched_ = nullptr;
  // The key is the rows and columns of a large board, or the rows of a grid and 0.
  std::map<std::pair<Cell, Cell>, Space*> boards_;
  std::list<Neighbours> graphs_;
  Homes homes_;
};

}  // namespace nimber
