#include "games/rule/rule.hpp"

#include "core/spelling.hpp"
#include "core/words.hpp"
#include "games/rule/compiler.hpp"
#include "games/users_game.hpp"

namespace nimber {
namespace {

class Rule final : public UsersGame {
 public:
  Rule(Traits traits, rule::Program program)
      : UsersGame(std::move(traits)), program_(std::move(program)) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    rule::run(program_, state, list, meter);
  }

 private:
  rule::Program program_;
};

}  // namespace

GamePtr make_rule(std::string_view text, const Bindings& names) {
  if (const std::string_view bare = trimmed(text); bare.starts_with("{") && bare.ends_with("}")) {
    text = bare.substr(1, bare.size() - 2);
  }
  check_length(text, "rule");
  rule::Tokens tokens(text);
  const rule::Syntax syntax = rule::parse(tokens);
  rule::Program program = rule::compile(syntax, names, tokens);
  const std::string line = tokens.one_line();
  return std::make_shared<Rule>(Traits{.name = fmt::format("{{{}}}", line),
                                       .title = "your rule",
                                       .rule = line,
                                       .heaps = syntax.names.size(),
                                       .columns = syntax.names},
                                std::move(program));
}

}  // namespace nimber
