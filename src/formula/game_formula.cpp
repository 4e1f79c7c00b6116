#include "formula/game_formula.hpp"

#include "formula/large_states.hpp"

namespace nimber::formula {

GameFormula find_formula_of_game(Subject subject, const Judge& prover, Meter& meter,
                                 Word most_steps) {
  GameFormula found;
  Table table{subject.domain.variables, subject.aim, {}, subject.constants};
  Charge held(meter);
  const auto keep = [&](Example example) {
    held.add(bytes_for_an_example(example.state.size()));
    table.examples.push_back(std::move(example));
    return true;
  };
  survey_game(subject, found.survey, keep, meter);
  subject.has_left_out_states = found.survey.left_out.has_value();
  const auto judge = [&](const Formula& formula) {
    LargeStateCheck check = check_at_large_states(formula, subject, meter);
    Verdict verdict = check.doubt ? Verdict{false, std::move(check.corrections)}
                      : prover    ? prover(formula)
                                  : Verdict{};
    if (verdict.holds) {
      found.survey.beyond.add(check.held);
    } else if (!found.near_miss && (check.doubt || !verdict.corrections.empty())) {
      found.near_miss = {formula.text(), check.doubt ? *check.doubt : verdict.corrections[0].state};
    }
    return verdict;
  };
  found.formula = find_formula(std::move(table), judge, meter, most_steps);
  return found;
}

}  // namespace nimber::formula
