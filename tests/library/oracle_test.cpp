// Winner, value, length and every winning move, against the search of the whole game tree.
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <random>
#include <tuple>

#include "library/support.hpp"

namespace nimber {
namespace {

using Ints = std::vector<int>;
using Order = oracle::Game::Order;
using PlainMove = std::tuple<Ints, Ints, Ints, int>;  // heaps, from, to, limit

struct Case {
  std::string text;
  oracle::Position position;

  void add(const oracle::Game& game, oracle::State heaps) {
    text += (text.empty() ? "" : " + ") + game.name;
    for (const int heap : heaps) text += " " + std::to_string(heap);
    if (game.first_limit) heaps.push_back(game.first_limit(heaps[0]));
    position.emplace_back(&game, heaps);
  }
};

PlainMove plain(const oracle::Part& part, int first_heap, oracle::Option option) {
  const auto& [game, state] = part;
  std::sort(option.begin(), option.end());
  Ints to;
  for (const Ints& left : option) to.insert(to.end(), left.begin(), left.end());
  if (game->first_limit) return {{first_heap}, {state[0]}, {to[0]}, to[1]};
  Ints heaps;
  Ints from;
  Ints changed;
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (game->heaps == 0 && to[i] == state[i]) continue;
    heaps.push_back(first_heap + static_cast<int>(i));
    from.push_back(state[i]);
    if (game->heaps == 0) changed.push_back(to[i]);
  }
  return {heaps, from, game->heaps == 0 ? changed : to, -1};
}

PlainMove plain(const Move& move) {
  const auto ints = [](const auto& numbers) {
    Ints list(numbers.size());
    std::transform(numbers.begin(), numbers.end(), list.begin(), to_int);
    return list;
  };
  return {ints(move.heaps), ints(move.from), ints(move.to), move.limit ? to_int(*move.limit) : -1};
}

bool comes_first(const PlainMove& a, const PlainMove& b) {
  const auto key = [](const PlainMove& move) {
    const auto& [heaps, from, to, limit] = move;
    return std::tuple(
        heaps[0], std::reduce(from.begin(), from.end()) - std::reduce(to.begin(), to.end()), to);
  };
  return key(a) < key(b);
}

std::vector<PlainMove> winning_moves(oracle::Tree& tree, const oracle::Position& position) {
  std::vector<PlainMove> all;
  int first_heap = 1;
  for (std::size_t i = 0; i < position.size(); ++i) {
    const auto& [game, state] = position[i];
    std::vector<PlainMove> moves;
    for (const oracle::Option& option : game->options(state)) {
      const PlainMove move = plain(position[i], first_heap, option);
      const bool is_new = std::count(moves.begin(), moves.end(), move) == 0;
      if (is_new && !tree.judge(after(position, i, option)).wins) moves.push_back(move);
    }
    if (game->order == Order::by_stones_taken) std::sort(moves.begin(), moves.end(), comes_first);
    all.insert(all.end(), moves.begin(), moves.end());
    first_heap += game->first_limit ? 1 : static_cast<int>(state.size());
  }
  return all;
}

void check(oracle::Tree& tree, const Case& test, const SolveOptions& options) {
  SCOPED_TRACE(test.text + (options.play == Play::misere ? " --misere" : "") +
               (options.brute_force ? " --brute-force" : ""));
  const Answer answer = solve(parse_position(test.text), options, {.threads = 1});
  const oracle::Tree::Verdict verdict = tree.judge(test.position);
  ASSERT_EQ(answer.winner, verdict.wins ? Winner::first : Winner::second);
  // Only a theorem that gives no values may leave one out, and only for a win.
  const bool spared =
      verdict.wins && !answer.value && !options.brute_force &&
      std::any_of(test.position.begin(), test.position.end(), [](const oracle::Part& part) {
        const std::string& name = part.first->name;
        return name == "wythoff" || name == "euclid" || name.starts_with("fibonacci") ||
               name.starts_with("moore");
      });
  const bool valued = options.play == Play::normal && !spared;
  ASSERT_EQ(answer.value, valued ? std::optional<Natural>(verdict.value) : std::nullopt);
  ASSERT_EQ(answer.length, options.length ? std::optional<Natural>(verdict.length) : std::nullopt);

  std::vector<PlainMove> expected = winning_moves(tree, test.position);
  std::vector<PlainMove> moves;
  moves.reserve(answer.moves.size());
  for (const Move& move : answer.moves) moves.push_back(plain(move));
  ASSERT_EQ(answer.more_moves, expected.size() > options.moves);
  ASSERT_EQ(moves.size(), std::min(expected.size(), options.moves));
  const auto in_any_order = [](const oracle::Part& part) {
    return part.first->order == Order::any;
  };
  if (std::any_of(test.position.begin(), test.position.end(), in_any_order)) {
    std::sort(moves.begin(), moves.end());
    std::sort(expected.begin(), expected.end());
    ASSERT_TRUE(std::includes(expected.begin(), expected.end(), moves.begin(), moves.end()));
  } else {
    expected.resize(moves.size());
    ASSERT_EQ(moves, expected);
  }
}

/// It must end by showing a winning move, or by saying that there is none.
void check_explanation(oracle::Tree& tree, const Case& test, Play play) {
  std::string text;
  for (const Step& step : explain(parse_position(test.text), play)) text += step.text + "\n";
  const auto says = [&](const char* words) { return text.find(words) != std::string::npos; };
  const bool over = tree.judge(test.position).length == 0;
  const bool wins = tree.judge(test.position).wins;
  EXPECT_EQ(says("There is no move."), over) << test.text << text;
  EXPECT_EQ(says(", leaving "), !over && wins) << test.text << text;
  EXPECT_EQ(says("hands over a win"), !over && !wins) << test.text << text;
}

/// Every position of `count` heaps up to `largest`.
void check_all(oracle::Tree& tree, const oracle::Game& game, Play play, int count, int largest) {
  const int size = game.heaps == 0 ? count : game.heaps;
  for (Ints heaps(count); !testing::Test::HasFailure();) {
    Case test;
    for (auto at = heaps.begin(); at != heaps.end(); at += size) test.add(game, {at, at + size});
    check(tree, test, {.play = play, .moves = SIZE_MAX});
    const auto next = std::find_if(heaps.begin(), heaps.end(), [&](int n) { return n < largest; });
    if (next == heaps.end()) return;
    std::fill(heaps.begin(), next, 0);
    ++*next;
  }
}

TEST(Oracle, AgreesOnEverySmallPositionOfEveryGame) {
  for (const oracle::Game& game : all_games()) {
    for (const Play play : {Play::normal, Play::misere}) {
      oracle::Tree tree(play == Play::misere);
      if (game.heaps != 2) check_all(tree, game, play, 1, 17);
      check_all(tree, game, play, 2, 8);
      check_all(tree, game, play, game.heaps == 1 ? 3 : 4, game.heaps == 1 ? 4 : 3);
    }
  }
}

class Dice {
 public:
  explicit Dice(int seed) : random_(seed) {}
  int below(int end) { return static_cast<int>(random_() % end); }

  oracle::Game game() {
    static const std::vector<oracle::Game> known = all_games();
    const int kind = below(6);
    if (kind == 0) return amounts();
    if (kind == 1) return code();
    if (kind == 2 && below(4) == 0) return oracle::fibonacci(below(9));
    return known[below(static_cast<int>(known.size()))];
  }

 private:
  oracle::Game amounts() {
    const int set = 2 + 2 * below(127);
    const bool listed = below(3) != 0;
    std::string name = listed ? "take:" : "take-all-but:";
    for (int k = 1; k < 8; ++k) name += (set >> k & 1) != 0 ? std::to_string(k) + "," : "";
    name.pop_back();
    return oracle::subtraction(name,
                               [=](int k) { return (k < 8 && (set >> k & 1) != 0) == listed; });
  }

  oracle::Game code() {
    const int kind = below(4);
    const auto digit = [&] { return kind == 0 ? 3 * below(2) : below(kind == 1 ? 32 : 8); };
    Ints digits(2 + below(3));
    Ints cycle(below(4) == 0 ? 1 + below(2) : 0);
    std::generate(digits.begin(), digits.end(), digit);
    std::generate(cycle.begin(), cycle.end(), digit);
    digits[0] &= ~3;
    return oracle::code(digits, cycle);
  }

  std::mt19937 random_;
};

// Set NIMBER_POSITIONS for a longer run. Each position has its own seed.
TEST(Oracle, AgreesOnRandomSums) {
  for (int seed = 0; seed < rounds(4000) && !HasFailure(); ++seed) {
    Dice dice(seed);
    std::vector<oracle::Game> games(1 + dice.below(3));
    Case test;
    for (oracle::Game& game : games) {
      game = dice.game();
      oracle::State heaps(game.heaps == 0 ? 1 + dice.below(3) : game.heaps);
      const int end = 2 + 14 / static_cast<int>(games.size() * heaps.size());
      for (int& heap : heaps) heap = dice.below(end);
      test.add(game, heaps);
    }
    const SolveOptions options{dice.below(2) == 0 ? Play::normal : Play::misere,
                               dice.below(4) == 0 ? dice.below(3) : SIZE_MAX, dice.below(4) == 0,
                               dice.below(8) == 0};
    oracle::Tree tree(options.play == Play::misere);
    check(tree, test, options);
    const Position position = parse_position(test.text);
    EXPECT_EQ(to_string(parse_position(to_string(position))), to_string(position));
    check_explanation(tree, test, options.play);
  }
}

}  // namespace
}  // namespace nimber
