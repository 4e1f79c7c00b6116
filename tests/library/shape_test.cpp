// The search that asks "has it this value?", on boards, graphs and users' games.
#include <numeric>
#include <set>

#include <nimber/context.hpp>

#include "library/support.hpp"
#include "oracle/cells.hpp"
#include "play/match.hpp"
#include "search/shapes/large_shapes.hpp"
#include "search/shapes/shape_search.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

using CellList = oracle::CellGame::Cells;

/// Cells that grow from one, so that most hang together. Some lists are closed under a half turn.
CellList random_cells(const Neighbours& graph, std::size_t count, std::mt19937& random) {
  const bool is_symmetric = random() % 4 == 0;
  CellList cells{is_symmetric ? Cell(graph.size() / 2) : Cell(random() % graph.size())};
  const auto add = [&](Cell cell) {
    if (!has_item(cells, cell)) cells.push_back(cell);
  };
  while (cells.size() < count) {
    const std::vector<Cell>& around = graph[cells[random() % cells.size()]];
    const bool jumps = around.empty() || random() % 64 == 0;
    const Cell cell = jumps ? random() % graph.size() : around[random() % around.size()];
    add(cell);
    if (is_symmetric) add(graph.size() - 1 - cell);
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

/// The search is kept from one list to the next, so that it meets twins.
void compare_values(CellShapes& shapes, Taken taken, const Neighbours& graph, Meter& meter) {
  std::mt19937 random(graph.size());
  oracle::CellGame game(taken == Taken::pair, graph);
  ShapeSearch search(shapes, meter);
  for (int round = 0; round < rounds(20); ++round) {
    const CellList cells = random_cells(graph, 6 + round % 10, random);
    Buffer<ShapeLeft> parts(meter);
    shapes.split(cells, parts);
    Word value = game.value(cells);
    for (std::size_t i = 1; i < parts.size(); ++i) value ^= search.value(parts[i].shape);
    if (parts.empty()) {
      ASSERT_EQ(value, 0);
      continue;
    }
    const Word asked = random() % 5;
    ASSERT_EQ(search.has_value(parts[0].shape, asked), asked == value) << join(cells, " ");
    ASSERT_EQ(search.value(parts[0].shape), value) << join(cells, " ");
  }
}

TEST(Shapes, EachKernelOnEachHeight) {
  Meter meter(no_limits());
  for (const Taken taken : {Taken::pair, Taken::neighbourhood}) {
    for (unsigned rows = 1; rows <= 8; ++rows) {
      for (const GridKernel* kernel : supported_grid_kernels()) {
        Grid grid(taken, Play::normal, rows);
        grid.order.look_ahead.fewest_moves = 10;
        GridShapes shapes(grid, *kernel);
        compare_values(shapes, taken, oracle::board_graph(rows, 64 / rows), meter);
      }
    }
  }
}

Neighbours random_graph(std::size_t size, std::mt19937& random) {
  Neighbours graph(size);
  for (std::size_t edge = 0; edge < size * 3 / 2; ++edge) {
    const Cell a = random() % size;
    const Cell b = random() % size;
    if (a == b || has_item(graph[a], b)) continue;
    graph[a].push_back(b);
    graph[b].push_back(a);
  }
  return graph;
}

TEST(Shapes, GraphsAndLargeBoards) {
  std::mt19937 random(1);
  Meter meter(no_limits());
  for (const Taken taken : {Taken::pair, Taken::neighbourhood}) {
    for (const Neighbours& graph : {random_graph(18, random), random_graph(64, random),
                                    random_graph(200, random), oracle::board_graph(3, 50)}) {
      LargeShapes large(taken, graph, meter);
      compare_values(large, taken, graph, meter);
      if (graph.size() > 64) continue;
      GraphShapes small(taken, graph);
      compare_values(small, taken, graph, meter);
    }
    for (const auto& [rows, columns] : {std::pair<Cell, Cell>{7, 30}, {12, 13}, {40, 2}}) {
      LargeShapes board(taken, Play::normal, rows, columns, meter);
      compare_values(board, taken, oracle::board_graph(rows, columns), meter);
    }
  }
}

// Colours cannot tell a cube from a ring with its diameters, as all their cells have three
// neighbours.
TEST(Shapes, OnlyEqualGraphsAreTwins) {
  Neighbours graph(64);
  const auto join_cells = [&](Cell a, Cell b) {
    graph[a].push_back(b);
    graph[b].push_back(a);
  };
  for (Cell i = 0; i < 8; ++i) {
    join_cells(i, i / 4 * 4 + (i + 1) % 4);  // two squares,
    if (i < 4) join_cells(i, i + 4);         // joined to a cube
    join_cells(8 + i, 8 + (i + 1) % 8);      // a ring,
    if (i < 4) join_cells(8 + i, 12 + i);    // with its diameters
    join_cells(16 + i, 16 + (i + 1) % 8);
    join_cells(24 + i, 24 + (i + 3) % 8);
  }
  Meter meter;
  GraphShapes small(Taken::neighbourhood, graph);
  LargeShapes large(Taken::neighbourhood, graph, meter);
  for (CellShapes* shapes : std::array<CellShapes*, 2>{&small, &large}) {
    CellList cells(32);
    std::iota(cells.begin(), cells.end(), 0);
    Buffer<ShapeLeft> parts(meter);
    shapes->split(cells, parts);
    ASSERT_EQ(parts.size(), 4);
    ShapeTable table(*shapes, meter);
    for (const std::size_t i : {0, 1, 2}) {
      EXPECT_EQ(shapes->twin(parts[i].shape, table), parts[i].shape);
    }
    EXPECT_EQ(shapes->twin(parts[3].shape, table), parts[2].shape);
  }
}

std::string picture_of(const CellList& cells, Cell rows, Cell columns) {
  std::vector<std::string> lines(rows, std::string(columns, 'x'));
  for (const Cell cell : cells) lines[cell % rows][cell / rows] = '.';
  return join(lines, "/");
}

TEST(Shapes, BoardsOfAnyFormInBothKindsOfPlay) {
  std::mt19937 random(2);
  Context context({.seconds = 0});
  for (int round = 0; round < rounds(120); ++round) {
    const Cell rows = 2 + random() % 11;
    const Cell columns = 8 + random() % 6;
    const Neighbours graph = oracle::board_graph(rows, columns);
    oracle::CellGame game(round % 2 == 0, graph);
    const CellList cells = random_cells(graph, 4 + round % 11, random);
    const std::string text =
        (round % 2 == 0 ? "cram " : "node-kayles ") + picture_of(cells, rows, columns);
    ASSERT_EQ(context.solve(parse_position(text)).value, Natural(game.value(cells))) << text;
    const Answer misere = context.solve(parse_position(text), {Play::misere, 0});
    ASSERT_EQ(misere.winner == Winner::first, game.wins_misere(cells)) << text;
  }
}

TEST(Shapes, StripsAreDawsonsGames) {
  std::string path;
  for (int i = 1; i < 90; ++i) path += fmt::format(" {}-{}", i * 37 % 90, (i - 1) * 37 % 90);
  for (const std::string& text : {std::string("cram 1x73 + dawsons-kayles 73"),
                                  std::string("cram 150x1 + dawsons-kayles 150"),
                                  std::string("node-kayles 1x131 + dawsons-chess 131"),
                                  "node-kayles" + path + " + dawsons-chess 90"}) {
    EXPECT_EQ(solve(parse_position(text), {}, {.seconds = 0}).winner, Winner::second) << text;
  }
}

// The values are from Beling and Rogalski, "On pruning search trees of impartial games" (2020).
TEST(Shapes, MemoryAndThreadsChangeNoValue) {
  for (const Budget& budget :
       {Budget{.seconds = 0, .bytes = 1 << 18, .threads = 1},
        Budget{.seconds = 0, .bytes = 1 << 19, .threads = 3}, Budget{.seconds = 0, .threads = 2}}) {
    EXPECT_EQ(solve(parse_position("cram 5x6"), {.moves = 0}, budget).value, 2);
    EXPECT_EQ(solve(parse_position("cram 4x7"), {.moves = 0}, budget).value, 3);
  }
}

// An L and a T that fit no grid are graphs, whose boxes have the same top row.
TEST(Shapes, EachRegionOfABoardKeepsItsResults) {
  std::string picture = "............x............";
  for (int row = 1; row < 10; ++row) picture += "/.xxxxxxxxxxxxxxx.xxxxxxxx";
  const Position board = parse_position("node-kayles " + picture);
  Solver solver({.threads = 1});
  for (const bool is_first : {true, false}) {
    EXPECT_TRUE(solver.solve(Access::sum(board), {}).value);
    EXPECT_EQ(solver.meter().progress().done != 0, is_first);
  }
}

TEST(Shapes, ASparseBoardTakesLittleTimeAndMemory) {
  for (const auto& [rows, columns] : {std::pair<Cell, Cell>{24, 24}, {8, 200}}) {
    std::mt19937 random(4);
    CellList cells;
    for (Cell cell = 0; cell < rows * columns; ++cell) {
      if (random() % 100 < 38) cells.push_back(cell);
    }
    Solver solver({.seconds = 0, .bytes = 1 << 21, .threads = 1});
    const Position board = parse_position("node-kayles " + picture_of(cells, rows, columns));
    const Solution solution =
        solver.solve(Access::sum(board), {.options = {.moves = 0}, .listing = Listing::count_all});
    EXPECT_FALSE(solution.shortfall) << solution.reason;
    EXPECT_GT(solution.moves_counted, 0);
    EXPECT_LT(solver.meter().worked(), 60'000'000);
  }
}

// To join each vertex of one graph to each of another gives a graph with the options of both.
// Graphs of the values 1, 2, 4... n side by side have options of all values below 2n-1, and a graph
// with one more vertex has the option 2n-1. So the join of those two has the value 2n.
TEST(Shapes, ValuesOfAnySize) {
  struct Graph {
    Cell size = 0;
    std::vector<std::pair<Cell, Cell>> edges = {};
    void add(const Graph& other, bool is_joined) {
      for (const auto& [a, b] : other.edges) edges.emplace_back(a + size, b + size);
      for (Cell a = 0; is_joined && a < size; ++a) {
        for (Cell b = 0; b < other.size; ++b) edges.emplace_back(a, size + b);
      }
      size += other.size;
    }
  };
  Graph powers{1};
  for (unsigned value = 2; value <= 32; value *= 2) {
    Graph next = powers;
    Graph with_one_more = powers;
    with_one_more.add({1}, false);
    next.add(with_one_more, true);
    std::string text = "node-kayles";
    for (const auto& [a, b] : next.edges) text += fmt::format(" {}-{}", a, b);
    EXPECT_EQ(solve(parse_position(text), {.moves = 0}, {.seconds = 0}).value, value);
    powers.add(next, false);
  }
}

TEST(Shapes, MisereSearchUsesComponentsAndTwins) {
  const Answer answer = solve(parse_position("cram 4x6 + cram 2x3"), {Play::misere, 0},
                              {.seconds = 0, .bytes = 1 << 24});
  EXPECT_NE(answer.winner, Winner::unknown) << answer.reason;
}

TEST(Symmetry, DecidesBoardsThatNoSearchReaches) {
  EXPECT_EQ(solve(parse_position("cram 10x12")).value, 0);
  EXPECT_EQ(solve(parse_position("node-kayles 100x100")).value, 0);
  EXPECT_TRUE(any_of(explain(parse_position("cram 7x8")),
                     [](const Step& step) { return contains(step.text, "makes it symmetric"); }));
  for (const auto& [text, move] :
       {std::pair{"cram 10x11", "r5c6-r6c6"}, {"node-kayles 15x21", "r8c11"}}) {
    const Answer answer = solve(parse_position(text), {}, {.seconds = 0});
    EXPECT_TRUE(answer.winner == Winner::first && answer.more_moves && !answer.value) << text;
    ASSERT_EQ(answer.moves.size(), 1);
    EXPECT_EQ(answer.moves[0].name, move);
  }
  // Two large regions cancel though one is turned, which leaves the strip of two cells to take.
  std::string picture;
  for (int row = 0; row < 11; ++row) {
    picture += std::string(9, '.') + "x" + std::string(11, row < 9 ? '.' : 'x') + "/";
  }
  picture.replace(picture.size() - 3, 2, "..");
  const Answer answer = solve(parse_position("cram " + picture), {}, {.seconds = 0});
  EXPECT_EQ(answer.value, 1);
  ASSERT_EQ(answer.moves.size(), 1);
  EXPECT_EQ(answer.moves[0].name, "r11c20-r11c21");
}

// The computer's move goes by symmetry wherever that wins, and must leave the value 0.
TEST(Symmetry, ItsMovesWin) {
  std::mt19937 random(5);
  std::mt19937_64 dice;
  int won = 0;
  for (int round = 0; round < rounds(40); ++round) {
    const Cell rows = 3 + random() % 4;
    const Cell columns = 36 / rows;
    CellList cells;
    for (Cell cell = 0; cell < (rows * columns + 1) / 2; ++cell) {
      if (random() % 6 != 0) cells.insert(cells.end(), {cell, rows * columns - 1 - cell});
    }
    const std::string game = round % 2 == 0 ? "cram " : "node-kayles ";
    const Position board = parse_position(
        fmt::format("{}{} + nim {}", game, picture_of(cells, rows, columns), round % 3 / 2));
    Match match(board, Play::normal, {}, {.seconds = 0});
    match.play(match.computers_move(Level::random, dice).move);
    if (solve(match.position(), {.moves = 0}, {.seconds = 0}).winner != Winner::first) continue;
    match.play(match.computers_move(Level::perfect, dice).move);
    ASSERT_EQ(solve(match.position(), {.moves = 0}, {.seconds = 0}).value, 0) << to_string(board);
    ++won;
  }
  EXPECT_GE(2 * won, rounds(40));
}

TEST(Symmetry, ThePerfectOpponentHoldsALargeBoard) {
  std::mt19937_64 random(1);
  for (const char* text : {"cram 8x8", "cram 8x8", "cram 10x12", "node-kayles 12x12"}) {
    Match match(parse_position(text), Play::normal, {}, {.seconds = 0});
    while (!match.is_over()) {
      match.play(match.computers_move(Level::random, random).move);
      ASSERT_FALSE(match.is_over()) << text;
      match.play(match.computers_move(Level::perfect, random).move);
    }
  }
}

TEST(PrunedSearch, SparesMostStatesOfAGameLikeCram) {
  // The state has a bit for each cell, in rows of 8 whose last cell is never free.
  std::set<std::int64_t> listed;
  const Game game = make_game("dominoes", 1, [&](const std::vector<std::int64_t>& state) {
    listed.insert(state[0]);
    std::vector<Option> options;
    for (int cell = 0; cell < 32; ++cell) {
      for (const std::int64_t domino : {std::int64_t{3} << cell, std::int64_t{257} << cell}) {
        if ((state[0] & domino) == domino) options.push_back({state[0] ^ domino});
      }
    }
    return options;
  });
  const Position position = make_position(game, {0x1F1F1F});
  const Parts parts = parts_of(Access::sum(position));
  Planner planner(no_limits());
  EXPECT_EQ(planner.find({.parts = parts, .only = "pruned search"}).winner, Winner::first);
  const std::size_t pruned = std::exchange(listed, {}).size();
  EXPECT_EQ(planner.find({.parts = parts, .want = Want::value, .only = "search"}).value, 1);
  EXPECT_LT(3 * pruned, listed.size());
}

TEST(PrunedSearch, LeavesLoopsFaultsAndLargeValuesToThePlainSearch) {
  for (const char* text :
       {"{n -> (n+1)%3} 0", "{n -> n-1 if 5/(n-2)} 3", "{n -> k for k in 0..n-1} 40"}) {
    const Position position = parse_position(text);
    const Parts parts = parts_of(Access::sum(position));
    Planner planner;
    const Query query{.parts = parts, .want = Want::value, .only = "pruned search"};
    EXPECT_EQ(planner.find(query).basis, Basis::none) << text;
  }
}

}  // namespace
}  // namespace nimber
