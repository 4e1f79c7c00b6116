// Questions about all positions, lists of lost rows, and runs of heaps, against the oracle. A range
// that the oracle can follow would be answered position by position, so the digit walk is forced.
#include <numeric>
#include <random>

#include "games/catalogue.hpp"
#include "games/start.hpp"
#include "library/random_rules.hpp"
#include "library/support.hpp"
#include "solve/lost_rows.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

/// An expression in a, b and c, with the same in C++.
struct Twin {
  std::string text;
  std::function<int(int a, int b, int c)> at;
};

Twin random_amount(std::mt19937& random) {
  const int k = 2 + static_cast<int>(random() % 4);
  const std::vector<Twin> amounts{
      {fmt::format("a+{}*b-c", k), [=](int a, int b, int c) { return a + k * b - c; }},
      {fmt::format("{}-a", k), [=](int a, int, int) { return k - a; }},
      {fmt::format("abs(a-{})+c", k), [=](int a, int, int c) { return std::abs(a - k) + c; }},
      {fmt::format("(a+b)%{}", k), [=](int a, int b, int) { return (a + b) % k; }},
      {fmt::format("max(a,b)/{}", k), [=](int a, int b, int) { return std::max(a, b) / k; }},
      {"a if b>c else -c", [](int a, int b, int c) { return b > c ? a : -c; }}};
  return amounts[random() % amounts.size()];
}

Twin random_condition(std::mt19937& random) {
  const int k = 2 + static_cast<int>(random() % 5);
  const std::vector<Twin> conditions{
      {"1", [](int, int, int) { return 1; }},
      {fmt::format("1<a<={} and {}>b and c!=2", 2 * k, k),
       [=](int a, int b, int c) -> int { return 1 < a && a <= 2 * k && k > b && c != 2; }},
      {fmt::format("-1<=b<a and a>={} and 3==c", k),
       [=](int a, int b, int c) -> int { return b < a && a >= k && c == 3; }},
      {"a<=b<=c", [](int a, int b, int c) -> int { return a <= b && b <= c; }},
      {fmt::format("a%{}", k), [=](int a, int, int) { return a % k; }},
      {fmt::format("a+b>{} or c==1", 3 * k),
       [=](int a, int b, int c) -> int { return a + b > 3 * k || c == 1; }},
      {fmt::format("not 2*a<b+{}", k), [=](int a, int b, int) -> int { return 2 * a >= b + k; }}};
  return conditions[random() % conditions.size()];
}

/// A game with a way to make its positions from up to three numbers.
struct Subject {
  const oracle::Game& rules;
  int numbers;
  std::string start = {};
  std::function<std::vector<int>(const std::vector<int>&)> heaps = std::identity();

  bool is_won(const std::vector<int>& given, oracle::Tree& tree) const {
    oracle::Position position;
    const std::vector<int> all = heaps(given);
    for (auto heap = all.begin(); heap != all.end(); heap += rules.heaps) {
      oracle::State state(heap, heap + rules.heaps);
      if (rules.first_limit) state.push_back(rules.first_limit(state[0]));
      position.emplace_back(&rules, state);
    }
    return tree.judge(position).wins;
  }
};

class QuestionCheck {
 public:
  QuestionCheck(const Subject& subject, Play play, int last, std::mt19937& random)
      : subject_(subject),
        play_(play),
        sizes_{static_cast<int>(random() % 3), last},
        condition_(random_condition(random)),
        amount_(random_amount(random)) {
    // The names that the position lacks are constants.
    for (int i = 0; i < 3; ++i) {
      const std::string name(1, static_cast<char>('a' + i));
      i < subject.numbers ? variables_.names.push_back(name) : add_binding(names_, name + "=3");
    }
    oracle::Tree tree(play == Play::misere);
    std::vector<int> given(subject.numbers, to_int(sizes_.first));
    for (int place = 0; place >= 0;) {
      std::array<int, 3> n{3, 3, 3};
      std::copy(given.begin(), given.end(), n.begin());
      if (condition_.at(n[0], n[1], n[2]) != 0) {
        const bool is_won = subject.is_won(given, tree);
        amounts_.at(is_won ? 0 : 1).push_back(amount_.at(n[0], n[1], n[2]));
        if (!is_won) lost_.emplace_back(given.begin(), given.end());
      }
      for (place = subject.numbers - 1; place >= 0 && ++given[place] > last; --place) {
        given[place] = to_int(sizes_.first);
      }
    }
  }

  /// Returns whether the technique could answer.
  bool check(std::string_view technique) {
    SCOPED_TRACE(description());
    for (const Reduction reduction : {Reduction::sum, Reduction::min, Reduction::max}) {
      Selection selection = selected();
      selection.amount.emplace(amount_.text, "expression", variables_, ExtraNames(), names_);
      selection.reduction = reduction;
      if (!selection.narrow(planner_.meter)) {
        EXPECT_EQ(amounts_[0].size() + amounts_[1].size(), 0);
        return true;
      }
      const State largest = selection.largest();
      const Parts parts{{game_.get(), largest}};
      Finding found;
      Shortfall shortfall;
      within_budget(shortfall, [&] {
        planner_.meter.for_a_while(1 << 23, [&] {
          found = planner_.find(
              {{play_}, parts, Want::aggregates, 0, false, technique, nullptr, &selection});
        });
      });
      if (!found.aggregates) return false;
      compare(found.aggregates->first, amounts_[0], reduction);
      compare(found.aggregates->second, amounts_[1], reduction);
    }
    return true;
  }

  /// Returns whether rows could be skipped.
  bool check_lost_rows(std::mt19937& random) {
    SCOPED_TRACE(description());
    State next;
    while (std::ssize(next) < subject_.numbers) next.push_back(sizes_.first + random() % 4);
    LostRows rows(planner_, selected(), play_);
    planner_.meter.tick(1 << 24);
    States visited;
    if (!rows.try_the_rest(next,
                           [&](Numbers row) { visited.emplace_back(row.begin(), row.end()); })) {
      return false;
    }
    States expected = lost_;
    std::erase_if(expected, [&](const State& row) { return row < next; });
    EXPECT_EQ(visited, expected);
    return true;
  }

 private:
  std::string description() const {
    return fmt::format("{} {} from {}, start {}, where {}, of {}", subject_.rules.name,
                       play_ == Play::misere ? "misère" : "", sizes_.first, subject_.start,
                       condition_.text, amount_.text);
  }
  Selection selected() const {
    Selection selection{*game_, SizeLists(subject_.numbers, {sizes_})};
    selection.condition.emplace(condition_.text, "condition", variables_, ExtraNames(), names_);
    return selection;
  }
  static void compare(const Aggregate& found, const std::vector<int>& amounts,
                      Reduction reduction) {
    ASSERT_EQ(found.count, amounts.size());
    if (amounts.empty()) return;
    EXPECT_EQ(found.amount.small(),
              reduction == Reduction::sum   ? std::accumulate(amounts.begin(), amounts.end(), 0)
              : reduction == Reduction::min ? *std::min_element(amounts.begin(), amounts.end())
                                            : largest_of(amounts));
  }

  const Subject& subject_;
  Play play_;
  Range sizes_;
  Twin condition_;
  Twin amount_;
  formula::Variables variables_{{.numbers = static_cast<std::size_t>(subject_.numbers)}, {}};
  Bindings names_;
  GamePtr game_ = with_start(read_game(subject_.rules.name), subject_.start, {});
  Planner planner_{no_limits()};
  std::array<std::vector<int>, 2> amounts_;  // These are of the won positions, and of the lost.
  States lost_;
};

const oracle::Game& oracle_game(const std::string& name) {
  static const std::vector<oracle::Game> games = oracle::built_in_games();
  return games.at(find_if(games, [&](const oracle::Game& game) { return game.name == name; }) -
                  games.begin());
}

TEST(Questions, TheoremsAsAutomataAgreeWithTheOracle) {
  std::mt19937 random(1);
  for (int round = 0; round < std::max(2, rounds(4)); ++round) {
    for (const auto& [rules, play] : {std::pair{oracle_game("wythoff"), Play::normal},
                                      {oracle_game("euclid"), Play::normal},
                                      {oracle_game("euclid"), Play::misere},
                                      {oracle::fibonacci(-1), Play::normal},
                                      {oracle::fibonacci(2 + round), Play::normal}}) {
      const Subject subject{rules, rules.heaps};
      QuestionCheck question(subject, play, rules.heaps == 1 ? 100 : 45, random);
      EXPECT_TRUE(question.check("digit walk")) << rules.name;
      EXPECT_TRUE(question.check_lost_rows(random)) << rules.name;
    }
  }
}

TEST(Questions, SumsOfHeapsAgreeWithTheOracle) {
  std::mt19937 random(2);
  std::vector<oracle::Game> games{
      oracle_game("nim"),
      oracle_game("lasker"),
      oracle_game("kayles"),
      oracle::subtraction("take:2..5", [](int k) { return k >= 2 && k <= 5; }),
      oracle::subtraction("take:1,3,4", [](int k) { return k <= 4 && k != 2; }),
      oracle::subtraction("take-all-but:2,3", [](int k) { return k < 2 || k > 3; })};
  for (int seed = 0; seed < rounds(8); ++seed) games.push_back(random_rule(seed));
  int walks = 0;
  for (const oracle::Game& rules : games) {
    for (int round = 0; round < 6; ++round) {
      const Subject subject{rules, 1 + round % 3};
      const int last = std::array{18, 8, 5}.at(round % 3);
      QuestionCheck question(subject, round < 3 ? Play::normal : Play::misere, last, random);
      EXPECT_TRUE(question.check("each position"));
      walks += question.check("digit walk") ? 1 : 0;
      if (subject.numbers == 1) question.check_lost_rows(random);
    }
  }
  EXPECT_GE(walks, 25);
}

TEST(Questions, AStartCarriesThePatternBack) {
  using Heaps = std::vector<int>;
  std::mt19937 random(3);
  const oracle::Game take = oracle::subtraction("take:1..4", [](int k) { return k <= 4; });
  for (int round = 0; round < std::max(2, rounds(6)); ++round) {
    const oracle::Game& rules = round % 4 < 2 ? oracle_game("nim") : take;
    for (const Subject& subject :
         std::vector<Subject>{{rules, 1, "a -> [a,2*a,3*a]",
                               [](const Heaps& n) { return Heaps{n[0], 2 * n[0], 3 * n[0]}; }},
                              {rules, 1, "a -> [9-a,1]+[a/2]*3+[1]*2",
                               [](const Heaps& n) {
                                 return Heaps{9 - n[0], 1, n[0] / 2, n[0] / 2, n[0] / 2, 1, 1};
                               }},
                              {rules, 2, "(a,b) -> [a-b,2] if a>b; [a]*2 if a<=b",
                               [](const Heaps& n) {
                                 return n[0] > n[1] ? Heaps{n[0] - n[1], 2} : Heaps{n[0], n[0]};
                               }},
                              {oracle_game("euclid"), 1, "a -> (a+3,2*a)",
                               [](const Heaps& n) { return Heaps{n[0] + 3, 2 * n[0]}; }}}) {
      QuestionCheck question(subject, round % 2 == 0 ? Play::normal : Play::misere, 7, random);
      EXPECT_TRUE(question.check("digit walk")) << subject.start;
      EXPECT_TRUE(question.check_lost_rows(random)) << subject.start;
    }
  }
}

TEST(Questions, AFailureFarAwayIsTheUsersError) {
  const auto ask = [](const char* game, const char* where, const char* start = "") {
    Solver().count(with_start(read_game(game), start, {}),
                   {.sizes = {1, Natural("10^18")}, .where = where}, {}, {});
  };
  EXPECT_TRUE(refuses([&] { ask("nim", "n<10**12 or 1/0"); }, "division by zero"));
  EXPECT_TRUE(refuses([&] { ask("nim", "n%2", "n -> [n,10**12-n]"); }, "for 1000000000001"));
}

TEST(Questions, TheValueOfOneHeapMayBeUsed) {
  const std::vector<int> values = oracle::values(oracle_game("kayles"), 84);
  const Natural rounds("10^17");
  Natural expected = 0;
  for (int heap = 0; heap < 84; ++heap) {
    if (values[heap] == 4) expected = expected + (heap < 72 ? 1 : rounds);
  }
  const CountOptions options{.sizes = {0, 71 + 12 * rounds}, .where = "value==4"};
  EXPECT_EQ(Context().count(parse_game("kayles"), options).first, expected);
  EXPECT_EQ(Context().totals(parse_game("kayles"), Reduction::sum, "value", options).first->size,
            4 * expected);
}

TEST(Runs, TheirValueIsThatOfTheirHeaps) {
  std::mt19937 random(4);
  const auto all_but = [](int k) { return k != 2 && k != 3 && k != 7; };
  std::vector<oracle::Game> games{
      oracle_game("nim"),
      oracle_game("lasker"),
      oracle_game("kayles"),
      oracle_game("grundy"),
      oracle::subtraction("take:3..9", [](int k) { return k >= 3 && k <= 9; }),
      oracle::subtraction("take-all-but:2,3,7", all_but),
      oracle::subtraction("take-all-but:3", [](int k) { return k != 3; })};
  for (int seed = 0; seed < 4; ++seed) games.push_back(random_rule(seed));
  for (const oracle::Game& rules : games) {
    const std::vector<int> values = oracle::values(rules, 600);
    const GamePtr game = with_start(
        read_game(rules.name), "(a,b,k) -> [a..b]*k+[[i]*(k-i) for i in 0..3]+[range(b-a),7]", {});
    Planner planner;
    planner.cache(game->start->game()).seek_period(1 << 12, 1 << 22);
    for (int round = 0; round < rounds(40); ++round) {
      const int a = static_cast<int>(random() % 300);
      const int b = static_cast<int>(random() % 600);
      const int k = static_cast<int>(random() % 6);
      int expected = values[7];
      for (int heap = a; heap <= b; ++heap) expected ^= k % 2 * values[heap];
      for (int i = 0; i <= std::min(3, k); ++i) expected ^= (k - i) % 2 * values[i];
      for (int heap = 0; heap < b - a; ++heap) expected ^= values[heap];
      EXPECT_EQ(planner.value(*game, State{a, b, k}), expected)
          << rules.name << " " << a << " " << b;
    }
  }
}

}  // namespace
}  // namespace nimber
