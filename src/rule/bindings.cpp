#include "rule/bindings.hpp"

#include "rule/expression.hpp"

namespace nimber {
namespace {

Signed signed_number(const Bindings& names, std::string_view text) {
  try {
    return number_or_name(names, text);
  } catch (const BadInput&) {
    // Without an operator it is meant as a number, and the message on that is the better one.
    const bool is_plain_power = text.find_first_not_of("0123456789^") == text.npos;
    if (is_plain_power || text.find_first_of("+-*/%^)]", 1) == text.npos) throw;
  }
  const rule::Expression expression(join(split(text, '^'), "**"), "expression");
  Meter meter;
  const std::vector<Signed> numbers =
      rule::evaluate(rule::compile(expression.typed({.numbers = 0}, {}, names)), {}, meter);
  if (numbers.size() != 1) refuse("{} is a list, but one number is needed here", quote(text));
  return numbers[0];
}

}  // namespace

const std::vector<Signed>& Binding::flat(std::string_view name) const {
  if (depth > 1) refuse("{} is a list of lists, but a list of numbers is needed here", quote(name));
  return numbers;
}

void add_binding(Bindings& names, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  if (equals == std::string_view::npos || !is_name(name)) {
    refuse("{} binds no name: write a name and its value, as in K=2 or S=1,3,4", quote(text));
  }
  std::string_view value = trimmed(text.substr(equals + 1));
  Binding binding{{}, contains(value, ",") ? 1U : 0U};
  if (value.starts_with("[") && value.ends_with("]")) {
    value = trimmed(value.substr(1, value.size() - 2));
    binding.depth = 1;
  }
  for (std::string_view item : split(value, ',')) {
    if (value.empty() && binding.depth == 1) break;
    item = trimmed(item);
    const bool negative = item.starts_with("-");
    binding.numbers.emplace_back(parse_number(item.substr(negative ? 1 : 0)), negative);
  }
  if (!names.emplace(name, std::move(binding)).second) {
    refuse("{} is bound twice: keep one of them", quote(name));
  }
}

Bindings bindings_of(const std::map<std::string, std::string>& values) {
  Bindings bindings;
  for (const auto& [name, value] : values) add_binding(bindings, fmt::format("{}={}", name, value));
  return bindings;
}

Natural number_or_name(const Bindings& names, std::string_view text) {
  if (!is_name(text)) return parse_number(text);
  const auto found = names.find(text);
  if (found == names.end()) {
    throw Remediable(
        fmt::format("the name {} has no value: write a number, or bind it", quote(text)),
        Remedy::binding, std::string(text));
  }
  if (found->second.depth != 0) refuse("{} is a list, but one number is needed here", quote(text));
  if (found->second.numbers[0].negative) {
    refuse("{} is negative: give it a number from 0 up", quote(text));
  }
  return found->second.numbers[0].size;
}

Natural number_or_expression(const Bindings& names, std::string_view text) {
  const Signed number = signed_number(names, text);
  if (number.negative) {
    refuse("{} is -{}, which is negative: give a number from 0 up", quote(text),
           brief(number.size));
  }
  return number.size;
}

bool is_empty_range(const Bindings& names, std::string_view text) {
  const auto ends = range_ends(text);
  const auto is_used = [&](const auto& binding) { return contains(text, binding.first); };
  return ends && !ends->first.empty() && !ends->second.empty() && any_of(names, is_used) &&
         signed_number(names, ends->first) > signed_number(names, ends->second);
}

Range range_with_names(const Bindings& names, std::string_view text) {
  return parse_range(text, [&](std::string_view end) { return number_or_expression(names, end); });
}

}  // namespace nimber
