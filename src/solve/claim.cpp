// Judges the user's formula for a game's lost states or values. A comparison with the first states
// refutes most wrong formulas at once. The verifier then proves a right one for all states, or
// shows where a wrong one fails. If it can do neither, more states are compared, and the formula
// is tested at large ones.
#include "algebra/census.hpp"
#include "formula/large_states.hpp"
#include "solve/proving.hpp"

namespace nimber {
namespace {

constexpr Word states_to_compare_first = 256;
constexpr Word steps_to_compare_first = 1 << 22;
constexpr Word steps_for_the_true_value = 1 << 26;
constexpr Word most_states_compared = 1 << 20;

bool is_shorter(const State& a, const State& b) {
  return std::tuple(a.size(), a) < std::tuple(b.size(), b);
}

/// An unknown name in a formula is more often meant for the state than for a constant.
formula::Formula read_claim(const std::string& text, const formula::Subject& subject,
                            const Bindings& names) {
  const auto& [kind, own_names] = subject.domain.variables;
  try {
    return {text, subject.domain.variables, subject.aim, names};
  } catch (const Remediable& error) {
    if (error.subject == "A" && kind.numbers == 1 && !kind.has_list()) {
      throw Remediable(
          fmt::format("the state is the one heap {}, and a list A needs a number of heaps",
                      own_names[0]),
          Remedy::lengths);
    }
    if (!kind.has_list()) throw;
    refuse("{} has no value: a formula knows the state as {}. Use that, or bind the name",
           quote(error.subject), join(own_names, " and "));
  }
}

class ClaimCheck {
 public:
  ClaimCheck(Planner& planner, const Definition& game, const ProofOptions& options,
             const Bindings& names)
      : planner_(planner),
        game_(game),
        subject_(subject_of(planner, game, options.play,
                            options.value.empty() ? formula::Aim::lost : formula::Aim::value,
                            options.states, names)),
        claim_(read_claim(options.lost + options.value, subject_, names)) {}

  ProofFindings run() {
    found_.conditions = subject_.domain.in_words();
    Shortfall shortfall;
    within_budget(shortfall, [&] { kind_.has_list() ? check_on_lists() : check_on_numbers(); });
    if (!found_.is_decided() && shortest_wrong_) {
      found_.refute(claim_, *shortest_wrong_, planner_.meter.restart());
    }
    if (found_.status == ProofReport::Status::refuted) find_true_value();
    if (found_.is_decided()) return std::move(found_);
    if (found_.obstacle.empty() && shortfall) found_.obstacle = shortfall->what();
    if (found_.is_known_wrong) {
      found_.obstacle = !doubt_
                            ? "the formula is wrong somewhere, but no state was found to show it"
                            : fmt::format(
                                  "the formula is wrong at {} or at one of its options, but those "
                                  "are too large to solve",
                                  kind_.brief_text(*doubt_));
    }
    if (!found_.is_known_wrong && found_.computed != 0) {
      found_.status = ProofReport::Status::apparent;
    }
    return std::move(found_);
  }

 private:
  /// The verifier may refute a formula at a state that is too large to value.
  void find_true_value() {
    if (subject_.aim != formula::Aim::value) return;
    const auto solve = [&] { found_.true_value = subject_.solve(found_.counterexample); };
    Shortfall ignored;
    try {
      within_budget(ignored, [&] { planner_.meter.for_a_while(steps_for_the_true_value, solve); });
    } catch (const BadInput&) {
      found_.true_value.reset();  // Its numbers are too large for a search.
    }
  }

  void check_on_numbers() {
    planner_.meter.for_a_while(steps_to_compare_first, [&] { compare(states_to_compare_first); });
    if (!found_.is_decided()) verify_formula(planner_, game_, subject_, claim_, found_);
    if (found_.is_decided()) return;
    try_large_states();
    compare(most_states_compared);
    if (found_.computed == 0 && !found_.is_decided() && !found_.left_out) {
      refuse("no small state meets the condition: mend it, or give other sizes");
    }
  }

  void check_on_lists() {
    found_.survey.emplace();
    const auto compare_one = [&](const formula::Example& example) {
      found_.computed = found_.survey->table.states;
      if (is_wrong_at(example)) note_wrong(example.state);
      return !shortest_wrong_ || example.state.size() < shortest_wrong_->size();
    };
    formula::survey_game(subject_, *found_.survey, compare_one, planner_.meter);
    found_.left_out = found_.survey->left_out;
    verify_formula(planner_, game_, subject_, claim_, found_);
    if (!shortest_wrong_) found_.survey->beyond.add(try_large_states());
  }

  /// A formula that fails at a state, as by a division by zero, is bad input.
  bool is_wrong_at(const formula::Example& example) {
    if (claim_.fits(example, planner_.meter)) return false;
    claim_.at(example.state, planner_.meter);
    return true;
  }
  void note_wrong(const State& state) {
    if (!shortest_wrong_ || is_shorter(state, *shortest_wrong_)) shortest_wrong_ = state;
  }

  formula::Extent try_large_states() {
    subject_.has_left_out_states = found_.left_out.has_value();
    const formula::LargeStateCheck check =
        formula::check_at_large_states(claim_, subject_, planner_.meter);
    doubt_ = check.doubt;
    found_.is_known_wrong = found_.is_known_wrong || doubt_;
    for (const formula::Example& example : check.corrections) note_wrong(example.state);
    return check.held;
  }

  /// Compares the formula with up to `most` states, which fill ever larger cubes.
  void compare(Word most) {
    const std::size_t width = game_.width();
    Word compared = 0;
    for (Word done = 0, side = 2;
         !found_.is_decided() && power(side, width) <= std::max<Word>(most, 2);
         done = std::exchange(side, 2 * side)) {
      each_state(game_, SizeLists(width, {{0, side - 1}}), [&](const State& start) {
        const Numbers offsets = game_.notation->heaps(start);
        if (found_.is_decided() || largest_of(offsets) < done) return;
        State state;
        for (const Natural& offset : offsets) {
          state.push_back(subject_.domain.least_at(state.size()) + offset);
        }
        planner_.meter.tick(64);
        if (!subject_.domain.covers(state, planner_.meter)) return;
        ++compared;
        compare_at(state);
      });
      found_.computed = std::max(found_.computed, compared);
    }
  }

  void compare_at(const State& state) {
    formula::Example example{state, 0};
    try {
      example.result = subject_.solve(state);
    } catch (const BadInput&) {
      // A rule may fail at the edge, where play never comes.
      if (!has_item(state, 0)) throw;
      if (!found_.left_out) found_.left_out = state;
      return;
    }
    if (is_wrong_at(example)) found_.refute(claim_, state, planner_.meter);
  }

  Planner& planner_;
  const Definition& game_;
  formula::Subject subject_;
  const StateKind& kind_ = subject_.domain.variables.kind;
  formula::Formula claim_;
  ProofFindings found_;
  std::optional<State> shortest_wrong_;
  std::optional<State> doubt_;
};

}  // namespace

ProofFindings judge_formula(Planner& planner, const Definition& game, const ProofOptions& options,
                            const Bindings& names) {
  return ClaimCheck(planner, game, options, names).run();
}

}  // namespace nimber
