// Automata, the translation of rules, and proofs. A wrong "proved" is the worst fault there is.
#include <random>

#include <nimber/context.hpp>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "prove/prover.hpp"
#include "prove/verifier.hpp"

namespace nimber {
namespace {

using Outcome = ProofReport::Status;

TEST(Automata, LinearAtomsAgreeWithArithmetic) {
  std::mt19937 random(1);
  Meter meter({.seconds = 0});
  for (int round = 0; round < 120; ++round) {
    Numeration system(std::array{1U, 2U, 3U, 10U}[round % 4], meter);
    const auto any = [&](int most) { return static_cast<int>(random() % (2 * most + 1)) - most; };
    const int a = any(4);
    const int b = any(4);
    const int c = any(round % 3 == 0 ? 200 : 9);
    const Linear form = Signed::of(a) * Linear::of(0) + Signed::of(b) * Linear::of(1);
    const Dfa same = equal(system, form, {Signed::of(c)});
    const Dfa below = at_most(system, form, {Signed::of(c)});
    int members = 0;
    for (int x = 0; x < 70; ++x) {
      for (int y = 0; y < 70; ++y) {
        ASSERT_EQ(has(same, {{0, x}, {1, y}}), a * x + b * y == c) << round;
        ASSERT_EQ(has(below, {{0, x}, {1, y}}), a * x + b * y <= c) << round;
        members += a * x + b * y <= c ? 1 : 0;
      }
    }
    EXPECT_EQ(count_in(below, {{0, {{0, 69}}}, {1, {{0, 69}}}}), members);
    EXPECT_EQ(is_finite(below & constant(system, true, {0, 1})),
              (a > 0 && b > 0) || (a >= 0 && b >= 0 && c < 0));
  }
}

std::string falling_rule(int seed) {
  std::mt19937 random(seed);
  const auto pick = [&](std::initializer_list<const char*> texts) {
    return texts.begin()[random() % texts.size()];
  };
  std::string rule = "n -> ";
  for (std::size_t clauses = 2 + random() % 2; clauses > 0; --clauses) {
    rule += pick({"n-1", "n-2", "n-3", "n/2", "n/2", "n/4", "n/3", "(n-1)/2", "n-k for k in 1..n/2",
                  "k for k in 0..n/3", "[n/2,n/4]"});
    rule += pick({" if n>0;", " if n>0;", " if n%2==1;", " if n%3==0 and n>0;", " if n>5;"});
  }
  return rule;
}

/// Straight from the options, with none of the solver.
std::vector<Word> plain_values(const Rules& rules, Word count, Meter& meter) {
  std::vector<Word> values;
  while (values.size() < count) {
    OptionList list(meter);
    rules.list_options(std::vector<Word>{values.size()}, list, meter);
    std::vector<bool> seen(4 * count);
    Word sum = 0;
    for (const auto [part, more] : list) {
      sum ^= values.at(part[0]);
      if (!more) seen[std::exchange(sum, 0)] = true;
    }
    values.push_back(std::find(seen.begin(), seen.end(), false) - seen.begin());
  }
  return values;
}

TEST(Proof, RandomProvedRulesAgreeWithAFarLongerTable) {
  int proved = 0;
  for (int seed = 0; seed < std::max(40, rounds(40)); ++seed) {
    const std::string rule = falling_rule(seed);
    const GamePtr game = read_game(rule);
    Meter meter({.seconds = 0});
    Prover prover(*game, Play::normal, meter);
    meter.for_a_while(1 << 24, [&] {
      while (prover.computed() <= 1024 && prover.advance(false)) {
      }
    });
    if (prover.proved() == nullptr) continue;
    ++proved;
    const std::vector<Word> values =
        plain_values(*game->rules, contains(rule, "for") ? 5000 : 20'000, meter);
    for (Word n = 0; n < values.size(); ++n) {
      ASSERT_EQ(prover.proved()->wins(State{n}), values[n] != 0) << rule << " at " << n;
      ASSERT_TRUE(!prover.proved()->values || n % 7 != 0 ||
                  prover.proved()->value(State{n}) == values[n])
          << rule << " at " << n;
    }
  }
  EXPECT_GT(proved, 12);
}

TEST(Proof, DamagedAutomataAreRefused) {
  for (const char* rule : {"n -> n-1; n/2 if n>0", "n -> n-k for k in (n+1)/2..n if k>0",
                           "n -> n-1; [n/2]*3 if n>0 and n%2==0"}) {
    const GamePtr game = read_game(rule);
    Meter meter({.seconds = 0});
    Prover prover(*game, Play::normal, meter);
    while (prover.advance(false)) {
    }
    const Pattern& good = *prover.proved();
    for (const bool of_values : {false, true}) {
      const Dfa& whole = of_values ? *good.values : good.lost;
      for (std::size_t cell = 1; cell < whole.next.size() + whole.size(); ++cell) {
        Pattern bad = good;
        Dfa& damaged = of_values ? *bad.values : bad.lost;
        cell < whole.next.size()
            ? void(damaged.next[cell] = (damaged.next[cell] + 1) % whole.size())
            : void(damaged.accepts[cell - whole.next.size()] ^= 1);
        damaged = finished(damaged);
        const Dfa faults =
            of_values ? value_faults(prover.relations(), bad, cell % 2 == 0)
                      : outcome_faults(prover.relations(), bad, Play::normal, cell % 2 == 0);
        EXPECT_EQ(faults.is_empty(), (damaged ^ whole).is_empty()) << rule << " " << cell;
      }
    }
  }
}

ProofReport proof_of(const char* game, const ProofOptions& options = {}) {
  return Context({.seconds = 0}).prove(parse_game(game), options);
}

TEST(Proof, WhatHappensOnlyFarOutIsNotMisjudged) {
  const ProofReport changed = proof_of("n -> n-1; n-2 if n==10**12", {.lost = "n%2==0"});
  EXPECT_EQ(changed.status, Outcome::refuted);
  EXPECT_EQ(changed.counterexample, State{Natural("10^12")});
  // The prover gets no time limit, and goes through several tables that all show a plain pattern.
  const auto finds_a_pattern = [](const char* rule) {
    const GamePtr game = read_game(rule);
    Meter meter({.seconds = 0});
    Prover prover(*game, Play::normal, meter);
    while (prover.computed() <= 16'384 && prover.advance(true)) {
    }
    return prover.proved() != nullptr || prover.guessed() != nullptr || prover.same_game();
  };
  for (const char* rule :
       {"n -> n-1; n-2 if n==10**12", "n -> n-1; n+1 if n==10**12", "n -> n-1; n if n==10**12",
        "n -> n-1; n+2 if n>10**12", "n -> n-1; 1/0 if n==10**12", "n -> n-1; n-2 if 3*n==6**13",
        "n -> n-gcd(n,1); n-2 if n==10**12", "n -> n-gcd(n,1); n-2 if n>10**100"}) {
    EXPECT_FALSE(finds_a_pattern(rule)) << rule;
  }
  EXPECT_TRUE(finds_a_pattern("n -> n-1; n-3 if n==10**12"));
  EXPECT_TRUE(finds_a_pattern("n -> n-gcd(n,1); n-3 if n==10**12"));
}

TEST(Proof, AStateThatPlayNeverReachesCostsNothing) {
  const char* rule = "n -> n-1 if n>1; n/2 if n!=1";
  EXPECT_TRUE(proof_of(rule).statement.ends_with("fails or loops: 0."));
  EXPECT_EQ(proof_of(rule).left_out, "the states from which the rule fails or loops: 0");
  EXPECT_EQ(proof_of("n -> n-1; n-3").left_out, std::nullopt);
  EXPECT_EQ(solve(make_position(parse_game(rule), {Natural("10^30")})).method, Method::theorem);
  EXPECT_TRUE(refuses([&] { solve(make_position(parse_game(rule), {0})); }, "loop"));
}

TEST(Proof, AStateIsLeftOutOnlyIfItReallyFailsOrLoops) {
  EXPECT_EQ(proof_of("n -> n+3; n-1 if n%3==2; end n>=1000",
                     {.lost = "n>=1000 or n%2==0 and n not in [300,998]"})
                .counterexample,
            State{300});
  const ProofReport chosen = proof_of("n -> n-k for k in (1..3 if 1>0 else 1..2)");
  EXPECT_TRUE(contains(chosen.statement, "n mod 4 is 0") && !chosen.left_out);
  for (const char* rule : {"n -> n-1 if any(n/k>=0 for k in [1,0])", "n -> n-1; n>>40000 if n>0",
                           "n -> n-1 if not all(n/k<0 for k in [1,0])"}) {
    const ProofReport report = proof_of(rule);
    EXPECT_TRUE(report.status == Outcome::apparent && !report.left_out) << rule;
  }
  for (const char* rule : {"n -> n/0", "n -> n", "(a,b) -> (b,a)"}) {
    EXPECT_EQ(proof_of(rule).status, Outcome::unknown) << rule;
  }
  // A search for the winner alone would stop before it met this loop.
  EXPECT_NE(proof_of("n -> n+1 if n==6; n-gcd(n,n&-n) if n>0", {Play::misere}).status,
            Outcome::apparent);
  const ProofReport guessed = proof_of("n -> n-gcd(n,1) if n>1; 1/n if n==0");
  EXPECT_TRUE(guessed.status == Outcome::apparent && guessed.left_out->ends_with(": 0"));
}

TEST(Proof, OneThatLacksMemoryIsUnknown) {
  const Game game = parse_game("(n,m) -> (n-k,2*k) for k in 1..min(n,m)");
  const Budget small{.seconds = 0, .bytes = 1 << 20};
  const Answer answer = solve(make_position(game, {Natural("10^30"), 3}), {}, small);
  EXPECT_TRUE(answer.winner == Winner::unknown && contains(answer.reason, "memory limit"));
  EXPECT_TRUE(contains(Context(small).prove(game).reason, "memory limit"));
}

TEST(Proof, FormulasAndWords) {
  EXPECT_EQ(proof_of("take:1..3", {.lost = "n%4==0"}).status, Outcome::proved);
  EXPECT_EQ(proof_of("take:1..3", {Play::misere, "n%4==1"}).status, Outcome::proved);
  EXPECT_EQ(proof_of("kayles", {.lost = "n==0"}).status, Outcome::proved);
  EXPECT_EQ(proof_of("lasker", {.value = "n+(n%4==3)-(n%4==0 and n>0)"}).status, Outcome::proved);
  EXPECT_EQ(proof_of("n -> n+1; end n>=3", {.lost = "n>=1"}).counterexample, State{2});
  EXPECT_EQ(proof_of("(a,b) -> (a-1,b); (a,b-1)", {.lost = "(a+b)%2==0 or a==10**9 and b==7"})
                .counterexample,
            (State{1'000'000'000, 7}));
  EXPECT_EQ(proof_of("take:squares", {.lost = "n%5 in [0,2]"}).counterexample, State{25});
  EXPECT_TRUE(contains(proof_of("n -> n-1; n-3; n-4").statement, "n mod 7 is 0 or 2"));
  EXPECT_TRUE(contains(proof_of("n -> n-1; n/2 if n>0").statement, "odd number of zeros"));
  EXPECT_TRUE(contains(proof_of("(a,b) -> (k,b) for k in 0..a-1; (a,k) for k in 0..b-1").statement,
                       "a = b"));
}

/// Once a context has learnt a rule, it answers small positions by that too.
TEST(Proof, ALearntRuleAnswersAsTheSearchDoes) {
  for (const char* rule :
       {"n -> n-1; n-3; n-4", "n -> [a,n-k-a] for k in 1..2 for a in 0..(n-k)/2",
        "n -> k for k in 0..n-1; [k,n-k] for k in 1..n-1", "n -> k for k in 0..n/2 if n>0",
        "n -> n-d for d in digits(n) if d>0", "0.[30]"}) {
    for (const Play play : {Play::normal, Play::misere}) {
      if (play == Play::misere && contains(rule, "[a") != contains(rule, "[k")) continue;
      const Game game = parse_game(rule);
      Context learnt;
      ASSERT_NE(learnt.solve(make_position(game, {Natural("10^40")}), {play}).winner,
                Winner::unknown)
          << rule;
      for (const int n : {0, 1, 7, 30, 101}) {
        const Position position = play == Play::normal
                                      ? make_position(game, {n}) + parse_position("nim 3")
                                      : make_position(game, {n});
        const Answer answer = learnt.solve(position, {play, 999});
        const Answer searched = solve(position, {play, 999});
        EXPECT_TRUE(answer.winner == searched.winner && answer.value == searched.value &&
                    answer.moves.size() == searched.moves.size())
            << rule << n;
      }
      const CountOptions counting{
          {3, 500},
          play == Play::normal && !contains(rule, "[k") && !contains(rule, "digits") ? 3 : 1,
          play};
      EXPECT_EQ(learnt.count(game, counting).second, count(game, counting).second) << rule;
    }
  }
}

TEST(Proof, MovesFromHugeHeapsAreLegalAndLeaveALoss) {
  for (const char* text :
       {"{n -> [a,n-k-a] for k in 1..2 for a in 0..(n-k)/2} 10^30+1",
        "{n -> k for k in 0..n-1; [k,n-k] for k in 1..n-1} 10^30+3 + nim 6",
        "{n -> k for k in 0..n/2 if n>0} 10^30 + nim 70", "0.F8 10^30 + nim 5", "0.9C 10^18",
        "0.[30] 10^30+1",
        "{(a,b) -> (min(a,b-k*a),max(a,b-k*a)) for k in 1..b/a; end a==0} 7 10^30"}) {
    Context context({.seconds = 0});
    const Position position = parse_position(text);
    const Answer answer = context.solve(position, {.moves = 3});
    ASSERT_FALSE(answer.moves.empty()) << text << answer.reason;
    for (const Move& move : answer.moves) {
      EXPECT_EQ(context.solve(context.play(position, move)).winner, Winner::second) << text;
    }
  }
}

TEST(Proof, TheMovesOfASaltusAreThoseOfTheTable) {
  const oracle::Game game = oracle::code({0, 15, 8});
  const int heap = 2011;
  const std::vector<int> g = values_of(game.name, {0, heap});
  ASSERT_EQ(std::vector(g.begin(), g.begin() + 150), oracle::values(game, 150));
  for (const int target : {0, 5, 1000}) {
    std::size_t expected = 0;
    for (const oracle::Option& option : game.options({heap})) {
      int sum = 0;
      for (const oracle::State& part : option) sum ^= g[part[0]];
      expected += sum == target ? 1 : 0;
    }
    EXPECT_EQ(solve(parse_position(fmt::format("0.F8 {} + nim {}", heap, target)),
                    {.moves = SIZE_MAX}, {.seconds = 0})
                  .moves.size(),
              expected);
  }
}

TEST(Proof, ValuesInsideSumsAgreeWithTheSearch) {
  const auto values = [](const char* game, const std::vector<Range>& ranges) {
    State all;
    table(parse_game(game), ranges, [&](const Row& row) { all.push_back(*row.value); });
    return all;
  };
  const char* wythoff =
      "(a,b) -> (k,b) for k in 0..a-1; (a,k) for k in 0..b-1; (a-k,b-k) for k in 1..min(a,b)";
  EXPECT_EQ(values("wythoff", {{0, 90}, {0, 130}}), values(wythoff, {{0, 90}, {0, 130}}));
  EXPECT_EQ(values("wythoff", {{3, 3}, {700, 720}}), values(wythoff, {{3, 3}, {700, 720}}));
  EXPECT_EQ(values("euclid", {{0, 60}, {0, 90}}),
            values("(a,b) -> (a-k*b,b) for k in 1..a/b; (a,b-k*a) for k in 1..b/a; end a*b==0",
                   {{0, 60}, {0, 90}}));
  EXPECT_EQ(values("fibonacci:40", {{0, 200}}),
            values("(n,m) -> (n-k,2*k) for k in 1..min(n,m)", {{0, 200}, {40, 40}}));
  EXPECT_EQ(values("take:100,300,400", {{70'000, 71'000}}),
            values("n -> n-100; n-300; n-400", {{70'000, 71'000}}));
  EXPECT_EQ(solve(parse_position("grundy 10^18 10^18 + nim 1")).moves.at(0).heaps[0], 3);
}

}  // namespace
}  // namespace nimber
