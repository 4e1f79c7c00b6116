// Playing a game: which moves are legal, and what the computer does.
#include "play/moves.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "play/typed_move.hpp"
#include "read/position_text.hpp"

namespace nimber {
namespace {

Sum sum_of(const std::string& text) { return read_position(split_position({text})); }

State joined(oracle::Option option) {
  std::sort(option.begin(), option.end());
  State numbers;
  for (const oracle::State& state : option) {
    numbers.insert(numbers.end(), state.begin(), state.end());
  }
  return numbers;
}

TEST(Match, AGameAllowsJustItsOptions) {
  Meter meter;
  for (const oracle::Game& game : all_games()) {
    const GamePtr rules = read_game(game.name);
    const oracle::State state =
        game.heaps == 1 && !game.first_limit ? oracle::State{7} : oracle::State{6, 2};
    std::vector<State> legal;
    for (const oracle::Option& option : game.options(state)) legal.push_back(joined(option));
    for (int n = 0; n < 81; ++n) {
      const State option = state.size() == 2 ? State{n / 9, n % 9} : State{n};
      EXPECT_EQ(rules->allows(joined({state}), option, meter),
                std::count(legal.begin(), legal.end(), option) != 0)
          << game.name << " " << join(option, " ");
    }
    for (const State& option : legal) EXPECT_TRUE(rules->allows(joined({state}), option, meter));
  }
}

TEST(Match, ThePerfectLevelNeverLetsAWinGo) {
  std::mt19937_64 random(1);
  for (const oracle::Game& game : all_games()) {
    for (const Play play : {Play::normal, Play::misere}) {
      Solver solver;
      Sum sum = sum_of(game.name + " 7 4 + take:1..3 5");
      bool computers_turn = advise(solver, sum, play).winner == Winner::first;
      for (; has_move(parts_of(sum), solver.meter()); computers_turn = !computers_turn) {
        const Level level = computers_turn ? Level::perfect : Level::random;
        sum = after(sum, computer_move(solver, sum, play, level, random));
      }
      EXPECT_EQ(computers_turn, play == Play::misere) << game.name;
    }
  }
}

TEST(Match, WhenLostItPlaysForTime) {
  std::mt19937_64 random(1);
  Solver solver;
  const Sum sum = sum_of("10^30 10^30");
  EXPECT_EQ(computer_move(solver, sum, Play::normal, Level::perfect, random).option[0],
            Natural("10^30-1"));
}

TEST(Match, ASlipIsAMoveFromAWinToALoss) {
  Solver solver;
  EXPECT_EQ(missed_win(solver, sum_of("3 4 5"), {2, {0}}, Play::normal).value().option, State{1});
  EXPECT_FALSE(missed_win(solver, sum_of("3 4 5"), {0, {1}}, Play::normal));
  EXPECT_FALSE(missed_win(solver, sum_of("4 4"), {0, {1}}, Play::normal));
}

TEST(Match, AMoveThatCannotBeJudgedIsNotCalledSound) {
  Solver solver({.bytes = 1 << 20});
  EXPECT_THROW(missed_win(solver, sum_of("grundy 10^9"), {0, {1, 999'999'999}}, Play::normal),
               OutOfBudget);
}

TEST(Match, ALegalMoveMayBeTypedInAnyOfItsForms) {
  Meter meter;
  const auto left = [&](const char* position, const char* typed) {
    return typed_moves(sum_of(position), typed, 9, meter).list.at(0).option;
  };
  EXPECT_EQ(left("fibonacci 20", "1 -> 18"), (State{18, 4}));
  EXPECT_EQ(left("wythoff 5 9", "2 -> 3"), (State{5, 3}));
  EXPECT_EQ(left("kayles 5", "1 -> 4 0"), State{4});
  EXPECT_EQ(left("{n -> [a,n-1-a] for a in 0..n-1} 5", "1 -> 4"), (State{0, 4}));
  EXPECT_EQ(left("{(w,h) -> [(1,h),(w-1,h)] if w>1} 5 2", "1 -> (4,2) (1,2)"), (State{1, 2, 4, 2}));
  EXPECT_TRUE(refuses([&] { left("{(w,h) -> [(1,h),(w-1,h)] if w>1} 5 2", "1 -> 2 4 2 1"); },
                      "not allowed"));
}

}  // namespace
}  // namespace nimber
