// What the names in a rule mean: the state, loop variables, bound names and built-in functions.
#pragma once

#include <optional>

#include "rule/bindings.hpp"
#include "rule/machine.hpp"
#include "rule/syntax.hpp"

namespace nimber::rule {

struct Function {
  enum class Shape { plain, fold, list };

  std::string_view name;
  Op op;
  Shape shape;
};

class Scope {
 public:
  Scope(const Bindings& bindings, Tokens& tokens) : bindings_(bindings), tokens_(tokens) {}

  void push(std::string name, Register place) { variables_.emplace_back(std::move(name), place); }
  void pop() { variables_.pop_back(); }

  std::optional<Register> variable(const Node& name) const;
  /// Null if the node is not a bound name.
  const Binding* binding(const Node& node) const;
  /// The numbers of a bound name, which from now on the rule's text shows in its place.
  std::vector<Integer> bound(const Node& name, bool as_list);
  Integer literal(const Node& number) const;
  const Function& function(const Node& call) const;

 private:
  Integer integer(std::size_t token, std::string_view text) const;

  const Bindings& bindings_;
  Tokens& tokens_;
  std::vector<std::pair<std::string, Register>> variables_;
};

}  // namespace nimber::rule
