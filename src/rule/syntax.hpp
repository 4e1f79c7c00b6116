// A rule as a tree, just as it is written. What its names and brackets mean is left to typing.
#pragma once

#include <functional>

#include "rule/tokens.hpp"

namespace nimber::rule {

struct Node {
  /// Each comment lists the children.
  enum class Kind {
    number,
    name,
    string,
    unary,       ///< operand
    binary,      ///< left, right
    logic,       ///< left, right: `and`, `or`
    comparison,  ///< the first operand, then a `link` for each further one
    link,        ///< operand; its token is the sign, or the `not` of `not in`
    choice,      ///< if true, condition, if false
    range,       ///< first, last, and perhaps a step
    call,        ///< arguments
    tuple,       ///< items
    list,        ///< items
    bag,         ///< items
    star,        ///< the list after the *
    generator,   ///< an item, then its loops and filters
    index,       ///< list, index
    slice,       ///< list, start, stop, step
    omitted,     ///< none; it stands for what a slice leaves out
    loop,        ///< what it runs over, then its names
    filter,      ///< condition
  };

  Kind kind;
  std::size_t token;
  std::vector<Node> children = {};
  bool is_bracketed = false;  ///< In a rule on rows, (x) is a row where x is a number.
};

struct Clause {
  std::size_t head;  ///< Its place among the heads.
  bool is_end;
  Node body;  ///< The condition of an end, or the generator of a move.
};

struct Syntax {
  std::vector<Node> heads;  ///< Each is a tuple, even if it was written without brackets.
  std::vector<Clause> clauses;
  bool has_letters_clause = false;
};

Syntax parse(const Tokens& tokens);
/// One result, with any loops and filters.
Node parse_result(const Tokens& tokens);

}  // namespace nimber::rule
