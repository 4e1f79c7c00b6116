// A term as it can be drawn: a board of cells, or a graph. A move is made by picking places in it.
#pragma once

#include "model/state.hpp"

namespace nimber {

/// The most rows, and the most columns, of a board that is drawn.
inline constexpr std::size_t longest_side = 30;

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
    std::optional<Word> value = {};  ///< In Hackenbush, this is the value of the edge's branch.
  };

  std::string help;       ///< This tells the player how to make a move.
  bool confirms = false;  ///< Whether a move needs a last click, as more picks could follow.

  /// Each cell is one letter: . free, x taken in play, # taken from the start, o chocolate, P
  /// poison, H, T, Q queen, and a space for none.
  std::vector<std::string> rows = {};
  bool counts_from_corner = false;  ///< Whether places count right and up from the bottom left.
  bool has_pieces = false;  ///< Whether a move puts a piece on its places, such as a domino.

  std::vector<Vertex> vertices = {};
  std::vector<Edge> edges = {};
  bool is_directed = false;
  std::optional<Natural> ground = {};  ///< If there is a ground, the edges are the places.
  std::optional<Word> value = {};  ///< This is the value of the whole, if the edges have values.
};

/// Sketches a board, filled up with `blank` to the size that it had at the start. A large board has
/// no sketch.
std::optional<Sketch> board_sketch(std::vector<std::string> picture,
                                   const std::vector<std::string>& start, char blank,
                                   std::string help);

/// Sketches a graph from the ends of the edges that are left, and of those at the start. A large
/// graph has no sketch.
std::optional<Sketch> graph_sketch(Numbers ends, Numbers start, std::string help);

}  // namespace nimber
