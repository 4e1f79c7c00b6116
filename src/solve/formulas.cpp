#include "solve/solver.hpp"

namespace nimber {
namespace {

constexpr Word steps_to_verify = 1 << 27;
constexpr Word steps_of_a_brief_look = 30'000'000;

/// Has the verifier look at a formula for a while, and notes what became of the proof.
formula::Verdict try_to_prove(Planner& planner, const Definition& game,
                              const formula::Subject& subject, const formula::Formula& claim,
                              FormulaFindings& found) {
  ProofFindings proof;
  formula::Verdict verdict;
  try {
    planner.meter.for_a_while(steps_to_verify, [&] {
      verify_formula(planner, game, subject, claim, proof);
      if (proof.status != ProofReport::Status::refuted) return;
      verdict.corrections.push_back({proof.counterexample, subject.solve(proof.counterexample)});
    });
  } catch (const TooLarge&) {
    proof.obstacle = "its automata grow too large";
  } catch (const BadInput&) {
    verdict.corrections.clear();  // The counterexample is too large for a search.
  } catch (const OutOfBudget& shortfall) {
    if (shortfall.limit != Limit::reach) throw;
    proof.obstacle = shortfall.what();
  }
  verdict.holds = !proof.is_known_wrong && proof.status != ProofReport::Status::refuted;
  found.is_proved = proof.status == ProofReport::Status::proved;
  found.leaves_states_out = found.is_proved && !(*proof.chosen - proof.pattern->domain).is_empty();
  found.obstacle =
      proof.obstacle.empty() ? "the automata did not settle it in good time" : proof.obstacle;
  return verdict;
}

/// The states of the user's table show what it is about: lengths and numbers from their least on.
std::string conditions_of(const formula::Table& table) {
  const StateKind& kind = table.variables.kind;
  std::vector<std::optional<Natural>> least(table.variables.names.size());
  Range lengths{largest_word, 0};
  for (const formula::Example& example : table.examples) {
    const Natural length = example.state.size() - kind.numbers;
    lengths = {std::min(lengths.first, length), std::max(lengths.last, length)};
    for (std::size_t place = 0; place < example.state.size(); ++place) {
      std::optional<Natural>& known = least[std::min(place, least.size() - 1)];
      known = std::min(known.value_or(example.state[place]), example.state[place]);
    }
  }
  StateChoice choice;
  if (kind.has_list()) choice.heaps = lengths;
  for (std::size_t place = 0; place < least.size() && !kind.is_word(); ++place) {
    choice.sizes.push_back({least[place].value_or(0), least[place].value_or(0)});
  }
  return formula::Domain(table.variables, choice, {}).in_words();
}

}  // namespace

FormulaFindings Solver::formula(const GamePtr& game, const FormulaOptions& options,
                                const Bindings& names) {
  planner_.restart();
  check_for_formula(*game, options.play, options.of_value);
  const formula::Aim aim = options.of_value ? formula::Aim::value : formula::Aim::lost;
  const formula::Subject subject =
      subject_of(planner_, *game, options.play, aim, options.states, names);
  FormulaFindings found{{}, subject.domain.variables, subject.domain.in_words()};
  const auto prover = [&](const formula::Formula& claim) {
    return try_to_prove(planner_, *game, subject, claim, found);
  };
  within_budget(found.shortfall,
                [&] { found.result = formula::find_formula_of_game(subject, prover, meter()); });
  found.leaves_states_out = found.leaves_states_out || found.result.survey.left_out;
  return found;
}

FormulaFindings Solver::formula(formula::Table table) {
  planner_.restart();
  FormulaFindings found{{}, table.variables, conditions_of(table)};
  if (!table.examples.empty()) found.first_row = table.examples[0];
  found.obstacle = "a table alone can prove nothing";
  for (const formula::Example& example : table.examples) {
    found.result.survey.table.add(example.state, table.variables.kind);
  }
  within_budget(found.shortfall, [&] {
    found.result.formula = formula::find_formula(std::move(table), nullptr, meter());
  });
  return found;
}

std::string Solver::formula_of_pattern(const Definition& game, const Pattern& pattern) {
  const auto result_at = [&](Numbers state) {
    meter().tick(256);
    if (!pattern.covers(state)) refuse("the pattern leaves this state out");
    return Natural(pattern.wins(state) ? 1 : 0);
  };
  const formula::Variables variables{{.numbers = pattern.width}, state_names(game)};
  const formula::Subject subject{{variables, {}, {}}, formula::Aim::lost, Play::normal, result_at};
  const auto equals_the_pattern = [&](const formula::Formula& claim) -> formula::Verdict {
    try {
      const Dfa said = rule::translate_formula(claim.source(), false, *pattern.lost.system);
      return {((said ^ pattern.lost) & pattern.domain).is_empty()};
    } catch (const NotLinear&) {
      return {false};
    } catch (const TooLarge&) {
      return {false};
    }
  };
  formula::FormulaPtr found;
  Shortfall ignored;
  try {
    within_budget(ignored, [&] {
      found =
          formula::find_formula_of_game(subject, equals_the_pattern, meter(), steps_of_a_brief_look)
              .formula;
    });
  } catch (const BadInput&) {
    return "";  // The pattern leaves out a state that has no 0.
  }
  return found ? found->text() : "";
}

}  // namespace nimber
