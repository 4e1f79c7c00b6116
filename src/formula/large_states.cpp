#include "formula/large_states.hpp"

#include <set>

#include "formula/dice.hpp"
#include "prove/option_sample.hpp"

namespace nimber::formula {
namespace {

/// Each round has the greatest length of its lists, and the greatest size of its numbers.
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
constexpr Word steps_for_thorough_tries = 1 << 26;
constexpr Word steps_to_solve = 1 << 18;
constexpr Word steps_to_solve_the_suspects = 1 << 26;
/// An option outside the domain is solved if its numbers, and their count, add up to at most this.
constexpr Word size_of_a_tiny_state = 12;
constexpr int moves_in_a_walk = 4;
constexpr Word longest_list_near_a_constant = 300;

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
    meter_.for_a_while(steps_for_thorough_tries, [&] { try_just_past_constants(); });
    meter_.for_a_while(steps_for_the_constants, [&] { try_constants_as_lengths(); });
    if (check_.doubt) {
      meter_.for_a_while(steps_to_solve_the_suspects, [&] { settle(*check_.doubt); });
    }
    return std::move(check_);
  }

  /// Compares a state with all its options, if those are no more than some thousands. A sample of
  /// them could never show that a state which the formula calls won has no winning move.
  bool fails_thoroughly_at(const State& state) {
    if (check_.doubt || !subject_.domain.covers(state, meter_)) return false;
    unless_out_of_reach(
        [&] { subject_.sampler ? compare_with_options(state, true) : compare_with_truth(state); });
    return check_.doubt.has_value();
  }

 private:
  /// The numbers that the rule or the formula names, but for those that any table reaches.
  State large_constants() {
    std::set<Natural> all(subject_.constants.begin(), subject_.constants.end());
    for (const Natural& number : rule::constants_in(formula_.source().typed, meter_)) {
      all.insert(number);
    }
    return {all.upper_bound(size_of_a_tiny_state), all.end()};
  }

  /// A bound on a move first shows just past it: at 1001, if at most 1000 may be taken.
  void try_just_past_constants() {
    const Domain& domain = subject_.domain;
    if (domain.variables.kind.is_word()) return;
    const Word shortest = domain.variables.kind.numbers + domain.shortest;
    for (const Natural& constant : large_constants()) {
      for (Natural near = constant; near <= constant + 2 && !check_.doubt; near = near + 1) {
        // Equal numbers are often lost, and a formula that misses a loss is the hardest to catch.
        for (const Word size : {shortest, shortest + 1}) fails_thoroughly_at(State(size, near));
        for (int draws = 0; draws < 3; ++draws) {
          if (const auto state = dice_.draw_with(near)) fails_thoroughly_at(*state);
        }
      }
    }
  }

  void try_constants_as_lengths() {
    constexpr Word draws = 24;
    for (const Natural& constant : large_constants()) {
      if (subject_.domain.has_one_length || constant > longest_list_near_a_constant) return;
      for (Word drawn = 0; drawn < draws; ++drawn) {
        walk_from(dice_.draw_long(clamp_to_word(constant) + drawn % 3));
      }
    }
  }

  /// Some number may be too large for a function of the formula, and the state is then skipped.
  static bool unless_out_of_reach(const std::function<void()>& work) {
    try {
      work();
      return true;
    } catch (const OutOfBudget& shortfall) {
      if (shortfall.limit != Limit::reach) throw;
      return false;
    }
  }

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
    if (subject_.domain.variables.kind.is_word()) return;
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
      const auto compare = [&] {
        state = subject_.sampler ? compare_with_options(*state, false) : compare_with_truth(*state);
      };
      if (!unless_out_of_reach(compare)) return;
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

  void record_outcome(const State& state, bool agrees) {
    if (agrees) {
      check_.held.add(state, subject_.domain.variables.kind);
    } else {
      check_.doubt = state;
    }
  }

  std::optional<State> compare_with_truth(const State& state) {
    if (const auto truth = solved(state, steps_to_solve)) {
      record_outcome(state, formula_.claim(state, meter_) == truth);
    }
    return std::nullopt;
  }

  /// Returns an option to go on with.
  std::optional<State> compare_with_options(const State& state, bool is_thorough) {
    const std::optional<OptionSample> sample =
        is_thorough ? sample_options(subject_.thorough_sampler, state, meter_, thoroughness)
                    : sample_options(subject_.sampler, state, meter_);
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
    const auto agree = [&] {
      return claim ? agreement_with_options(*claim, results, sample->is_whole, subject_.play,
                                            subject_.aim == Aim::value)
                   : Agreement::refuted;
    };
    Agreement agreement = agree();
    // The formula says nothing of an option that it is not for, such as a bag with a 0 in it.
    if (is_thorough && sample->is_whole && agreement == Agreement::open) {
      solve_the_unknown(sample->options, results);
      agreement = agree();
    }
    // A rule may fail where some number is 0, and the formula is then free to say anything.
    const bool may_be_left_out = subject_.has_left_out_states && has_item(state, 0);
    if (agreement != Agreement::open && !may_be_left_out) {
      record_outcome(state, agreement == Agreement::holds);
    }
    return next;
  }

  void solve_the_unknown(const std::vector<States>& options, std::vector<Claimed>& results) {
    const auto solve = [&](const State& part) {
      return solved(part, steps_to_solve * thoroughness);
    };
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (results[i]) continue;
      results[i] = result_of_sum(options[i], subject_.play, subject_.aim == Aim::value, solve);
      if (!results[i]) return;
    }
  }

  std::optional<Natural> claimed_or_solved(const State& state) {
    const bool may_be_left_out = subject_.has_left_out_states && has_item(state, 0);
    if (!may_be_left_out && subject_.domain.covers(state, meter_)) {
      return formula_.claim(state, meter_);
    }
    return total(state) + state.size() <= size_of_a_tiny_state ? solved(state, steps_to_solve)
                                                               : std::nullopt;
  }

  /// Solves the state at which the check failed, and its options, to learn where the fault lies.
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

bool fails_around(const State& state, const Formula& formula, const Subject& subject,
                  Meter& meter) {
  bool fails = false;
  meter.for_a_while(steps_for_the_constants, [&] {
    fails = LargeStateChecker(formula, subject, meter).fails_thoroughly_at(state);
  });
  return fails;
}

}  // namespace nimber::formula
