// Counts against going through the positions one by one.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "library/support.hpp"

namespace nimber {
namespace {

oracle::Game any_game() {
  std::vector<oracle::Game> games = all_games();
  std::erase_if(games,
                [](const oracle::Game& game) { return game.heaps != 1 || game.first_limit; });
  return games[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, games.size()))];
}

int any(int first, int last) { return *rc::gen::resize(100, rc::gen::inRange(first, last + 1)); }

template <class Wins>
void check_count(const oracle::Game& game, CountOptions options, Wins wins) {
  const int first = to_int(options.sizes.first);
  const int last = to_int(options.sizes.last);
  Count expected;
  for (std::vector<int> heaps(to_int(options.heaps), first);;) {
    Natural& side = wins(heaps) ? expected.first : expected.second;
    if (!options.sorted || std::is_sorted(heaps.begin(), heaps.end())) side = side + 1;
    const auto next = std::find_if(heaps.begin(), heaps.end(), [&](int n) { return n < last; });
    if (next == heaps.end()) break;
    std::fill(heaps.begin(), next, first);
    ++*next;
  }
  if (any(0, 1) == 1) options.modulus = any(1, 64);
  const Count counted = count(parse_game(game.name), options);
  RC_LOG() << game.name;
  RC_ASSERT(counted.first == expected.first % options.modulus.value_or(1 << 30));
  RC_ASSERT(counted.second == expected.second % options.modulus.value_or(1 << 30));
}

RC_GTEST_PROP(Count, AgreesWithTheGameTree, (bool misere, bool sorted)) {
  const oracle::Game game = any_game();
  const int first = any(0, 4);
  oracle::Tree tree(misere);
  check_count(game,
              {{first, any(first, 6)}, any(0, 3), misere ? Play::misere : Play::normal, sorted},
              [&](const std::vector<int>& heaps) {
                oracle::Position position;
                for (const int heap : heaps) position.push_back({&game, {heap}});
                return tree.judge(position).wins;
              });
}

RC_GTEST_PROP(Count, AgreesWithTheValuesOverManyPeriods, (bool sorted)) {
  const oracle::Game game = any_game();
  RC_PRE(game.options({9}).size() < 16 && game.name.find("end") == std::string::npos);
  const int heaps = any(1, 3);
  const int first = any(0, 150);
  const int last = first + any(0, heaps == 3 ? 30 : 150);
  const std::vector<int> values = oracle::values(game, last + 1);
  check_count(game, {{first, last}, heaps, Play::normal, sorted},
              [&](const std::vector<int>& sizes) {
                int sum = 0;
                for (const int size : sizes) sum ^= values[size];
                return sum != 0;
              });
}

RC_GTEST_PROP(Count, ListsOfSizesAndRangesOfHeaps, (bool misere, bool sorted)) {
  const oracle::Game game = all_games()[*rc::gen::element(0, 4, 14, 23, 24)];
  const std::vector<int> sizes = game.heaps == 1 ? std::vector{1, 3, 4, 6} : std::vector{1, 3};
  std::vector<oracle::State> states;
  for (const int a : sizes) {
    for (const int b : game.heaps == 1 ? std::vector{0} : std::vector{2, 5}) {
      states.push_back(game.heaps == 1 ? oracle::State{a} : oracle::State{a, b});
    }
  }
  CountOptions options{{}, any(0, 2), misere ? Play::misere : Play::normal, sorted};
  options.most_heaps = options.heaps + any(0, 1);
  options.size_lists = {{{6, 6}, {3, 4}, {1, 1}, {4, 4}}};
  if (game.heaps == 2) options.size_lists = {{{1, 1}, {3, 3}}, {{2, 2}, {5, 5}}};
  oracle::Tree tree(misere);
  Count expected;
  for (int heaps = to_int(options.heaps); heaps <= *options.most_heaps; ++heaps) {
    for (int code = 0; code < 1 << 2 * heaps; ++code) {
      oracle::Position position;
      for (int i = 0; i < heaps; ++i) position.emplace_back(&game, states[code >> 2 * i & 3]);
      Natural& side = tree.judge(position).wins ? expected.first : expected.second;
      if (!sorted || std::is_sorted(position.begin(), position.end())) side = side + 1;
    }
  }
  const Count counted = count(parse_game(game.name), options);
  RC_ASSERT(counted.first == expected.first);
  RC_ASSERT(counted.second == expected.second);
}

TEST(Count, LongMultisetsModuloAWordAgreeWithTheExactCount) {
  CountOptions options{{1, 300}, 200, Play::normal, true};
  const Count exact = count(parse_game("take:1..5"), options);
  for (const int modulus : {1, 360, 1'000'000'007}) {
    options.modulus = modulus;
    EXPECT_EQ(count(parse_game("take:1..5"), options).second, exact.second % modulus);
  }
}

TEST(Count, ReachesHugeRanges) {
  const Natural top("10^18");
  EXPECT_EQ(count(parse_game("take:1..3"), {{1, top}}).second, top / 4);
  EXPECT_EQ(count(parse_game("nim"), {{1, top}, 2}).second, top);
  const Natural sizes("2^70");  // any two heaps fix the third
  EXPECT_EQ(count(parse_game("nim"), {{0, sizes - 1}, 3}).second, sizes * sizes);
}

TEST(Count, RefusesWhatItCannotCount) {
  EXPECT_TRUE(refuses(
      [] {
        count(parse_game("wythoff"), {.sizes = {}, .size_lists = {{{0, 9}}, {{0, 9}}, {{0, 9}}}});
      },
      "once for each"));
  EXPECT_TRUE(refuses([] { count(parse_game("nim"), {{0, 9}, 20'000}); }, "10,000 digits"));
}

}  // namespace
}  // namespace nimber
