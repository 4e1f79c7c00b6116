// Builds all terms of the grammar, cheapest first, and keeps one for each behaviour on a sample of
// the table. That makes the number of terms grow far more slowly than the number of texts. The
// method is that of Udupa and others, "TRANSIT: specifying protocols with concolic snippets"
// (2013).
#pragma once

#include <deque>
#include <unordered_map>

#include "core/crew.hpp"
#include "formula/grammar.hpp"
#include "formula/leaves.hpp"
#include "formula/seen_behaviours.hpp"

namespace nimber::formula {

/// No term and no chain costs more than this.
inline constexpr int highest_cost = 64;

using TermId = std::uint32_t;

struct Term {
  /// `operation` is a place in the leaves, or in the table of the grammar that goes with the kind.
  enum class Kind : std::uint8_t {
    leaf,
    arithmetic,  ///< on one number or two
    mapping,     ///< arithmetic on each item of the list `first`, with the number `second`
    filtering,   ///< the items for which such a mapping gives true
    step,
    fold,
    count,  ///< how often the number `second` is in the list `first`
  };

  Kind kind;
  std::uint8_t cost;
  std::uint16_t operation;
  TermId first = 0;
  TermId second = 0;
  bool has_negatives = false;  ///< Whether some value on the sample is negative.
  RowSet undefined = {};
};

/// A condition on one term, with the rows of the sample that meet it.
struct Test {
  /// `one_or_two` is t%4 in [1,2], which no other test gives. `right` holds where the term is the
  /// Grundy value. `equation` is t==u, which the bank keeps as t-u==0.
  enum class Kind : std::uint8_t { equal, above, even, one_or_two, right, equation };

  RowSet rows;
  TermId term;
  Kind kind;
  std::uint8_t bound;  ///< This is what the term equals, or is above.
  std::uint8_t cost;
  std::uint8_t cost_of_term = 0;
};

class TermBank {
 public:
  /// `results` has the result of each row of the sample, in the sense of `Example`.
  TermBank(std::vector<Leaf> leaves, Aim aim, std::vector<Cell> results, Crew& crew, Meter& meter);
  ~TermBank();

  /// Adds the numbers of the next cost and their tests, until the work so far comes to `most_work`.
  void grow(Word most_work);

  int cost_reached() const { return cost_; }
  /// The steps spent so far. They are the same on every machine, and with any number of threads.
  Word work() const { return work_; }

  const Term& operator[](TermId id) const { return terms_[id]; }
  const std::vector<Leaf>& leaves() const { return leaves_; }
  /// Both lists ascend by the cost of their terms.
  std::span<const Test> tests() const { return tests_.span(); }
  std::span<const Test> values() const { return values_.span(); }
  /// The lists that cost at most so much.
  std::vector<TermId> lists_up_to(int cost) const;

 private:
  /// A term whose values are kept, so that larger terms can be made from it.
  struct Operand {
    TermId id;
    Values values;
    bool is_constant;
    bool holds_truths;  ///< Few operations on such a list make sense to a reader.
  };
  using Operands = std::vector<const Operand*>;
  struct Candidate;

  const Operands& numbers(int cost) const;
  const Operands& lists(int cost) const;
  void propose_numbers();
  void propose_arithmetic(std::size_t operation);
  void propose_lists(int cost);
  void propose_mappings(std::size_t operation, Term::Kind kind, int cost, int cost_of_operands);
  void propose(Term::Kind kind, std::size_t operation, int cost, const Operand* first = nullptr,
               const Operand* second = nullptr);
  void settle_proposals();
  void examine(std::span<Candidate> candidates) const;
  bool compute(Candidate& candidate) const;
  void find_tests(Candidate& candidate) const;
  void find_equation(Candidate& candidate) const;
  void keep(const Candidate& candidate);
  void keep_tests(const Candidate& candidate, TermId id);
  void keep_operand(const Candidate& candidate, TermId id);

  std::vector<Leaf> leaves_;
  Aim aim_;
  std::vector<Cell> results_;
  Crew& crew_;
  Meter& meter_;
  Charge held_;
  int cost_ = 0;
  Word work_ = 0;
  Word most_work_ = 0;

  Buffer<Term> terms_;
  Buffer<Test> tests_;
  Buffer<Test> values_;
  SeenBehaviours seen_terms_;
  SeenBehaviours seen_tests_;
  std::deque<Operand> operands_;
  Word operand_cells_ = 0;
  // The next two go by cost.
  std::array<Operands, highest_cost + 1> numbers_;
  std::array<Operands, highest_cost + 1> lists_;
  Operands beside_items_;  // These are the numbers that a mapping may use, such as m in x>=m.
  // Only lost rows have a weight, so a term's weighted sum is a hash of its values on those rows.
  std::array<std::uint32_t, sample_size> weights_{};
  // This finds a cheap number by that hash.
  std::unordered_map<std::uint32_t, const Operand*> by_lost_rows_;
  std::vector<Candidate> proposals_;
  std::size_t proposed_ = 0;
};

}  // namespace nimber::formula
