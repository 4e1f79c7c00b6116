// An expression of the rule language outside a rule: a count or a result in a template, a filter.
#pragma once

#include "core/numerals.hpp"
#include "rule/compiler.hpp"

namespace nimber::rule {

class Expression {
 public:
  /// `what` names it in errors.
  Expression(std::string_view text, const char* what)
      : tokens_((check_length(text, what), text), what), result_(parse_result(tokens_)) {}

  bool mentions(std::string_view name) const { return tokens_.mentions(name); }

  /// The program takes the variables as its state, and gives parts of `width` numbers.
  Program compiled(std::vector<std::string> variables, const Bindings& names,
                   std::size_t width = 1) const {
    return compile(syntax(std::move(variables)), names, tokens_, width).program;
  }

  Syntax syntax(std::vector<std::string> variables) const {
    return {std::move(variables), {}, {result_}};
  }
  const Tokens& tokens() const { return tokens_; }

 private:
  Tokens tokens_;
  Node result_;
};

/// All the numbers that it gives.
inline std::vector<Signed> evaluate(const Program& program, Numbers variables, Meter& meter) {
  std::vector<Signed> all;
  Charge held(meter);
  const auto add = [&](std::span<const Signed> numbers) {
    held.add(Word{64} * numbers.size());
    all.insert(all.end(), numbers.begin(), numbers.end());
    return true;
  };
  run_exactly(program, variables, {add}, meter);
  return all;
}

}  // namespace nimber::rule
