#include "games/start.hpp"

#include "games/list_rule.hpp"
#include "games/rule_text.hpp"
#include "rule/options.hpp"
#include "rule/runs.hpp"

namespace nimber {
namespace {

class StartRule final : public Start, public Rules {
 public:
  StartRule(GamePtr game, std::shared_ptr<const RuleText> text)
      : game_(std::move(game)), text_(std::move(text)), program_(rule::compile(text_->typed)) {
    const bool is_a_sum = game_->width() != 0 && game_->notation->is_on_heaps();
    if (const auto rule = is_a_sum ? rule::describing_runs(text_->typed) : std::nullopt) {
      program_of_runs_ = rule::compile(*rule);
    }
  }

  Sum position(const States& states, Meter& meter) const override {
    Sum sum;
    States parts;
    Charge held(meter);
    for (const State& state : states) {
      if (program_of_runs_) check_room_for_runs(*program_of_runs_, state, meter);
      for (State& part : only_result(program_, state, "the start", meter)) {
        held.add(bytes_to_work_on_a_number * (part.size() + 1));
        parts.push_back(std::move(part));
      }
    }
    if (game_->notation->list_kind() != nullptr) {
      sum.terms.push_back(make_term_of_lists(game_, std::move(parts)));
    } else if (!text_->typed.gives_board || parts.empty()) {
      sum.terms.push_back(term_of_numbers(game_, flattened(parts), meter));
    } else {
      // Each state gives one board, which is a term of its own.
      for (const State& size : parts) {
        // A board with no cells cannot be written by its size, but a table may well begin with it.
        const bool is_empty = has_item(size, 0);
        sum.terms.push_back(make_term(
            game_, is_empty ? State() : game_->notation->read({join(size, "x"), 1}, meter)));
      }
    }
    return sum;
  }
  std::optional<Runs> runs(const States& states, Meter& meter) const override {
    if (!program_of_runs_) return std::nullopt;
    States parts;
    Charge held(meter);
    for (const State& state : states) {
      for (State& part : only_result(*program_of_runs_, state, "the start", meter)) {
        held.add(bytes_to_work_on_a_number * part.size());
        parts.push_back(std::move(part));
      }
    }
    return rule::described_runs(std::move(parts));
  }
  bool joins_states() const override {
    return game_->width() == 0 && !text_->typed.to.has_list() && !text_->typed.gives_board;
  }
  const Definition& game() const override { return *game_; }
  const Formulas* as_moves() const override {
    const rule::TypedRule& typed = text_->typed;
    return typed.from.has_list() || game_->width() == 0 ? nullptr : text_.get();
  }
  const rule::Source* source() const override {
    return as_moves() != nullptr ? &text_->source : nullptr;
  }

  State constants(Meter& meter) const override { return game_->rules->constants(meter); }
  Loops loops() const override { return game_->rules->loops(); }
  /// The planner never asks for these. If other work does, it must fail rather than find no move.
  void moves(Numbers /*state*/, const Visit& /*visit*/, Meter& /*meter*/) const override {
    refuse("this works on the game's own states, and not on those of a start: leave the start out");
  }

 private:
  GamePtr game_;
  std::shared_ptr<const RuleText> text_;
  rule::Program program_;
  std::optional<rule::Program> program_of_runs_;
};

/// The notation of a head of numbers.
class HeadNotation final : public Notation {
 public:
  explicit HeadNotation(const std::vector<std::string>& names) : Notation(names.size(), names) {}

  bool counts_stones() const override { return false; }
  Form form() const override {
    return {.item_size = width(), .is_ordered = width() > 1, .names = columns()};
  }
};

}  // namespace

rule::Target target_of(const Form& form) {
  return {form.list.value_or(StateKind{.numbers = form.item_size}), form.goes_as_text(), true};
}

States only_result(const rule::Program& program, Numbers state, const char* what, Meter& meter) {
  std::vector<States> results;
  const auto take = [&](const rule::Result& result) {
    std::optional<States> parts = result.states(program.to);
    if (parts && !has_item(results, *parts)) results.push_back(std::move(*parts));
    return results.size() < 2;
  };
  rule::run_exactly(program, state, {take}, meter);
  if (results.size() == 1) return std::move(results[0]);
  const std::string place =
      program.from.has_list() || !state.empty() ? " for " + program.from.brief_text(state) : "";
  if (!results.empty()) {
    refuse("{} gives several positions{}: for their sum, write [...]", what, place);
  }
  refuse(
      "{} gives no position{}, or one with a negative number: give that case a result, or leave it "
      "out",
      what, place);
}

void check_room_for_runs(const rule::Program& program_of_runs, Numbers state, Meter& meter) {
  Natural heaps = 0;
  try {
    for (const Run& run : rule::described_runs(only_result(program_of_runs, state, "", meter))) {
      heaps =
          heaps + run.copies * (run.is_range ? run.heaps[1] - run.heaps[0] + 1 : run.heaps.size());
    }
  } catch (const BadInput&) {
    return;  // Writing the heaps out will meet the same fault, and word it better.
  }
  if (heaps * bytes_to_work_on_a_number > meter.bytes_left()) meter.out_of_memory();
}

GamePtr with_start(GamePtr game, std::string_view text, const Bindings& names) {
  if (text.empty()) return game;
  const auto read = std::make_shared<RuleText>(text, names, target_of(game->notation->form()));
  const auto start = std::make_shared<StartRule>(game, read);
  const std::string line = read->line();
  const auto head =
      define({.name = game->name,
              .title = game->title,
              .rule = fmt::format("{}; the start is {}", game->rule, line),
              .identity = {fmt::format("{{{}}} as the start of {}", line, game->identity.text),
                           game->identity.is_conclusive},
              .note = game->note},
             start);
  head->start = start;
  const rule::TypedRule& typed = read->typed;
  if (typed.from.has_list()) {
    head->notation = std::make_shared<ListNotation>(typed.from, typed.names);
  } else {
    head->notation = std::make_shared<HeadNotation>(typed.names);
  }
  return head;
}

GamePtr as_list_game(const GamePtr& game, const StateChoice& states) {
  if (game->start || !game->notation->is_on_heaps() || !game->notation->is_numeric()) return game;
  if (game->width() == 0) return with_start(game, "(*A) -> A", {});
  return states.heaps && game->width() == 1 ? with_start(game, "{*A} -> A", {}) : game;
}

}  // namespace nimber
