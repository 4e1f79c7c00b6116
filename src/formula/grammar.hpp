// The operations that terms are made of. Each has a cost, which says how surprising it is in the
// solution of a game. The search tries cheap terms first, and prefers the cheapest formula.
#pragma once

#include <optional>

#include "formula/text.hpp"
#include "formula/values.hpp"

namespace nimber::formula {

/// This cost marks a use that an operation does not have.
inline constexpr int never = 0;

/// An operation on one number or two. It serves for the items of a list too, as in [x%2 for x in
/// A].
struct Arithmetic {
  /// What the operands must be like, so that the result fits a cell.
  enum class Needs { nothing, small_product, small_natural, divisor };

  Spelling spelling;
  int cost;
  int cost_on_items;
  void (*compute)(Cells first, Cells second, Cell* to);
  Needs needs = Needs::nothing;
  bool commutes = false;

  bool is_binary() const { return spelling.pattern.find('#') != std::string_view::npos; }
  bool is_condition() const { return spelling.grip == Grip::comparison; }
  bool admits(const Values& first, const Values& second) const;
};

/// What an operation on a list makes of the order of the items.
enum class Order {
  ignored,  ///< The result is the same for any order.
  kept,     ///< The same items come out for any order, though perhaps in another order.
  needed,   ///< Another order may give other items.
};

/// An operation that makes a list from a list, or from a number.
struct ListStep {
  /// `any_items` are numbers, or truths such as [x>1 for x in A]. `some_naturals` are at least one
  /// number, and none that is negative.
  enum class Takes { numbers, any_items, some_naturals, one_number };

  Spelling spelling;
  int cost;
  Order order;
  Takes takes;
  void (*append)(Cells items, std::vector<Cell>& to);
  /// A plainer pattern, for a place where the order of the result does not matter.
  std::string_view in_any_order = {};

  bool takes_a_number() const { return takes == Takes::one_number; }
};

/// An operation that makes a number from a list.
struct ListFold {
  /// A fold of `some_numbers` fails on an empty list.
  enum class Takes { numbers, any_items, some_numbers };

  Spelling spelling;
  int cost;
  Order order;
  Takes takes;
  std::int64_t (*compute)(Cells items);
};

/// Roots, factors and digits are taken only of such numbers.
bool is_small_natural(const Values& values);

std::span<const Arithmetic> arithmetic();
std::span<const ListStep> list_steps();
std::span<const ListFold> list_folds();

/// The cost of count(A,x).
inline constexpr int cost_of_count = 3;
/// What a condition on items costs more when it picks them: [x for x in A if x>1].
inline constexpr int cost_of_filter = 3;

/// The pattern of the step that gives the places of the items which are not 0.
inline constexpr std::string_view places_pattern = "[i for i,x in enumerate(@) if x]";

}  // namespace nimber::formula
