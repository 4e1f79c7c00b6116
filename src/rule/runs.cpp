// A run is described by its heaps, then its copies, and last by 1 for a range or 0 for none. Empty
// runs are left out, so a negative number in a description is a negative heap of the position.
#include "rule/runs.hpp"

#include "rule/typer.hpp"

namespace nimber::rule {
namespace {

class RunDescriber {
 public:
  explicit RunDescriber(const StateKind& kind) : depth_of_a_state_(kind.numbers == 1 ? 0 : 1) {}

  /// Turns a list of states into the list of its runs' descriptions.
  Expr runs(const Expr& states, const Expr& copies) {
    Expr all{Kind::list, 2};
    if (states.kind == Kind::list) {
      for (const Expr& item : states.children) all.children.push_back(item_runs(item, copies));
    } else if (states.kind == Kind::generator) {
      all = states;
      all.depth = 2;
      all.children[0] = item_runs(states.children[0], copies);
    } else if (states.kind == Kind::choice) {
      all = make_expr(Kind::choice, 2, states.children[0], runs(states.children[1], copies),
                      runs(states.children[2], copies));
    } else if (states.kind == Kind::repeat) {
      const Expr& times = states.children[1];
      all = only_if(compared(times, Op::greater, constant({})),
                    runs(states.children[0], operation(Op::multiply, 0, copies, times)));
    } else if (const std::optional<Expr> last = last_of_range(states)) {
      const Expr& first = states.children[0];
      all.children.push_back(make_expr(Kind::list, 1, first, *last, copies, constant({1})));
      all = only_if(compared(first, Op::less_equal, *last), std::move(all));
    } else {
      all.children.push_back(plain_run(spread(states), copies));
    }
    return all;
  }

  bool has_found_a_run = false;

 private:
  using Kind = Expr::Kind;

  /// The last number of a range that goes up by 1. There is none for any other list.
  static std::optional<Expr> last_of_range(const Expr& list) {
    if (list.kind != Kind::range && list.kind != Kind::open_range) return std::nullopt;
    const Expr& step = list.children.back();
    if (list.children.size() == 3 && (step.kind != Kind::number || step.value != Signed{1})) {
      return std::nullopt;
    }
    return list.kind == Kind::range ? list.children[1]
                                    : operation(Op::subtract, 0, list.children[1], constant({1}));
  }

  static Expr plain_run(Expr heaps, const Expr& copies) {
    return make_expr(Kind::list, 1, std::move(heaps), copies, constant({}));
  }
  Expr item_runs(const Expr& item, const Expr& copies) {
    if (item.is_spread()) return spread(runs(item.children[0], copies));
    return plain_run(depth_of_a_state_ == 0 ? item : spread(item), copies);
  }
  Expr only_if(Expr condition, Expr runs) {
    has_found_a_run = true;
    return make_expr(Kind::choice, 2, std::move(condition), std::move(runs), Expr{Kind::list, 2});
  }

  unsigned depth_of_a_state_;
};

}  // namespace

std::optional<TypedRule> describing_runs(const TypedRule& rule) {
  if (rule.to.has_list() || rule.gives_board) return std::nullopt;
  RunDescriber describer(rule.to);
  TypedRule rewritten = rule;
  rewritten.to = {0, StateKind::List::row};
  for (Expr& move : rewritten.moves) {
    move.children[0] = describer.runs(move.children[0], constant({1}));
  }
  return describer.has_found_a_run ? std::optional(std::move(rewritten)) : std::nullopt;
}

Runs described_runs(States parts) {
  Runs runs;
  runs.reserve(parts.size());
  for (State& part : parts) {
    Run& run = runs.emplace_back(Run{{}, part.end()[-2], part.back() != 0});
    part.resize(part.size() - 2);
    run.heaps = std::move(part);
  }
  return runs;
}

}  // namespace nimber::rule
