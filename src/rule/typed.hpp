// A rule once its types are worked out. The compiler and the translator both start from this tree,
// so neither looks at a name or a bracket, and they cannot disagree on what one means.
//
// It is a smaller language than the written one. A head has become loops and filters, each name has
// become a slot, and each result is a list of states. Beside loops and filters, a generator may
// have namings, which give a variable a value once for each turn.
#pragma once

#include <cassert>

#include "model/state_kind.hpp"
#include "rule/bindings.hpp"
#include "rule/op.hpp"
#include "rule/syntax.hpp"

namespace nimber::rule {

/// Every variable has a slot of its own, whatever its name. The state's numbers have the first
/// slots, and any list of the state has the next.
using Slot = std::size_t;

struct Expr {
  /// Each comment lists the children, and any other field that is used.
  enum class Kind {
    number,       ///< `value`
    bound_list,   ///< `items`
    variable,     ///< `slot`
    operation,    ///< one or two operands of `op`
    negation,     ///< operand
    conjunction,  ///< left, right
    disjunction,  ///< left, right
    comparison,   ///< the first operand, then a `link` for each further one
    link,         ///< the operand to compare with by `op`, or the list to look in
    choice,       ///< condition, if true, if false
    fold,         ///< a list, whose items `op` joins
    any,          ///< a list
    all,          ///< a list
    range,        ///< first, last, and perhaps a step
    open_range,   ///< first, the number to stop before, and step
    list,         ///< items
    spread,       ///< a list; as an item, this stands for all the items of that list
    repeat,       ///< a list, and how often
    slice,        ///< list, start, stop, step
    omitted,      ///< none; it stands for what a slice leaves out
    partitions,   ///< a number
    generator,    ///< an item, then its loops, filters and namings
    loop,         ///< a list, whose items fill `slots` slots from `slot` on
    sub_bags,     ///< a bag; this loop puts each part of it in `slot`, and the rest in the next
    filter,       ///< condition
    naming,       ///< the value of `slot`
  };

  Kind kind;
  /// The type: 0 for a number, 1 for a list of numbers, 2 for a list of those, and so on. A tuple
  /// and a string are lists. A spread has the type of its items.
  unsigned depth = 0;
  std::vector<Expr> children = {};
  Op op = Op::stop;
  Slot slot = 0;
  std::size_t slots = 1;
  Signed value = {};
  std::shared_ptr<const std::vector<Signed>> items = {};
  std::size_t token = 0;  ///< Where it was written, for errors.
  /// One letter in quotes is a number or a list, as its place needs. So is a name bound to a
  /// number.
  bool may_be_list = false;
  bool is_letter = false;  ///< It is a name from the head of a rule on words.

  bool is_spread() const { return kind == Kind::spread; }
  /// Whether it is a list in which each child is one item.
  bool is_written_out() const {
    return kind == Kind::list && !any_of(children, std::mem_fn(&Expr::is_spread));
  }
};

template <class... Children>
Expr make_expr(Expr::Kind kind, unsigned depth, Children&&... children) {
  Expr expr{kind, depth};
  (expr.children.push_back(std::forward<Children>(children)), ...);
  return expr;
}

/// For each token that is a bound name: whether it stands for a list. A game's name has the values
/// written out, and must have [3] and not 3 where a list is due.
using BoundUses = std::map<std::size_t, bool>;

struct TypedRule {
  StateKind from;                  ///< The states that it runs on.
  StateKind to;                    ///< The states that it gives. For a game, these are the same.
  std::vector<std::string> names;  ///< Those of the state's numbers, and then A for any list.
  std::vector<Expr> ends;          ///< Each is a number.
  /// Each is a generator, whose item is the list of the states that one move leaves. A state of one
  /// number is that number, and any other is a list.
  std::vector<Expr> moves;
  BoundUses uses;
  bool gives_board = false;  ///< The results are board(R,C), and so states of two numbers.
};

/// What the results must be.
struct Target {
  StateKind kind = {};
  bool allows_board = false;
  bool allows_range = false;  ///< Whether A..B alone may stand for a heap of each of those sizes.
};

// These throw an Error that shows the place of a mistake.

/// Types the rule of a game.
TypedRule type_rule(const Syntax& syntax, const Tokens& tokens, const Bindings& names);
/// Types a rule whose results are states of another game.
TypedRule type_start(const Syntax& syntax, const Tokens& tokens, const Bindings& names,
                     const Target& target);
/// Types one result, whose variables are the numbers and any list of a state of the kind `from`.
TypedRule type_result(const Node& result, const Tokens& tokens, const Bindings& names,
                      const StateKind& from, std::vector<std::string> variables,
                      const Target& target);

}  // namespace nimber::rule
