#include "formula/formula.hpp"

namespace nimber::formula {

Formula::Formula(std::string text, const Variables& variables, Aim aim, Bindings names,
                 const char* what)
    : text_(std::move(text)),
      aim_(aim),
      what_(what),
      names_(std::move(names)),
      expression_(text_, what),
      typed_(expression_.typed(variables.kind, variables.names, names_)),
      program_(rule::compile(typed_)) {}

Signed Formula::at(Numbers state, Meter& meter) const {
  meter.tick(128 + 8 * state.size());
  std::vector<Signed> numbers = rule::evaluate(program_, state, meter);
  if (numbers.size() != 1) refuse("the {} must give one number, as in 'n%4==0'", what_);
  return std::move(numbers[0]);
}

std::optional<Natural> Formula::claim(Numbers state, Meter& meter) const {
  try {
    const Signed said = at(state, meter);
    if (aim_ == Aim::lost) return said.size != 0 ? 0 : 1;
    return said.negative ? std::nullopt : std::optional(said.size);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace nimber::formula
