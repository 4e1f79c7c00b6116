// A rule as it was read: its tokens, its types, and the bound names that it uses.
#pragma once

#include "rule/translate.hpp"

namespace nimber {

/// The rule without the braces that may stand around it.
std::string_view unbraced(std::string_view text);

struct RuleText final : Formulas {
  /// Reads the rule of a game.
  RuleText(std::string_view text, const Bindings& all_names);
  /// Reads the rule of --start, whose results are in another game.
  RuleText(std::string_view text, const Bindings& all_names, const rule::Target& target);

  /// The rule on one line, with the values of bound names written out.
  std::string line() const;

  std::vector<unsigned> bases() const override { return rule::likely_bases(source); }
  Relations relations(Numeration& system) const override {
    return rule::translate_moves(source, system);
  }
  std::shared_ptr<const Definition> built_in(const std::string& name) const override;

  rule::Tokens tokens;
  rule::Syntax syntax = rule::parse(tokens);
  rule::TypedRule typed;
  Bindings names;
  const rule::Source source{typed, tokens, names};
};

}  // namespace nimber
