// Each technique is forced to answer alone, and is compared with the oracle. The planner would give
// most of these small positions to a search, so no other test reaches some of the techniques here.
#include <random>
#include <set>

#include "algebra/census.hpp"
#include "games/catalogue.hpp"
#include "library/random_rules.hpp"
#include "library/support.hpp"
#include "oracle/structures.hpp"
#include "read/position_text.hpp"
#include "techniques/planner.hpp"
#include "techniques/selection.hpp"

namespace nimber {
namespace {

class EachTechnique {
 public:
  std::map<std::string, int> cases;  // These are counted by the technique's name.
  std::set<std::string> games_answered;
  int guesses = 0;

  /// Compares the winner, the value, the length and the number of winning moves.
  void check_position(const std::string& text, const oracle::Position& position, oracle::Tree& tree,
                      Play play, int winning_moves) {
    SCOPED_TRACE(text + (play == Play::misere ? " --misere" : ""));
    const Sum sum = read_position(split_position({text}));
    const Parts parts = parts_of(sum);
    const oracle::Tree::Verdict truth = tree.judge(position);
    const Winner winner = truth.wins ? Winner::first : Winner::second;
    force({{play}, parts}, [&](const Query& query, const Finding& found) {
      EXPECT_EQ(found.winner, winner);
      EXPECT_EQ(count_good_moves(query).value_or(winning_moves), winning_moves);
    });
    force({{play}, parts, Want::length},
          [&](const Query&, const Finding& found) { EXPECT_EQ(found.number, truth.length); });
    if (play == Play::misere) return;
    force({{play}, parts, Want::value}, [&](const Query&, const Finding& found) {
      EXPECT_EQ(found.value, Natural(truth.value));
    });
    for (const int rest : {1, 2}) {
      force({{play}, parts, Want::winner, rest}, [&](const Query&, const Finding& found) {
        EXPECT_EQ(found.winner == Winner::second, truth.value == rest);
      });
    }
  }

  /// Compares the tally of the heaps 0 to 9, and the counts of lost single heaps and pairs.
  void check_census(const oracle::Game& rules, oracle::Tree& tree, Play play) {
    SCOPED_TRACE(rules.name + (play == Play::misere ? " --misere" : ""));
    const GamePtr game = read_game(rules.name);
    const State largest{9};
    const Parts parts{{game.get(), largest}};
    std::map<int, int> by_value;
    std::array<int, 3> lost{};  // These are counted by the number of heaps.
    for (int a = 0; a <= 9; ++a) {
      ++by_value[tree.judge({{&rules, {a}}}).value];
      lost[1] += tree.judge({{&rules, {a}}}).wins ? 0 : 1;
      for (int b = 0; b <= 9; ++b) {
        lost[2] += tree.judge({{&rules, {a}}, {&rules, {b}}}).wins ? 0 : 1;
      }
    }
    for (const int heaps : {1, 2}) {
      const Census census{{{{0, 9}}}, 10, {{heaps, heaps}, false, false, planner_.meter}, 1000};
      const Selection selection{*game, SizeLists(heaps, {{0, 9}})};
      force({{play}, parts, Want::aggregates, 0, false, {}, nullptr, &selection},
            [&](const Query&, const Finding& found) {
              EXPECT_EQ(found.aggregates->second.count, lost[heaps]);
            });
      force({{play}, parts, Want::lost_count, 0, false, {}, &census},
            [&](const Query&, const Finding& found) { EXPECT_EQ(found.number, lost[heaps]); });
      if (play == Play::misere || heaps == 2) continue;
      force({{play}, parts, Want::value_tally, 0, false, {}, &census},
            [&](const Query&, const Finding& found) {
              for (const auto& [value, count] : by_value) {
                EXPECT_EQ(found.tally->heaps_with(value), count);
              }
            });
    }
  }

  void check_draws(const std::string& text, Play play, char outcome) {
    SCOPED_TRACE(text + (play == Play::misere ? " --misere" : ""));
    const Sum sum = read_position(split_position({text}));
    const Parts parts = parts_of(sum);
    force({{play, Draws::in_graphs}, parts}, [&](const Query&, const Finding& found) {
      EXPECT_EQ("WL?D"[static_cast<int>(found.winner)], outcome);
    });
  }

  /// Gives the prover the turns that it would get at a vast state, which no oracle could follow.
  void prepare(const std::string& name) {
    const GamePtr game = read_game(name);
    if (!game->theory->seeks_a_pattern()) return;
    for (const Play play : {Play::normal, Play::misere}) {
      planner_.meter.for_a_while(1 << 24,
                                 [&] { planner_.cache(*game).prover(play)->advance_until(true); });
    }
  }

  /// A formula takes longer to find than `force` allows, so this asks for each kind beforehand.
  void find_formulas(const std::string& name) {
    const GamePtr game = read_game(name);
    const State heap{1};
    const Parts parts{{game.get(), heap}};
    for (const Want want : {Want::winner, Want::value}) {
      planner_.find({{}, parts, want, 0, true, "formula"});
    }
    planner_.find({{Play::misere}, parts, Want::winner, 0, true, "formula"});
  }

 private:
  template <class Work>
  bool briefly(Work work) {
    Shortfall shortfall;
    bool has_ended = false;
    within_budget(shortfall, [&] { has_ended = planner_.meter.for_a_while(1 << 20, work); });
    return has_ended;
  }

  template <class Compare>
  void force(Query query, Compare compare) {
    for (const RosterRow& row : roster()) {
      const std::string name(row.name);
      const std::pair key(name, query.parts[0].game->name + (query.is_misere() ? " misère" : ""));
      if (failures_[key] >= 2) continue;
      SCOPED_TRACE(name);
      query.only = row.name;
      query.may_guess = name == "automaton" || name == "formula";
      Finding found;
      failures_[key] += briefly([&] { found = planner_.find(query); }) ? 0 : 1;
      if (found.basis == Basis::none) continue;
      compare(query, found);
      ++cases[name];
      guesses += found.method == Method::guess ? 1 : 0;
      games_answered.insert(
          query.parts[0].game->name.substr(0, query.parts[0].game->name.find(':')));
    }
  }

  std::optional<int> count_good_moves(const Query& query) {
    int moves = 0;
    const auto list = [&] {
      planner_.good_moves(query, [&](const GoodMove&) { return ++moves > 0; });
    };
    return briefly(list) ? std::optional(moves) : std::nullopt;
  }

  Planner planner_{{.seconds = 0, .threads = 1}};
  // A technique that has twice failed to finish on a game is not asked about it again.
  std::map<std::pair<std::string, std::string>, int> failures_;
};

int count_winning_moves(oracle::Tree& tree, const oracle::Position& position, bool merges_equal) {
  int moves = 0;
  for (std::size_t i = 0; i < position.size(); ++i) {
    std::set<oracle::Option> seen;
    for (oracle::Option option : position[i].first->options(position[i].second)) {
      std::sort(option.begin(), option.end());
      const bool counts = seen.insert(option).second || !merges_equal;
      moves += counts && !tree.judge(oracle::after(position, i, option)).wins ? 1 : 0;
    }
  }
  return moves;
}

void check_heap_game(EachTechnique& each, const oracle::Game& game, std::mt19937& random) {
  each.prepare(game.name);
  for (const Play play : {Play::normal, Play::misere}) {
    oracle::Tree tree(play == Play::misere);
    for (int round = 0; round < 9; ++round) {
      std::string text;
      oracle::Position position;
      for (int part = 0; part <= round % 3 / 2; ++part) {
        oracle::State heaps(game.heaps == 0 ? 3 : game.heaps);
        text += (part == 0 ? "" : " + ") + game.name;
        for (int& heap : heaps) {
          heap = static_cast<int>(random() % (heaps.size() > 1 ? 4 : 13));
          text += " " + std::to_string(heap);
        }
        if (game.first_limit) heaps.push_back(game.first_limit(heaps[0]));
        position.emplace_back(&game, heaps);
      }
      each.check_position(text, position, tree, play, count_winning_moves(tree, position, true));
    }
    if (game.heaps == 1 && !game.first_limit) each.check_census(game, tree, play);
  }
}

void check_structure(EachTechnique& each, const oracle::Structure& structure) {
  const oracle::Game game = structure.as_game();
  const oracle::Position position{{&game, structure.state}};
  for (const Play play : {Play::normal, Play::misere}) {
    oracle::Tree tree(play == Play::misere);
    each.check_position(structure.text, position, tree, play,
                        count_winning_moves(tree, position, false));
  }
}

void check_loopy_graph(EachTechnique& each) {
  const std::vector<oracle::State> edges_from{{}, {0}, {1, 3}, {2, 0}, {5}, {4, 1}, {6}};
  const std::string game = "graph:1-0,2-1,2-3,3-2,3-0,4-5,5-4,5-1,6-6 ";
  for (const int count : {1, 2, 3}) {
    for (const Play play : {Play::normal, Play::misere}) {
      for (const auto& [tokens, outcome] :
           oracle::retrograde(edges_from, count, play == Play::misere)) {
        each.check_draws(game + join(tokens, " "), play, outcome);
      }
    }
  }
}

TEST(Techniques, EachAloneAgreesWithTheOracle) {
  EachTechnique each;
  std::mt19937 random(1);
  for (const oracle::Game& game : all_games()) check_heap_game(each, game, random);
  for (const int most : {2, 3, 4}) {
    const std::string rule = fmt::format("{{n -> n-k for k in 1..{}}}", most);
    each.find_formulas(rule);
    check_heap_game(each, oracle::subtraction(rule, [=](int k) { return k <= most; }), random);
  }
  for (int seed = 0; seed < std::max(20, rounds(20)); ++seed) {
    check_heap_game(each, random_rule(seed), random);
  }
  for (int round = 0; round < 6 * oracle::structure_kinds; ++round) {
    check_structure(
        each, oracle::random_structure(round % oracle::structure_kinds, 2 + round % 5, random));
  }
  check_loopy_graph(each);
  for (const RosterRow& row : roster()) {
    EXPECT_GE(each.cases[std::string(row.name)], 40) << row.name;
  }
  for (const std::string& name : game_names()) {
    EXPECT_TRUE(each.games_answered.contains(name)) << name;
  }
  EXPECT_GT(each.guesses, 0);
}

TEST(Techniques, ACommonDivisorOfTheAmountsScalesTheHeap) {
  const auto is_allowed = [](int k) { return k == 64 || k == 256; };
  const std::vector<int> values = oracle::values(oracle::subtraction("", is_allowed), 1000);
  // The game has the period 320, and its own technique takes only heaps far beyond these.
  Planner planner;
  const GamePtr game = read_game("take:64,256");
  for (int heap = 0; heap < 1000; heap += 7) {
    const State state{320'000 + heap};
    const Parts parts{{game.get(), state}};
    EXPECT_EQ(planner.find({{}, parts, Want::value, 0, false, "the game's own"}).value,
              Natural(values[heap]));
  }
}

}  // namespace
}  // namespace nimber
