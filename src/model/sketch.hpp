// A term as it can be drawn: a board of cells, or a graph. A move is made by picking places in it.
#pragma once

#include <optional>

#include "model/state.hpp"

namespace nimber {

/// A place is a cell's row and column, from 1; or a vertex; or the two ends of an edge.
struct Sketch {
  struct Vertex {
    Natural name;
    bool is_left = true;
    std::size_t tokens = 0;
  };
  struct Edge {
    Natural from;
    Natural to;
    bool is_left = true;
  };

  std::string help;       ///< how to make a move
  bool confirms = false;  ///< the places of one move may be some of another's

  /// A letter a cell: . free, x covered, o chocolate, P poison, H, T, Q queen, and a space for
  /// none.
  std::vector<std::string> rows = {};
  bool counts_from_corner = false;  ///< a place is its steps right and up from the bottom left

  std::vector<Vertex> vertices = {};
  std::vector<Edge> edges = {};
  bool is_directed = false;
  std::optional<Natural> ground = {};  ///< where there is one, the edges are the places
};

/// The picture, filled up with `blank` to the size that it had at the start. None if that is large.
std::optional<Sketch> board_sketch(std::vector<std::string> picture,
                                   const std::vector<std::string>& start, char blank,
                                   std::string help);

/// From the ends of the edges that are left, and of those at the start. None if they are many.
std::optional<Sketch> graph_sketch(Numbers ends, Numbers start, std::string help);

}  // namespace nimber
