// The rule language.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"

namespace nimber {
namespace {

std::string options_of(const std::string& rule, const State& state, const Bindings& names = {}) {
  Meter meter;
  std::vector<std::string> options;
  const Visit add = [&](Pieces option) {
    options.push_back(join(flattened(kept(option)), "+"));
    return true;
  };
  read_game(rule, names)->rules->options(state, add, meter);
  return join(options, " ");
}

TEST(Rule, ExpressionsReadAsInPython) {
  const std::vector<std::pair<std::string, int>> cases{{"2+3*4", 14},
                                                       {"-2**2", -4},
                                                       {"2**3**2", 512},
                                                       {"-7/2", -4},
                                                       {"-7//2", -4},
                                                       {"-7%3", 2},
                                                       {"7%-3", -2},
                                                       {"1<<2+1", 8},
                                                       {"6 xor 3&1|8", 15},
                                                       {"-9>>1", -5},
                                                       {"1<2<2", 0},
                                                       {"1<n<=7!=8", 1},
                                                       {"0 or 5", 5},
                                                       {"2 and 3", 3},
                                                       {"not 1==2", 1},
                                                       {"0 and 1/0", 0},
                                                       {"n in [1,7]", 1},
                                                       {"n not in 1..9", 0},
                                                       {"1 if n>7 else 2", 2},
                                                       {"min(n,3,5)", 3},
                                                       {"max(digits(284))", 8},
                                                       {"sum(divisors(28))", 56},
                                                       {"sum(k*k for k in 1..3)", 14},
                                                       {"gcd(12,-18)", 6},
                                                       {"abs(-n)", 7},
                                                       {"isqrt(2**62-1)-2**31", -1},
                                                       {"isprime(2**61-1)", 1},
                                                       {"isprime(3215031751)", 0},
                                                       {"popcount(n)", 3}};
  for (const auto& [expression, value] : cases) {
    EXPECT_EQ(options_of("n -> 1000+(" + expression + ")", {7}), std::to_string(1000 + value))
        << expression;
  }
}

TEST(Rule, ClausesAndResults) {
  EXPECT_EQ(options_of("n -> n-9; n-2;; n-2 # twice\n n/3", {7}), "5 2");
  EXPECT_EQ(options_of("n -> n-1; end n<=7", {7}), "");
  EXPECT_EQ(options_of("n -> [k for k in 1..n/2]; [n-1]*2; [1,n-9]", {7}), "1+2+3 6+6");
  EXPECT_EQ(options_of("(n,m) -> (n-k,2*k) for k in 1..min(n,m)", {7, 2}), "6+2 5+4");
  EXPECT_EQ(options_of("min -> min-1", {7}), "6");
  Bindings names;
  add_binding(names, "S=1,3");
  EXPECT_EQ(options_of("n -> n-k for k in S", {7}, names), "6 4");
}

std::string any_expression(int depth) {
  if (depth == 0) return *rc::gen::element<std::string>("n", "k", "k", "1", "3", "40");
  const std::string left = any_expression(*rc::gen::inRange(0, depth));
  const std::string right = any_expression(depth - 1);
  const std::string sign = *rc::gen::element<std::string>("+", "-", "*", "&", "xor", "<", "/", "%");
  const bool divides = sign == "/" || sign == "%";
  return "(" + left + " " + sign + (divides ? " (" + right + "|1))" : " " + right + ")");
}

// A loop without branches runs many turns at once, and `or` is a branch.
RC_GTEST_PROP(Rule, StraightLoopsAgreeWithOneTurnAtATime, ()) {
  const std::string rule =
      "n -> [" + any_expression(2) + ",k] for k in -3..n if " + any_expression(2);
  const Natural heap = *rc::gen::element(0, 5, 252, 253, 700);
  RC_ASSERT(options_of(rule, {heap}) == options_of(rule + " or 0", {heap}));
}

TEST(Rule, FaultsNameTheState) {
  const auto run = [](const char* text) { return [=] { solve(parse_position(text)); }; };
  EXPECT_TRUE(refuses(run("{n -> n/(n-3)-1} 3"), "division by zero, at the state 3"));
  EXPECT_TRUE(refuses(run("{n -> n*n} 2"), "at the state 4294967296"));
  EXPECT_TRUE(refuses(run("{n -> (n+1)%3} 0"), "a loop of moves"));
}

TEST(Rule, SyntaxErrorsPointAtTheirPlace) {
  const auto read = [](const std::string& text) { return [=] { parse_game(text); }; };
  EXPECT_TRUE(refuses(read("n -> n-*2"), "\n  n -> n-*2\n         ^"));
  EXPECT_TRUE(refuses(read("n -> n^2"), "write ** for a power, or xor"));
  EXPECT_TRUE(refuses(read("n -> n-K"), "'K' has no value"));
  EXPECT_TRUE(refuses(read("(a,b) -> a-1"), "a state of 2 numbers"));
}

TEST(Rule, LimitsOnNestingAndLength) {
  const auto nested = [](std::size_t depth) {
    return parse_game("n -> " + std::string(depth, '(') + "n-1" + std::string(depth, ')'));
  };
  EXPECT_NO_THROW(nested(100));
  EXPECT_TRUE(refuses([&] { nested(101); }, "100 deep"));
  EXPECT_NO_THROW(parse_game("n ->" + std::string(9993, ' ') + "n-1"));
  EXPECT_TRUE(refuses([] { parse_game("n ->" + std::string(9994, ' ') + "n-1"); }, "10,000"));
}

}  // namespace
}  // namespace nimber
