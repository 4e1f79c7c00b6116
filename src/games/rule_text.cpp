#include "games/rule_text.hpp"

#include "core/numerals.hpp"
#include "games/catalogue.hpp"

namespace nimber {
namespace {

/// A game's name has the values of bound names written out, and must read back however long they
/// are. So each number, list of numbers, or list of those, shrinks to one character.
std::string without_values(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    std::size_t size = text.find_first_not_of("0123456789");
    if (text.starts_with("[[")) {
      const std::size_t end = text.substr(0, text.find_first_not_of("0123456789,-[]")).rfind("]]");
      if (end != text.npos) size = end + 2;
    } else if (text[0] == '[' || text.starts_with("(-")) {
      const std::size_t end = text.find_first_not_of("0123456789,-", 1);
      if (end != text.npos && contains("])", text.substr(end, 1))) size = end + 1;
    }
    rest += text[0];
    text.remove_prefix(std::clamp<std::size_t>(size, 1, text.size()));
  }
  return rest;
}

std::string value_text(const Binding& binding, bool as_list) {
  std::string text;
  for (const Signed& number : binding.numbers) {
    text.append(text.empty() ? "" : ",").append(number.to_string());
  }
  for (const Binding& list : binding.lists) {
    text.append(text.empty() ? "" : ",").append(value_text(list, true));
  }
  return as_list ? "[" + text + "]" : text.starts_with("-") ? "(" + text + ")" : text;
}

rule::Tokens tokens_of(std::string_view text, const char* what) {
  const std::string_view bare = unbraced(text);
  check_length(bare.size() != text.size() ? without_values(bare) : bare, what);
  return rule::Tokens(bare, what);
}

Bindings used_names(const Bindings& all, const rule::Tokens& tokens, const rule::BoundUses& uses) {
  Bindings used;
  for (const auto& use : uses) used.insert(*all.find(tokens[use.first].text));
  return used;
}

}  // namespace

std::string_view unbraced(std::string_view text) {
  const std::string_view bare = trimmed(text);
  const bool is_braced = bare.starts_with("{") && rule::closing_brace(bare) == bare.size() - 1;
  return is_braced ? bare.substr(1, bare.size() - 2) : text;
}

RuleText::RuleText(std::string_view text, const Bindings& all_names)
    : tokens(tokens_of(text, "rule")),
      typed(rule::type_rule(syntax, tokens, all_names)),
      names(used_names(all_names, tokens, typed.uses)) {}

RuleText::RuleText(std::string_view text, const Bindings& all_names, const rule::Target& target)
    : tokens(tokens_of(text, "start")),
      typed(rule::type_start(syntax, tokens, all_names, target)),
      names(used_names(all_names, tokens, typed.uses)) {}

std::string RuleText::line() const {
  rule::Tokens written = tokens;
  for (const auto& [token, as_list] : typed.uses) {
    written.rewrite(token, value_text(names.find(tokens[token].text)->second, as_list));
  }
  return written.one_line();
}

GamePtr RuleText::built_in(const std::string& name) const { return read_game(name); }

}  // namespace nimber
