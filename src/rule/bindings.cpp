#include "rule/bindings.hpp"

#include "core/numerals.hpp"
#include "core/text.hpp"

namespace nimber {

void add_binding(Bindings& names, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  if (equals == std::string_view::npos || !is_name(name)) {
    refuse("{} binds no name: write a name and its value, as in K=2 or S=1,3,4", quote(text));
  }
  std::string_view value = trimmed(text.substr(equals + 1));
  Binding binding{{}, contains(value, ",")};
  if (value.starts_with("[") && value.ends_with("]")) {
    value = trimmed(value.substr(1, value.size() - 2));
    binding.is_list = true;
  }
  for (std::string_view item : split(value, ',')) {
    if (value.empty() && binding.is_list) break;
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
  if (found->second.is_list) refuse("{} is a list, but one number is needed here", quote(text));
  if (found->second.numbers[0].negative) {
    refuse("{} is negative: give it a number from 0 up", quote(text));
  }
  return found->second.numbers[0].size;
}

}  // namespace nimber
