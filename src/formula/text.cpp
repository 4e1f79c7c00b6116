#include "formula/text.hpp"

#include <cassert>

#include "core/text.hpp"

namespace nimber::formula {
namespace {

/// The loosest operand that can stand at this place of the pattern without brackets. Few people
/// know how the operations on bits bind, so those get more brackets than they need.
Grip grip_needed(const Spelling& spelling, std::size_t place, Grip operand) {
  const std::string_view pattern = spelling.pattern;
  const bool is_first = place == 0;
  const bool is_last = place + 1 == pattern.size();
  if (!is_first && !is_last) {
    const bool is_enclosed = contains("([, ", pattern.substr(place - 1, 1)) &&
                             contains(")],", pattern.substr(place + 1, 1));
    return is_enclosed ? Grip::choice : Grip::atom;
  }
  if (pattern.substr(place + 1).starts_with("**")) return Grip::atom;
  switch (spelling.grip) {
    case Grip::comparison: return Grip::sum;
    case Grip::nim_sum: return operand == Grip::nim_sum ? Grip::nim_sum : Grip::product;
    case Grip::sum: return is_first ? Grip::sum : Grip::product;
    case Grip::product: return is_first ? Grip::product : Grip::atom;
    default: return Grip::atom;
  }
}

std::string_view opposite_sign(std::string_view sign) {
  if (sign == "==") return "!=";
  if (sign == " in ") return " not in ";
  assert(sign == ">" || sign == ">=");
  return sign == ">" ? "<=" : "<";
}

}  // namespace

Text spell(const Spelling& spelling, const Text& first, const Text& second) {
  Text text{"", spelling.grip};
  for (std::size_t place = 0; place < spelling.pattern.size(); ++place) {
    const char sign = spelling.pattern[place];
    const Text& operand = sign == '@' ? first : second;
    if (sign == '@' || sign == '#') {
      text.words += operand.at_least(grip_needed(spelling, place, operand.grip));
    } else {
      text.words += sign;
    }
  }
  return text;
}

Text compare(const Text& left, std::string_view sign, const Text& right) {
  if (sign == "in") sign = " in ";
  const std::string a = left.at_least(Grip::sum);
  const std::string b = right.at_least(Grip::sum);
  Text text{fmt::format("{}{}{}", a, sign, b), Grip::comparison,
            fmt::format("{}{}{}", a, opposite_sign(sign), b)};
  // An odd number reads better as n%2==1 than as n%2!=0.
  if (left.grip == Grip::product && a.ends_with("%2") && sign == "==" && (b == "0" || b == "1")) {
    text.opposite = a + (b == "0" ? "==1" : "==0");
  }
  return text;
}

Text negated(const Text& condition) {
  assert(!condition.opposite.empty());
  return {condition.opposite, condition.grip, condition.words};
}

Text number_text(long long number) {
  return {std::to_string(number), number < 0 ? Grip::sum : Grip::atom};
}

Text either(const Text& first, const Text& second) {
  const auto operand = [](const Text& text) {
    return text.grip == Grip::either ? text.words : text.at_least(Grip::comparison);
  };
  return {operand(first) + " or " + operand(second), Grip::either};
}

Text both(const Text& first, const Text& second) {
  return {first.at_least(Grip::both) + " and " + second.at_least(Grip::both), Grip::both};
}

Text choice(const Text& if_true, const Text& condition, const Text& if_false) {
  return {
      fmt::format(
          "{} if {} else {}", if_true.at_least(Grip::comparison), condition.at_least(Grip::either),
          if_false.grip == Grip::choice ? if_false.words : if_false.at_least(Grip::comparison)),
      Grip::choice};
}

}  // namespace nimber::formula
