#include "oracle/cells.hpp"

#include <algorithm>
#include <set>

namespace oracle {

std::vector<CellGame::Cells> CellGame::options(const Cells& cells) const {
  std::vector<Cells> all;
  const auto take = [&](Cells gone, unsigned cell) {
    gone.push_back(cell);
    std::erase_if(all.emplace_back(cells),
                  [&](unsigned one) { return std::count(gone.begin(), gone.end(), one) != 0; });
  };
  for (const unsigned cell : cells) {
    if (!is_cram_) take(neighbours_[cell], cell);
    for (const unsigned other : neighbours_[cell]) {
      const bool is_free = std::binary_search(cells.begin(), cells.end(), other);
      if (is_cram_ && other > cell && is_free) take({other}, cell);
    }
  }
  return all;
}

unsigned CellGame::value(const Cells& cells) {
  if (cells.empty()) return 0;
  if (const auto known = values_.find(cells); known != values_.end()) return known->second;
  Cells joined{cells[0]};
  Cells others(cells.begin() + 1, cells.end());
  for (std::size_t i = 0; i < joined.size(); ++i) {
    for (const unsigned other : neighbours_[joined[i]]) {
      if (std::erase(others, other) != 0) joined.push_back(other);
    }
  }
  std::sort(joined.begin(), joined.end());
  if (!others.empty()) return value(joined) ^ value(others);
  std::set<unsigned> seen;
  for (const Cells& option : options(cells)) seen.insert(value(option));
  unsigned mex = 0;
  while (seen.contains(mex)) ++mex;
  return values_[cells] = mex;
}

bool CellGame::wins_misere(const Cells& cells) {
  if (const auto known = misere_wins_.find(cells); known != misere_wins_.end()) {
    return known->second;
  }
  const std::vector<Cells> all = options(cells);
  const auto is_lost = [&](const Cells& option) { return !wins_misere(option); };
  const bool wins = all.empty() || std::any_of(all.begin(), all.end(), is_lost);
  return misere_wins_[cells] = wins;
}

std::vector<CellGame::Cells> board_graph(unsigned rows, unsigned columns) {
  std::vector<CellGame::Cells> neighbours;
  for (unsigned cell = 0; cell < rows * columns; ++cell) {
    CellGame::Cells& around = neighbours.emplace_back();
    if (cell >= rows) around.push_back(cell - rows);
    if (cell % rows != 0) around.push_back(cell - 1);
    if (cell % rows != rows - 1) around.push_back(cell + 1);
    if (cell + rows < rows * columns) around.push_back(cell + rows);
  }
  return neighbours;
}

}  // namespace oracle
