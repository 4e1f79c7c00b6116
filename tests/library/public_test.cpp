// The public headers, as a program of someone else's would use them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <climits>
#include <list>

#include <nimber/basic.hpp>

#include "library/support.hpp"

namespace nimber {
namespace {

static_assert(!can_win_take_away(4) && can_win_take_away(5) && can_win_take_away(4, 4));
static_assert(can_win_take_away(ULLONG_MAX, ULLONG_MAX) && can_win_take_away(INT_MAX, INT_MAX));
static_assert(can_win_nim({3, 4, 5}) && !can_win_nim(std::array{1, 2, 3}));

TEST(Basic, AgreesWithTheGameTree) {
  oracle::Tree tree(false);
  const oracle::Game nim = oracle::subtraction("", [](int) { return true; });
  const oracle::Game take = oracle::subtraction("", [](int k) { return k <= 3; });
  for (int n = 0; n < 216; ++n) {
    EXPECT_EQ(can_win_take_away(n), tree.judge({{&take, {n}}}).wins);
    EXPECT_EQ(can_win_nim(std::list{n / 36, n / 6 % 6, n % 6}),
              tree.judge({{&nim, {n / 36}}, {&nim, {n / 6 % 6}}, {&nim, {n % 6}}}).wins);
  }
}

TEST(Basic, ANegativeHeapThrows) {
  EXPECT_THROW(can_win_take_away(-1), std::invalid_argument);
  EXPECT_THROW(can_win_nim(std::vector{1, -1}), std::invalid_argument);
}

RC_GTEST_PROP(Natural, AgreesWith128BitIntegers, (std::uint64_t a, std::uint64_t b)) {
  const auto natural = [](__uint128_t n) {
    return (Natural(static_cast<std::uint64_t>(n >> 64)) << 64) + static_cast<std::uint64_t>(n);
  };
  const __uint128_t product = __uint128_t{a} * b;
  const __uint128_t sum = __uint128_t{a} + b + 1;
  RC_ASSERT(Natural(a) * b == natural(product));
  RC_ASSERT(Natural(a) + b + 1 == natural(sum));
  RC_ASSERT(natural(product) / natural(sum) == natural(product / sum));
  RC_ASSERT(natural(product) % natural(sum) == natural(product % sum));
  RC_ASSERT((natural(product) ^ natural(sum)) == natural(product ^ sum));
  RC_ASSERT((natural(product) < natural(sum)) == (product < sum));
  RC_ASSERT(Natural(natural(product).to_string()) == natural(product));
}

TEST(Public, AGameFromAFunctionJoinsASum) {
  const Game kayles = make_game("pins", 1, [](const std::vector<std::int64_t>& row) {
    std::vector<Option> options;
    for (std::int64_t left = 0; left < row[0]; ++left) {
      for (const int taken : {1, 2}) options.push_back({left, row[0] - left - taken});
    }
    return options;
  });
  const Position both = make_position(kayles, {90, 31}) + parse_position("kayles 90 31");
  EXPECT_EQ(solve(both).winner, Winner::second);
  EXPECT_EQ(solve(make_position(kayles, {9}), {.play = Play::misere}).winner, Winner::second);
}

TEST(Public, ACancelledCallThrows) {
  std::atomic<bool> cancel = false;
  const Budget budget{.cancel = &cancel, .progress = [&](auto, auto) { cancel = true; }};
  try {
    period(parse_game("officers"), {}, budget);
    FAIL() << "it ran to the end";
  } catch (const Error& error) {
    EXPECT_EQ(error.kind, Error::Kind::cancelled);
  }
}

TEST(Public, ExplanationsShowTheWorking) {
  const auto says = [](const char* position, const char* words, Play play = Play::normal) {
    std::string text;
    for (const Step& step : explain(parse_position(position), play)) text += step.text + "\n";
    return testing::AssertionResult(text.find(words) != std::string::npos) << text;
  };
  EXPECT_TRUE(says("3 4 5", "3 xor 2 = 1"));
  EXPECT_TRUE(says("1 2 3", "every move hands over a win"));
  EXPECT_TRUE(says("1 1 5", "the turn to depart", Play::misere));
  EXPECT_TRUE(says("take:1..3 21", "21 = 5 * 4 + 1"));
  EXPECT_TRUE(says("take:1,3,4 5", "g(5) = mex{2,0,1} = 3"));
  EXPECT_TRUE(says("kayles 10^18", "Guy-Smith"));
  const std::vector<Step> steps = explain(parse_position("nim 1 + moore:2 1 1 1"));
  const auto table =
      std::find_if(steps.begin(), steps.end(), [](const Step& step) { return !step.rows.empty(); });
  EXPECT_EQ(table->rows.at(1).at(0), "heap 2");
}

}  // namespace
}  // namespace nimber
