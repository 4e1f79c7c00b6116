// The numerations in which a rule is likely to have a pattern.
#include "rule/translate.hpp"

namespace nimber::rule {

std::vector<unsigned> likely_bases(const Source& rule) {
  if (rule.tokens.mentions("digits")) return {10};
  std::vector<unsigned> bases{2};
  for (std::size_t i = 0; rule.tokens[i].kind != Token::Kind::end; ++i) {
    const auto scales = [&](std::size_t at) {
      return rule.tokens[at].text == "*" || rule.tokens[at].text.starts_with("/");
    };
    if (!scales(i - 1) && rule.tokens[i + 1].text != "*") continue;
    const auto bound = rule.names.find(rule.tokens[i].text);
    const std::string text = bound != rule.names.end() && !bound->second.is_list
                                 ? bound->second.numbers[0].to_string()
                                 : rule.tokens[i].text;
    for (const unsigned base : {3, 5, 6, 7, 10}) {
      const bool suggested = text == std::to_string(base) || text == std::to_string(base * base);
      if (suggested && std::count(bases.begin(), bases.end(), base) == 0) bases.push_back(base);
    }
  }
  bases.push_back(Numeration::fibonacci);
  return bases;
}

}  // namespace nimber::rule
