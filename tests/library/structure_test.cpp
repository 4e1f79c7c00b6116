// Games beyond heaps, against the oracle.
#include <nimber/context.hpp>

#include "core/text.hpp"
#include "library/support.hpp"
#include "oracle/structures.hpp"
#include "play/match.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

void compare_structures(Context& context, const std::vector<oracle::Structure>& terms,
                        bool misere) {
  std::vector<oracle::Game> games(terms.size());
  oracle::Position position;
  std::string text;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    position.emplace_back(&(games[i] = terms[i].as_game()), terms[i].state);
    text += (i == 0 ? "" : " + ") + terms[i].text;
  }
  SCOPED_TRACE(text + (misere ? " --misere" : ""));
  oracle::Tree tree(misere);
  std::vector<std::pair<std::size_t, std::string>> expected;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    for (const auto& [name, next] : terms[i].moves(terms[i].state)) {
      if (!tree.judge(oracle::after(position, i, {next})).wins) expected.emplace_back(i + 1, name);
    }
  }
  const SolveOptions options{misere ? Play::misere : Play::normal, 999};
  const Position start = parse_position(to_string(parse_position(text)));
  const Answer answer = context.solve(start, options);
  ASSERT_EQ(answer.winner, tree.judge(position).wins ? Winner::first : Winner::second);
  EXPECT_TRUE(misere || answer.value == Natural(tree.judge(position).value));
  EXPECT_FALSE(context.explain(start, options.play).empty());
  std::vector<std::pair<std::size_t, std::string>> found;
  for (const Move& move : answer.moves) {
    found.emplace_back(move.term, move.name);
    EXPECT_EQ(context.solve(context.play(start, move), options).winner, Winner::second);
  }
  EXPECT_EQ(found, expected);
}

TEST(Structures, EachGameAloneAndInSums) {
  std::mt19937 random(1);
  Context context({.seconds = 0});
  for (int round = 0; round < rounds(30) * oracle::structure_kinds; ++round) {
    const int kind = round % oracle::structure_kinds;
    const bool misere = round % 4 == 3;
    compare_structures(context, {oracle::random_structure(kind, 2 + round % 7, random)}, misere);
    const int other = static_cast<int>(random() % oracle::structure_kinds);
    compare_structures(context,
                       {oracle::random_structure(kind, 3 + round % 2, random),
                        oracle::random_structure(other, 3, random)},
                       misere);
  }
}

TEST(Structures, BoardsThatFitNoGridAreSearchedAsGraphs) {
  std::string picture(30, '.');  // an L, which is a path of 34 cells
  for (int row = 0; row < 4; ++row) picture += "/." + std::string(29, 'x');
  EXPECT_EQ(solve(parse_position("cram " + picture + " + dawsons-kayles 34")).value, 0);
  EXPECT_EQ(solve(parse_position("node-kayles " + picture + " + dawsons-chess 34")).value, 0);
  EXPECT_EQ(solve(parse_position("cram 1x64 + dawsons-kayles 64")).value, 0);
}

// The value after each cut, which the test above checks against the oracle, tells the winning ones.
TEST(Structures, CutsOfCyclesInHackenbush) {
  std::mt19937 random(3);
  for (int round = 0; round < rounds(60); ++round) {
    std::string text = "hackenbush";
    const unsigned size = 4 + random() % 40;
    for (unsigned vertex = 1; vertex < size; ++vertex) {
      text += fmt::format(" {}-{}", vertex, random() % 4 != 0 ? vertex - 1 : random() % vertex);
    }
    for (int i = 0; i <= round % 4; ++i) {
      text += fmt::format(" {}-{}", random() % size, random() % size);
    }
    Context context;
    const Position picture = parse_position(text);
    std::map<Natural, std::vector<std::string>> cuts;
    for (const Move& move : Match(picture, Play::normal, {}, {}).moves(999).list) {
      cuts[*context.solve(context.play(picture, move), {.moves = 0}).value].push_back(move.name);
    }
    for (const auto& [value, expected] : cuts) {
      std::vector<std::string> found;
      const Position sum = parse_position(fmt::format("{} + nim {}", text, value));
      for (const Move& move : context.solve(sum, {.moves = 999}).moves) {
        if (move.term == 1) found.push_back(move.name);
      }
      ASSERT_EQ(found, expected) << text << " to " << value;
    }
  }
}

TEST(Structures, AllWinningCutsOfARingOrAStarTakeLinearWork) {
  constexpr Word edges = 20'001;
  for (const bool is_ring : {true, false}) {
    std::string text = "hackenbush";
    for (Word i = 0; i < edges; ++i) {
      text += is_ring ? fmt::format(" {}-{}", i, (i + 1) % edges) : fmt::format(" 0-{}", i + 1);
    }
    Solver solver({.seconds = 0});
    const Question count_wins{.options = {.moves = 0}, .listing = Listing::count_all};
    const Solution solution = solver.solve(Access::sum(parse_position(text)), count_wins);
    EXPECT_EQ(solution.moves_counted, is_ring ? 1 : edges);
    EXPECT_LT(solver.meter().worked(), 500 * edges);
  }
}

TEST(Structures, CoinsFarAlong) {
  for (const char* text :
       {"turtles 10^9999 7", "mock-turtles 10^9999 10^9998+5 3", "turning-corners 10^30 2^128"}) {
    Context context;
    const Position position = parse_position(std::string(text) + " + nim 5");
    const Answer answer = context.solve(position, {.moves = 3});
    ASSERT_FALSE(answer.moves.empty()) << text;
    for (const Move& move : answer.moves) {
      EXPECT_EQ(context.solve(context.play(position, move)).value, 0);
    }
  }
  // All the coins up to 2^k are worth 3 * 2^(k-1) together.
  const Natural head("2^33000");
  EXPECT_EQ(solve(parse_position("ruler 2^33000 + nim 2^32999")).moves.at(0).name,
            "1.." + head.to_string());
}

TEST(Structures, NumbersFromAProgramAreReadAsInput) {
  EXPECT_EQ(to_string(make_position(parse_game("cram"), {4, 5})), "cram 4x5");
  EXPECT_TRUE(refuses([] { make_position(parse_game("turtles"), {4, 4}); }, "twice"));
}

TEST(Structures, BadInputNamesItsCause) {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"hackenbush 0-1 5-6", "ground"},
                                                        {"hackenbush 0-1-2", "not an edge"},
                                                        {"hackenbush 0 1 2", "two ends"},
                                                        {"graph:1-a 1", "not a vertex"},
                                                        {"cram ../...", "row 2"},
                                                        {"cram ..o/...", "x is taken"},
                                                        {"cram 101x100", "limit"},
                                                        {"cram 2x2 3x3", "one board"},
                                                        {"cram 4x5 r1c1", "x is taken"},
                                                        {"cram 001 010", "x is taken"},
                                                        {"chomp ooo/oo", "5 5 3"},
                                                        {"turning-corners 3x3", "H and T"},
                                                        {"4x5", "'cram 4x5'"},
                                                        {"HTTH", "'turtles HTTH'"},
                                                        {"chomp 3 4", "longer"},
                                                        {"turtles 4 4", "twice"},
                                                        {"ruler 0 1", "from 1"},
                                                        {"turtles HTA", "H and T"},
                                                        {"turning-corners 2 3 4", "column"}}) {
    EXPECT_TRUE(refuses([text = text] { parse_position(text); }, cause)) << text;
  }
}

TEST(NimProduct, FollowsItsDefinitionAndIsAField) {
  std::array<std::array<int, 32>, 32> table{};
  for (int cell = 0; cell < 32 * 32; ++cell) {
    const int a = cell / 32;
    const int b = cell % 32;
    std::array<bool, 257> seen{};
    for (int less = 0; less < a * b; ++less) {
      seen[table[less / b][b] ^ table[a][less % b] ^ table[less / b][less % b]] = true;
    }
    while (seen[table[a][b]]) ++table[a][b];
    ASSERT_EQ(nim_product(a, b), table[a][b]);
  }
  const Natural a("3^100");
  const Natural b("7^31");
  const Natural c("5^20");
  EXPECT_EQ(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
  EXPECT_EQ(nim_product(a, b ^ c), nim_product(b, a) ^ nim_product(c, a));
  EXPECT_EQ(nim_product(Natural("2^128"), Natural("2^128")), Natural("2^127") * 3);
}

struct LoopyGraph {
  std::string name = "graph:";
  std::vector<oracle::State> edges_from;

  explicit LoopyGraph(std::mt19937& random) : edges_from(3 + random() % 5) {
    for (std::size_t edge = 0; edge < 2 * edges_from.size(); ++edge) {
      const std::size_t from = 1 + random() % (edges_from.size() - 1);
      const int to = static_cast<int>(random() % (random() % 3 == 0 ? edges_from.size() : from));
      if (std::count(edges_from[from].begin(), edges_from[from].end(), to) != 0) continue;
      edges_from[from].push_back(to);
      name += fmt::format("{}-{},", from, to);
    }
  }
  Position position(const oracle::State& tokens) const {
    return parse_position(name + " " + join(tokens, " "));
  }
};

TEST(Draws, AgreeWithRetrogradeAnalysisOfTheWholeSum) {
  std::mt19937 random(2);
  int draws = 0;
  for (int round = 0; round < std::max(90, rounds(90)); ++round) {
    const LoopyGraph graph(random);
    const bool misere = round % 4 == 3;
    const auto outcomes = oracle::retrograde(graph.edges_from, 1 + round % 3, misere);
    Context context;
    for (const auto& [tokens, outcome] : outcomes) {
      const Answer answer =
          context.solve(graph.position(tokens), {misere ? Play::misere : Play::normal, 99});
      ASSERT_EQ("WL?D"[static_cast<int>(answer.winner)], outcome)
          << to_string(graph.position(tokens));
      draws += outcome == 'D' && !answer.value ? 1 : 0;
      std::vector<std::pair<std::size_t, int>> expected;
      for (std::size_t token = 0; token < tokens.size(); ++token) {
        oracle::State next = tokens;
        for (const int to : graph.edges_from[tokens[token]]) {
          next[token] = to;
          if (outcomes.at(next) == (outcome == 'D' ? 'D' : 'L')) {
            expected.emplace_back(token + 1, to);
          }
        }
      }
      std::vector<std::pair<std::size_t, int>> found(answer.moves.size());
      for (std::size_t i = 0; i < found.size(); ++i) {
        found[i] = {answer.moves[i].heaps[0], to_int(answer.moves[i].to[0])};
      }
      ASSERT_EQ(found, expected) << to_string(graph.position(tokens));
    }
  }
  EXPECT_GT(draws, 500);
}

/// Tries every defence, and fails if one can come back to a position.
void outlast(Match& match, Play play, std::map<std::string, bool>& is_on_the_path) {
  std::mt19937_64 random(1);
  const std::string here = to_string(match.position());
  const auto [known, is_new] = is_on_the_path.emplace(here, true);
  ASSERT_TRUE(is_new || !known->second) << here;
  if (!is_new) return;
  EXPECT_FALSE(match.is_over() && match.person_wins());
  for (const Move& move : match.moves(99).list) {
    match.play(move);
    if (!match.is_over()) {
      // As on the page, the computer remembers nothing from one turn to the next.
      Match fresh(match.position(), play, Seats::computer_first, {});
      const Move reply = fresh.computers_move(Level::perfect, random).move;
      std::string why;
      for (const Step& step : explain(match.position(), play)) why += step.text;
      EXPECT_TRUE(contains(why, describe(match.position(), reply))) << why;
      match.play(reply);
      outlast(match, play, is_on_the_path);
    }
    match.undo();
  }
  known->second = false;
}

TEST(Draws, ThePerfectLevelWinsInFinitelyManyMoves) {
  std::mt19937 random(3);
  for (int round = 0; round < std::max(20, rounds(60)); ++round) {
    const LoopyGraph graph(random);
    const Play play = round % 5 == 4 ? Play::misere : Play::normal;
    for (const auto& [tokens, outcome] :
         oracle::retrograde(graph.edges_from, 1 + round % 2, play == Play::misere)) {
      Match match(graph.position(tokens), play, Seats::person_first, {});
      std::map<std::string, bool> seen;
      if (outcome == 'L') outlast(match, play, seen);
    }
  }
}

TEST(Draws, InARuleOnlyWhereAsked) {
  const Position position = parse_position("{n -> n-1 if n==1; 5-n if n>1} 2");
  Context context;
  EXPECT_EQ(context.solve(position, {.draws = true}).winner, Winner::draw);
  EXPECT_TRUE(refuses([&] { context.solve(position); }, "loop"));
  EXPECT_TRUE(refuses([&] { count(parse_game("graph:1-1"), {{0, 1}}); }, "loop"));
}

}  // namespace
}  // namespace nimber
