#include "explain/glossary.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr const char* value_definition =
    "The value g of a position, or Grundy value, is the least of 0, 1, 2... that is not the value "
    "of something a move leaves. When the last move wins, the position plays like a Nim heap of "
    "that size, and so it is lost just when its value is 0.";
constexpr const char* xor_definition =
    "The XOR of some numbers, or nim-sum, is their sum in binary without carrying: a column gets a "
    "1 if it has an odd number of ones. So 3 xor 5 is 011 xor 101, which is 110, or 6.";

}  // namespace

std::vector<std::string> definitions_for(std::string_view text) {
  const std::string lower = lower_case(text);
  std::vector<std::string> definitions;
  if (contains(lower, "value")) definitions.emplace_back(value_definition);
  if (contains(lower, "xor") || contains(lower, "nim-sum")) {
    definitions.emplace_back(xor_definition);
  }
  return definitions;
}

std::vector<Step> with_definitions(std::vector<Step> steps) {
  std::vector<Step> all;
  std::vector<std::string> given;
  for (Step& step : steps) {
    std::string text = step.text;
    for (const std::vector<std::string>& row : step.rows) text += " " + join(row, " ");
    for (const std::string& definition : definitions_for(text)) {
      if (has_item(given, definition)) continue;
      given.push_back(definition);
      all.push_back({definition});
    }
    all.push_back(std::move(step));
  }
  return all;
}

}  // namespace nimber
