#include "games/rule_game.hpp"

#include "core/numerals.hpp"
#include "games/list_rule.hpp"
#include "games/rule_text.hpp"
#include "games/users_game.hpp"
#include "rule/options.hpp"
#include "rule/wide_states.hpp"

namespace nimber {
namespace {

/// A rule whose state is a fixed count of numbers.
class Rule final : public UsersGame, public Theory {
 public:
  explicit Rule(std::shared_ptr<const RuleText> text)
      : UsersGame(text->typed.names.size(), text->typed.names),
        text_(std::move(text)),
        program_(rule::compile(text_->typed)) {}

  std::shared_ptr<const Formulas> formulas() const override { return text_; }
  bool seeks_a_pattern() const override { return true; }
  Form form() const override {
    return {.item_size = width(), .is_ordered = width() > 1, .names = columns()};
  }

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    rule::run(program_, state, list, meter);
  }
  std::vector<Word> packed(Numbers state) const override {
    return rule::stored_state(state, program_.from);
  }
  State unpacked(Words state) const override { return rule::restored_state(state, program_.from); }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    rule::each_option(program_, state, nullptr, visit, meter);
  }
  void moves_backwards(Numbers state, const Visit& visit, Meter& meter) const override {
    meter.tick(64 * program_.code.size());
    rule::each_option(rule::compile(text_->typed, {.runs_backwards = true}), state, nullptr, visit,
                      meter);
  }
  OptionSampler sampler(std::size_t from_each_end, Play play, Meter& meter) const override {
    return rule::sampler_of(text_->typed, from_each_end, play, meter);
  }
  State constants(Meter& meter) const override { return rule::constants_in(text_->typed, meter); }
  bool has_move(Numbers state, Meter& meter) const override {
    return rule::has_option(program_, state, meter);
  }
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    rule::each_option(program_, state, search.hits, visit, search.meter);
  }

 private:
  /// Among countless moves, it may lie near either end; or the rule's automata can tell.
  bool allows(Numbers state, const States& option, Meter& meter) const override {
    bool found = false;
    const Visit compare = [&](Pieces other) { return !(found = copy_of(other) == option); };
    if (meter.for_a_while(1 << 20, [&] { moves(state, compare, meter); })) return found;
    if (meter.for_a_while(1 << 20, [&] { moves_backwards(state, compare, meter); })) return found;
    try {
      if (width() > widest_state) throw TooLarge{};
      Numeration system(text_->bases()[0], meter);
      const auto forms = text_->relations(system).forms_of(state, option);
      return has_item(forms, option);
    } catch (const NotLinear&) {
      return Rules::allows(state, option, meter);
    } catch (const TooLarge&) {
      return Rules::allows(state, option, meter);
    }
  }

  std::shared_ptr<const RuleText> text_;
  rule::Program program_;
};

std::string note_on(const RuleText& text) {
  const rule::Tokens& tokens = text.tokens;
  if (text.typed.from.has_list() && !text.typed.from.is_word() && tokens.has_string()) {
    return "no head has a string, so this rule is on numbers. For words, add a clause such as "
           "letters \"01\"";
  }
  for (const rule::Clause& clause : text.syntax.clauses) {
    if (clause.is_end) continue;
    const rule::Node& result = clause.body.children[0];
    if (result.kind != rule::Node::Kind::logic || tokens[result.token].text != "or") continue;
    return "'a or b' is one move, to a unless a is 0. For a choice of moves, put ';' between them";
  }
  return "";
}

}  // namespace

GamePtr make_rule(std::string_view text, const Bindings& names) {
  const auto read = std::make_shared<RuleText>(text, names);
  const std::string line = read->line();
  const About about{.name = fmt::format("{{{}}}", line),
                    .title = "your rule",
                    .rule = line.size() <= most_characters
                                ? line
                                : std::string(trimmed(unbraced(text).substr(0, most_characters))),
                    .note = note_on(*read)};
  return read->typed.from.has_list() ? make_list_rule(about, read->typed)
                                     : define(about, std::make_shared<Rule>(read));
}

std::shared_ptr<const Formulas> formulas_of_rule(const std::string& text) {
  return std::make_shared<RuleText>(text, Bindings());
}

}  // namespace nimber
