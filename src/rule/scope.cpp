#include "rule/scope.hpp"

#include <array>

#include "core/numerals.hpp"
#include "core/text.hpp"

namespace nimber::rule {
namespace {

using Shape = Function::Shape;

constexpr std::array functions{
    Function{"min", Op::min, Shape::fold},
    Function{"max", Op::max, Shape::fold},
    Function{"sum", Op::add, Shape::fold},
    Function{"gcd", Op::gcd, Shape::fold},
    Function{"abs", Op::abs, Shape::plain},
    Function{"isqrt", Op::isqrt, Shape::plain},
    Function{"isprime", Op::isprime, Shape::plain},
    Function{"popcount", Op::popcount, Shape::plain},
    Function{"divisors", Op::divisors, Shape::list},
    Function{"digits", Op::digits, Shape::list},
};

}  // namespace

std::optional<Register> Scope::variable(const Node& name) const {
  const auto found = std::find_if(variables_.rbegin(), variables_.rend(), [&](const auto& known) {
    return known.first == tokens_[name.token].text;
  });
  return found != variables_.rend() ? std::optional(found->second) : std::nullopt;
}

const Binding* Scope::binding(const Node& node) const {
  if (node.kind != Node::Kind::name || variable(node)) return nullptr;
  const auto found = bindings_.find(tokens_[node.token].text);
  return found == bindings_.end() ? nullptr : &found->second;
}

std::vector<Integer> Scope::bound(const Node& name, bool as_list) {
  const std::string& text = tokens_[name.token].text;
  const Binding* found = binding(name);
  if (found == nullptr) {
    const Error placed = tokens_.error(
        name.token, quote(text) + " has no value: name it in the state or after 'for', or bind it");
    Remediable error("", Remedy::binding, text);
    error.Error::operator=(placed);
    throw Remediable(error);
  }
  if (found->is_list && !as_list) {
    tokens_.fail(name.token, "expected one number, but this name is a list");
  }
  std::vector<Integer> numbers;
  numbers.reserve(found->numbers.size());
  for (const std::string& number : found->numbers) numbers.push_back(integer(name.token, number));
  const std::string written = join(found->numbers, ",");
  tokens_.rewrite(name.token, as_list          ? fmt::format("[{}]", written)
                              : numbers[0] < 0 ? fmt::format("({})", written)
                                               : written);
  return numbers;
}

Integer Scope::literal(const Node& number) const {
  return integer(number.token, tokens_[number.token].text);
}

Integer Scope::integer(std::size_t token, std::string_view text) const {
  const bool negative = text.starts_with("-");
  Natural size;
  try {
    size = parse_number(text.substr(negative ? 1 : 0));
  } catch (const Error&) {
    tokens_.fail(token,
                 "expected a number such as 12 or 1_000; a product needs its sign, as in 2*n");
  }
  if (size > largest_word / 2) tokens_.fail(token, "overflow: a rule's numbers must be below 2^63");
  const auto value = static_cast<Integer>(clamp_to_word(size));
  return negative ? -value : value;
}

const Function& Scope::function(const Node& call) const {
  const std::string& name = tokens_[call.token].text;
  if (variable(call) || bindings_.contains(name)) {
    tokens_.fail(
        call.token,
        "this name is your own, so it is no function: rename it, or write * for a product");
  }
  std::vector<std::string> names;
  for (const Function& function : functions) {
    if (function.name == name) return function;
    names.emplace_back(function.name);
  }
  tokens_.fail(call.token,
               fmt::format("{} is not a function.{} There are: {}", quote(name),
                           name == "range" ? " Write a range as A..B." : suggestion(name, names),
                           join(names, ", ")));
}

}  // namespace nimber::rule
