// Terms are proposed in a fixed order. The threads examine a batch of them side by side, and one
// thread then keeps the new ones, in their order. So the threads never change the outcome.
#include "formula/terms.hpp"

#include <random>

#include "formula/evaluation.hpp"

namespace nimber::formula {
namespace {

constexpr std::size_t batch_size = 1024;
constexpr std::size_t candidates_in_a_task = 64;
/// Once the operands have this many cells, further terms give tests but no larger terms.
constexpr Word most_operand_cells = 24'000'000;
/// A term is a candidate for the value if it is this cheap, or right on this many rows.
constexpr int cost_of_any_value = 8;
constexpr std::size_t rows_of_a_good_value = sample_size / 8;
/// Where a value is sought, tests only choose among terms, and the cheap ones are enough for that.
constexpr std::size_t most_tests_for_values = 50'000;

/// One side of an equation is always this cheap.
constexpr int cost_of_a_cheap_side = 10;
/// The == of an equation costs much, so that a plain chain comes before a clever equation of the
/// same length.
constexpr int cost_of_equals = 7;

/// The tests that each term gets, and what they add to its cost.
constexpr Test usual_tests[] = {
    {{}, 0, Test::Kind::equal, 0, 0}, {{}, 0, Test::Kind::above, 0, 0},
    {{}, 0, Test::Kind::even, 0, 1},  {{}, 0, Test::Kind::equal, 1, 2},
    {{}, 0, Test::Kind::above, 1, 2}, {{}, 0, Test::Kind::one_or_two, 0, 2},
    {{}, 0, Test::Kind::equal, 2, 3}, {{}, 0, Test::Kind::above, 2, 3}};

/// Some tests only say a plain thing in an obscure way: twos(n)==0 for n%2==1, or a//b>1 for
/// a>=2*b.
bool is_obscure(const Term& term, const Test& test) {
  if (term.kind != Term::Kind::arithmetic || test.kind == Test::Kind::even) return false;
  const std::string_view pattern = arithmetic()[term.operation].spelling.pattern;
  return pattern == "@//#" || (pattern == "twos(@)" && test.bound == 0);
}

/// A quotient that is always 0 or 1 is obscure too: len(A)//sum(A) only says whether all are 1.
bool hides_a_comparison(const Term& term, const Values& values) {
  return term.kind == Term::Kind::arithmetic && values.least == 0 && values.greatest == 1 &&
         arithmetic()[term.operation].spelling.pattern == "@//#";
}

std::uint16_t place_of_subtraction() {
  const auto operations = arithmetic();
  return find_if(operations,
                 [](const Arithmetic& each) { return each.spelling.pattern == "@-#"; }) -
         operations.begin();
}

/// A test and its opposite have the same hash, since the search tries both.
Word hash_of_test(const Test& test, const RowSet& undefined) {
  const bool flips = test.kind != Test::Kind::right && test.rows[0];
  const Word seed = test.kind == Test::Kind::right ? 1 : 2;
  return hash_of(flips ? ~test.rows : test.rows,
                 undefined.none() ? seed : hash_of(undefined, seed));
}

}  // namespace

struct TermBank::Candidate {
  Term term;
  const Operand* first;
  const Operand* second;

  bool is_new;
  Values values;
  Word hash;
  std::uint32_t hash_of_lost_rows;
  const Operand* other_side;                 ///< If a test is an equation, this is its other side.
  std::vector<std::pair<Test, Word>> tests;  ///< These are the new ones, each with its hash.
};

TermBank::TermBank(std::vector<Leaf> leaves, Aim aim, std::vector<Cell> results, Crew& crew,
                   Meter& meter)
    : leaves_(std::move(leaves)),
      aim_(aim),
      results_(std::move(results)),
      crew_(crew),
      meter_(meter),
      held_(meter),
      terms_(meter),
      tests_(meter),
      values_(meter),
      seen_terms_(meter),
      seen_tests_(meter),
      proposals_(batch_size) {
  std::mt19937 random;  // Its seed is fixed, since one table must give one formula.
  for (std::size_t row = 0; row < sample_size; ++row) {
    weights_.at(row) = results_[row] == 0 ? random() | 1 : 0;
  }
  const auto is_shorter = [](const Leaf& a, const Leaf& b) {
    return a.values.cells.size() < b.values.cells.size();
  };
  const Values& longest = std::max_element(leaves_.begin(), leaves_.end(), is_shorter)->values;
  held_.add(batch_size *
            (sizeof(Candidate) + 2 * sizeof(Cell) * (longest.cells.size() + sample_size)));
}

TermBank::~TermBank() = default;

const TermBank::Operands& TermBank::numbers(int cost) const {
  return numbers_.at(std::max(cost, 0));
}
const TermBank::Operands& TermBank::lists(int cost) const { return lists_.at(std::max(cost, 0)); }

std::vector<TermId> TermBank::lists_up_to(int cost) const {
  std::vector<TermId> ids;
  for (const Operands& of_one_cost : std::span(lists_).first(cost + 1)) {
    for (const Operand* list : of_one_cost) ids.push_back(list->id);
  }
  return ids;
}

void TermBank::grow(Word most_work) {
  most_work_ = most_work;
  // A list matters only through the numbers that are made from it, which cost at least 1 more.
  propose_lists(cost_++);
  settle_proposals();
  propose_numbers();
  settle_proposals();
}

void TermBank::propose_numbers() {
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    if (leaves_[i].cost == cost_ && !leaves_[i].values.is_list()) {
      propose(Term::Kind::leaf, i, cost_);
    }
  }
  for (int cost = 1; cost < cost_; ++cost) {
    for (const Operand* list : lists(cost)) {
      for (const Operand* sought : numbers(cost_ - cost - cost_of_count)) {
        if (terms_[list->id].kind != Term::Kind::mapping) {
          propose(Term::Kind::count, 0, cost_, list, sought);
        }
      }
    }
  }
  for (std::size_t i = 0; i < list_folds().size(); ++i) {
    for (const Operand* list : lists(cost_ - list_folds()[i].cost)) {
      if (list->holds_truths && list_folds()[i].takes != ListFold::Takes::any_items) continue;
      propose(Term::Kind::fold, i, cost_, list, list);
    }
  }
  for (std::size_t i = 0; i < arithmetic().size(); ++i) propose_arithmetic(i);
}

void TermBank::propose_arithmetic(std::size_t operation) {
  const Arithmetic& entry = arithmetic()[operation];
  if (entry.cost == never) return;
  const int cost_of_operands = cost_ - entry.cost;
  if (!entry.is_binary()) {
    for (const Operand* only : numbers(cost_of_operands)) {
      // Nobody writes n+1+1 or n//2//2.
      const Term& inner = terms_[only->id];
      if (only->is_constant ||
          (inner.kind == Term::Kind::arithmetic && inner.operation == operation)) {
        continue;
      }
      propose(Term::Kind::arithmetic, operation, cost_, only, only);
    }
    return;
  }
  // The costlier operand comes first, which gives a+b-c rather than a+(b-c).
  for (int second_cost = 1; second_cost < cost_of_operands; ++second_cost) {
    const int first_cost = cost_of_operands - second_cost;
    if (entry.commutes && first_cost < second_cost) break;
    for (const Operand* first : numbers(first_cost)) {
      for (const Operand* second : numbers(second_cost)) {
        if (work_ >= most_work_) return;
        const bool is_a_repeat =
            entry.commutes && first_cost == second_cost && first->id >= second->id;
        if (is_a_repeat || (first->is_constant && second->is_constant)) continue;
        propose(Term::Kind::arithmetic, operation, cost_, first, second);
      }
    }
  }
}

void TermBank::propose_lists(int cost) {
  if (operand_cells_ >= most_operand_cells) return;
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    if (leaves_[i].cost == cost && leaves_[i].values.is_list()) propose(Term::Kind::leaf, i, cost);
  }
  for (std::size_t i = 0; i < list_steps().size(); ++i) {
    const ListStep& step = list_steps()[i];
    for (const Operand* from :
         step.takes_a_number() ? numbers(cost - step.cost) : lists(cost - step.cost)) {
      if (from->is_constant || (from->holds_truths && step.takes != ListStep::Takes::any_items)) {
        continue;
      }
      propose(Term::Kind::step, i, cost, from, from);
    }
  }
  for (std::size_t i = 0; i < arithmetic().size(); ++i) {
    const Arithmetic& entry = arithmetic()[i];
    if (entry.cost_on_items == never) continue;
    propose_mappings(i, Term::Kind::mapping, cost, cost - entry.cost_on_items);
    if (entry.is_condition()) {
      propose_mappings(i, Term::Kind::filtering, cost, cost - entry.cost_on_items - cost_of_filter);
    }
  }
}

void TermBank::propose_mappings(std::size_t operation, Term::Kind kind, int cost,
                                int cost_of_operands) {
  if (!arithmetic()[operation].is_binary()) {
    for (const Operand* list : lists(cost_of_operands)) {
      if (!list->holds_truths) propose(kind, operation, cost, list, list);
    }
    return;
  }
  for (const Operand* number : beside_items_) {
    for (const Operand* list : lists(cost_of_operands - terms_[number->id].cost)) {
      if (!list->holds_truths) propose(kind, operation, cost, list, number);
    }
  }
}

void TermBank::propose(Term::Kind kind, std::size_t operation, int cost, const Operand* first,
                       const Operand* second) {
  if (work_ >= most_work_) return;
  const Word steps =
      first != nullptr && first->values.is_list() ? 400 + first->values.cells.size() / 2 : 100;
  work_ += steps;
  meter_.tick(steps);
  Candidate& candidate = proposals_[proposed_++];
  candidate.term = {kind, static_cast<std::uint8_t>(cost), static_cast<std::uint16_t>(operation),
                    first != nullptr ? first->id : 0, second != nullptr ? second->id : 0};
  candidate.first = first;
  candidate.second = second;
  if (proposed_ == batch_size) settle_proposals();
}

void TermBank::settle_proposals() {
  const std::span batch = std::span(proposals_).first(std::exchange(proposed_, 0));
  if (batch.empty()) return;
  crew_.share((batch.size() - 1) / candidates_in_a_task + 1, [&](std::size_t task) {
    const std::span rest = batch.subspan(task * candidates_in_a_task);
    examine(rest.first(std::min(rest.size(), candidates_in_a_task)));
  });
  for (const Candidate& candidate : batch) {
    if (candidate.is_new) keep(candidate);
  }
  meter_.progress(terms_.size(), 0, "term");
}

/// This runs on any thread, and only reads the bank. It goes through the candidates three times, so
/// that what each pass looks up has been fetched during the one before.
void TermBank::examine(std::span<Candidate> candidates) const {
  for (Candidate& candidate : candidates) {
    candidate.is_new = compute(candidate);
    seen_terms_.prefetch(candidate.hash);
  }
  for (Candidate& candidate : candidates) {
    candidate.tests.clear();
    candidate.is_new = candidate.is_new && seen_terms_.is_news(candidate.hash, candidate.term.cost);
    if (!candidate.is_new || candidate.values.is_list()) continue;
    find_tests(candidate);
    if (aim_ == Aim::lost) find_equation(candidate);
  }
  for (Candidate& candidate : candidates) {
    std::erase_if(candidate.tests, [&](const auto& found) {
      return !seen_tests_.is_news(found.second, found.first.cost);
    });
  }
}

/// Returns whether the term has values that fit the cells.
bool TermBank::compute(Candidate& candidate) const {
  Values& values = candidate.values;
  const auto is_the_place = [&](const Term& term) {
    return term.kind == Term::Kind::leaf && leaves_[term.operation].kind == Leaf::Kind::place;
  };
  if (candidate.term.kind == Term::Kind::leaf) {
    values = leaves_[candidate.term.operation].values;
  } else if (!evaluate_term(
                 candidate.term, candidate.first->values,
                 is_the_place(terms_[candidate.term.second]) ? nullptr : &candidate.second->values,
                 values)) {
    return false;
  }
  candidate.hash = summarise(values) + (is_the_place(candidate.term) ? 256 : 0);
  return values.least > -cell_limit && values.greatest < cell_limit && !values.undefined.all() &&
         !hides_a_comparison(candidate.term, values);
}

void TermBank::find_tests(Candidate& candidate) const {
  const Values& values = candidate.values;
  const Cell* cells = values.cells.data();
  const auto offer = [&](Test test, auto holds) {
    vectorised([&] { test.rows = rows_where(holds); });
    if (test.kind == Test::Kind::right) {
      test.rows &= ~values.undefined;
      if (test.cost > cost_of_any_value && test.rows.count() < rows_of_a_good_value) return;
    } else if (test.rows.none() || test.rows.all()) {
      return;
    }
    const Word hash = hash_of_test(test, values.undefined);
    seen_tests_.prefetch(hash);
    candidate.tests.emplace_back(test, hash);
  };
  if (aim_ == Aim::value) {
    offer({{}, 0, Test::Kind::right, 0, candidate.term.cost},
          [=, results = results_.data()](std::size_t row) { return cells[row] == results[row]; });
    if (tests_.size() >= most_tests_for_values) return;
  }
  for (Test test : usual_tests) {
    if (is_obscure(candidate.term, test)) continue;
    test.cost += candidate.term.cost;
    const Cell bound = test.bound;
    if (test.kind == Test::Kind::even) {
      offer(test, [=](std::size_t row) { return (cells[row] & 1) == 0; });
    } else if (test.kind == Test::Kind::equal && values.least <= bound &&
               bound <= values.greatest) {
      offer(test, [=](std::size_t row) { return cells[row] == bound; });
    } else if (test.kind == Test::Kind::one_or_two && values.least == 0 && values.greatest == 3) {
      offer(test, [=](std::size_t row) { return cells[row] == 1 || cells[row] == 2; });
    } else if (test.kind == Test::Kind::above && values.least < bound && bound < values.greatest) {
      offer(test, [=](std::size_t row) { return cells[row] > bound; });
    }
  }
}

/// If the lost states are those where t==u, the two terms agree on all lost rows. So t finds u by a
/// hash of those rows, long before the bank would come to their difference.
void TermBank::find_equation(Candidate& candidate) const {
  const Values& values = candidate.values;
  candidate.hash_of_lost_rows = weighted_sum(values, weights_);
  const auto match = by_lost_rows_.find(candidate.hash_of_lost_rows);
  if (match == by_lost_rows_.end()) return;
  const Operand& other = *(candidate.other_side = match->second);
  const auto cost =
      static_cast<std::uint8_t>(candidate.term.cost + terms_[other.id].cost + cost_of_equals);
  Test test{{}, 0, Test::Kind::equation, 0, cost};
  vectorised([&] {
    test.rows =
        rows_where([&](std::size_t row) { return values.cells[row] == other.values.cells[row]; });
  });
  if (test.rows.all() || test.rows.none()) return;
  candidate.tests.emplace_back(test, hash_of_test(test, values.undefined));
}

void TermBank::keep(const Candidate& candidate) {
  if (!seen_terms_.add(candidate.hash, candidate.term.cost)) return;
  const bool is_operand = operand_cells_ < most_operand_cells;
  if (!is_operand && candidate.tests.empty()) return;
  const auto id = static_cast<TermId>(terms_.size());
  terms_.push_back(candidate.term);
  terms_.back().has_negatives = candidate.values.least < 0;
  terms_.back().undefined = candidate.values.undefined;
  keep_tests(candidate, id);
  if (is_operand) keep_operand(candidate, id);
}

void TermBank::keep_tests(const Candidate& candidate, TermId id) {
  for (auto [test, hash] : candidate.tests) {
    if (!seen_tests_.add(hash, test.cost)) continue;
    test.term = id;
    test.cost_of_term = candidate.term.cost;
    if (test.kind == Test::Kind::equation) {
      test.kind = Test::Kind::equal;
      test.term = static_cast<TermId>(terms_.size());
      terms_.push_back({Term::Kind::arithmetic, test.cost, place_of_subtraction(),
                        candidate.other_side->id, id, true, candidate.values.undefined});
    }
    (test.kind == Test::Kind::right ? values_ : tests_).push_back(test);
  }
}

void TermBank::keep_operand(const Candidate& candidate, TermId id) {
  const Values& values = candidate.values;
  const Word cells = values.cells.size() + values.ends.size();
  operand_cells_ += cells;
  held_.add(2 * sizeof(Operand) + sizeof(Cell) * cells);
  const Leaf* leaf =
      candidate.term.kind == Term::Kind::leaf ? &leaves_[candidate.term.operation] : nullptr;
  const bool is_constant = !values.is_list() && values.least == values.greatest;
  const bool holds_truths = candidate.term.kind == Term::Kind::mapping &&
                            arithmetic()[candidate.term.operation].is_condition();
  const Operand* operand = &operands_.emplace_back(Operand{id, values, is_constant, holds_truths});
  if (leaf != nullptr && !values.is_list()) beside_items_.push_back(operand);
  if (leaf != nullptr && leaf->kind == Leaf::Kind::place) return;
  (values.is_list() ? lists_ : numbers_).at(candidate.term.cost).push_back(operand);
  if (aim_ == Aim::lost && !values.is_list() && !is_constant && values.undefined.none() &&
      candidate.term.cost <= cost_of_a_cheap_side) {
    by_lost_rows_.emplace(candidate.hash_of_lost_rows, operand);
  }
}

}  // namespace nimber::formula
