#include "explain/proof_report.hpp"

#include "explain/lost_words.hpp"
#include "explain/pattern_words.hpp"
#include "explain/period_proof.hpp"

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
  report.left_out = fmt::format("the states from which the rule fails or loops{}", examples);
  report.statement += fmt::format(" That leaves out {}.", *report.left_out);
}

void describe_pattern(ProofReport& report, const Pattern& pattern,
                      const std::vector<std::string>& names) {
  const Dfa all = constant(*pattern.lost.system, true, state_tracks(pattern.width));
  report.values = pattern.values.has_value();
  report.dot = as_dot(pattern.lost & pattern.domain & all);
  if (report.statement.empty()) {
    report.statement =
        fmt::format("The game is {}.", lost_in_words(pattern.lost, pattern.domain, names));
  }
  if (const Dfa outside = all - pattern.domain; !outside.is_empty()) {
    leave_out(report, ": " + first_members(outside, pattern.width));
  }
}

void describe_formula(ProofReport& report, const ProofFindings& found,
                      const ProofOptions& options) {
  report.values = !options.value.empty();
  report.statement = report.values
                         ? fmt::format("The Grundy value is {}.", trimmed(options.value))
                         : fmt::format("The game is lost exactly when {}.", trimmed(options.lost));
  if (found.status == ProofStatus::refuted) {
    const char* winner = found.said_there.size != 0 ? "lost" : "won";
    report.reason =
        fmt::format("At {} the formula says {}, which is wrong.", state_text(found.counterexample),
                    report.values ? found.said_there.to_string() : winner);
  }
  if (found.status == ProofStatus::apparent && found.left_out) {
    leave_out(report, ", such as " + state_text(*found.left_out));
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

ProofReport report_of(const ProofFindings& found, const Definition& game,
                      const ProofOptions& options) {
  ProofReport report{found.status,
                     false,
                     found.counterexample,
                     found.computed,
                     "",
                     capitalised(found.obstacle) + ".",
                     ""};
  if (!options.lost.empty() || !options.value.empty()) describe_formula(report, found, options);
  try {
    if (found.pattern) describe_pattern(report, *found.pattern, state_names(game));
  } catch (const TooLarge&) {
    throw OutOfBudget("the automata of this proof are too large to describe");
  }
  if (found.period) {
    describe_period(report, found, options.play);
  } else if (found.pattern && game.start) {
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
