// What the planner promises beyond right answers: that one game reaches equally far however it is
// written, that an unknown answer says what was tried, and that work goes on where it was cut off.
#include <nimber/context.hpp>

#include "library/support.hpp"
#include "read/position_text.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

/// Solves within a number of steps and not of seconds, so that no test depends on the machine.
Solution solve_in_steps(Solver& solver, const std::string& text, Play play, Word steps) {
  Meter& meter = solver.meter();
  meter.probe = [&meter, last = meter.worked() + steps](Limit limit) {
    if (limit == Limit::time && meter.worked() > last) throw OutOfBudget("time is up", limit);
  };
  return solver.solve(read_position(split_position({text})), {{.play = play, .moves = 1}, false});
}

struct Twins {
  const char* built_in;
  const char* rule;
  std::vector<const char*> heaps;
};

void expect_alike(const Twins& twins, const std::string& heaps, Play play) {
  const auto outcome = [&](const std::string& text) {
    const Answer answer = solve(parse_position(text), {.play = play, .moves = 1}, {.seconds = 0});
    return std::pair(answer.winner, answer.moves.size());
  };
  const auto expected = outcome(twins.built_in + (" " + heaps));
  ASSERT_NE(expected.first, Winner::unknown) << twins.built_in << " " << heaps;
  for (const char* game : {twins.built_in, twins.rule}) {
    for (const char* dead :
         {"", " + nim 0", " + graph:1-1 0", " + cram 1x1 + wythoff 0 0", " + {n -> n-2} 1"}) {
      const std::string text = fmt::format("{} {}{}", game, heaps, dead);
      EXPECT_EQ(outcome(text), expected) << text << (play == Play::misere ? " --misere" : "");
    }
  }
}

TEST(Planner, APositionWithADeadPartOrWrittenAsARuleIsAnsweredAlike) {
  const std::vector<const char*> heaps{"7", "200", "200 0", "10^18 4", "10^30", "10^30+1 10^20"};
  for (const Twins& twins :
       std::vector<Twins>{{"kayles", "{n -> [a,n-k-a] for k in 1..2 for a in 0..(n-k)/2}", heaps},
                          {"0.123", "{n -> 0 if n==1; n-2 if n>2; n-3}", heaps},
                          {"take:1,3,4", "{n -> n-1; n-3; n-4}", heaps},
                          {"take:2..5", "{n -> n-k for k in 2..5}", heaps}}) {
    for (const char* position : twins.heaps) {
      for (const Play play : {Play::normal, Play::misere}) expect_alike(twins, position, play);
    }
  }
}

TEST(Planner, ADeadPartHidesNoTechniqueForALonePart) {
  for (const auto& [text, play] :
       std::vector<std::pair<std::string, Play>>{{"euclid 10^18 7", Play::misere},
                                                 {"{n -> n-1; n/2 if n>0} 10^30", Play::misere},
                                                 {"wythoff 10^18 5", Play::normal},
                                                 {"chomp 13x13", Play::normal}}) {
    const Position alone = parse_position(text);
    const Position with_dead = parse_position("nim 0 + graph:1-1 0 + " + text);
    const Answer answer = solve(alone, {play});
    ASSERT_NE(answer.winner, Winner::unknown) << text;
    EXPECT_EQ(solve(with_dead, {play}).winner, answer.winner) << text;
    EXPECT_EQ(solve(with_dead, {play}).moves.size(), answer.moves.size()) << text;
    EXPECT_FALSE(contains(explain(with_dead, play).back().text, "stops here")) << text;
  }
}

TEST(Planner, APartWhoseMovesCannotBeListedStaysBesideADeadOne) {
  const std::string heap = "{n -> n-d for d in divisors(n) if 1<d<n} 2^201";
  for (const char* dead : {" 0", " + nim 0", " + graph:1-2,2-1,2-3 3"}) {
    EXPECT_EQ(solve(parse_position(heap + dead), {.guess = true}).winner, Winner::second) << dead;
  }
  EXPECT_EQ(solve(parse_position("graph:1-2,2-1,2-3 3"), {.length = true}).length, 0);
}

TEST(Planner, ASumOutOfReachIsUnknownAndNotBadInput) {
  const Position sum = parse_position("{n -> n-1} 10^30 + nim 1");
  EXPECT_EQ(solve(sum, {.play = Play::misere, .brute_force = true}, {.bytes = 1 << 20}).winner,
            Winner::unknown);
}

TEST(Planner, LeaveToGuessCostsNothingWhereNothingCanBeGuessed) {
  const auto steps = [](bool guess) {
    Solver solver;
    const SolveOptions options{.play = Play::misere, .guess = guess};
    solver.solve(read_position(split_position({"kayles 500 500"})), {options});
    return solver.meter().worked();
  };
  EXPECT_EQ(steps(true), steps(false));
}

TEST(Planner, AQuotientWithoutAPeriodIsATable) {
  const SolveOptions misere{Play::misere};
  EXPECT_EQ(solve(parse_position("grundy 20 21 22 23 24 25 26 27"), misere).method, Method::table);
  EXPECT_EQ(solve(parse_position("kayles 10^18"), misere).method, Method::period);
}

TEST(Planner, AnUnknownAnswerSaysWhatWasTried) {
  EXPECT_TRUE(contains(solve(parse_position("wythoff 10^6 10^6 + nim 3")).reason, "needs a table"));
  for (const auto& [text, play, reports] :
       std::vector<std::tuple<const char*, Play, std::vector<const char*>>>{
           {"{n -> n-k*k for k in 1..isqrt(n)} 10^7",
            Play::normal,
            {"linear", "the search stopped after"}},
           {"officers 10^9", Play::normal, {"heaps, and shows no proved period"}},
           {"0.07 500", Play::misere, {"the search stopped after", "the misère quotient reached"}},
           {"fibonacci 10^12", Play::misere, {"the search stopped after 1 state"}},
           {"wythoff 20000 3000 + nim 1", Play::normal, {"stopped after", "rows"}},
           {"cram 7x7", Play::normal, {"stopped after", "shapes"}}}) {
    Solver solver({.seconds = 0, .threads = 1});
    const Solution solution = solve_in_steps(solver, text, play, 1 << 22);
    EXPECT_EQ(solution.winner, Winner::unknown) << text;
    EXPECT_TRUE(solution.reason.starts_with("time is up")) << solution.reason;
    for (const char* report : reports) {
      EXPECT_TRUE(contains(solution.reason, report)) << solution.reason;
    }
  }
}

TEST(Planner, ATechniqueReportsOnlyItsOwnProgress) {
  Solver solver;
  const Solution solution =
      solve_in_steps(solver, "graph:1-1,1-0 1 + cram 7x7", Play::normal, 1 << 22);
  EXPECT_EQ(split(solution.reason, ';').size(), 2) << solution.reason;
}

// No single call has the steps to finish, so a technique that began anew each time would never end.
TEST(Planner, WorkGoesOnFromWhereItWasCutOff) {
  for (const auto& [text, play] : std::vector<std::pair<std::string, Play>>{
           {"cram 3x11", Play::normal},
           {"node-kayles 3x10", Play::normal},
           {"chomp 4x60", Play::normal},
           {"fibonacci 700 + nim 1", Play::normal},
           {"{n -> n-1 if isprime(n); n-2} 30000", Play::normal},
           {"moore:2 30 9 4", Play::misere}}) {
    Solver whole({.seconds = 0, .threads = 1});
    const Winner winner = solve_in_steps(whole, text, play, 1 << 30).winner;
    ASSERT_NE(winner, Winner::unknown) << text;
    Solver solver({.seconds = 0, .threads = 1});
    int calls = 1;
    const Word steps = whole.meter().worked() / 16;
    while (calls < 40 && solve_in_steps(solver, text, play, steps).winner == Winner::unknown) {
      ++calls;
    }
    EXPECT_GT(calls, 1) << text;
    EXPECT_EQ(solve_in_steps(solver, text, play, steps).winner, winner) << text;
  }
}

TEST(Planner, TheSearchForLoopsGoesOnFromWhereItWasCutOff) {
  int calls = 0;
  const Game ring = make_game("ring", 1, [&](const Option& state) {
    if (++calls == 600) throw std::domain_error("once");
    return std::vector<Option>{{(state[0] + 1) % 1000}};
  });
  Context context;
  EXPECT_THROW(context.solve(make_position(ring, {0}), {.draws = true}), std::domain_error);
  EXPECT_EQ(context.solve(make_position(ring, {0}), {.moves = 0, .draws = true}).winner,
            Winner::draw);
  EXPECT_LT(calls, 1100);
}

}  // namespace
}  // namespace nimber
