// Cram and Node Kayles on any graph, by valuing every set of cells that play can reach. It includes
// nothing of the library.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace oracle {

class CellGame {
 public:
  using Cells = std::vector<unsigned>;  // They ascend.

  CellGame(bool is_cram, std::vector<Cells> neighbours)
      : is_cram_(is_cram), neighbours_(std::move(neighbours)) {}

  unsigned value(const Cells& cells);
  bool wins_misere(const Cells& cells);

 private:
  std::vector<Cells> options(const Cells& cells) const;

  bool is_cram_;
  std::vector<Cells> neighbours_;
  std::map<Cells, unsigned> values_;
  std::map<Cells, bool> misere_wins_;
};

/// The neighbours of each cell of a board, whose cells are numbered down one column after another.
std::vector<CellGame::Cells> board_graph(unsigned rows, unsigned columns);

}  // namespace oracle
