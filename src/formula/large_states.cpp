#include "formula/large_states.hpp"

#include <set>

#include "formula/dice.hpp"
#include "prove/option_sample.hpp"

namespace nimber::formula {
namespace {

/// In each round, lists get up to so many items, and numbers up to so large.
constexpr std::pair<Word, Word> rounds[] = {{6, 8},
                                            {8, 16},
                                            {10, 32},
                                            {4, 64},
                                            {14, 6},
                                            {6, 120},
                                            {20, 24},
                                            {5, 500},
                                            {30, 10},
                                            {8, 5'000},
                                            {12, 100'000},
                                            {40, 60},
                                            {6, 10'000'000},
                                            {20, 1'000'000'000},
                                            {8, 1'000'000'000'000}};
constexpr Word states_in_a_round = 140;
constexpr Word steps_for_a_round = 1 << 22;
constexpr Word steps_for_the_constants = 1 << 25;
constexpr Word steps_to_solve = 1 << 18;
constexpr Word steps_to_settle_a_doubt = 1 << 26;
/// An option outside the domain is solved if its numbers, and their count, add up to at most this.
constexpr Word size_of_a_tiny_state = 12;
constexpr int moves_in_a_walk = 4;

class LargeStateChecker {
 public:
  LargeStateChecker(const Formula& formula, const Subject& subject, Meter& meter)
      : formula_(formula), subject_(subject), meter_(meter) {}

  LargeStateCheck run() {
    for (const auto& [longest, span] : rounds) {
      meter_.for_a_while(steps_for_a_round, [&, longest = longest, span = span] {
        const Word end = check_.held.states + states_in_a_round;
        for (Word tries = 0;
             tries < 2 * states_in_a_round && check_.held.states < end && !check_.doubt; ++tries) {
          walk_from(likely_lost(longest, span, tries % 2 == 1));
        }
      });
    }
    meter_.for_a_while(steps_for_the_constants, [&] { try_near_constants(); });
    if (check_.doubt) meter_.for_a_while(steps_to_settle_a_doubt, [&] { settle(*check_.doubt); });
    return std::move(check_);
  }

 private:
  /// Lost states are rare, and are where a formula breaks. So half of the draws look for one.
  std::optional<State> likely_lost(Word longest, Word span, bool seeks_a_loss) {
    std::optional<State> state = dice_.draw(longest, span);
    for (int tries = 0; seeks_a_loss && tries < 12 && state && formula_.claim(*state, meter_) != 0;
         ++tries) {
      state = dice_.draw(longest, span);
    }
    return state;
  }

  void try_near_constants() {
    const Word draws =
        subject_.domain.variables.names.size() > 1 || subject_.domain.variables.kind.has_list() ? 6
                                                                                                : 1;
    for (const Natural& point : turning_points(subject_.constants)) {
      if (point <= size_of_a_tiny_state) continue;
      for (Natural near = point - 1; near <= point + 8; near = near + 1) {
        for (Word i = 0; i < draws && !check_.doubt; ++i) walk_from(dice_.draw_with(near));
      }
    }
  }

  /// Follows good play for a few moves, since that leads to the states which the formula calls
  /// lost.
  void walk_from(std::optional<State> state) {
    for (int move = 0; state && move < moves_in_a_walk && !check_.doubt; ++move) {
      if (!tried_.insert(*state).second) return;
      try {
        state = subject_.sampler ? compare_with_options(*state) : compare_with_truth(*state);
      } catch (const OutOfBudget& shortfall) {
        if (shortfall.limit != Limit::reach) throw;
        return;  // Some number is too large for a function of the formula.
      }
    }
  }

  std::optional<Natural> solved(Numbers state, Word steps) {
    std::optional<Natural> result;
    try {
      meter_.for_a_while(steps, [&] { result = subject_.solve(state); });
    } catch (const BadInput&) {
      return std::nullopt;  // The rule fails from here, so no formula is meant to cover this state.
    }
    return result;
  }

  void note(const State& state, bool agrees) {
    agrees ? check_.held.add(state, subject_.domain.variables.kind) : void(check_.doubt = state);
  }

  std::optional<State> compare_with_truth(const State& state) {
    if (const auto truth = solved(state, steps_to_solve)) {
      note(state, formula_.claim(state, meter_) == truth);
    }
    return std::nullopt;
  }

  /// Returns an option to go on with.
  std::optional<State> compare_with_options(const State& state) {
    const std::optional<OptionSample> sample = sample_options(subject_.sampler, state, meter_);
    if (!sample || sample->rule_fails) return std::nullopt;
    const std::optional<Natural> claim = formula_.claim(state, meter_);
    std::vector<std::optional<Natural>> results;
    std::optional<State> next;
    for (const States& option : sample->options) {
      results.push_back(result_of_sum(option, subject_.play, subject_.aim == Aim::value,
                                      [&](const State& part) { return claimed_or_solved(part); }));
      const bool is_better =
          !next || results.back() == 0 || (claim == 0 && dice_.below(results.size()) == 0);
      if (is_better && option.size() == 1 && subject_.domain.covers(option[0], meter_)) {
        next = option[0];
      }
    }
    const Agreement agreement =
        claim ? agreement_with_options(*claim, results, sample->is_whole, subject_.play,
                                       subject_.aim == Aim::value)
              : Agreement::refuted;
    // A rule may fail where some number is 0, and the formula is then free to say anything.
    const bool may_be_left_out = subject_.has_left_out_states && has_item(state, 0);
    if (agreement != Agreement::open && !may_be_left_out) {
      note(state, agreement == Agreement::holds);
    }
    return next;
  }

  std::optional<Natural> claimed_or_solved(const State& state) {
    const bool may_be_left_out = subject_.has_left_out_states && has_item(state, 0);
    if (!may_be_left_out && subject_.domain.covers(state, meter_)) {
      return formula_.claim(state, meter_);
    }
    return total(state) + state.size() <= size_of_a_tiny_state ? solved(state, steps_to_solve)
                                                               : std::nullopt;
  }

  void settle(const State& doubt) {
    States suspects{doubt};
    const std::optional<OptionSample> sample = sample_options(subject_.sampler, doubt, meter_);
    for (const States& option : sample ? sample->options : std::vector<States>()) {
      suspects.insert(suspects.end() - 1, option.begin(), option.end());
    }
    for (const State& state : suspects) {
      const auto truth =
          subject_.domain.covers(state, meter_) ? solved(state, largest_word) : std::nullopt;
      if (truth && formula_.claim(state, meter_) != truth) {
        check_.corrections.push_back({state, *truth});
      }
    }
  }

  const Formula& formula_;
  const Subject& subject_;
  Meter& meter_;
  StateDice dice_{subject_.domain, meter_};
  std::set<State> tried_;
  LargeStateCheck check_;
};

}  // namespace

LargeStateCheck check_at_large_states(const Formula& formula, const Subject& subject,
                                      Meter& meter) {
  return LargeStateChecker(formula, subject, meter).run();
}

}  // namespace nimber::formula
