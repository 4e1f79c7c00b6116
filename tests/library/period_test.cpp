// Sequences against the naive mex, and proved periods against values far past their proofs.
#include <algorithm>

#include "library/support.hpp"

namespace nimber {
namespace {

using Status = PeriodReport::Status;

/// The oracle's sequence, without its lists, for codes that leave at most two heaps.
std::vector<int> octal_values(const std::vector<int>& digits, int count) {
  std::vector<int> g;
  for (int heap = 0; heap < count; ++heap) {
    std::vector<char> seen(1024);
    for (int taken = 0; taken <= heap && taken < static_cast<int>(digits.size()); ++taken) {
      const int left = heap - taken;
      if ((digits[taken] & (left == 0 ? 1 : 2)) != 0) seen[left == 0 ? 0 : g[left]] = 1;
      for (int a = 1; (digits[taken] & 4) != 0 && 2 * a <= left; ++a) seen[g[a] ^ g[left - a]] = 1;
    }
    g.push_back(static_cast<int>(std::find(seen.begin(), seen.end(), 0) - seen.begin()));
  }
  return g;
}

/// Returns whether a period was proved. It must be the least, with the least preperiod.
bool check_period(const std::string& game, const std::vector<int>& g) {
  SCOPED_TRACE(game);
  EXPECT_EQ(values_of(game, {0, g.size() - 1}), g);
  const PeriodReport report = period(parse_game(game), {.max_heap = g.size() / 3});
  if (report.status != Status::proved) return false;
  const auto holds_from = [&](std::size_t start, std::size_t length) {
    for (std::size_t n = start; n + length < g.size(); ++n) {
      if (g[n + length] - g[n] != g.back() - g[g.size() - 1 - length]) return false;
    }
    return true;
  };
  const int start = to_int(report.preperiod);
  const int length = to_int(report.period);
  EXPECT_TRUE(holds_from(start, length));
  EXPECT_EQ(g[start + length] - g[start], report.saltus);
  EXPECT_TRUE(start == 0 || !holds_from(start - 1, length));
  for (int shorter = 1; shorter < length; ++shorter) EXPECT_FALSE(holds_from(start, shorter));
  return true;
}

TEST(Period, EveryOctalCodeOfThreeDigits) {
  int proved = 0;
  for (int n = 0; n < 512 + 64; ++n) {
    const std::vector<int> digits =
        n < 512 ? std::vector{0, n / 64, n / 8 % 8, n % 8} : std::vector{4, n / 8 % 8, n % 8};
    proved += check_period(oracle::code(digits).name, octal_values(digits, 1500)) ? 1 : 0;
  }
  EXPECT_GT(proved, 300);
}

TEST(Period, EveryHexadecimalCodeOfTwoDigits) {
  int proved = 0;
  for (int n = 0; n < 256; ++n) {
    const oracle::Game game = oracle::code({0, n / 16, n % 16});
    if ((n & 0x88) != 0) proved += check_period(game.name, oracle::values(game, 75)) ? 1 : 0;
  }
  EXPECT_GT(proved, 0);
  for (const int digits : {0x3F, 0xF8, 0x9C}) {  // with a saltus
    const oracle::Game game = oracle::code({0, digits / 16, digits % 16});
    EXPECT_TRUE(check_period(game.name, oracle::values(game, digits == 0x9C ? 450 : 200)));
  }
}

TEST(Period, EverySmallSetOfAmountsAndAllButIt) {
  for (int set = 2; set < 128; set += 2) {
    std::string amounts;
    for (int k = 1; k < 7; ++k) amounts += (set >> k & 1) != 0 ? "," + std::to_string(k) : "";
    for (const bool listed : {true, false}) {
      const oracle::Game game =
          oracle::subtraction((listed ? "take:" : "take-all-but:") + amounts.substr(1),
                              [=](int k) { return (k < 7 && (set >> k & 1) != 0) == listed; });
      EXPECT_TRUE(check_period(game.name, oracle::values(game, 450))) << game.name;
    }
  }
}

TEST(Period, APatternWithoutATheoremIsOnlyApparent) {
  EXPECT_EQ(period(parse_game("n -> n-1; n-gcd(2,2*n)"), {.max_heap = 100}).status,
            Status::apparent);
  EXPECT_EQ(period(parse_game("grundy"), {.max_heap = 1000}).status, Status::unknown);
  // This one keeps period 43 with saltus 32 from heap 604, and breaks at 1929.
  EXPECT_NE(period(parse_game("0.F6"), {.max_heap = 1900}, {.seconds = 0}).status, Status::proved);
}

}  // namespace
}  // namespace nimber
