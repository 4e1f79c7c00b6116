#include "techniques/selection.hpp"

namespace nimber {

PositionExpression::PositionExpression(const std::string& text, const char* what,
                                       const formula::Variables& own, const ExtraNames& offered,
                                       const Bindings& names)
    : own_numbers_(own.kind.numbers) {
  const rule::Expression expression(text, what);
  // The variables make a state of their own, in which the extras stand before any list.
  formula::Variables variables = own;
  if (own.kind.has_list()) variables.kind = {own.kind.numbers, StateKind::List::row};
  for (const auto& [name, extra] : offered) {
    if (!expression.mentions(name) || has_item(own.names, name)) continue;
    const auto place = static_cast<std::ptrdiff_t>(variables.kind.numbers++);
    variables.names.insert(variables.names.begin() + place, name);
    extras_.push_back(extra);
  }
  formula_ = std::make_shared<formula::Formula>(text, variables, formula::Aim::value, names, what);
}

Signed PositionExpression::at(const Row& row, Meter& meter) const {
  if (extras_.empty()) return formula_->at(row.heaps, meter);
  State numbers = row.heaps;
  auto place = static_cast<std::ptrdiff_t>(own_numbers_);
  for (const Extra extra : extras_) {
    numbers.insert(numbers.begin() + place++, extra == Extra::heap    ? row.heaps[0]
                                              : extra == Extra::value ? row.value.value()
                                                                      : row.length.value());
  }
  return formula_->at(numbers, meter);
}

State Selection::largest() const {
  State numbers;
  for (const std::vector<Range>& ranges : sizes) numbers.push_back(ranges.back().last);
  return numbers;
}

}  // namespace nimber
