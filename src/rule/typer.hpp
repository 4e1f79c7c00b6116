// The pass that works out types. It turns the written tree of syntax.hpp into that of typed.hpp,
// and refuses what has no meaning. typed.cpp goes through the clauses, and the rest is in these
// files:
//
//   heads.cpp      the kind of state that the heads describe
//   matching.cpp   one head, as loops and filters
//   results.cpp    results, whose meaning follows from the kind of state that they must be
//   typer.cpp      names, operators, lists and loops, whose types follow from their operands
//   functions.cpp  the built-in functions
#pragma once

#include "rule/typed.hpp"

namespace nimber::rule {

Expr constant(Signed value);
Expr variable(Slot slot, unsigned depth);
Expr spread(Expr list);
Expr filter(Expr condition);

template <class... Operands>
Expr operation(Op op, unsigned depth, Operands&&... operands) {
  Expr expr = make_expr(Expr::Kind::operation, depth, std::forward<Operands>(operands)...);
  expr.op = op;
  return expr;
}
inline Expr length_of(Expr list) { return operation(Op::length, 0, std::move(list)); }
/// Compares two numbers, or two lists of one depth.
Expr compared(Expr left, Op op, Expr right);

/// The loops, filters and namings of a generator, outermost first.
using Loops = std::vector<Expr>;

class Typer {
 public:
  /// The state takes the first `state_slots` slots.
  Typer(const Tokens& tokens, const Bindings& names, std::size_t state_slots)
      : tokens(tokens), bindings_(names), next_slot_(state_slots) {}

  // Expressions.
  Expr value(const Node& node);
  Expr number(const Node& node);
  /// A number that is 0 for false. A list is true unless it is empty.
  Expr condition(const Node& node);
  /// A list of any depth.
  Expr list(const Node& node);
  Expr numbers(const Node& node) { return checked_as(value(node), 1); }
  /// One item of a list, or a spread for a range, a generator or a star.
  Expr item(const Node& node);
  /// This is the check of a type: it refuses an expression unless it has this depth, or can be read
  /// so, as "a" and [] can.
  Expr checked_as(Expr expr, unsigned depth);
  /// Puts the generator's own loops after those given, and types its item within them all.
  Expr generator(const Node& node, const std::function<Expr(const Node&)>& item, Loops loops = {});

  // Names. A later one hides an earlier one.
  void declare(std::string name, Expr meaning) {
    variables_.emplace_back(std::move(name), std::move(meaning));
  }
  /// Each clause begins afresh, with the names of its own head.
  void forget_names() { variables_.clear(); }
  /// Returns the first of so many slots that are not yet in use.
  Slot new_slots(std::size_t count) { return std::exchange(next_slot_, next_slot_ + count); }
  /// Adds a naming or a loop over the list, and returns its variable.
  Expr add_naming(Loops& loops, Expr value);
  Expr add_loop(Loops& loops, Expr list);

  const std::string& text(const Node& node) const { return tokens[node.token].text; }
  bool is_own_name(const Node& node) const {
    return find_variable(node) != nullptr || bindings_.contains(text(node));
  }
  [[noreturn]] void fail(const Node& node, std::string_view message) const {
    tokens.fail(node.token, message);
  }

  const Tokens& tokens;
  BoundUses uses;
  bool is_on_words = false;

 private:
  const Expr* find_variable(const Node& name) const;
  Expr by_kind(const Node& node);
  Expr literal(const Node& node) const;
  Expr string(const Node& node) const;
  Expr name(const Node& node);
  Expr unary(const Node& node);
  Expr binary(const Node& node);
  Expr on_lists(const Node& node, Expr left, Expr right);
  Expr comparison(const Node& node);
  /// Refuses a comparison that has a meaning, but hardly the one that its writer had in mind.
  void check_intent(const Node& link, Op op, const Expr& left, const Expr& right) const;
  Expr choice(const Node& node);
  Expr subscript(const Node& node);
  Expr list_of(std::vector<Expr> items);
  void add_written_loop(const Node& loop, Loops& loops);

  // These are in functions.cpp.
  Expr call(const Node& node);
  Expr fold(const Node& call, Op op);
  Expr search(const Node& call, Op op);
  Expr digits(const Node& call);
  Expr runs(const Node& call);
  Expr python_range(const Node& call);
  Expr floor(const Node& call);
  const Node& only_argument(const Node& call) const;
  /// For enumerate and zip: adds a loop over the places of their lists, and returns the tuple that
  /// each turn gives.
  std::vector<Expr> add_parallel_loop(const Node& call, Loops& loops);

  const Bindings& bindings_;
  std::vector<std::pair<std::string, Expr>> variables_;
  Slot next_slot_;
};

/// Types the generator of a move, within the loops that match its head. It sets `rule.gives_board`.
Expr type_move(const Node& move, Loops head_loops, const Target& target, Typer& typer,
               TypedRule& rule);

}  // namespace nimber::rule
