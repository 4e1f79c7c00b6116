// The rule language.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"

namespace nimber {
namespace {

std::string options_of(const std::string& rule, const State& state, const Bindings& names = {}) {
  Meter meter;
  std::vector<std::string> options;
  const Visit add = [&](Pieces option) {
    options.push_back(join(flattened(copy_of(option)), "+"));
    return true;
  };
  read_game(rule, names)->rules->moves(state, add, meter);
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
                                                       {"popcount(n)", 3},
                                                       {"twos(24)+twos(0)+twos(-n)", 3},
                                                       {"twos(3*2**100)", 100},
                                                       {"bit_length(n+1)+bit_length(0)", 4},
                                                       {"bit_length(-2**100)", 101},
                                                       {"[4,5,6][n-6]", 5},
                                                       {"digits(284)[1]", 8},
                                                       {"len(divisors(28))", 6},
                                                       {"any(k*k==49 for k in 1..10**30)", 1},
                                                       {"all(d>1 for d in digits(21))", 0},
                                                       {"sum([1,any(digits(n)),3])", 5},
                                                       {"sum(a*b for (a,b) in [(1,2),(3,n)])", 23},
                                                       {"n**100%1000", 1},
                                                       {"-(10**30)/7%10", 2},
                                                       {"((-2**70|5)&-2**70>>68)%8", 4},
                                                       {"(1<<90 xor -1)%9", 7}};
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
  EXPECT_EQ(options_of("(step,letters) -> (k,letters) for k in 0..step step step", {7, 2}),
            "0+2 7+2");
  EXPECT_EQ(options_of("(a,a) -> (0,0); (a,2) -> (a,1); (x,y) -> (*sorted([x-1,y]))", {7, 2}),
            "7+1 2+6");
  EXPECT_EQ(options_of("n -> P for P in partitions(n) if len(P)==2", {4}), "1+3 2+2");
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
  const std::vector<Word> heap{static_cast<Word>(*rc::gen::element(0, 5, 252, 253, 700))};
  const auto listed = [&](const std::string& text) {
    Meter meter;
    OptionList list(meter);
    read_game(text)->rules->list_options(heap, list, meter);
    return std::vector<Word>(list.begin().at, list.end().at);
  };
  RC_ASSERT(listed(rule) == listed(rule + " or 0"));
}

RC_GTEST_PROP(Rule, ExactNumbersAgreeWith64Bits, ()) {
  const std::string rule =
      "n -> [" + any_expression(3) + ",k] for k in -3..n if " + any_expression(2);
  Meter meter;
  const auto rules = read_game(rule)->rules;
  std::set<State> exact;
  rules->moves(
      State{9}, [&](Pieces option) { return exact.insert(flattened(copy_of(option))).second; },
      meter);
  OptionList list(meter);
  rules->list_options(std::vector<Word>{9}, list, meter);
  std::set<State> small;
  State option;
  for (const auto [part, more] : list) {
    option.emplace_back(part[0]);
    std::sort(option.begin(), option.end());
    if (!more) small.insert(std::exchange(option, {}));
  }
  RC_ASSERT(exact == small);
}

TEST(Rule, ManyEqualPartsCostAsLittleAsTwo) {
  const auto value = [](const std::string& copies) {
    return solve(parse_position("{n -> n-1; [n/2]*" + copies + " if n>0 and n%2==0} 4"), {},
                 {.bytes = 1 << 20})
        .value;
  };
  EXPECT_EQ(value("(10**30+1)"), 2);
  EXPECT_EQ(value("10**9"), 1);
  EXPECT_EQ(options_of("n -> [1]*5+[n]", {7}), "1+1+1+1+1+7");
}

TEST(Rule, FaultsNameTheState) {
  const auto run = [](const char* text) { return [=] { solve(parse_position(text)); }; };
  EXPECT_TRUE(refuses(run("{n -> n/(n-3)-1} 3"), "division by zero, at the state 3"));
  EXPECT_TRUE(refuses(run("{n -> n*n} 2"), "(9865 digits)"));
  EXPECT_TRUE(refuses(run("{n -> [0,1][n]-1} 2"), "out of range, at the state 2"));
  EXPECT_TRUE(refuses(run("{n -> 9**9**9%2} 2"), "10,000 digits"));
  EXPECT_TRUE(refuses(run("{n -> (n+1)%3} 0"), "a loop of moves"));
}

TEST(Rule, SyntaxErrorsPointAtTheirPlace) {
  const auto read = [](const std::string& text) { return [=] { parse_game(text); }; };
  EXPECT_TRUE(refuses(read("n -> n-*2"), "\n  n -> n-*2\n         ^"));
  EXPECT_TRUE(refuses(read("n -> n-k for k in {1,3,4}"), "[1,3,4]"));
  EXPECT_TRUE(refuses(read("n -> n-k for k in 1,3,4"), "[1,3,4]"));
  EXPECT_TRUE(refuses([] { parse_position("n => n-1"); }, "write ->"));
  EXPECT_TRUE(refuses(read("n -> n^2"), "write ** for a power, or xor"));
  EXPECT_TRUE(refuses(read("n -> n-K"), "'K' has no value"));
  EXPECT_TRUE(refuses(read("(a,b) -> a-1"), "a state of 2 numbers"));
}

// Each move divides by 2^40 or 2^80, so the state 2^(40k) is a heap of k in "take 1 or 2".
TEST(Rule, ASearchStoresNumbersOfAnySize) {
  for (const char* rule : {"{n -> n/2**40 if n>1; n/2**80 if n>2**40}",
                           "{(a,n) -> (a,n/2**40) if n>1; (a,n/2**80) if n>2**40} 0",
                           "{(*L,n) -> (*L,n/2**40) if n>1; (*L,n/2**80) if n>2**40} 2^63 0"}) {
    for (const int heap : {1, 2, 3, 4, 100}) {
      const Position position = parse_position(fmt::format("{} 2^{}", rule, 40 * heap));
      EXPECT_EQ(solve(position, {.brute_force = true}).value, heap % 3) << rule;
      EXPECT_EQ(solve(position).value, heap % 3) << rule;
      EXPECT_EQ(solve(position, {Play::misere}).winner == Winner::second, heap % 3 == 1) << rule;
    }
  }
  EXPECT_TRUE(refuses([] { solve(parse_position("{n -> n*1000} 1")); }, "10,000 digits"));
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
