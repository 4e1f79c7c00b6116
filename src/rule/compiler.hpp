// From a typed rule to its program.
#pragma once

#include "rule/machine.hpp"
#include "rule/typed.hpp"

namespace nimber::rule {

/// How a program goes through the ranges of its moves.
struct MoveOrder {
  bool runs_backwards = false;
  /// If this is not 0, each range gives just so many numbers from each of its ends.
  std::size_t from_each_end = 0;
};

Program compile(const TypedRule& rule, MoveOrder order = {});

/// The numbers of all results at this state, negative ones too.
std::vector<Signed> evaluate(const Program& program, Numbers state, Meter& meter);

/// Gives a number, the items of a list, or for a list of tuples of `width` numbers, all those.
/// Each variable from outside the expression must be among the `known`.
std::vector<Signed> evaluate_constant(const Expr& expr, std::size_t width,
                                      const std::map<Slot, Signed>& known, Meter& meter);

}  // namespace nimber::rule
