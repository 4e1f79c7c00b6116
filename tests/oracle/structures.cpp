#include "oracle/structures.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace oracle {
namespace {

using Moves = Structure::Moves;
using std::to_string;

// Boards and coins are rows of 0s and 1s.
State flipped(State state, const State& places) {
  for (const int place : places) state[place] ^= 1;
  return state;
}

std::string cell_name(int cell, int columns) {
  return "r" + to_string(cell / columns + 1) + "c" + to_string(cell % columns + 1);
}

bool touch(int a, int b, int columns) {
  return std::abs(a / columns - b / columns) + std::abs(a % columns - b % columns) == 1;
}

Structure board(bool is_cram, int size, std::mt19937& random) {
  const int rows = 1 + static_cast<int>(random() % 4);
  const int columns = std::max(1, 2 * size / rows);
  Structure game{is_cram ? "cram " : "node-kayles ", {}, nullptr};
  for (int cell = 0; cell < rows * columns; ++cell) {
    game.state.push_back(random() % 6 != 0 ? 1 : 0);
    game.text += std::string(cell != 0 && cell % columns == 0 ? "/" : "") +
                 (game.state[cell] != 0 ? "." : "x");
  }
  game.moves = [=](const State& free) {
    Moves moves;
    for (int a = 0; a < rows * columns; ++a) {
      State around{a};
      for (int b = 0; b < rows * columns && free[a] != 0; ++b) {
        if (free[b] == 0 || !touch(a, b, columns)) continue;
        around.push_back(b);
        if (is_cram && a < b) {
          moves.emplace_back(cell_name(a, columns) + "-" + cell_name(b, columns),
                             flipped(free, {a, b}));
        }
      }
      if (!is_cram && free[a] != 0) {
        moves.emplace_back(cell_name(a, columns), flipped(free, around));
      }
    }
    return moves;
  };
  return game;
}

Structure node_kayles(int size, std::mt19937& random) {
  Structure game{"node-kayles", State(size + 2, 1), nullptr};
  std::set<std::pair<int, int>> joined;
  for (int a = 0; a < size + 2; ++a) {
    const int b = static_cast<int>(random() % (size + 2));
    const int c = static_cast<int>(random() % (size + 2));
    joined.insert({{a, a}, {b, c}, {c, b}});
    game.text += " " + to_string(a) + " " + to_string(b) + "-" + to_string(c);
  }
  game.moves = [=](const State& left) {
    Moves moves;
    for (int a = 0; a < size + 2; ++a) {
      State next = left;
      for (int b = 0; b < size + 2; ++b) next[b] = joined.contains({a, b}) ? 0 : next[b];
      if (left[a] != 0) moves.emplace_back(to_string(a), next);
    }
    return moves;
  };
  return game;
}

Structure hackenbush(int size, std::mt19937& random) {
  Structure game{"hackenbush", State(size, 1), nullptr};
  std::vector<std::pair<int, int>> edges;
  for (int vertices = 1; std::ssize(edges) < size;) {
    const int from = static_cast<int>(random() % vertices);
    edges.emplace_back(from, random() % 3 == 0 ? random() % vertices : vertices++);
    game.text += " " + to_string(from) + "-" + to_string(edges.back().second);
  }
  game.moves = [=](const State& left) {
    Moves moves;
    std::set<std::set<int>> listed;
    for (int cut = 0; cut < size; ++cut) {
      if (left[cut] == 0 || !listed.insert({edges[cut].first, edges[cut].second}).second) continue;
      std::set<int> grounded{0};
      State next(size);
      for (int i = 0; i < size * size; ++i) {
        const auto [a, b] = edges[i % size];
        if (left[i % size] == 0 || i % size == cut || grounded.count(a) + grounded.count(b) == 0) {
          continue;
        }
        grounded.insert({a, b});
        next[i % size] = 1;
      }
      moves.emplace_back(to_string(edges[cut].first) + "-" + to_string(edges[cut].second), next);
    }
    return moves;
  };
  return game;
}

Structure chomp(int size, std::mt19937& random) {
  const int rows = 1 + static_cast<int>(random() % size);
  Structure game{"chomp", State(rows * size), nullptr};
  for (int row = 0, length = size; row < rows; ++row) {
    length = std::max(1, length - static_cast<int>(random() % 3));
    std::fill_n(game.state.begin() + row * size, length, 1);
    game.text += " " + to_string(length);
  }
  game.moves = [=](const State& left) {
    Moves moves;
    for (int bite = 1; bite < rows * size; ++bite) {
      State next = left;
      for (int cell = bite; cell < rows * size; ++cell) {
        next[cell] = cell % size >= bite % size ? 0 : next[cell];
      }
      if (left[bite] != 0) moves.emplace_back(cell_name(bite, size), next);
    }
    return moves;
  };
  return game;
}

/// The coins of each move, counted from 0, and its name.
std::map<State, std::pair<std::string, State>> turnings(int kind, int coins) {
  std::map<State, std::pair<std::string, State>> all;
  for (int set = 1; set < 1 << coins; ++set) {
    State turned;
    std::string list;
    for (int coin = 0; coin < coins; ++coin) {
      if ((set >> coin & 1) == 0) continue;
      turned.push_back(coin);
      list += (list.empty() ? "" : ",") + to_string(coin + 1);
    }
    const int first = turned[0];
    const int last = turned.back();
    if (kind < 2 && std::ssize(turned) <= kind + 2) all[turned] = {list, turned};
    if (kind == 2 && last - first + 1 == std::ssize(turned)) {
      all[{first, last}] = {to_string(first + 1) + ".." + to_string(last + 1), turned};
    }
    const State corners{first, first / 3 * 3 + last % 3, last / 3 * 3 + first % 3, last};
    if (kind == 3 && turned == corners) {
      all[{first, last}] = {cell_name(first, 3) + "-" + cell_name(last, 3), turned};
    }
  }
  return all;
}

Structure coins(int kind, int size, std::mt19937& random) {
  const int count = kind == 3 ? 3 * std::min(size - 1, 4) : size + 1;
  Structure game{
      std::vector<std::string>{"turtles ", "mock-turtles ", "ruler ", "turning-corners "}[kind],
      {},
      nullptr};
  for (int coin = 0; coin < count; ++coin) {
    game.state.push_back(static_cast<int>(random() % 2));
    game.text +=
        std::string(kind == 3 && coin != 0 && coin % 3 == 0 ? "/" : "") + "TH"[game.state[coin]];
  }
  game.moves = [all = turnings(kind, count)](const State& heads) {
    Moves moves;
    for (const auto& [order, move] : all) {
      if (heads[move.second.back()] != 0) {
        moves.emplace_back(move.first, flipped(heads, move.second));
      }
    }
    return moves;
  };
  return game;
}

}  // namespace

Structure random_structure(int kind, int size, std::mt19937& random) {
  if (kind < 2) return board(kind == 0, size, random);
  if (kind == 2) return node_kayles(size, random);
  if (kind == 3) return hackenbush(size, random);
  return kind == 4 ? chomp(std::min(size, 6), random) : coins(kind - 5, size, random);
}

std::map<State, char> retrograde(const std::vector<State>& edges_from, int tokens, bool misere) {
  std::map<State, char> outcomes{{{}, 'D'}};
  for (int token = 0; token < tokens; ++token) {
    for (const auto& [fewer, outcome] : std::exchange(outcomes, {})) {
      for (int vertex = 0; vertex < std::ssize(edges_from); ++vertex) {
        State placing = fewer;
        placing.push_back(vertex);
        outcomes[placing] = outcome;
      }
    }
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& [placing, outcome] : outcomes) {
      std::set<char> left;
      for (int token = 0; token < tokens; ++token) {
        State next = placing;
        for (const int to : edges_from[placing[token]]) {
          next[token] = to;
          left.insert(outcomes.at(next));
        }
      }
      const char now = left.contains('L') || (left.empty() && misere) ? 'W'
                       : left.contains('D')                           ? 'D'
                                                                      : 'L';
      changed = std::exchange(outcome, now) != now || changed;
    }
  }
  return outcomes;
}

}  // namespace oracle
