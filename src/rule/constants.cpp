// What a rule's constants suggest: the numerations in which it is likely to have a pattern, and
// the sizes at which that pattern may break.
#include <set>

#include "rule/translate.hpp"

namespace nimber::rule {
namespace {

bool is_plain_constant(const Expr& expr) {
  return expr.kind == Expr::Kind::number || expr.kind == Expr::Kind::bound_list ||
         (expr.kind == Expr::Kind::operation && is_arithmetic(expr.op) &&
          all_of(expr.children, is_plain_constant));
}

void gather_constants(const Expr& expr, Meter& meter, std::set<Natural>& found) {
  if (!is_plain_constant(expr)) {
    for (const Expr& child : expr.children) gather_constants(child, meter, found);
    return;
  }
  try {
    for (const Signed& number : evaluate_constant(expr, 1, {}, meter)) found.insert(number.size);
  } catch (const BadInput&) {
    return;  // A constant such as 1/0 has no value.
  }
}

}  // namespace

State constants_in(const TypedRule& rule, Meter& meter) {
  std::set<Natural> found;
  for (const Expr& end : rule.ends) gather_constants(end, meter, found);
  for (const Expr& move : rule.moves) gather_constants(move, meter, found);
  return {found.begin(), found.end()};
}

std::vector<unsigned> likely_bases(const Source& rule) {
  if (rule.tokens.mentions("digits")) return {10};
  std::vector<unsigned> bases{2};
  for (std::size_t i = 0; rule.tokens[i].kind != Token::Kind::end; ++i) {
    const auto scales = [&](std::size_t at) {
      return rule.tokens[at].text == "*" || rule.tokens[at].text.starts_with("/");
    };
    if (!scales(i - 1) && rule.tokens[i + 1].text != "*") continue;
    const auto bound = rule.names.find(rule.tokens[i].text);
    const std::string text = bound != rule.names.end() && bound->second.depth == 0
                                 ? bound->second.numbers[0].to_string()
                                 : rule.tokens[i].text;
    for (const unsigned base : {3, 5, 6, 7, 10}) {
      const bool suggested = text == std::to_string(base) || text == std::to_string(base * base);
      if (suggested && !has_item(bases, base)) bases.push_back(base);
    }
  }
  bases.push_back(Numeration::fibonacci);
  return bases;
}

}  // namespace nimber::rule
