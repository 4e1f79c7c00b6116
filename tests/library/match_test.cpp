// Playing a game: which moves are legal, and what the computer does.
#include "play/match.hpp"
#include "play/move_code.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"

namespace nimber {
namespace {

States states_of(const oracle::Option& option) {
  States states;
  for (const oracle::State& state : option) states.emplace_back(state.begin(), state.end());
  std::sort(states.begin(), states.end());
  return states;
}

Match match_at(const std::string& position, Play play = Play::normal, Budget budget = {}) {
  return {parse_position(position), play, Seats::person_first, std::move(budget)};
}

TEST(Match, AGameAllowsJustItsOptions) {
  Meter meter;
  for (const oracle::Game& game : all_games()) {
    const auto rules = read_game(game.name)->rules;
    const oracle::State start =
        game.heaps == 1 && !game.first_limit ? oracle::State{7} : oracle::State{6, 2};
    const State state(start.begin(), start.end());
    std::vector<States> legal;
    for (const oracle::Option& option : game.options(start)) legal.push_back(states_of(option));
    for (int n = 0; n < 81; ++n) {
      const States option{state.size() == 2 ? State{n / 9, n % 9} : State{n}};
      EXPECT_EQ(rules->is_legal(state, option, meter),
                std::count(legal.begin(), legal.end(), option) != 0)
          << game.name << " " << join(option[0], " ");
    }
    for (const States& option : legal) EXPECT_TRUE(rules->is_legal(state, option, meter));
  }
}

TEST(Match, ThePerfectLevelNeverLetsAWinGo) {
  std::mt19937_64 random(1);
  for (const oracle::Game& game : all_games()) {
    for (const Play play : {Play::normal, Play::misere}) {
      const Position start = parse_position(game.name + " 7 4 + take:1..3 5");
      Match match(start, play,
                  solve(start, {play}).winner == Winner::second ? Seats::person_first
                                                                : Seats::computer_first,
                  {});
      while (!match.is_over()) {
        match.play(
            match.computers_move(match.is_persons_turn() ? Level::random : Level::perfect, random)
                .move);
      }
      EXPECT_FALSE(match.person_wins()) << game.name;
      for (const ReviewNote& note : match.review()) {
        EXPECT_EQ(note.kind, ReviewNote::Kind::lost_start) << game.name;
      }
    }
  }
}

TEST(Match, WhenLostItPlaysForTime) {
  std::mt19937_64 random(1);
  EXPECT_EQ(match_at("10^30 10^30").computers_move(Level::perfect, random).move.to[0],
            Natural("10^30-1"));
}

TEST(Match, TheComputerSaysWhenItCannotFindItsMove) {
  std::mt19937_64 random(1);
  const auto apology = [&](const char* position, Level level) {
    return match_at(position, Play::normal, {.bytes = 1 << 20})
        .computers_move(level, random)
        .apology;
  };
  EXPECT_TRUE(contains(apology("cram 9x11", Level::perfect), "memory limit"));
  EXPECT_EQ(apology("cram 9x11", Level::random), "");
  EXPECT_EQ(apology("cram 2x3", Level::perfect), "");
  EXPECT_EQ(apology("4 4", Level::perfect), "");
}

TEST(Match, ADrawIsAnnounced) {
  EXPECT_TRUE(contains(match_at("graph:1-0,5-5,5-1 5").draw_notice(), "draw"));
  EXPECT_EQ(match_at("graph:1-0,5-5,5-1 1").draw_notice(), "");
  EXPECT_EQ(match_at("3 4 5").draw_notice(), "");
}

std::string review_after(const char* position, const char* typed, Budget budget = {}) {
  Match match = match_at(position, Play::normal, std::move(budget));
  match.play(match.typed(typed, 1).list.at(0));
  const std::vector<ReviewNote> notes = match.review();
  return notes.empty() ? "" : notes[0].text;
}

TEST(Match, ASlipIsAMoveFromAWinToALoss) {
  EXPECT_TRUE(
      review_after("3 4 5", "3 5").ends_with("would have won: take 2 from heap 1, leaving 1 4 5."));
  EXPECT_EQ(review_after("3 4 5", "1 2"), "");
  EXPECT_EQ(review_after("4 4", "1 3"), "");
}

TEST(Match, EveryMoveComesBackFromItsCode) {
  std::mt19937_64 random(1);
  for (const CatalogueRow& row : catalogue()) {
    Match match(parse_position("nim 1 + " + std::string(row.example)), Play::normal,
                Seats::two_people, {});
    for (int turn = 0; turn < 4 && !match.is_over(); ++turn) {
      const std::vector<Move> moves = match.moves(40).list;
      for (const Move& move : moves) {
        const Move back = coded_move(match.position(), move_code(move));
        EXPECT_EQ(to_string(Context().play(match.position(), back)),
                  to_string(Context().play(match.position(), move)));
      }
      match.play(moves[random() % moves.size()]);
    }
  }
  for (const char* code :
       {"", "-", "0-1", "9-1", "1-x", "1-4", "1.1-2", "2_r1c1", "1_r1c1", "1-1.1"}) {
    Match match = match_at("3 4");
    EXPECT_THROW(match.play(coded_move(match.position(), code)), Error) << code;
  }
}

TEST(Match, TwoPeopleTakeTurnsAndAreBothReviewed) {
  Match match(parse_position("take:1..3 5"), Play::normal, Seats::two_people, {});
  for (const char* amount : {"2", "1", "2"}) match.play(match.typed(amount, 1).list.at(0));
  EXPECT_EQ(match.status(), "Player 1 wins!");
  ASSERT_EQ(match.review().size(), 2U);
  EXPECT_TRUE(match.review()[1].text.starts_with("Player 2's move 1 let a win slip"));
  match.undo();
  EXPECT_EQ(match.status(), "Player 1's move.");
  EXPECT_EQ(match.played().size(), 2U);
}

TEST(Match, AMoveThatCannotBeJudgedIsNotCalledSound) {
  EXPECT_TRUE(contains(review_after("grundy 10^9", "1 -> 1 999999999", {.bytes = 1 << 20}),
                       "could not be judged"));
}

TEST(Match, ALegalMoveMayBeTypedInAnyOfItsForms) {
  const auto left = [&](const char* position, const char* typed) {
    return match_at(position).typed(typed, 9).list.at(0).to;
  };
  const char* cut = "{(w,h) -> [(1,h),(w-1,h)] if w>1} 5 2";
  EXPECT_EQ(left("fibonacci 20", "1 -> 18"), State{18});
  EXPECT_EQ(left("wythoff 5 9", "2 -> 3"), (State{5, 3}));
  EXPECT_EQ(left("kayles 5", "1 -> 4 0"), State{4});
  EXPECT_EQ(left("{n -> [a,n-1-a] for a in 0..n-1} 5", "1 -> 4"), (State{0, 4}));
  EXPECT_EQ(left(cut, "1 -> (4,2) (1,2)"), (State{4, 2, 1, 2}));
  EXPECT_TRUE(refuses([&] { left(cut, "1 -> 2 4 2 1"); }, "not allowed"));
}

TEST(Match, GroupedDigitsAreRefused) {
  for (const char* typed : {"1,500", "1 1,000", "1 ->1,500"}) {
    EXPECT_TRUE(refuses([&] { match_at("2000").typed(typed, 9); }, "one number or several"))
        << typed;
  }
  EXPECT_EQ(match_at("2000").typed("1,50", 9).list.at(0).to, State{1950});
}

TEST(Match, TheTextToTypeForAMoveMeansThatMove) {
  std::vector<std::string> positions{"take:5..9 20", "{(a,b) -> (a,b/2) if b>0} 5 6",
                                     "{{x,*R} -> {*R}} 3 4"};
  for (const CatalogueRow& row : catalogue()) positions.emplace_back(row.example);
  for (const std::string& position : positions) {
    Match match = match_at(position);
    for (const Move& move : match.moves(20).list) {
      const auto is_it = [&](const Move& other) { return move_code(other) == move_code(move); };
      EXPECT_TRUE(any_of(match.typed(match.text_to_type(move), 99).list, is_it)) << position;
    }
  }
}

}  // namespace
}  // namespace nimber
