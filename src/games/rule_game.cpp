#include "games/rule_game.hpp"

#include <set>

#include "core/numerals.hpp"
#include "games/catalogue.hpp"
#include "games/users_game.hpp"
#include "rule/translate.hpp"

namespace nimber {
namespace {

/// The parts of a result, in order. None if it holds a negative number, and so is no move.
std::optional<States> option_of(std::span<const Signed> numbers, std::size_t width) {
  State sizes;
  for (const Signed& number : numbers) {
    if (number.negative) return std::nullopt;
    sizes.push_back(number.size);
  }
  States option = grouped(sizes, width);
  std::sort(option.begin(), option.end());
  return option;
}

/// A rule as it was read, with the bound names that it uses.
struct RuleText final : Formulas {
  explicit RuleText(std::string_view text) : tokens(text), syntax(rule::parse(tokens)) {}

  std::vector<unsigned> bases() const override {
    return rule::likely_bases({syntax, tokens, names});
  }
  Relations relations(Numeration& system) const override {
    return rule::translate_moves({syntax, tokens, names}, system);
  }
  State constants(Meter& meter) const override {
    return rule::constants_in({syntax, tokens, names}, meter);
  }
  GamePtr built_in(const std::string& name) const override { return read_game(name); }

  rule::Tokens tokens;
  rule::Syntax syntax;
  Bindings names;
};

class Rule final : public UsersGame, public Theory {
 public:
  Rule(std::shared_ptr<const RuleText> text, rule::Program program)
      : UsersGame(text->syntax.names.size(), text->syntax.names),
        text_(std::move(text)),
        program_(std::move(program)) {}

  std::shared_ptr<const Formulas> formulas() const override { return text_; }
  bool seeks_a_pattern() const override { return true; }
  Form form() const override {
    return {.item_size = width(), .is_ordered = width() > 1, .names = columns()};
  }

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    rule::run(program_, state, list, meter);
  }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    walk(program_, state, nullptr, visit, meter);
  }
  void moves_backwards(Numbers state, const Visit& visit, Meter& meter) const override {
    rule::Syntax syntax = text_->syntax;
    syntax.runs_backwards = true;
    meter.tick(64 * program_.code.size());
    walk(rule::compile(syntax, text_->names, text_->tokens, width()).program, state, nullptr, visit,
         meter);
  }
  OptionSampler sampler(std::size_t from_each_end, Play play, Meter& meter) const override {
    rule::Syntax syntax = text_->syntax;
    syntax.from_each_end = from_each_end;
    rule::Program program = rule::compile(syntax, text_->names, text_->tokens, width()).program;
    return [program = std::move(program), play, &meter](Numbers state, const Visit& visit) {
      bool is_whole = true;
      const auto emit = [&](std::span<const Signed> numbers) {
        const std::optional<States> option = option_of(numbers, program.width);
        const bool goes_on = !option || visit(view_of(*option));
        is_whole = is_whole && goes_on;
        return goes_on;
      };
      rule::run_exactly(program, state,
                        {.emit = emit,
                         .cancels_pairs = [play] { return play == Play::normal; },
                         .on_skip = [&] { is_whole = false; }},
                        meter);
      return is_whole;
    };
  }
  bool has_move(Numbers state, Meter& meter) const override {
    bool found = false;
    const auto look = [&](std::span<const Signed> numbers) {
      return !(found = option_of(numbers, width()).has_value());
    };
    rule::run_exactly(program_, state, {look, [] { return true; }}, meter);
    return found;
  }
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    walk(program_, state, search.hits, visit, search.meter);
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
  /// Visits each option once that `hits`, if that is given. It is asked with equal parts cancelled.
  void walk(const rule::Program& program, Numbers state, const Visit& hits, const Visit& visit,
            Meter& meter) const {
    std::set<States> seen;
    Charge held(meter);
    Word results = 0;
    bool cancelled = false;
    const auto consider = [&](std::span<const Signed> numbers) {
      std::optional<States> option = option_of(numbers, width());
      const Word place = results++;
      const bool shortened = std::exchange(cancelled, false);
      if (!option || (hits && !hits(view_of(*option)))) return true;
      if (shortened) option = in_full(state, place, meter);
      held.add(128 + option->size() * (64 + 16 * width()) + arithmetic_cost(state) / 8);
      return !seen.insert(*option).second || visit(view_of(*option));
    };
    rule::run_exactly(program, state, {consider, [&] { return cancelled = hits != nullptr; }},
                      meter);
  }

  /// The result at this place in the rule's order.
  States in_full(Numbers state, Word place, Meter& meter) const {
    States option;
    const auto take = [&](std::span<const Signed> numbers) {
      if (place == 0) option = *option_of(numbers, width());
      return place-- != 0;
    };
    rule::run_exactly(program_, state, {take, [&] { return place != 0; }}, meter);
    return option;
  }

  std::shared_ptr<const RuleText> text_;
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

std::string value_text(const Binding& binding, bool as_list) {
  std::string text;
  for (const Signed& number : binding.numbers) {
    text.append(text.empty() ? "" : ",").append(number.to_string());
  }
  return as_list ? "[" + text + "]" : text.starts_with("-") ? "(" + text + ")" : text;
}

std::string note_on(const rule::Syntax& syntax, const rule::Tokens& tokens) {
  for (const rule::Node& move : syntax.moves) {
    const rule::Node& result = move.children[0];
    if (result.kind != rule::Node::Kind::logic || tokens[result.token].text != "or") continue;
    return "'a or b' is one move, to a unless a is 0. For a choice of moves, put ';' between them";
  }
  return "";
}

}  // namespace

GamePtr make_rule(std::string_view text, const Bindings& names) {
  const std::string_view bare = trimmed(text);
  const bool braced = bare.starts_with("{") && bare.ends_with("}");
  if (braced) text = bare.substr(1, bare.size() - 2);
  check_length(braced ? without_values(text) : text, "rule");
  const auto read = std::make_shared<RuleText>(text);
  const rule::Syntax& syntax = read->syntax;
  auto [program, uses] = rule::compile(syntax, names, read->tokens, syntax.names.size());
  rule::Tokens tokens = read->tokens;
  for (const auto& [token, as_list] : uses) {
    const auto& binding = *read->names.insert(*names.find(tokens[token].text)).first;
    tokens.rewrite(token, value_text(binding.second, as_list));
  }
  const std::string line = tokens.one_line();
  return define({.name = fmt::format("{{{}}}", line),
                 .title = "your rule",
                 .rule = line.size() <= most_characters
                             ? line
                             : std::string(trimmed(text.substr(0, most_characters))),
                 .note = note_on(syntax, tokens)},
                std::make_shared<Rule>(read, std::move(program)));
}

std::shared_ptr<const Formulas> formulas_of_rule(const std::string& text) {
  return std::make_shared<RuleText>(text);
}

}  // namespace nimber
