#include "rule/bounds.hpp"

#include "rule/typer.hpp"

namespace nimber::rule {
namespace {

bool has_a_variable(const Expr& expr) {
  return expr.kind == Expr::Kind::variable || any_of(expr.children, has_a_variable);
}

class BoundTaker {
 public:
  BoundTaker(std::size_t slots, Meter& meter) : slots_(slots), meter_(meter) {}

  void take_from(Expr& condition) {
    if (condition.kind == Expr::Kind::conjunction) {
      for (Expr& part : condition.children) take_from(part);
    }
    if (condition.kind != Expr::Kind::comparison) return;
    // A chain such as 0<a<b stays if any of its links is no bound, though the others still count.
    bool is_all_bounds = true;
    const Expr* left = condition.children.data();
    for (const Expr& link : std::span(condition.children).subspan(1)) {
      const Expr& right = link.children[0];
      const bool is_a_bound = add(*left, link.op, right, true) || add(right, link.op, *left, false);
      is_all_bounds = is_all_bounds && is_a_bound;
      left = &right;
    }
    if (is_all_bounds) condition = constant({1});
  }

  std::vector<VariableBound> bounds;

 private:
  /// Adds the bound that one link makes, if it makes one.
  bool add(const Expr& variable, Op op, const Expr& limit, bool is_on_the_left) {
    const bool is_less = op == Op::less || op == Op::less_equal;
    const bool is_strict = op == Op::less || op == Op::greater;
    const bool bounds_it = is_less || is_strict || op == Op::greater_equal || op == Op::equal;
    if (!bounds_it || variable.kind != Expr::Kind::variable || variable.slot >= slots_ ||
        has_a_variable(limit)) {
      return false;
    }
    Signed number;
    try {
      number = evaluate_constant(limit, 1, {}, meter_).at(0);
    } catch (const BadInput&) {
      return false;  // The condition itself will report that, if it ever comes to it.
    }
    const bool is_upper = is_less == is_on_the_left;
    if (op == Op::equal) bounds.push_back({variable.slot, number, !is_upper});
    bounds.push_back({variable.slot, number + Signed{is_strict ? 1 : 0, is_upper}, is_upper});
    return true;
  }

  std::size_t slots_;
  Meter& meter_;
};

}  // namespace

std::vector<VariableBound> take_bounds(TypedRule& condition, std::size_t slots, Meter& meter) {
  Expr& move = condition.moves[0];
  Expr& results = move.children[0];
  if (move.children.size() != 1 || !results.is_written_out() || results.children.size() != 1) {
    return {};
  }
  BoundTaker taker(slots, meter);
  taker.take_from(results.children[0]);
  return std::move(taker.bounds);
}

}  // namespace nimber::rule
