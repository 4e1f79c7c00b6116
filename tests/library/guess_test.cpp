// Guesses, and the spot check that tests them and guards every proof.
#include <nimber/context.hpp>

#include "automata/member_dice.hpp"
#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "model/sum.hpp"
#include "prove/prover.hpp"
#include "prove/spot_check.hpp"

namespace nimber {
namespace {

Answer guessed(const char* position) {
  return solve(parse_position(position), {.moves = 0, .guess = true}, {.seconds = 0});
}

TEST(Guess, AnswersOnlyWhenAskedFor) {
  Context context;
  const Position position = parse_position("{n -> n-d for d in divisors(n) if 1<d<n} 2^201");
  const Answer answer = context.solve(position, {.guess = true});
  EXPECT_TRUE(answer.winner == Winner::second && answer.method == Method::guess);
  EXPECT_NE(context.solve(position).method, Method::guess);
}

TEST(Guess, CountsProjectEuler509) {
  const Count found = count(
      parse_game("n -> n-d for d in divisors(n) if d<n"),
      {.sizes = {1, 123'456'787'654'321}, .heaps = 3, .modulus = 1'234'567'890, .guess = true},
      {.seconds = 0});
  EXPECT_TRUE(found.first == 151'725'678 && found.is_guessed);
}

TEST(Guess, ACountSaysSoThoughItTookTheValuesOneByOne) {
  Context context({.seconds = 0});
  const Game game = parse_game("n -> k for k in 0..n-gcd(n,1)");
  context.solve(make_position(game, {Natural("10^30"), 5}), {.moves = 0, .guess = true});
  const Natural far("10^30");
  EXPECT_TRUE(context.count(game, {.sizes = {far, far + 3}, .heaps = 2, .guess = true}).is_guessed);
}

TEST(Guess, DoesNotReplaceARightAnswer) {
  EXPECT_EQ(guessed("{n -> n/k for k in 2..5; end n==0} 10^30").winner, Winner::first);
  EXPECT_EQ(guessed("{n -> n-k for k in 1..3; n/2 if n>0 and n%54410==0} 336709").winner,
            Winner::second);
  // No sample meets the one heap where this rule changes, but the search is quick.
  const Answer searched = guessed("{n -> n-1; n-2 if n*gcd(n,1)+77==3*n-99923} 200000");
  EXPECT_TRUE(searched.winner == Winner::first && searched.method == Method::search);
}

/// Each pattern fits a table of 4,096 states, and fails beyond.
TEST(Guess, OneThatFailsBeyondItsTableIsDropped) {
  for (const char* rule :
       {"x -> y for y in isqrt(isqrt(x-1))+1..min(isqrt(x),x-1); end x==0",
        "n -> n/k for k in 2..5*gcd(n,1); end n==0", "n -> n-1; n-2 if isqrt(n)>1000",
        "n -> n-1; n-2 if popcount(n)<=2 and isqrt(n)>100", "n -> n-1; 1/0 if isqrt(n)>1000",
        "n -> n-1 if isqrt(n)<1000", "n -> n-k for k in 1..n if k==1; n-2 if isqrt(n)>1000",
        "(a,b) -> (a-1,b); (a,b-1); (a-1,b-1) if isqrt(a)>100", "n -> n-1; n-2 if isqrt(n)==300",
        "n -> n-1; n-2 if n*n==10**10 or n*n==(10**5+1)**2",
        "n -> n-1; n-2 if gcd(n,5003)>1 and n>0"}) {
    const GamePtr game = read_game(rule);
    for (const Play play : {Play::normal, Play::misere}) {
      Meter meter({.seconds = 0});
      Prover prover(*game, play, meter);
      while (prover.computed() <= 4096 && prover.advance(true)) {
      }
      EXPECT_EQ(prover.guessed(), nullptr) << rule;
    }
  }
}

/// From 6723^4 on, all of a state's options are won, but they are too many to list.
TEST(Guess, OneThatNeedsALostOptionWhereThereIsNoneIsDropped) {
  const GamePtr game =
      read_game("x -> y for y in isqrt(isqrt(x-1))+1..min(isqrt(x),x-1); end x==0");
  Meter meter({.seconds = 0});
  Prover prover(*game, Play::normal, meter);
  while (prover.computed() <= 1 << 18 && prover.advance(true)) {
  }
  EXPECT_EQ(prover.guessed(), nullptr);
}

/// A game whose translation into automata is wrong: it is that of another rule.
class Mistranslated final : public Rules, public Theory {
 public:
  Mistranslated(const char* played, const char* translated)
      : played_(read_game(played)), translated_(read_game(translated)) {}

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    played_->rules->moves(state, visit, meter);
  }
  OptionSampler sampler(std::size_t from_each_end, Play play, Meter& meter) const override {
    return played_->rules->sampler(from_each_end, play, meter);
  }
  std::shared_ptr<const Formulas> formulas() const override {
    return translated_->rules->formulas();
  }
  bool seeks_a_pattern() const override { return true; }

 private:
  GamePtr played_;
  GamePtr translated_;
};

bool is_proved(const char* played, const char* translated, const char* formula = "") {
  const Game game =
      Access::game(define({"mistranslated"}, std::make_shared<Mistranslated>(played, translated)));
  return Context({.seconds = 0, .bytes = 1 << 24}).prove(game, {.lost = formula}).status ==
         ProofReport::Status::proved;
}

TEST(Guard, AProofOfAWrongTranslationIsRefused) {
  const char* halves = "n -> n-1; n/2 if n>0";
  EXPECT_TRUE(is_proved(halves, halves));
  EXPECT_FALSE(is_proved("n -> n-1; n/2 if n>0; end n>10**6", halves));
  EXPECT_FALSE(is_proved("n -> n-1; n/2 if n>0; 1/0 if n>10**6", halves));
  EXPECT_FALSE(is_proved("n -> n-1 if n>1; n/2 if n>1", "n -> n-1 if n>1; n/2 if n!=1"));
  EXPECT_TRUE(is_proved("n -> n-1", "n -> n-1", "n%2==0"));
  EXPECT_FALSE(is_proved("n -> n-1; n-2 if n>10**7", "n -> n-1", "n%2==0"));
  EXPECT_FALSE(is_proved("n -> n-1; n-2 if n>10**7", "n -> n-1"));
}

TEST(Guard, GamesThatMoveDifferentlyAreToldApart) {
  Meter meter;
  const auto alike = [&](const char* rule, const char* name) {
    return seem_to_move_alike(*read_game(rule)->rules, *read_game(name)->rules, meter);
  };
  EXPECT_TRUE(alike("n -> [a,n-k-a] for k in 1..2 for a in 0..n-k", "kayles"));
  EXPECT_FALSE(alike("n -> n-1; n-2 if n>10**9", "take:1"));
  EXPECT_FALSE(alike("n -> n-1; n-2 if n<10**9", "take:1,2"));
}

TEST(Sampler, TakesBothEndsOfEveryLoopAndKnowsWhenThatIsAll) {
  const GamePtr game = read_game("n -> k for k in 1..n; 100+k for k in 1..sum(1..n)/n");
  Meter meter;
  const OptionSampler sampler = game->rules->sampler(2, Play::normal, meter);
  const auto sample = [&](int heap) {
    State heaps;
    const bool is_whole =
        sampler(State{heap}, [&](Pieces option) { return heaps.emplace_back(option[0][0]) != 0; });
    return join(heaps, " ") + (is_whole ? "." : "...");
  };
  EXPECT_EQ(sample(4), "1 2 3 4 101 102.");
  EXPECT_EQ(sample(5), "1 2 4 5 101 102 103...");
  EXPECT_EQ(sample(50), "1 2 49 50 101 102 124 125...");
}

TEST(MemberDice, DrawsRareMembersOfTheLengthAskedFor) {
  Meter meter;
  Numeration system(2, meter);
  MemberDice dice(equal(system, Linear::of(0), Signed{1000} * Linear::of(1) + Linear::number(7)));
  EXPECT_FALSE(dice.draw(9, MemberDice::Style::uniform));
  EXPECT_EQ(dice.draw(12, MemberDice::Style::least)->at(0), 3007);
  for (const auto style : {MemberDice::Style::uniform, MemberDice::Style::runs}) {
    const Assignment member = *dice.draw(100, style);
    EXPECT_TRUE(member.at(0).bit_width() == 100 && member.at(0) == 1000 * member.at(1) + 7);
  }
}

}  // namespace
}  // namespace nimber
