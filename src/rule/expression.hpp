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

  const Tokens& tokens() const { return tokens_; }
  bool mentions(std::string_view name) const { return tokens_.mentions(name); }

  /// Types it as a rule on states of the kind `from`, whose numbers and list are the `variables`.
  TypedRule typed(const StateKind& from, std::vector<std::string> variables, const Bindings& names,
                  const Target& target = {}) const {
    return type_result(result_, tokens_, names, from, std::move(variables), target);
  }

 private:
  Tokens tokens_;
  Node result_;
};

}  // namespace nimber::rule
