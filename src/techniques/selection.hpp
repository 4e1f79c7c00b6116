// The positions that a question about a whole range is for, and what it asks of them: "the sum of
// a+b+c over the lost positions with a<b<c, up to 10^18".
#pragma once

#include "automata/box.hpp"
#include "formula/formula.hpp"
#include "model/query.hpp"
#include "rule/bounds.hpp"

namespace nimber {

/// What an expression may ask of a position, beside its own numbers.
enum class Extra {
  heap,   ///< The position's one number, under a second name.
  value,  ///< Its Grundy value.
  length  ///< The number of moves left under best play.
};
using ExtraNames = std::vector<std::pair<std::string, Extra>>;

/// A condition or an expression in the rule language, about one position.
class PositionExpression {
 public:
  /// Of the `offered` names it takes those that the text uses, unless the position has them itself.
  /// `what` names it in errors.
  PositionExpression(const std::string& text, const char* what, const formula::Variables& own,
                     const ExtraNames& offered, const Bindings& names);

  bool uses(Extra extra) const { return has_item(extras_, extra); }
  /// The row must have its value and its length if they are used.
  Signed at(const Row& row, Meter& meter) const;

  /// In automata, the extras lie on the tracks that follow the position's own numbers.
  const std::vector<Extra>& extras() const { return extras_; }
  rule::Source source() const {
    return {*for_automata_, formula_->source().tokens, formula_->source().names};
  }
  /// Takes the plain bounds on the position's numbers out of `source`, for the caller to apply.
  std::vector<rule::VariableBound> take_bounds(Meter& meter);

  /// This warns if the text uses a name of the position that is bound too. Otherwise it is empty.
  std::string note;

 private:
  std::size_t own_numbers_;
  std::vector<Extra> extras_;
  formula::FormulaPtr formula_;
  std::shared_ptr<const rule::TypedRule> for_automata_;
};

struct Selection {
  const Definition& game;
  /// There is a list for each number of a position: of one state, or of several single heaps. For
  /// rows, bags and words they are as a `ListCensus` takes them.
  SizeLists sizes;
  Range lengths = {};      ///< The lengths of the rows, bags or words.
  Natural step = 1;        ///< The sizes go up by this.
  bool is_sorted = false;  ///< Whether only heaps in ascending order count.
  std::optional<PositionExpression> condition = {};
  std::optional<PositionExpression> amount = {};  ///< Without one, the positions are just counted.
  Reduction reduction = Reduction::sum;

  bool uses(Extra extra) const {
    return (condition && condition->uses(extra)) || (amount && amount->uses(extra));
  }
  /// Moves the condition's plain bounds, such as a<100, into the sizes. Returns false if that
  /// leaves no size for some number, and the selection is then of no use.
  bool narrow(Meter& meter);
  /// The position with the largest numbers, which tells the planner how hard a search would be.
  State largest() const;
};

/// What the selected positions come to, among those that each player wins.
struct WinnerAggregates {
  Aggregate first;
  Aggregate second;
};

}  // namespace nimber
