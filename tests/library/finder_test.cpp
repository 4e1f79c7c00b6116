// The search for a formula, on tables that are made here by plain C++.
#include "formula/finder.hpp"

#include <numbers>
#include <numeric>
#include <random>
#include <set>

#include "core/text.hpp"
#include "formula/writer.hpp"
#include "library/support.hpp"

namespace nimber::formula {
namespace {

using Ints = std::vector<int>;
using Truth = std::function<int(const Ints&)>;

const Variables one_number{{}, {"n"}};
const Variables two_numbers{{.numbers = 2}, {"a", "b"}};
const Variables any_row{{0, StateKind::List::row}, {"A"}};
const Variables any_word{{0, StateKind::List::row, U"ab"}, {"A"}};

Ints random_state(const Variables& variables, int span, int longest, std::mt19937& random) {
  const bool has_list = variables.kind.has_list();
  Ints state(has_list ? 1 + random() % longest : variables.kind.numbers);
  for (int& item : state) {
    item = static_cast<int>(variables.kind.is_word() ? 'a' + random() % 2
                                                     : (has_list ? 1 : 0) + random() % span);
  }
  return state;
}

Table table_of(const Variables& variables, Aim aim, const Truth& truth, int span) {
  std::mt19937 random(1);
  std::set<Ints> states;
  for (int i = 0; i < 6000; ++i) {
    states.insert(random_state(variables, span, variables.kind.is_word() ? 9 : 5, random));
  }
  Table table{variables, aim};
  for (const Ints& state : states) {
    table.examples.push_back({{state.begin(), state.end()}, truth(state)});
  }
  return table;
}

std::string text_found(const Table& table, unsigned threads = 2,
                       Word steps = steps_of_a_full_search) {
  Meter meter({.seconds = 0, .threads = threads});
  const FormulaPtr found = find_formula(table, nullptr, meter, steps);
  return found ? found->text() : "";
}

/// The formula must also hold at states that are far larger than those of the table.
void expect_found(const Variables& variables, Aim aim, int span, const Truth& truth) {
  const std::string text = text_found(table_of(variables, aim, truth, span));
  ASSERT_NE(text, "");
  const Formula found(text, variables, aim);
  std::mt19937 random(2);
  Meter meter({.seconds = 0});
  for (int round = 0; round < 3000; ++round) {
    const Ints state = random_state(variables, round % 2 == 0 ? span : 5 * span, 12, random);
    ASSERT_TRUE(found.fits({{state.begin(), state.end()}, truth(state)}, meter))
        << text << " at " << join(state, " ");
  }
}

int won_unless(bool is_lost) { return is_lost ? 0 : 1; }
int sum_of_ints(const Ints& items) { return std::accumulate(items.begin(), items.end(), 0); }

int chain_of_two(const Ints& row) {
  const int sum = sum_of_ints(row);
  return won_unless(sum % 2 == 0 && 2 * *std::max_element(row.begin(), row.end()) <= sum);
}

TEST(Finder, JoinsTestsIntoAChain) { expect_found(any_row, Aim::lost, 7, chain_of_two); }

TEST(Finder, FindsAPeriodAfterSomeFirstRows) {
  const Truth value = [](const Ints& n) { return n[0] < 5 ? 9 - n[0] : n[0] * n[0] % 13 % 5; };
  expect_found(one_number, Aim::value, 300, value);
  expect_found(one_number, Aim::lost, 300,
               [&](const Ints& n) { return won_unless(value(n) == 0); });
  expect_found(one_number, Aim::value, 300,
               [](const Ints& n) { return n[0] / 7 * 3 + n[0] % 7 % 3; });
}

TEST(Finder, FindsASumInDisguise) {
  expect_found(any_row, Aim::value, 30, [](const Ints& row) {
    return std::accumulate(row.begin(), row.end(), 0, [](int sum, int x) { return sum ^ x % 5; });
  });
}

TEST(Finder, FindsAnEquationOfTwoDearTerms) {
  expect_found(two_numbers, Aim::lost, 70, [](const Ints& pair) {
    const int gap = std::abs(pair[0] - pair[1]);
    return won_unless(std::min(pair[0], pair[1]) == static_cast<int>(gap * std::numbers::phi));
  });
}

TEST(Finder, ReadsTheRunsOfAWord) {
  expect_found(any_word, Aim::lost, 2, [](const Ints& word) {
    Ints letters = word;
    return won_unless((std::unique(letters.begin(), letters.end()) - letters.begin()) % 3 == 0);
  });
}

TEST(Finder, NoiseGetsNoFormula) {
  std::mt19937 random(1);
  for (const int rows : {8, 12, 20, 32, 60, 400}) {
    for (const int rarity : {2, 5}) {
      Table table{one_number, Aim::lost};
      for (int n = 0; n < rows; ++n) {
        table.examples.push_back({{n}, won_unless(random() % rarity == 0)});
      }
      const auto lost =
          count_if(table.examples, [](const Example& row) { return row.result == 0; });
      // A table with hardly any lost row does have a short formula.
      if (lost > 2) {
        EXPECT_EQ(text_found(table, 2, 50'000'000), "") << rows << " rows";
      }
    }
  }
}

TEST(Finder, OneWrongRowIsNotPassedOver) {
  Table table = table_of(any_row, Aim::lost, chain_of_two, 7);
  Natural& result = table.examples[table.examples.size() / 2].result;
  result = result == 0 ? 1 : 0;
  EXPECT_EQ(text_found(table, 2, 100'000'000), "");
}

TEST(Finder, TheThreadsAndTheOrderOfRowsDoNotMatter) {
  Table table = table_of(any_row, Aim::lost, chain_of_two, 7);
  const std::string alone = text_found(table, 1);
  EXPECT_NE(alone, "");
  std::reverse(table.examples.begin(), table.examples.end());
  EXPECT_EQ(text_found(table, 3), alone);
}

/// The search computes on cells, and the reader runs the text. A difference between the two would
/// silently lose formulas.
TEST(Writer, TheTextOfEachTestSaysWhatItsCellsSay) {
  for (const Variables& variables : {one_number, two_numbers, any_row, any_word}) {
    const Table table =
        table_of(variables, Aim::lost, chain_of_two, variables.kind.has_list() ? 9 : 300);
    std::vector<const Example*> rows;
    std::vector<Cell> results;
    for (std::size_t row = 0; row < sample_size; ++row) {
      rows.push_back(&table.examples[row * table.examples.size() / sample_size]);
      results.push_back(to_int(rows.back()->result));
    }
    Meter meter({.seconds = 0});
    Crew crew;
    TermBank bank(leaves_of(table, rows), Aim::lost, results, crew, meter);
    while (bank.cost_reached() < 14) bank.grow(largest_word);
    const Writer writer(bank, variables);
    const std::size_t stride = 1 + bank.tests().size() / rounds(1500);
    ASSERT_GT(bank.tests().size(), 300);
    for (std::size_t i = 0; i < bank.tests().size(); i += stride) {
      const formula::Test& test = bank.tests()[i];
      const bool is_negated = i % 2 == 1;
      const Formula written(writer.draft_of({{}, {&test, is_negated}}).text.words, variables,
                            Aim::lost);
      const RowSet holds =
          rows_where([&](std::size_t row) { return written.claim(rows[row]->state, meter) == 0; });
      EXPECT_TRUE(
          ((holds ^ (is_negated ? ~test.rows : test.rows)) & ~bank[test.term].undefined).none())
          << written.text();
    }
  }
}

}  // namespace
}  // namespace nimber::formula
