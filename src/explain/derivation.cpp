#include "explain/derivation.hpp"

#include "explain/pattern_words.hpp"
#include "explain/period_proof.hpp"
#include "solve/proving.hpp"

namespace nimber {
namespace {

std::string value_name(const Definition& game, Numbers state) {
  if (game.notation->form().goes_as_text()) return "g";
  const bool is_tuple = state.size() != 1 && game.notation->list_kind() == nullptr;
  return fmt::format("g({})", is_tuple ? brief(state, ",") : game.notation->short_text_of(state));
}

std::vector<std::string> option_row(const Definition& game, const MexTable::Option& option) {
  constexpr std::size_t most_states_named = 8;
  if (!option.move.empty()) return {option.move, brief(option.nim_sum)};
  std::vector<std::string> states;
  for (const State& state : option.states) states.push_back(game.notation->short_text_of(state));
  if (const StateKind* list = game.notation->list_kind(); list != nullptr && !states.empty()) {
    states = {list->brief_text_of_parts(option.states)};
  }
  if (option.values.size() > most_states_named) states = {counted(option.values.size(), "part")};
  const std::string sum = option.values.size() > 1 ? brief(option.values, " xor ") + " = " : "";
  return {states.empty() ? "nothing" : join(states, " + "), sum + brief(option.nim_sum)};
}

/// Writes g(6) = mex{1,2,0} = 3, with the options that those values come from.
Step by_mex(const Definition& game, const MexTable& table) {
  const std::string name = value_name(game, table.state);
  if (table.options.empty()) return {fmt::format("there is no move, so {} = 0.", name)};
  Step step{"", {{"a move leaves", "value"}}};
  if (!table.options[0].move.empty()) step.rows[0] = {"move", "leaves the value"};
  State values;
  for (const MexTable::Option& option : table.options) {
    values.push_back(option.nim_sum);
    step.rows.push_back(option_row(game, option));
  }
  if (table.is_cut_short) step.rows.push_back({"...", "..."});
  step.text = fmt::format("{} = mex{{{}{}}} = {}, the least value that no move leaves.{}", name,
                          brief(values, ","), table.is_cut_short ? ",..." : "", brief(table.value),
                          table.has_one_for_each_value ? " One move is shown for each value." : "");
  return step;
}

Steps by_period(const Part& part, const PartWorking& working, const Period& period) {
  const Natural rounds = (part.state[0] - period.preperiod) / period.length;
  const std::string rise = period.saltus == 0 ? "" : fmt::format(" + {}", period.saltus);
  const std::string rises = rise.empty() ? "" : fmt::format("{} * {}", rise, brief(rounds));
  Step base = by_mex(*part.game, *working.mex);
  base.text = "In turn, " + base.text;
  return {{fmt::format(
              "g(n+{}) = g(n){} for every n from {} on. This is proved: {}. So {} = g({}){} = {}.",
              period.length, rise, period.preperiod, proof_text(period),
              value_name(*part.game, part.state), working.mex->state[0], rises,
              brief(*working.finding.value))},
          base};
}

Steps by_formula(const GuessedFormula& guess, const Finding& finding) {
  Steps steps{{fmt::format(
      "{} {}. Here that {}. This is a guess, which {}.",
      guess.is_of_values ? "its value seems to be" : "alone, it seems to be lost exactly when",
      guess.text,
      guess.is_of_values                 ? "is " + brief(*finding.value)
      : finding.winner == Winner::second ? "holds"
                                         : "fails",
      guess.evidence)}};
  for (const std::string& sentence : guess.glossary) steps.push_back({sentence});
  return steps;
}

}  // namespace

Steps derive_by_pattern(const Part& part, const Finding& finding) {
  if (const auto* guess = finding.proof_by<GuessedFormulaPtr>()) {
    return by_formula(**guess, finding);
  }
  const auto* pattern = finding.proof_by<PatternPtr>();
  try {
    return pattern != nullptr ? walk_through(**pattern, part.state, state_names(*part.game))
                              : Steps();
  } catch (const TooLarge&) {
    throw OutOfBudget("the automaton is too large to describe");
  }
}

Steps derive_labels(const Parts& parts, const std::vector<PartWorking>& workings) {
  Step labels{
      "Play may loop here, so a value needs more care. A part has the value g if its moves reach "
      "every smaller value but not "
      "g, and any other move can be answered by going back to g, nearer the end. Otherwise it is "
      "infinite.",
      {{"", "is", "value"}}};
  for (const Part& part : std::span(parts).first(workings.size())) {
    const Finding& finding = workings[part.place].finding;
    std::string label = finding.value ? brief(*finding.value) : "infinite";
    if (const auto* loopy = finding.proof_by<Label>(); loopy != nullptr && !loopy->exits.empty()) {
      label +=
          ", with moves to the values " + brief(State(loopy->exits.begin(), loopy->exits.end()));
    }
    labels.rows.push_back({part.label(), part.brief_text(), label});
  }
  return {
      labels,
      {"With no infinite part, the mover wins unless the nim-sum is 0. With one, the mover wins if "
       "it has a move to the nim-sum of the others, and draws if not. With more, it is a draw."}};
}

Steps derive_value(const Part& part, const PartWorking& working, Meter& meter) {
  const Finding& finding = working.finding;
  const Natural& value = *finding.value;
  if (Steps steps = derive_by_pattern(part, finding); !steps.empty()) {
    if (value != 0 && finding.basis == Basis::pattern) {
      steps.push_back({fmt::format("A second automaton, found in the same way, gives {} = {}.",
                                   value_name(*part.game, part.state), brief(value))});
    }
    return steps;
  }
  if (const auto* period = finding.proof_by<Period>()) return by_period(part, working, *period);
  if (working.mex) return {by_mex(*part.game, *working.mex)};
  if (finding.method == Method::theorem) {
    return part.game->notation->derivation(part.state, part.first_heap, meter);
  }
  if (finding.basis == Basis::symmetry) {
    return {{fmt::format("it is symmetric, so its value is 0. {}", reply_by_symmetry)}};
  }
  return {{fmt::format("a search, which is too long to show, finds that {}. So its value is {}.",
                       value == 0 ? "no move leaves the value 0"
                       : value == 1
                           ? "some move leaves the value 0, and none leaves 1"
                           : fmt::format("moves leave each value from 0 to {}, and none leaves {}",
                                         value - 1, value),
                       value)}};
}

}  // namespace nimber
