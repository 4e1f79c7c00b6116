#include "rule/typer.hpp"

#include "core/numerals.hpp"

namespace nimber::rule {
namespace {

/// The token of `not in` is its `not`.
Op op_of(std::string_view sign) {
  // It is never destroyed, as a thread may still be at work while the program exits.
  static const auto& ops =
      *new std::map<std::string_view, Op>{{"+", Op::add},          {"-", Op::subtract},
                                          {"*", Op::multiply},     {"/", Op::divide},
                                          {"//", Op::divide},      {"%", Op::remainder},
                                          {"**", Op::power},       {"<<", Op::shift_left},
                                          {">>", Op::shift_right}, {"&", Op::bit_and},
                                          {"|", Op::bit_or},       {"xor", Op::bit_xor},
                                          {"<", Op::less},         {"<=", Op::less_equal},
                                          {">", Op::greater},      {">=", Op::greater_equal},
                                          {"==", Op::equal},       {"!=", Op::not_equal},
                                          {"in", Op::contains},    {"not", Op::lacks}};
  return ops.at(sign);
}

const char* type_name(unsigned depth) {
  return depth == 0 ? "one number" : depth == 1 ? "a list of numbers" : "a list of lists";
}

/// Whether the node is a string, whichever way any choice in it goes.
bool is_quoted(const Node& node) {
  if (node.kind != Node::Kind::choice) return node.kind == Node::Kind::string;
  return is_quoted(node.children[0]) && is_quoted(node.children[2]);
}

Expr link(Op op, Expr operand) {
  Expr expr = make_expr(Expr::Kind::link, 0, std::move(operand));
  expr.op = op;
  return expr;
}

bool uses_slot(const Expr& expr, Slot slot) {
  return (expr.kind == Expr::Kind::variable && expr.slot == slot) ||
         any_of(expr.children, [&](const Expr& child) { return uses_slot(child, slot); });
}

/// The filter goes before any last namings that it does not need, which saves making those for a
/// turn that fails.
void add_filter(Loops& loops, Expr condition) {
  const auto needed = std::find_if(loops.rbegin(), loops.rend(), [&](const Expr& earlier) {
    return earlier.kind != Expr::Kind::naming || uses_slot(condition, earlier.slot);
  });
  loops.insert(needed.base(), filter(std::move(condition)));
}

Expr bound_list(const Binding& binding) {
  Expr list{binding.depth == 1 ? Expr::Kind::bound_list : Expr::Kind::list, binding.depth};
  if (binding.depth == 1) list.items = std::make_shared<std::vector<Signed>>(binding.numbers);
  for (const Binding& item : binding.lists) list.children.push_back(bound_list(item));
  return list;
}

}  // namespace

Expr constant(Signed value) { return {.kind = Expr::Kind::number, .value = std::move(value)}; }

Expr variable(Slot slot, unsigned depth) {
  return {.kind = Expr::Kind::variable, .depth = depth, .slot = slot};
}

Expr spread(Expr list) {
  assert(list.depth != 0);
  const unsigned depth = list.depth - 1;
  return make_expr(Expr::Kind::spread, depth, std::move(list));
}

Expr filter(Expr condition) { return make_expr(Expr::Kind::filter, 0, std::move(condition)); }

Expr compared(Expr left, Op op, Expr right) {
  return make_expr(Expr::Kind::comparison, 0, std::move(left), link(op, std::move(right)));
}

// Types that a place needs.

Expr Typer::value(const Node& node) {
  Expr expr = by_kind(node);
  expr.token = node.token;
  if (expr.depth > deepest_nesting) fail(node, "lists more than 100 deep are past the limit");
  return expr;
}

Expr Typer::number(const Node& node) {
  if (node.kind == Node::Kind::tuple) {
    fail(node, "expected one number; for several heaps write a list, as in [a,b]");
  }
  return checked_as(value(node), 0);
}

Expr Typer::condition(const Node& node) {
  if (node.kind == Node::Kind::logic) {
    const auto kind = text(node) == "or" ? Expr::Kind::disjunction : Expr::Kind::conjunction;
    Expr left = condition(node.children[0]);
    return make_expr(kind, 0, std::move(left), condition(node.children[1]));
  }
  Expr expr = value(node);
  return expr.depth == 0 ? std::move(expr) : length_of(std::move(expr));
}

Expr Typer::list(const Node& node) {
  Expr expr = value(node);
  const unsigned depth = std::max(expr.depth, 1U);
  return checked_as(std::move(expr), depth);
}

Expr Typer::checked_as(Expr expr, unsigned depth) {
  using Kind = Expr::Kind;
  if (expr.depth == depth) return expr;
  if (expr.may_be_list && depth == 1) {
    if (uses.contains(expr.token)) uses[expr.token] = true;
    return make_expr(Kind::list, 1, constant(expr.value));
  }
  const bool has_items = expr.kind == Kind::list || expr.is_spread();
  if (expr.depth > depth || (!has_items && expr.kind != Kind::choice)) {
    tokens.fail(
        expr.token,
        fmt::format("expected {}, but this is {}: {}", type_name(depth), type_name(expr.depth),
                    expr.depth > depth ? "take an item of it, or run over it with 'for'"
                                       : "write a range such as 1..n, or a list such as [1,3,4]"));
  }
  const unsigned inner = expr.kind == Kind::list ? depth - 1 : expr.is_spread() ? depth + 1 : depth;
  for (Expr& child : std::span(expr.children).subspan(expr.kind == Kind::choice ? 1 : 0)) {
    child = checked_as(std::move(child), inner);
  }
  expr.depth = depth;
  return expr;
}

// Types that follow from the operands.

Expr Typer::by_kind(const Node& node) {
  using Kind = Node::Kind;
  switch (node.kind) {
    case Kind::number: return literal(node);
    case Kind::string: return string(node);
    case Kind::name: return name(node);
    case Kind::unary: return unary(node);
    case Kind::binary:
    case Kind::logic:
    case Kind::range: return binary(node);
    case Kind::comparison: return comparison(node);
    case Kind::choice: return choice(node);
    case Kind::call: return call(node);
    case Kind::index:
    case Kind::slice: return subscript(node);
    case Kind::generator: return generator(node, [&](const Node& each) { return item(each); });
    case Kind::bag: fail(node, "write a list in square brackets, as in [1,3,4]");
    case Kind::star: fail(node, "a * belongs before an item of a list or a state: leave it out");
    default: {
      assert(node.kind == Kind::list || node.kind == Kind::tuple);
      std::vector<Expr> items;
      items.reserve(node.children.size());
      for (const Node& child : node.children) items.push_back(item(child));
      return list_of(std::move(items));
    }
  }
}

Expr Typer::literal(const Node& node) const {
  try {
    return constant(parse_number(text(node)));
  } catch (const Error& error) {
    fail(node, contains(error.what(), "limit")
                   ? error.what()
                   : "expected a number such as 12 or 1_000; a product needs its sign, as in 2*n");
  }
}

Expr Typer::string(const Node& node) const {
  Expr word{Expr::Kind::list, 1};
  for (const char32_t letter : tokens[node.token].letters()) {
    word.children.push_back(constant(Natural(Word{letter})));
    word.children.back().token = node.token;
  }
  if (word.children.size() != 1) return word;
  word.children[0].may_be_list = true;
  return std::move(word.children[0]);
}

const Expr* Typer::find_variable(const Node& name) const {
  const auto found = std::find_if(variables_.rbegin(), variables_.rend(),
                                  [&](const auto& known) { return known.first == text(name); });
  return found != variables_.rend() ? &found->second : nullptr;
}

Expr Typer::name(const Node& node) {
  if (const Expr* meaning = find_variable(node)) return *meaning;
  const auto found = bindings_.find(text(node));
  if (found == bindings_.end()) {
    Remediable error("", Remedy::binding, text(node));
    error.Error::operator=(tokens.error(
        node.token,
        quote(text(node)) + " has no value: name it in the state or after 'for', or bind it"));
    throw Remediable(error);
  }
  const Binding& binding = found->second;
  uses[node.token] = binding.depth != 0;
  if (binding.depth == 0) {
    return {.kind = Expr::Kind::number, .value = binding.numbers[0], .may_be_list = true};
  }
  return bound_list(binding);
}

Expr Typer::unary(const Node& node) {
  if (text(node) == "not") return make_expr(Expr::Kind::negation, 0, condition(node.children[0]));
  Expr operand = number(node.children[0]);
  if (operand.kind != Expr::Kind::number) {
    return operation(op_of(text(node)), 0, constant({}), std::move(operand));
  }
  return constant(text(node) == "-" ? -operand.value : operand.value);
}

Expr Typer::binary(const Node& node) {
  Expr expr{Expr::Kind::operation};
  for (const Node& child : node.children) expr.children.push_back(value(child));
  const auto is_list = [&](const Expr& operand) { return operand.depth != 0; };
  const auto letters = count_if(node.children, is_quoted);
  // As in Python, "a"+"b" and "a"*3 are strings. Only a number fits in "a"+1.
  if ((text(node) == "+" && (any_of(expr.children, is_list) || letters == 2)) ||
      (text(node) == "*" && (any_of(expr.children, is_list) || letters != 0))) {
    return on_lists(node, std::move(expr.children[0]), std::move(expr.children[1]));
  }
  for (Expr& operand : expr.children) operand = checked_as(std::move(operand), 0);
  if (node.kind == Node::Kind::range) {
    expr.kind = Expr::Kind::range;
    expr.depth = 1;
  } else if (node.kind == Node::Kind::logic) {
    expr.kind = text(node) == "or" ? Expr::Kind::disjunction : Expr::Kind::conjunction;
  } else {
    expr.op = op_of(text(node));
  }
  return expr;
}

Expr Typer::on_lists(const Node& node, Expr left, Expr right) {
  const unsigned depth = std::max({left.depth, right.depth, 1U});
  if (text(node) == "+") {
    Expr first = spread(checked_as(std::move(left), depth));
    return make_expr(Expr::Kind::list, depth, std::move(first),
                     spread(checked_as(std::move(right), depth)));
  }
  if (left.depth == 0 && (right.depth != 0 || !is_quoted(node.children[0]))) {
    std::swap(left, right);
  }
  Expr items = checked_as(std::move(left), depth);
  return make_expr(Expr::Kind::repeat, depth, std::move(items), checked_as(std::move(right), 0));
}

Expr Typer::comparison(const Node& node) {
  Expr chain = make_expr(Expr::Kind::comparison, 0, value(node.children[0]));
  for (const Node& next : std::span(node.children).subspan(1)) {
    const Op op = op_of(text(next));
    const bool is_first = chain.children.size() == 1;
    if (!is_first && is_membership(chain.children.back().op)) {
      fail(next, "write 'and' after a test with 'in'");
    }
    Expr& left = is_first ? chain.children[0] : chain.children.back().children[0];
    const unsigned gap = is_membership(op) ? 1 : 0;  // The list of `in` is one deeper.
    Expr right = gap == 1 ? list(next.children[0]) : value(next.children[0]);
    const bool seeks_run = gap == 1 && node.children.size() == 2 && left.depth == 1 &&
                           right.depth == 1 && (is_on_words || is_quoted(node.children[0]));
    check_intent(next, op, left, right);
    if (seeks_run) {
      Expr found = operation(Op::has_run, 0, std::move(right), std::move(left));
      return op == Op::contains ? found : make_expr(Expr::Kind::negation, 0, std::move(found));
    }
    const unsigned depth = is_first ? std::max(left.depth, right.depth - gap) : left.depth;
    left = checked_as(std::move(left), depth);
    chain.children.push_back(link(op, checked_as(std::move(right), depth + gap)));
  }
  return chain;
}

void Typer::check_intent(const Node& link, Op op, const Expr& left, const Expr& right) const {
  const auto is_set = [](const Expr& side) { return side.op == Op::distinct; };
  if (op >= Op::less && op <= Op::greater_equal && (is_set(left) || is_set(right))) {
    fail(link, "a set is a list here, and has no subsets: write all(x in B for x in A)");
  }
  const auto is_no_letter = [](const Expr& side) {
    return side.kind == Expr::Kind::number && side.value < Signed{' '};
  };
  const bool lists_number = is_membership(op) && any_of(right.children, is_no_letter);
  if ((left.is_letter && (is_no_letter(right) || lists_number)) ||
      (right.is_letter && is_no_letter(left))) {
    fail(link, "this compares a letter with a number: put the letter in quotes, as in x==\"1\"");
  }
}

Expr Typer::choice(const Node& node) {
  Expr if_true = value(node.children[0]);
  Expr test = condition(node.children[1]);
  Expr if_false = value(node.children[2]);
  const unsigned depth = std::max(if_true.depth, if_false.depth);
  return make_expr(Expr::Kind::choice, depth, std::move(test),
                   checked_as(std::move(if_true), depth), checked_as(std::move(if_false), depth));
}

Expr Typer::subscript(const Node& node) {
  Expr items = list(node.children[0]);
  const unsigned depth = items.depth;
  if (node.kind == Node::Kind::index) {
    return operation(Op::item, depth - 1, std::move(items), number(node.children[1]));
  }
  Expr slice = make_expr(Expr::Kind::slice, depth, std::move(items));
  for (const Node& bound : std::span(node.children).subspan(1)) {
    slice.children.push_back(bound.kind == Node::Kind::omitted ? Expr{Expr::Kind::omitted}
                                                               : number(bound));
  }
  return slice;
}

// Lists and loops.

Expr Typer::item(const Node& node) {
  if (node.kind == Node::Kind::range || node.kind == Node::Kind::generator) {
    return spread(value(node));
  }
  if (node.kind != Node::Kind::star) return value(node);
  Expr items = value(node.children[0]);
  if (items.depth == 0 && !items.may_be_list && items.kind != Expr::Kind::choice) {
    fail(node, "a * needs a list, but this is one number: take it out, or put it in the head too");
  }
  const unsigned depth = std::max(items.depth, 1U);
  return spread(checked_as(std::move(items), depth));
}

Expr Typer::list_of(std::vector<Expr> items) {
  unsigned depth = 0;
  for (const Expr& each : items) depth = std::max(depth, each.depth);
  for (Expr& each : items) {
    const bool is_plain_number = each.depth == 0 && !each.may_be_list && !each.is_spread() &&
                                 each.kind != Expr::Kind::choice;
    if (depth == 0 || !is_plain_number) continue;
    tokens.fail(find_if(items, [](const Expr& item) { return item.depth != 0; })->token,
                "this is a list among numbers: write * before it");
  }
  for (Expr& each : items) each = checked_as(std::move(each), depth);
  return {Expr::Kind::list, depth + 1, std::move(items)};
}

Expr Typer::add_naming(Loops& loops, Expr value) {
  const unsigned depth = value.depth;
  loops.push_back(make_expr(Expr::Kind::naming, 0, std::move(value)));
  loops.back().slot = new_slots(1);
  return variable(loops.back().slot, depth);
}

Expr Typer::add_loop(Loops& loops, Expr list) {
  const unsigned depth = list.depth - 1;
  loops.push_back(make_expr(Expr::Kind::loop, 0, std::move(list)));
  loops.back().slot = new_slots(1);
  return variable(loops.back().slot, depth);
}

void Typer::add_written_loop(const Node& loop, Loops& loops) {
  const Node& source = loop.children[0];
  const auto names = std::span(loop.children).subspan(1);
  if (names.size() == 1) return declare(text(names[0]), add_loop(loops, list(source)));
  const auto expect_size = [&](const Node& tuple, std::size_t size) {
    if (size == names.size()) return;
    fail(tuple, fmt::format("this gives {}, but the loop has {}: make them match",
                            counted(size, "item"), counted(names.size(), "name")));
  };
  if (source.kind == Node::Kind::call && (text(source) == "enumerate" || text(source) == "zip") &&
      !is_own_name(source)) {
    std::vector<Expr> tuple = add_parallel_loop(source, loops);
    expect_size(source, tuple.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
      declare(text(names[i]), add_naming(loops, std::move(tuple[i])));
    }
    return;
  }
  Expr tuples = list(source);
  if (tuples.depth == 1 && !tuples.children.empty()) {
    fail(source, "a loop with several names needs a list of tuples, such as [(1,2),(2,1)]");
  }
  for (const Expr& tuple : tuples.children) {
    if (tuples.kind == Expr::Kind::list && tuple.is_written_out()) {
      expect_size({Node::Kind::tuple, tuple.token}, tuple.children.size());
    }
  }
  const unsigned depth = std::max(tuples.depth, 2U);
  const Slot first = add_loop(loops, checked_as(std::move(tuples), depth)).slot;
  loops.back().slots = names.size();
  new_slots(names.size() - 1);
  for (std::size_t i = 0; i < names.size(); ++i) {
    declare(text(names[i]), variable(first + i, depth - 2));
  }
}

Expr Typer::generator(const Node& node, const std::function<Expr(const Node&)>& item, Loops loops) {
  const auto outer_names = std::ssize(variables_);
  for (const Node& part : std::span(node.children).subspan(1)) {
    part.kind == Node::Kind::filter ? add_filter(loops, condition(part.children[0]))
                                    : add_written_loop(part, loops);
  }
  loops.insert(loops.begin(), item(node.children[0]));
  variables_.erase(variables_.begin() + outer_names, variables_.end());
  const unsigned depth = loops[0].depth + 1;
  return {Expr::Kind::generator, depth, std::move(loops)};
}

}  // namespace nimber::rule
