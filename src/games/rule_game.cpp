#include "games/rule_game.hpp"

#include "core/numerals.hpp"
#include "core/text.hpp"
#include "games/users_game.hpp"
#include "rule/compiler.hpp"

namespace nimber {
namespace {

class Rule final : public UsersGame {
 public:
  Rule(const std::vector<std::string>& names, rule::Program program)
      : UsersGame(names.size(), names), program_(std::move(program)) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    rule::run(program_, state, list, meter);
  }

 private:
  rule::Program program_;
};

/// A game's name has the values of bound names written out, and must read back however long they
/// are. So each number, or list of numbers, shrinks to one character.
std::string without_values(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    std::size_t size = text.find_first_not_of("0123456789");
    if (text[0] == '[' || text.starts_with("(-")) {
      const std::size_t end = text.find_first_not_of("0123456789,-", 1);
      if (end != text.npos && contains("])", text.substr(end, 1))) size = end + 1;
    }
    rest += text[0];
    text.remove_prefix(std::clamp<std::size_t>(size, 1, text.size()));
  }
  return rest;
}

}  // namespace

GamePtr make_rule(std::string_view text, const Bindings& names) {
  const std::string_view bare = trimmed(text);
  const bool braced = bare.starts_with("{") && bare.ends_with("}");
  if (braced) text = bare.substr(1, bare.size() - 2);
  check_length(braced ? without_values(text) : text, "rule");
  rule::Tokens tokens(text);
  const rule::Syntax syntax = rule::parse(tokens);
  rule::Program program = rule::compile(syntax, names, tokens);
  const std::string line = tokens.one_line();
  return define({.name = fmt::format("{{{}}}", line), .title = "your rule", .rule = line},
                std::make_shared<Rule>(syntax.names, std::move(program)));
}

}  // namespace nimber
