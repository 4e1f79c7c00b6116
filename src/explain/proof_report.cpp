#include "explain/proof_report.hpp"

#include "explain/lost_words.hpp"
#include "explain/pattern_words.hpp"
#include "explain/period_proof.hpp"
#include "games/start.hpp"

namespace nimber {
namespace {

using ProofStatus = ProofReport::Status;

std::string by_induction(const Pattern& pattern) {
  const Dfa& whole = pattern.values ? *pattern.values : pattern.lost;
  return fmt::format(
      "Play always ends, so induction needs just one identity: {}. That was checked for every size "
      "at once, with an automaton of {} in {}.",
      pattern.values ? "each value is the least that no option has"
                     : "a state is lost exactly when no move leads to a lost one",
      counted(whole.size(), "node"), whole.system->name());
}

void leave_out(ProofReport& report, std::string_view examples) {
  const std::string states =
      fmt::format("the states from which the rule fails or loops{}", examples);
  report.left_out = report.left_out ? fmt::format("{}; and {}", *report.left_out, states) : states;
  report.statement += fmt::format(" That leaves out {}.", states);
}

void describe_pattern(WordedProof& report, const ProofFindings& found, const Definition& game,
                      Solver& solver) {
  const Pattern& pattern = *found.pattern;
  const Dfa all = constant(*pattern.lost.system, true, state_tracks(pattern.width));
  report.values = pattern.values.has_value();
  report.dot = as_dot(pattern.lost & pattern.domain & all);
  const Dfa outside = (found.chosen ? all & *found.chosen : all) - pattern.domain;
  const std::string examples =
      outside.is_empty() ? "" : ": " + first_members(outside, pattern.width);
  if (report.statement.empty()) {
    const LostWords words = lost_in_words(pattern.lost, pattern.domain, state_names(game));
    report.statement = fmt::format("The game is {}.", words.text);
    const std::string formula = words.is_plain ? "" : solver.formula_of_pattern(game, pattern);
    if (!formula.empty()) report.statement += fmt::format(" That is exactly when {}.", formula);
    report.has_only_an_automaton = !words.is_plain && formula.empty();
  }
  if (!examples.empty()) leave_out(report, examples);
}

void describe_formula(ProofReport& report, const ProofFindings& found, const Definition& game,
                      const ProofOptions& options) {
  const StateKind* list = game.notation->list_kind();
  const auto text_of = [&](Numbers state) {
    return list != nullptr ? list->brief_text(state) : state_text(state);
  };
  report.values = !options.value.empty();
  report.statement = report.values
                         ? fmt::format("The Grundy value is {}.", trimmed(options.value))
                         : fmt::format("The game is lost exactly when {}.", trimmed(options.lost));
  if (!found.conditions.empty()) {
    report.statement += fmt::format(" That is for the states where {}.", found.conditions);
    report.left_out = "all states but those where " + found.conditions;
  }
  if (found.status == ProofStatus::refuted) {
    const bool says_lost = found.said_there.size != 0;
    const std::string verdict =
        !report.values     ? (says_lost ? "lost, but it is won" : "won, but it is lost")
        : found.true_value ? fmt::format("{}, but the value is {}", found.said_there.to_string(),
                                         brief(*found.true_value))
                           : found.said_there.to_string() + ", which is wrong";
    report.reason =
        fmt::format("At {} the formula says {}.", text_of(found.counterexample), verdict);
  }
  if (found.status != ProofStatus::apparent) return;
  if (found.left_out) leave_out(report, ", such as " + text_of(*found.left_out));
  if (found.survey && found.survey->beyond.states != 0) {
    report.reason = fmt::format("It also held at {}. {}",
                                extent_in_words(found.survey->beyond, *list), report.reason);
  }
}

void describe_period(ProofReport& report, const ProofFindings& found, Play play) {
  const Period& period = *found.period;
  report.values = play == Play::normal;
  report.statement += fmt::format(
      "{}In normal play its values have the period {}{} from heap {}.", found.pattern ? " " : "",
      brief(period.length), period.saltus == 0 ? "" : " and the saltus " + brief(period.saltus),
      period.preperiod);
  report.reason = fmt::format("Its moves are those of {}, where {}.", found.periodic_game->name,
                              proof_text(period));
}

}  // namespace

WordedProof prove_in_words(Solver& solver, const GamePtr& asked, const ProofOptions& options,
                           const Bindings& names) {
  const bool has_formula = !options.lost.empty() || !options.value.empty();
  const GamePtr game = has_formula ? as_list_game(asked, options.states) : asked;
  const ProofFindings found = solver.prove(game, options, names);
  WordedProof report{{found.status, false, found.counterexample, found.computed, "",
                      capitalised(found.obstacle) + ".", ""}};
  if (has_formula) describe_formula(report, found, *game, options);
  try {
    if (found.pattern) describe_pattern(report, found, *game, solver);
  } catch (const TooLarge&) {
    throw OutOfBudget("the automata of this proof are too large to describe");
  }
  if (found.period) {
    describe_period(report, found, options.play);
  } else if (found.pattern && game->start) {
    report.reason =
        "The pattern of the game itself was proved for every size. The start was then read as an "
        "automaton too, which carries that pattern over to its head.";
  } else if (found.pattern) {
    report.reason =
        found.status == ProofStatus::proved
            ? by_induction(*found.pattern)
            : fmt::format("{} The pattern {}.", report.reason, how_far_tested(*found.pattern));
  }
  return report;
}

}  // namespace nimber
