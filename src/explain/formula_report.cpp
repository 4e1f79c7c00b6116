#include "explain/formula_report.hpp"

#include "formula/python.hpp"

namespace nimber {
namespace {

std::string headline(const formula::Formula& found, bool is_proved) {
  const char* verb = is_proved ? "is" : "seems to be";
  if (found.aim() == formula::Aim::value) {
    return fmt::format("The Grundy value {} {}.", verb, found.text());
  }
  if (is_digits(found.text())) {
    return fmt::format("The game {} {} lost.", verb, found.text() == "0" ? "never" : "always");
  }
  return fmt::format("The game {} lost exactly when {}.", verb, found.text());
}

std::string scope_of(const FormulaFindings& found) {
  if (found.first_row) {
    return fmt::format("That is for states like those of the table{}{}.",
                       found.conditions.empty() ? "" : ", where ", found.conditions);
  }
  std::string scope = found.conditions.empty() ? "That is for every state"
                                               : "That is for the states where " + found.conditions;
  if (found.leaves_states_out) scope += ", except those from which the rule fails or loops";
  if (const auto& example = found.result.survey.left_out) {
    scope += ", such as " + found.variables.kind.brief_text(*example);
  }
  return scope + ".";
}

std::string why_none(const FormulaFindings& found) {
  const formula::GameFormula& result = found.result;
  if (found.shortfall) return capitalised(found.shortfall->what()) + ".";
  if (result.near_miss) {
    return fmt::format(
        "No formula was found. The formula {} fits the table, but is wrong at or next to {}, for "
        "one. A table of larger sizes may show more.",
        result.near_miss->first, found.variables.kind.brief_text(result.near_miss->second));
  }
  return fmt::format(
      "No formula was found that fits the table of {} and is short enough to be believed.",
      counted(result.survey.table.states, "state"));
}

}  // namespace

std::string table_reading(const FormulaFindings& found, formula::Aim aim) {
  const auto& [kind, names] = found.variables;
  const auto& [state, result] = *found.first_row;
  const char* noun = kind.is_word()    ? "the word "
                     : kind.is_bag()   ? "the bag "
                     : kind.has_list() ? "the row "
                                       : "";
  return fmt::format("The table has {}. In the first, {} is {}{}, which {}.",
                     counted(found.result.survey.table.states, "state"),
                     names.size() > 1 ? "(" + join(names, ", ") + ")" : names[0],
                     kind.numbers == 0 ? noun : "", kind.brief_text(state),
                     aim == formula::Aim::value ? "has the value " + brief(result)
                     : result == 0              ? "is lost"
                                                : "is won");
}

FormulaReport report_of(const FormulaFindings& found) {
  const formula::GameFormula& result = found.result;
  FormulaReport report;
  report.computed = result.survey.table.states;
  if (!result.formula) {
    report.reason = why_none(found);
    return report;
  }
  report.status = found.is_proved ? ProofReport::Status::proved : ProofReport::Status::apparent;
  report.formula = result.formula->text();
  report.python = python_of(*result.formula);
  report.checked = result.survey.beyond.states;
  report.statement = headline(*result.formula, found.is_proved);
  for (const std::string& sentence : glossary_of(*result.formula)) {
    report.statement += "\n  " + sentence;
  }
  report.statement += "\n" + scope_of(found);
  if (!found.is_proved) {
    report.reason =
        fmt::format("It {}. It is not proved, as {}.",
                    evidence_in_words(result.survey, found.variables.kind), found.obstacle);
  }
  return report;
}

}  // namespace nimber
