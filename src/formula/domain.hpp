// The states that a formula is for. A user's ranges give only their lower ends to it, since a
// formula is meant to reach beyond any table. Their upper ends just bound the table.
#pragma once

#include <nimber/context.hpp>

#include "formula/formula.hpp"

namespace nimber::formula {

class Domain {
 public:
  /// Refuses a choice that does not suit this kind of state.
  Domain(Variables variables, const StateChoice& choice, const Bindings& names);

  bool covers(Numbers state, Meter& meter) const;
  /// The least number that a state may have at this place. All items of a list have the same.
  const Natural& least_at(std::size_t place) const {
    return least_[std::min(place, least_.size() - 1)];
  }
  void allow_zeros() { least_.assign(least_.size(), 0); }
  /// The conditions on a state, such as "n>=1, and n%2==0". It is empty if every state is covered.
  std::string in_words() const;

  Variables variables;
  /// The table that the user asked for. It has a range for each number and then for any list.
  std::vector<Range> sizes;
  std::optional<Range> lengths;
  Word shortest = 0;
  bool has_one_length = false;
  FormulaPtr condition;  ///< This is null if there is none.

 private:
  State least_;
};

}  // namespace nimber::formula
