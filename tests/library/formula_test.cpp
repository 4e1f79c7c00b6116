// Formulas of games: each that is found is compared with the oracle, and each verdict on a user's
// formula too.
#include <random>

#include <nimber/context.hpp>

#include "core/text.hpp"
#include "formula/formula.hpp"
#include "library/support.hpp"
#include "oracle/lists.hpp"

namespace nimber {
namespace {

using ProofStatus = ProofReport::Status;

const char* const one_from_each = "{*S,*R} -> {*[x-1 for x in S],*R} if len(S)>0";

FormulaReport formula_for(const std::string& game, const FormulaOptions& options = {}) {
  return Context({.seconds = 0}).formula(parse_game(game), options);
}
ProofReport proof_for(const std::string& game, const ProofOptions& options) {
  return Context({.seconds = 0}).prove(parse_game(game), options);
}

/// What the text claims of a state: its value, or 0 for lost and 1 for won.
std::optional<Natural> claim_of(const std::string& text, const formula::Variables& variables,
                                formula::Aim aim, const oracle::State& state) {
  Meter meter;
  return formula::Formula(text, variables, aim).claim(State(state.begin(), state.end()), meter);
}

TEST(Formula, TheClassicProblemsGetTheirUsualFormulas) {
  const FormulaReport take = formula_for("take:1..3");
  EXPECT_EQ(take.formula, "n%4==0");
  EXPECT_EQ(take.status, ProofStatus::proved);
  const FormulaReport nim = formula_for("nim", {.states = {.heaps = Range{1, 4}}});
  EXPECT_EQ(nim.formula, "xor(A)==0");
  EXPECT_EQ(nim.status, ProofStatus::apparent);
  EXPECT_TRUE(nim.computed > 1000 && nim.checked > 1000);
}

TEST(Formula, ReadsAsAPersonWouldWriteIt) {
  EXPECT_EQ(formula_for(one_from_each).formula, "all(x%2==0 for x in A)");
  EXPECT_EQ(
      formula_for("(a,b) -> (a-2*i,b+i) for i in 1..a/2; (a+i,b-2*i) for i in 1..b/2").formula,
      "abs(a-b)<=1");
  EXPECT_EQ(formula_for("nim", {Play::misere, false, {.heaps = Range{1, 5}}}).formula,
            "xor(A)==0 if max(A)!=1 else len(A)%2==1");
  EXPECT_EQ(formula_for("take:1..100", {.of_value = true}).formula, "n%101");
  EXPECT_EQ(formula_for("take:7..20").formula, "n%27<7");
  EXPECT_EQ(formula_for("take:7..20", {.of_value = true}).formula, "n%27//7");
}

TEST(Formula, ValuesOfOneHeapAgreeWithTheOracleBeyondTheTable) {
  int games = 0;
  for (const oracle::Game& game : all_games()) {
    if (!has_item(std::array{"kayles", "lasker", "{n -> n-d for d in divisors(n) if d<n}"},
                  game.name)) {
      continue;
    }
    ++games;
    const FormulaReport report = formula_for(game.name, {.of_value = true});
    ASSERT_NE(report.formula, "") << game.name;
    const std::vector<int> values = oracle::values(game, 1500);
    for (int heap = 1; heap < 1500; ++heap) {
      ASSERT_EQ(claim_of(report.formula, {{}, {"n"}}, formula::Aim::value, {heap}), values[heap])
          << report.formula << " at " << heap;
    }
  }
  EXPECT_EQ(games, 3);
}

TEST(Formula, ThoseOfListsAgreeWithTheOracleAtRandomStates) {
  std::mt19937 random(1);
  int games = 0;
  for (const oracle::ListGame& game : oracle::list_games()) {
    if (!contains(game.name, "len(S)>0") && !contains(game.name, "L[-1]")) continue;
    ++games;
    // Ordered Nim has its formula only on rows that ascend.
    const bool is_bag = game.kind == oracle::ListGame::Kind::bag;
    const FormulaReport report =
        formula_for(game.name, {.states = {.where = is_bag ? "" : "A==sorted(A)"}});
    ASSERT_NE(report.formula, "") << game.name;
    oracle::Tree tree(false);
    for (int round = 0; round < 100; ++round) {
      oracle::State state(1 + random() % 5);
      for (int& heap : state) heap = static_cast<int>(1 + random() % 10);
      std::sort(state.begin(), state.end());
      ASSERT_EQ(
          claim_of(report.formula, {{0, StateKind::List::row}, {"A"}}, formula::Aim::lost, state),
          tree.judge({{&game, state}}).wins ? 1 : 0)
          << report.formula << " at " << join(state, " ");
    }
  }
  EXPECT_EQ(games, 2);
}

TEST(Formula, OneThatFailsBeyondItsTableIsNotGiven) {
  // Each game is lost at the even heaps, all through its table.
  for (const char* rule : {"n -> n-1; n-2 if n>5000", "n -> n-1; n-2 if isqrt(n)>100"}) {
    const FormulaReport report = Context({.seconds = 2}).formula(parse_game(rule));
    if (report.formula.empty()) continue;
    const ProofStatus status = proof_for(rule, {.lost = report.formula}).status;
    EXPECT_TRUE(status == ProofStatus::proved || status == ProofStatus::apparent) << report.formula;
    EXPECT_NE(report.formula, "n%2==0");
  }
  EXPECT_EQ(
      proof_for("{x,*R} -> {x-1,*R} if x>0; {x-2,*R} if x>300", {.lost = "sum(A)%2==0"}).status,
      ProofStatus::refuted);
}

TEST(Formula, IsProvedOnlyByTheVerifier) {
  const FormulaReport report =
      formula_for("n -> d for d in divisors(n) if d<n", {.of_value = true});
  EXPECT_EQ(report.formula, "len(factors(n))");
  EXPECT_EQ(report.status, ProofStatus::apparent);
  EXPECT_TRUE(contains(report.reason, "not proved"));
  EXPECT_TRUE(contains(report.statement, "factors(12) is [2,2,3]"));
}

TEST(Formula, ALimitGivesNone) {
  const FormulaReport report = Context({.bytes = 1 << 19}).formula(parse_game(one_from_each));
  EXPECT_EQ(report.status, ProofStatus::unknown);
  EXPECT_EQ(report.formula + report.python, "");
  EXPECT_TRUE(contains(report.reason, "memory")) << report.reason;
}

TEST(Formula, RefusesWhatItCannotMean) {
  EXPECT_TRUE(refuses([] { formula_for("take:1..3", {Play::misere, true}); }, "Grundy value"));
  EXPECT_TRUE(
      refuses([] { formula_for("wythoff", {.states = {.heaps = Range{1, 3}}}); }, "no list"));
  EXPECT_TRUE(refuses([] { formula_for("take:1..3", {.states = {.where = "n<0"}}); }, "no state"));
}

TEST(Claim, OnListsItGetsAShortestCounterexample) {
  const ProofReport wrong = proof_for(one_from_each, {.lost = "sum(A)%2==0"});
  EXPECT_EQ(wrong.status, ProofStatus::refuted);
  EXPECT_EQ(wrong.counterexample, (State{1, 1}));
  // This one is right on every bag of the table, whose bags have up to five heaps.
  const ProofReport subtle =
      proof_for(one_from_each, {.lost = "all(x%2==0 for x in A) and len(A)<7"});
  EXPECT_EQ(subtle.counterexample, State(7, 2));
  EXPECT_EQ(proof_for(one_from_each, {.lost = "all(x%2==0 for x in A)"}).status,
            ProofStatus::apparent);
}

TEST(Claim, ARestrictedOneIsProvedOrRefutedOnItsOwnStates) {
  const auto status = [](const char* lost, const StateChoice& states) {
    return proof_for("n -> n-1; n-3; n-4", {.lost = lost, .states = states}).status;
  };
  EXPECT_EQ(status("n%7==0", {.where = "n%7!=2"}), ProofStatus::proved);
  EXPECT_EQ(status("n%7==0", {.where = "n%7!=2 or n>10**9"}), ProofStatus::refuted);
  EXPECT_EQ(status("n%7 in [0,2] and n>2", {.sizes = {{3, 50}}}), ProofStatus::proved);
  // The upper end bounds only the table, and not the claim.
  EXPECT_EQ(status("n%7 in [0,2] and n<100", {.sizes = {{0, 50}}}), ProofStatus::refuted);
}

TEST(Claim, VerdictsUnderAConditionAgreeWithTheOracle) {
  std::mt19937 random(1);
  std::map<ProofStatus, int> verdicts;
  for (int round = 0; round < rounds(60); ++round) {
    const int amount = static_cast<int>(2 + random() % 3);
    const int modulus = static_cast<int>(2 + random() % 5);
    const int step = static_cast<int>(2 + random() % 6);
    const oracle::Game game = oracle::subtraction("", [=](int k) { return k == 1 || k == amount; });
    const std::vector<int> values = oracle::values(game, 500);
    int first_wrong = 0;
    while (first_wrong < 500 && (values[first_wrong] == 0) == (first_wrong % modulus == 0)) {
      first_wrong += step;
    }
    const ProofReport report = proof_for(fmt::format("n -> n-1; n-{}", amount),
                                         {.lost = fmt::format("n%{}==0", modulus),
                                          .states = {.where = fmt::format("n%{}==0", step)}});
    ASSERT_EQ(report.status, first_wrong < 500 ? ProofStatus::refuted : ProofStatus::proved);
    ASSERT_EQ(report.counterexample, first_wrong < 500 ? State{first_wrong} : State());
    ++verdicts[report.status];
  }
  EXPECT_EQ(verdicts.size(), 2);
}

TEST(GuessByFormula, AnswersALongListAndSaysThatItIsAGuess) {
  Context context({.seconds = 0});
  const Game game = parse_game(one_from_each);
  State heaps(200'000, 1'000'000'000);
  for (const Winner winner : {Winner::second, Winner::first}) {
    const Answer answer = context.solve(make_position(game, heaps), {.moves = 0, .guess = true});
    EXPECT_TRUE(answer.winner == winner && answer.method == Method::guess);
    heaps[777] = 999;
  }
  context.limit_time(0.05);
  EXPECT_EQ(context.solve(make_position(game, heaps), {.moves = 0}).winner, Winner::unknown);
}

TEST(GuessByFormula, LeavesASmallListToTheSearch) {
  Context context({.seconds = 0});
  const Game game = parse_game(one_from_each);
  context.solve(make_position(game, State(50, 1'000'000)), {.moves = 0, .guess = true});
  EXPECT_EQ(context.solve(make_position(game, {2, 3}), {.guess = true}).method, Method::search);
}

}  // namespace
}  // namespace nimber
