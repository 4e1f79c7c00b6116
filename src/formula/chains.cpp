// This is a beam search. For each cost it keeps the few beginnings of a chain that leave the least
// to explain, so a cheap clause that settles a few rows is not crowded out by costly ones.
#include "formula/chains.hpp"

#include <cmath>

namespace nimber::formula {
namespace {

constexpr std::size_t beginnings_for_each_cost = 4;
constexpr std::size_t outcomes_for_each_cost = 2;
constexpr std::size_t most_clauses = 3;
constexpr std::size_t most_chains = 6;
// A clause whose outcome is true or false may use any test. Other clauses have many outcomes to
// try, so they use only the cheapest tests.
constexpr std::size_t tests_as_outcomes = 30'000;
constexpr std::size_t tests_as_conditions = 2'000;
// The words that join a clause to its chain cost this much.
constexpr int cost_of_and = 1;
constexpr int cost_of_if = 4;

/// How many tests may follow a beginning of this cost. To try all after each would take most of the
/// time, and few real formulas have two costly tests.
std::size_t tests_after(int cost, std::size_t all) {
  constexpr std::size_t always_tried = 100'000;
  constexpr int cost_that_halves = 4;
  return std::min(all, std::max(always_tried, all >> cost / cost_that_halves));
}

/// Keeps the items of the lowest scores, and of equal ones the earlier.
template <class Item>
class Best {
 public:
  explicit Best(std::size_t room) : room_(room) {}

  bool would_take(double score) const { return items.size() < room_ || score < items.back().first; }
  void offer(double score, Item item) {
    if (!would_take(score)) return;
    const auto place = find_if(items, [&](const auto& other) { return other.first > score; });
    items.emplace(place, score, std::move(item));
    if (items.size() > room_) items.pop_back();
  }

  std::vector<std::pair<double, Item>> items;

 private:
  std::size_t room_;
};

struct Beginning {
  Chain chain;
  RowSet left;  ///< These rows have met no clause yet.
};

struct Outcome {
  Literal literal;
  RowSet wrong;  ///< It is wrong on these of the rows that are left.
  int cost;      ///< This includes the words that join it to its condition.
};

/// The chains that some beginnings lead to: finished ones, and longer beginnings by their cost.
struct Prospects {
  explicit Prospects(int most_cost)
      : longer(most_cost + 1, Best<Beginning>(beginnings_for_each_cost)) {}

  void offer(double doubt, Beginning beginning) {
    Best<Beginning>& rivals = longer.at(beginning.chain.cost);
    const auto leaves_the_same = [&](const auto& rival) {
      return rival.second.left == beginning.left;
    };
    if (!any_of(rivals.items, leaves_the_same)) rivals.offer(doubt, std::move(beginning));
  }

  Best<Chain> finished{most_chains};
  std::vector<Best<Beginning>> longer;
};

/// Tries every way to finish one beginning, or to add a clause to it.
class Extension {
 public:
  Extension(const TermBank& bank, const std::optional<RowSet>& lost, const Beginning& from,
            int most_cost)
      : bank_(bank),
        lost_(lost),
        from_(from),
        room_(most_cost - from.chain.cost),
        found_(most_cost) {}

  Prospects run() {
    finish();
    if (from_.chain.clauses.size() == most_clauses) return std::move(found_);
    if (lost_) {
      const Outcome constants[] = {{{nullptr, false}, from_.left & ~*lost_, cost_of_and},
                                   {{nullptr, true}, from_.left & *lost_, cost_of_and}};
      add_clauses(constants, most_tests_);
    }
    add_clauses(likely_outcomes(), tests_as_conditions);
    return std::move(found_);
  }

 private:
  /// Up to `most` of the first tests, whose terms cost at most `most_cost`. Tests come by that
  /// cost.
  static std::span<const Test> first_tests(std::span<const Test> tests, std::size_t most,
                                           int most_cost) {
    tests = tests.first(std::min(most, tests.size()));
    const auto is_within = [&](const Test& test) { return test.cost_of_term <= most_cost; };
    return tests.first(std::partition_point(tests.begin(), tests.end(), is_within) - tests.begin());
  }
  std::span<const Test> outcomes(std::size_t most, int most_cost) const {
    return first_tests(lost_ ? bank_.tests() : bank_.values(), most, most_cost);
  }
  bool is_usable(const Test& test, const RowSet& rows) const {
    return !overlap(bank_[test.term].undefined, rows);
  }
  /// The rows left on which the test is wrong as an outcome.
  RowSet misses(const Test& test) const { return (test.rows ^ wanted_) & from_.left; }

  void finish() {
    for (const Test& test : outcomes(most_tests_, room_)) {
      const RowSet differs = test.rows ^ wanted_;
      const bool is_negated = overlap(differs, from_.left);
      if (is_negated && (overlap(~differs, from_.left) || !lost_)) continue;
      if (test.cost > room_ || !is_usable(test, from_.left)) continue;
      Chain chain{from_.chain.clauses, {&test, is_negated}, from_.chain.cost + test.cost};
      found_.finished.offer(chain.cost, chain);
    }
  }

  /// For each cost, these are the outcomes that are right on most of the rows left.
  std::vector<Outcome> likely_outcomes() const {
    const std::size_t rows = from_.left.count();
    std::vector<Best<Outcome>> best(room_ + 1, Best<Outcome>(outcomes_for_each_cost));
    for (const Test& test :
         outcomes(lost_ ? tests_as_outcomes : most_tests_, room_ - cost_of_if - 2)) {
      const std::size_t count = misses(test).count();
      const bool is_negated = lost_ && 2 * count > rows;
      const auto score = static_cast<double>(is_negated ? rows - count : count);
      if (test.cost > room_ || !best[test.cost].would_take(score)) continue;
      const RowSet wrong = (is_negated ? ~misses(test) : misses(test)) | bank_[test.term].undefined;
      best[test.cost].offer(score,
                            {{&test, is_negated}, wrong & from_.left, test.cost + cost_of_if});
    }
    std::vector<Outcome> likely;
    for (const Best<Outcome>& of_one_cost : best) {
      for (const auto& [score, outcome] : of_one_cost.items) {
        if (outcome.wrong.any() && outcome.wrong != from_.left) likely.push_back(outcome);
      }
    }
    return likely;
  }

  void add_clauses(std::span<const Outcome> outcomes, std::size_t most_tests) {
    for (const Test& test : first_tests(bank_.tests(), most_tests, room_ - 2)) {
      for (const Outcome& outcome : outcomes) {
        if (!overlap(test.rows, outcome.wrong)) {
          add_clause({&test, false}, outcome, from_.left & ~test.rows);
        }
        if (!overlap(~test.rows, outcome.wrong)) {
          add_clause({&test, true}, outcome, from_.left & test.rows);
        }
      }
    }
  }

  void add_clause(Literal condition, const Outcome& outcome, const RowSet& left) {
    const int added = condition.test->cost + outcome.cost;
    if (added >= room_ || left == from_.left) return;
    // If the rows left all have one winner, then a shorter chain says the same.
    const double doubt = doubt_in(left);
    if (doubt == 0 || !found_.longer[from_.chain.cost + added].would_take(doubt)) return;
    if (!is_usable(*condition.test, from_.left)) return;
    Beginning longer{from_.chain, left};
    longer.chain.clauses.push_back({condition, outcome.literal});
    longer.chain.cost += added;
    found_.offer(doubt, std::move(longer));
  }

  /// How much is still to be explained: the number of rows, or the bits in their winners.
  double doubt_in(const RowSet& rows) const {
    if (!lost_) return static_cast<double>(rows.count());
    return bits_to_choose(rows.count(), (rows & *lost_).count());
  }
  static double bits_to_choose(std::size_t rows, std::size_t chosen) {
    static const auto bits_in_orders = [] {
      std::array<double, sample_size + 1> bits{};
      for (std::size_t n = 2; n <= sample_size; ++n) bits[n] = bits[n - 1] + std::log2(n);
      return bits;
    }();
    return bits_in_orders[rows] - bits_in_orders[chosen] - bits_in_orders[rows - chosen];
  }

  const TermBank& bank_;
  const std::optional<RowSet>& lost_;
  RowSet wanted_ = lost_.value_or(RowSet().set());  // These are the rows of a perfect outcome.
  const Beginning& from_;
  int room_;  // The rest of the chain may cost this much.
  std::size_t most_tests_ =
      tests_after(from_.chain.cost, bank_.tests().size() + bank_.values().size());
  Prospects found_;
};

}  // namespace

std::vector<Chain> find_chains(const TermBank& bank, const std::optional<RowSet>& lost,
                               int most_cost, Crew& crew, Meter& meter) {
  if (lost && (lost->all() || lost->none())) return {{{}, {nullptr, lost->none()}, 1}};
  Prospects all(most_cost);
  all.offer(0, {{}, RowSet().set()});
  for (int cost = 0; cost < most_cost; ++cost) {
    const auto& beginnings = all.longer[cost].items;
    if (beginnings.empty()) continue;
    const std::size_t tests = tests_after(cost, bank.tests().size() + bank.values().size());
    meter.tick(beginnings.size() * (4 * tests + 30 * std::min(tests, tests_as_conditions)));
    std::vector<Prospects> found(beginnings.size(), Prospects(0));
    crew.share(beginnings.size(), [&](std::size_t i) {
      vectorised([&] { found[i] = Extension(bank, lost, beginnings[i].second, most_cost).run(); });
    });
    for (Prospects& prospects : found) {
      for (auto& [score, chain] : prospects.finished.items) {
        all.finished.offer(score, std::move(chain));
      }
      for (Best<Beginning>& of_one_cost : prospects.longer) {
        for (auto& [doubt, beginning] : of_one_cost.items) all.offer(doubt, std::move(beginning));
      }
    }
    // The cheapest chain may fail on the table, so those that cost a little more are of use too.
    if (!all.finished.items.empty()) {
      most_cost = std::min(most_cost, all.finished.items[0].second.cost + 3);
    }
  }
  std::vector<Chain> chains;
  chains.reserve(all.finished.items.size());
  for (auto& [score, chain] : all.finished.items) chains.push_back(std::move(chain));
  return chains;
}

}  // namespace nimber::formula
