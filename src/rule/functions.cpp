// The types of the built-in functions.
#include <array>

#include "rule/typer.hpp"

namespace nimber::rule {
namespace {

struct Function {
  /// What a function takes and gives. The last five are for one or two functions each.
  enum class Form { fold, of_number, list_of_number, of_list, search, length, any, all, other };

  std::string_view name;
  Form form;
  Op op = Op::stop;
};

constexpr auto built_in_functions() {
  using enum Function::Form;
  return std::array{
      Function{"min", fold, Op::min},
      Function{"max", fold, Op::max},
      Function{"sum", fold, Op::add},
      Function{"gcd", fold, Op::gcd},
      Function{"xor", fold, Op::bit_xor},
      Function{"bit_or", fold, Op::bit_or},
      Function{"bit_and", fold, Op::bit_and},
      Function{"len", length},
      Function{"any", any},
      Function{"all", all},
      Function{"count", search, Op::count},
      Function{"index", search, Op::index},
      Function{"abs", of_number, Op::abs},
      Function{"isqrt", of_number, Op::isqrt},
      Function{"isprime", of_number, Op::isprime},
      Function{"popcount", of_number, Op::popcount},
      Function{"twos", of_number, Op::twos},
      Function{"bit_length", of_number, Op::bit_length},
      Function{"divisors", list_of_number, Op::divisors},
      Function{"factors", list_of_number, Op::factors},
      Function{"sorted", of_list, Op::sorted},
      Function{"reversed", of_list, Op::reversed},
      Function{"set", of_list, Op::distinct},
      Function{"digits", other},
      Function{"leading", other},
      Function{"gaps", other},
      Function{"runs", other},
      Function{"counts", other},
      Function{"partitions", other},
      Function{"range", other},
      Function{"floor", other},
      Function{"enumerate", other},
      Function{"zip", other},
  };
}

const Function& find_function(const Node& call, const Typer& typer) {
  static constexpr auto functions = built_in_functions();
  if (typer.is_own_name(call)) {
    typer.fail(call,
               "this name is your own, so it is no function: rename it, or write * for a product");
  }
  const std::string& name = typer.text(call);
  if (name == "board") {
    typer.fail(call, "board(R,C) must be the whole result of a start or a template");
  }
  std::vector<std::string> names;
  for (const Function& function : functions) {
    if (function.name == name) return function;
    names.emplace_back(function.name);
  }
  typer.fail(call, fmt::format("{} is not a function.{} There are: {}", quote(name),
                               suggestion(name, names), join(names, ", ")));
}

}  // namespace

const Node& Typer::only_argument(const Node& call) const {
  if (call.children.size() != 1) fail(call, "this function takes one argument");
  return call.children[0];
}

Expr Typer::call(const Node& node) {
  using Form = Function::Form;
  const Function& function = find_function(node, *this);
  switch (function.form) {
    case Form::fold: return fold(node, function.op);
    case Form::search: return search(node, function.op);
    case Form::length: return length_of(list(only_argument(node)));
    case Form::any: return make_expr(Expr::Kind::any, 0, numbers(only_argument(node)));
    case Form::all: return make_expr(Expr::Kind::all, 0, numbers(only_argument(node)));
    case Form::of_number: return operation(function.op, 0, number(only_argument(node)));
    case Form::list_of_number: return operation(function.op, 1, number(only_argument(node)));
    case Form::of_list: {
      Expr items = list(only_argument(node));
      const unsigned depth = items.depth;
      return operation(function.op, depth, std::move(items));
    }
    case Form::other: break;
  }
  if (function.name == "range") return python_range(node);
  if (function.name == "floor") return floor(node);
  if (function.name == "digits") return digits(node);
  if (function.name == "runs") return runs(node);
  if (function.name == "gaps") return operation(Op::gaps, 1, numbers(only_argument(node)));
  if (function.name == "leading") return operation(Op::leading, 0, numbers(only_argument(node)));
  if (function.name == "counts") {
    return operation(Op::runs, 1, operation(Op::sorted, 1, numbers(only_argument(node))));
  }
  if (function.name == "partitions") {
    return make_expr(Expr::Kind::partitions, 2, number(only_argument(node)));
  }
  Loops loops;
  Expr tuple = list_of(add_parallel_loop(node, loops));
  const unsigned depth = tuple.depth + 1;
  loops.insert(loops.begin(), std::move(tuple));
  return {Expr::Kind::generator, depth, std::move(loops)};
}

Expr Typer::fold(const Node& call, Op op) {
  if (call.children.empty()) fail(call, "this function takes a list, or several numbers");
  if (call.children.size() == 1) {
    Expr folded = make_expr(Expr::Kind::fold, 0, numbers(call.children[0]));
    folded.op = op;
    return folded;
  }
  Expr result = number(call.children[0]);
  for (const Node& next : std::span(call.children).subspan(1)) {
    result = operation(op, 0, std::move(result), number(next));
    result.token = call.token;
  }
  return result;
}

Expr Typer::search(const Node& call, Op op) {
  if (call.children.size() != 2) {
    fail(call, fmt::format("this function takes a list and an item, as in {}(A,x)", text(call)));
  }
  Expr items = list(call.children[0]);
  Expr sought = value(call.children[1]);
  if (sought.depth == items.depth) {
    fail(call.children[1],
         "this function looks for one item: for a run, compare slices, as in A[i:i+2]==\"ab\"");
  }
  sought = checked_as(std::move(sought), items.depth - 1);
  return operation(op, 0, std::move(items), std::move(sought));
}

Expr Typer::digits(const Node& call) {
  if (call.children.empty() || call.children.size() > 2) {
    fail(call, "write digits(n), or digits(n,base)");
  }
  Expr whole = number(call.children[0]);
  Expr base = call.children.size() == 2 ? number(call.children[1]) : constant({10});
  return operation(Op::digits, 1, std::move(whole), std::move(base));
}

Expr Typer::runs(const Node& call) {
  if (call.children.empty() || call.children.size() > 2) fail(call, "write runs(A), or runs(A,x)");
  Expr items = numbers(call.children[0]);
  if (call.children.size() == 1) return operation(Op::runs, 1, std::move(items));
  return operation(Op::runs_of, 1, std::move(items), number(call.children[1]));
}

Expr Typer::python_range(const Node& call) {
  if (call.children.empty() || call.children.size() > 3) {
    fail(call, "write range(stop), range(start,stop) or range(start,stop,step)");
  }
  Expr range{Expr::Kind::open_range, 1};
  if (call.children.size() == 1) range.children.push_back(constant({}));
  for (const Node& argument : call.children) range.children.push_back(number(argument));
  if (range.children.size() == 3) return range;
  range.kind = Expr::Kind::range;
  range.children[1] = operation(Op::subtract, 0, std::move(range.children[1]), constant({1}));
  return range;
}

/// Every division rounds down, so floor(a/b) is a/b. But floor(2/3*n) would be 0, which nobody
/// means.
Expr Typer::floor(const Node& call) {
  const Node& argument = only_argument(call);
  const std::function<void(const Node&)> refuse_division = [&](const Node& node) {
    if (node.kind == Node::Kind::call && text(node) == "floor") return;
    if (&node != &argument && node.kind == Node::Kind::binary && text(node) == "/") {
      fail(node, "this / would round down before floor does: divide last, as in floor(2*n/3)");
    }
    for (const Node& child : node.children) refuse_division(child);
  };
  refuse_division(argument);
  Expr whole = number(argument);
  whole.may_be_list = false;
  return whole;
}

std::vector<Expr> Typer::add_parallel_loop(const Node& call, Loops& loops) {
  const bool counts = text(call) == "enumerate";
  if (call.children.empty() || (counts && call.children.size() > 2)) {
    fail(call, "write enumerate(A), enumerate(A,first) or zip(A,B)");
  }
  std::vector<Expr> lists;
  for (const Node& argument : std::span(call.children).first(counts ? 1 : call.children.size())) {
    lists.push_back(add_naming(loops, list(argument)));
  }
  Expr shortest = length_of(lists[0]);
  for (const Expr& other : std::span(lists).subspan(1)) {
    shortest = operation(Op::min, 0, std::move(shortest), length_of(other));
  }
  Expr last = operation(Op::subtract, 0, std::move(shortest), constant({1}));
  const Expr place =
      add_loop(loops, make_expr(Expr::Kind::range, 1, constant({}), std::move(last)));
  std::vector<Expr> tuple;
  if (counts) {
    tuple.push_back(
        call.children.size() == 1 ? place : operation(Op::add, 0, place, number(call.children[1])));
  }
  for (const Expr& each : lists) tuple.push_back(operation(Op::load, each.depth - 1, each, place));
  for (Expr& each : tuple) each.token = call.token;
  return tuple;
}

}  // namespace nimber::rule
