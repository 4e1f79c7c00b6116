#include "formula/study.hpp"

#include "formula/trial.hpp"

namespace nimber::formula {

Study study_game(Subject subject, const Judge& prover, Meter& meter, Word most_steps) {
  Study study;
  Table table{subject.domain.variables, subject.aim, {}, subject.constants};
  Charge held(meter);
  const auto keep = [&](Example example) {
    held.add(bytes_for_an_example(example.state.size()));
    table.examples.push_back(std::move(example));
    return true;
  };
  survey_game(subject, study.survey, keep, meter);
  subject.has_left_out_states = study.survey.left_out.has_value();
  const auto judge = [&](const Formula& formula) {
    Trial trial = try_formula(formula, subject, meter);
    Verdict verdict = trial.doubt ? Verdict{false, std::move(trial.corrections)}
                      : prover    ? prover(formula)
                                  : Verdict{};
    if (verdict.holds) {
      study.survey.beyond.add(trial.held);
    } else if (!study.near_miss && (trial.doubt || !verdict.corrections.empty())) {
      study.near_miss = {formula.text(), trial.doubt ? *trial.doubt : verdict.corrections[0].state};
    }
    return verdict;
  };
  study.formula = find_formula(std::move(table), judge, meter, most_steps);
  return study;
}

}  // namespace nimber::formula
