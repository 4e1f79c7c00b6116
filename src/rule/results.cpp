// Types the result of a move. Here the meaning of a bracket comes from outside, from the kind of
// state that is due: (x) is a number in a rule on one heap, and a row of one in a rule on rows.
// Square brackets always hold independent parts.
#include "rule/typer.hpp"

namespace nimber::rule {
namespace {

class ResultTyper {
 public:
  ResultTyper(Typer& typer, const Target& target, TypedRule& rule)
      : typer_(typer), target_(target), rule_(rule) {}

  /// Gives the list of the states that a move leaves.
  Expr result(const Node& node) {
    if (node.kind == Kind::choice && !(kind_.has_list() && node.is_bracketed)) {
      return in_each_branch(node, &ResultTyper::result);
    }
    if (node.kind == Kind::range && !kind_.has_list() && !target_.allows_range) {
      typer_.fail(node, "for a move to any number of a range, write k for k in A..B");
    }
    const bool is_board =
        node.kind == Kind::call && typer_.text(node) == "board" && !typer_.is_own_name(node);
    // The first result of the rule says whether it gives boards, and all others must agree.
    if (std::exchange(has_result_, true) || !rule_.moves.empty()) {
      if (is_board != rule_.gives_board) {
        typer_.fail(node, "write board(R,C) in every result, or in none");
      }
    }
    rule_.gives_board = is_board;
    return as_list(is_board ? board(node) : item_of_result(node, true));
  }

 private:
  using Kind = Node::Kind;

  bool is_one_number() const { return !kind_.has_list() && kind_.numbers == 1; }
  bool is_row() const { return kind_.list == StateKind::List::row; }

  /// Whether the node is of one of these kinds, or adds or repeats something that is.
  bool is_made_of(const Node& node, std::initializer_list<Kind> kinds) const {
    const auto has = [&](std::size_t i) { return is_made_of(node.children[i], kinds); };
    if (node.kind == Kind::choice) return has(0) || has(2);
    if (node.kind != Kind::binary) return has_item(kinds, node.kind);
    return (typer_.text(node) == "+" || typer_.text(node) == "*") && (has(1) || has(0));
  }
  bool is_written_as_parts(const Node& node) const {
    return is_made_of(node, {Kind::list, Kind::generator});
  }
  bool is_written_as_text(const Node& node) const { return is_made_of(node, {Kind::string}); }

  Expr in_each_branch(const Node& choice, Expr (ResultTyper::*type)(const Node&)) {
    Expr if_true = (this->*type)(choice.children[0]);
    Expr test = typer_.condition(choice.children[1]);
    const unsigned depth = if_true.depth;
    return make_expr(Expr::Kind::choice, depth, std::move(test), std::move(if_true),
                     (this->*type)(choice.children[2]));
  }

  /// Makes a list of states from one state, or from a spread.
  static Expr as_list(Expr item) {
    if (item.is_spread()) return std::move(item.children[0]);
    const unsigned depth = item.depth + 1;
    return make_expr(Expr::Kind::list, depth, std::move(item));
  }

  /// Gives one state, or a spread of several. A number that stands alone, or in round brackets, may
  /// be a row of one.
  Expr item_of_result(const Node& node, bool is_alone = false) {
    is_alone = is_alone || node.is_bracketed;
    if (node.kind == Kind::choice) return chosen_item(node, is_alone);
    if (node.kind == Kind::star) {
      if (kind_.has_list() && !is_written_as_parts(node.children[0])) {
        typer_.fail(node, fmt::format("square brackets hold parts: for one, write {}", example()));
      }
      return spread(states(node.children[0]));
    }
    if (node.kind == Kind::tuple || node.kind == Kind::bag) return state(node);
    // In a rule on rows, (1..3) and (x-1 for x in A) are rows, but ((*P) for P in B) is several.
    const bool fills_a_row = is_row() && node.is_bracketed &&
                             (node.kind == Kind::range || (node.kind == Kind::generator &&
                                                           node.children[0].kind != Kind::tuple));
    if (fills_a_row) return numbers_of_state({&node, 1});
    if (is_written_as_parts(node)) return spread(bracketed_states(node));
    Expr expr = typer_.value(node);
    if (is_one_number() && expr.depth <= 1) {
      return expr.depth == 0 ? std::move(expr) : spread(std::move(expr));
    }
    const bool is_word = is_written_as_text(node) && expr.depth <= 1;
    const bool is_row_of_one = is_alone && expr.depth == 0;
    if (!is_row() || (!is_word && !is_row_of_one)) refuse_state(node, expr.depth);
    if (expr.depth == 1) return expr;
    return make_expr(Expr::Kind::list, 1, std::move(expr));
  }

  Expr chosen_item(const Node& node, bool is_alone) {
    Expr if_true = item_of_result(node.children[0], is_alone);
    Expr test = typer_.condition(node.children[1]);
    Expr if_false = item_of_result(node.children[2], is_alone);
    const unsigned depth = if_true.depth;
    if (!if_true.is_spread() && !if_false.is_spread()) {
      return make_expr(Expr::Kind::choice, depth, std::move(test), std::move(if_true),
                       std::move(if_false));
    }
    return spread(make_expr(Expr::Kind::choice, depth + 1, std::move(test),
                            as_list(std::move(if_true)), as_list(std::move(if_false))));
  }

  /// Gives the states of something that must be a list of them, as an operand of + must.
  Expr states(const Node& node) {
    if (is_one_number() && !is_written_as_parts(node)) return typer_.numbers(node);
    if (node.kind == Kind::choice) return in_each_branch(node, &ResultTyper::states);
    if (!is_written_as_parts(node)) {
      if (node.kind != Kind::tuple && node.kind != Kind::bag) {
        refuse_state(node, typer_.value(node).depth);
      }
      typer_.fail(node, "expected a list of states: put square brackets around this one");
    }
    return bracketed_states(node);
  }

  Expr bracketed_states(const Node& node) {
    if (node.kind == Kind::generator) {
      return typer_.generator(node, [&](const Node& item) { return item_of_result(item); });
    }
    Expr all{Expr::Kind::list, is_one_number() ? 1U : 2U};
    if (node.kind == Kind::list || typer_.text(node) == "+") {
      for (const Node& child : node.children) {
        all.children.push_back(node.kind == Kind::list ? item_of_result(child)
                                                       : spread(states(child)));
      }
      return all;
    }
    const std::size_t side = is_written_as_parts(node.children[0]) ? 0 : 1;
    all.kind = Expr::Kind::repeat;
    all.children.push_back(states(node.children[side]));
    all.children.push_back(typer_.number(node.children[1 - side]));
    return all;
  }

  Expr board(const Node& call) {
    if (!target_.allows_board) {
      typer_.fail(call, "board(R,C) is for a game on a board, such as cram or chomp");
    }
    if (call.children.size() != 2) typer_.fail(call, "write the rows and the columns: board(R,C)");
    Expr rows = typer_.number(call.children[0]);
    return make_expr(Expr::Kind::list, 1, std::move(rows), typer_.number(call.children[1]));
  }

  // One state.

  Expr state(const Node& node) {
    if (kind_.is_bag()) return bag_state(node);
    if (node.kind == Kind::bag) {
      typer_.fail(node, is_row()
                            ? "this rule is on rows: write round brackets, or braces in the head"
                            : "write a list in square brackets, as in [1,3,4]");
    }
    Expr items = numbers_of_state(node.children);
    if (is_row()) return items;
    if (!items.is_written_out()) {
      items = operation(Op::as_state, 1, std::move(items), constant(Natural(kind_.numbers)));
    } else if (items.children.size() != kind_.numbers) {
      refuse_state(node, 0);
    }
    items.token = node.token;
    return is_one_number() ? operation(Op::item, 0, std::move(items), constant({})) : items;
  }

  Expr bag_state(const Node& node) {
    if (kind_.numbers == 0 && node.kind != Kind::bag) refuse_state(node, 0);
    if (kind_.numbers == 0) return numbers_of_state(node.children);
    if (node.kind == Kind::bag || node.children.size() != kind_.numbers + 1) refuse_state(node, 0);
    Expr items{Expr::Kind::list, 1};
    for (const Node& child : std::span(node.children).first(kind_.numbers)) {
      items.children.push_back(typer_.number(child));
    }
    items.children.push_back(spread(bag(node.children.back())));
    return items;
  }

  Expr bag(const Node& node) {
    if (node.kind == Kind::bag) return numbers_of_state(node.children);
    if (node.kind != Kind::choice) refuse_state(node, 0);
    return in_each_branch(node, &ResultTyper::bag);
  }

  /// The items of a state. A string needs no star, just as in a head.
  Expr numbers_of_state(std::span<const Node> nodes) {
    Expr items{Expr::Kind::list, 1};
    for (const Node& node : nodes) {
      Expr item = typer_.item(node);
      if (item.depth == 1 && !item.is_spread() && is_written_as_text(node)) {
        item = spread(std::move(item));
      }
      if (item.depth != 0) {
        typer_.fail(node,
                    item.is_spread()
                        ? "a state holds numbers, but this gives lists: run over them with 'for'"
                        : "this is a list, but a state holds numbers: write * before it");
      }
      items.children.push_back(std::move(item));
    }
    return items;
  }

  /// A state of the kind that is due, written around a list A.
  std::string example() const {
    if (!kind_.is_bag()) return "(*A)";
    std::string numbers;
    for (std::size_t i = 0; i < kind_.numbers; ++i) numbers += "0,";
    return numbers.empty() ? "{*A}" : fmt::format("({}{{*A}})", numbers);
  }

  /// `depth` is that of what stands in the place of a state.
  [[noreturn]] void refuse_state(const Node& node, unsigned depth) const {
    const char* noun = kind_.is_bag() ? "bag" : is_row() ? "row" : "state";
    std::string message;
    if (depth > 1) {
      message = fmt::format("this is a list of lists: for a move to each, write {} for A in it",
                            is_one_number() ? "A" : example());
    } else if (depth == 1 && node.kind == Kind::binary && kind_.has_list()) {
      message = fmt::format("this is a list where a {} is due: join lists with commas, as in {}",
                            noun, is_row() ? "(*L,x,*R)" : "{x,*R}");
    } else if (depth == 1) {
      message = fmt::format("this is a list where a {} is due: write it after a *, as in {}", noun,
                            example());
    } else if (kind_.has_list()) {
      message = fmt::format("expected a {}, as in {}. Square brackets hold several, as in [{},{}]",
                            noun, example(), example(), example());
    } else {
      message = is_one_number() ? "expected one number; for several heaps write a list, as in [a,b]"
                                : fmt::format("expected a state of {} numbers in round brackets",
                                              kind_.numbers);
    }
    typer_.fail(node, message);
  }

  Typer& typer_;
  const Target& target_;
  const StateKind& kind_ = target_.kind;
  TypedRule& rule_;
  bool has_result_ = false;
};

}  // namespace

Expr type_move(const Node& move, Loops head_loops, const Target& target, Typer& typer,
               TypedRule& rule) {
  ResultTyper results(typer, target, rule);
  Expr typed = typer.generator(
      move, [&](const Node& result) { return results.result(result); }, std::move(head_loops));
  rule.to = rule.gives_board ? StateKind{.numbers = 2} : target.kind;
  return typed;
}

}  // namespace nimber::rule
