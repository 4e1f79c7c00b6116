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
    if (extra == Extra::heap && !expression.mentions(variables.names[0])) {
      variables.names[0] = name;
      continue;
    }
    const auto place = static_cast<std::ptrdiff_t>(variables.kind.numbers++);
    variables.names.insert(variables.names.begin() + place, name);
    extras_.push_back(extra);
  }
  for (const std::string& name : variables.names) {
    if (!expression.mentions(name) || !names.contains(name)) continue;
    note = fmt::format(
        "in the {}, {} stands for the position's own {}, and not for the value that is bound to "
        "that name. To use that value, rename it",
        what, name, name);
  }
  try {
    formula_ =
        std::make_shared<formula::Formula>(text, variables, formula::Aim::value, names, what);
  } catch (const Remediable& unknown_name) {
    const bool is_built_in = own.names == std::vector<std::string>{"heap"};
    throw Remediable(
        fmt::format("{} in the {} has no value: the position is {}. Use that, or bind the name",
                    quote(unknown_name.subject), what, is_built_in ? "n" : join(own.names, ", ")),
        Remedy::binding, unknown_name.subject);
  }
  for_automata_ = {formula_, &formula_->source().typed};
}

std::vector<rule::VariableBound> PositionExpression::take_bounds(Meter& meter) {
  const auto rest = std::make_shared<rule::TypedRule>(*for_automata_);
  for_automata_ = rest;
  return rule::take_bounds(*rest, own_numbers_, meter);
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

bool Selection::narrow(Meter& meter) {
  if (!condition || step != 1 || game.notation->list_kind() != nullptr) return true;
  for (const rule::VariableBound& bound : condition->take_bounds(meter)) {
    std::vector<Range>& ranges = sizes[bound.slot];
    std::erase_if(ranges, [&](const Range& range) {
      return bound.is_upper ? bound.limit < range.first : bound.limit > range.last;
    });
    if (ranges.empty()) return false;
    if (bound.is_upper) ranges.back().last = std::min(ranges.back().last, bound.limit.size);
    if (!bound.is_upper && bound.limit > ranges[0].first) ranges[0].first = bound.limit.size;
  }
  return true;
}

State Selection::largest() const {
  State numbers;
  for (const std::vector<Range>& ranges : sizes) numbers.push_back(ranges.back().last);
  return numbers;
}

}  // namespace nimber
