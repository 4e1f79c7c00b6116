#include "prove/spot_check.hpp"

#include <set>

#include "automata/member_dice.hpp"
#include "prove/option_sample.hpp"

namespace nimber {
namespace {

using DiceStyle = MemberDice::Style;

constexpr std::size_t ends_for_a_guess = 16;  // options from each end of a loop
constexpr std::size_t ends_for_a_guard = 2;
constexpr Word longest_guess_tested = 256;  // bits
constexpr std::size_t most_states_in_a_loop = 8;
constexpr std::size_t longest_way_to_a_fault = 100;  // moves

class SpotCheck {
 public:
  SpotCheck(const Pattern& pattern, const Rules& rules, Play play, std::size_t from_each_end)
      : pattern_(pattern),
        play_(play),
        system_(*pattern.lost.system),
        sampler_(rules.sampler(from_each_end, play, system_.meter)),
        all_(constant(system_, true, state_tracks(pattern.width))),
        lost_(all_ & pattern.domain & pattern.lost),
        won_((all_ & pattern.domain) - pattern.lost) {}

  bool holds() const { return !failed_at_; }
  const std::optional<State>& failed_at() const { return failed_at_; }
  const Natural& largest() const { return largest_; }

  /// Tries a lost state and a won state of about so many bits. Returns whether a larger size is
  /// worth trying: both could be run, and the pattern still holds.
  bool try_size(Word bits, DiceStyle style) {
    const std::size_t length = system_.write((Natural(1) << bits) - 1).size();
    for (MemberDice* dice : {&lost_, &won_}) {
      const auto member = dice->draw(length, style);
      if (!member) continue;
      const State state = state_in(*member, pattern_.width);
      const auto sample = sample_options(sampler_, state, system_.meter);
      if (!sample) return false;
      judge(state, *sample);
      largest_ = std::max(largest_, largest_of(state));
    }
    return holds();
  }

  /// It passes over a state that is left out, or that the rule cannot be run on.
  void try_state(const State& state) {
    if (!holds() || !pattern_.covers(state)) return;
    if (const auto sample = sample_options(sampler_, state, system_.meter)) judge(state, *sample);
  }

  /// From a state that is rightly left out, moves among such states end in a fault or a loop.
  void try_least_left_out() {
    const Dfa outside = all_ - pattern_.domain;
    if (outside.is_empty()) return;
    std::optional<State> state =
        state_in(least_member(outside, state_tracks(pattern_.width)), pattern_.width);
    for (std::set<State> seen; state && seen.insert(*state).second;) {
      const auto sample = sample_options(sampler_, *state, system_.meter);
      if (!sample || sample->rule_fails || seen.size() == longest_way_to_a_fault) return;
      std::optional<State> next = left_out_part(*sample);
      if (!next && sample->is_whole) failed_at_ = state;
      state = std::move(next);
    }
  }

 private:
  bool is_guess() const { return pattern_.guessed_from != 0; }

  void judge(const State& state, const OptionSample& sample) {
    if (sample.rule_fails || left_out_part(sample) || !agrees(state, sample) ||
        (is_guess() && comes_back(state, sample))) {
      failed_at_ = state;
    }
  }

  /// Whether a few moves lead back to the state. A pattern can agree with its options all round a
  /// loop, and yet be wrong. Every loop has a move that does not lower the sum of the state, so
  /// only such first moves are followed.
  bool comes_back(const State& state, const OptionSample& sample) const {
    States reached;
    for (const States& option : sample.options) {
      std::copy_if(option.begin(), option.end(), std::back_inserter(reached),
                   [&](const State& part) { return total(part) >= total(state); });
    }
    for (std::size_t done = 0; done < std::min(reached.size(), most_states_in_a_loop); ++done) {
      const auto next = sample_options(sampler_, reached[done], system_.meter);
      for (const States& option : next ? next->options : std::vector<States>()) {
        reached.insert(reached.end(), option.begin(), option.end());
      }
    }
    return has_item(reached, state);
  }

  std::optional<State> left_out_part(const OptionSample& sample) const {
    for (const States& option : sample.options) {
      for (const State& part : option) {
        if (!pattern_.covers(part)) return part;
      }
    }
    return std::nullopt;
  }

  Claimed claimed_value(const States& parts) const {
    system_.meter.tick(64);
    return result_of_sum(parts, play_, pattern_.values.has_value(), [&](const State& part) {
      return pattern_.values ? pattern_.value(part) : Natural(pattern_.wins(part) ? 1 : 0);
    });
  }

  bool agrees(const State& state, const OptionSample& sample) const {
    const Natural value = *claimed_value({state});
    if (pattern_.wins(state) == (value == 0)) return false;
    std::vector<Claimed> reached;
    reached.reserve(sample.options.size());
    for (const States& option : sample.options) reached.push_back(claimed_value(option));
    const Agreement agreement =
        agreement_with_options(value, reached, sample.is_whole, play_, pattern_.values.has_value());
    if (agreement != Agreement::open) return agreement == Agreement::holds;
    return has_item(reached, std::nullopt) ||
           !is_missing_in_between(least_missing(reached), sample.options);
  }

  /// The state needs an option of this value, and the sample has none. That proves nothing, but
  /// the options that were skipped usually lie between those from the two ends of a loop. So if the
  /// guess gives that value to no heap in between either, it is too doubtful to be used.
  bool is_missing_in_between(const Natural& value, const std::vector<States>& options) const {
    const auto is_one_heap = [](const States& option) { return flattened(option).size() == 1; };
    if (!is_guess() || options.size() < 2 * ends_for_a_guess ||
        options.size() == most_sampled_options || !all_of(options, is_one_heap)) {
      return false;
    }
    const auto heaps_up_to = [&](const Natural& last) {
      Box box{{0, {{0, last}}}};
      if (value != 0) box[value_track] = {{pattern_.code(value), pattern_.code(value)}};
      return count_in(value == 0 ? pattern_.lost : *pattern_.values, box);
    };
    const auto [least, greatest] = std::minmax_element(options.begin(), options.end());
    // The least option itself is known to lack the value.
    return heaps_up_to((*least)[0][0]) == heaps_up_to((*greatest)[0][0]);
  }

  const Pattern& pattern_;
  Play play_;
  Numeration& system_;
  OptionSampler sampler_;
  Dfa all_;
  MemberDice lost_;
  MemberDice won_;
  std::optional<State> failed_at_;
  Natural largest_;  // of the numbers in the states that were drawn and tried
};

/// Tries the states that have a number near this one, while their other numbers are small or the
/// same.
void try_near(SpotCheck& check, const Natural& number, std::size_t width) {
  const Word after = width == 1 ? 8 : 2;
  for (Natural near = number - 1; near <= number + after; near = near + 1) {
    check.try_state(State(width, near));
    for (std::size_t place = 0; place < width && width > 1; ++place) {
      for (const int small : {0, 1, 2, 3}) {
        State state(width, small);
        state[place] = near;
        check.try_state(state);
      }
    }
  }
}

/// An option as a built-in game gives it: no heap is empty, unless nothing is left.
States without_empty_heaps(States option) {
  std::erase(option, State{0});
  return option.empty() ? States{{0}} : option;
}

}  // namespace

std::optional<Natural> test_guess(const Pattern& guess, const Rules& rules, Play play,
                                  States& refuters) {
  SpotCheck check(guess, rules, play, ends_for_a_guess);
  for (const State& state : refuters) check.try_state(state);
  if (!check.holds()) return std::nullopt;
  check.try_least_left_out();
  const Word table_bits = Natural(guess.guessed_from).bit_width() / guess.width;
  for (Word bits = table_bits;
       check.try_size(bits, DiceStyle::least) && check.try_size(bits, DiceStyle::uniform) &&
       check.try_size(bits, DiceStyle::runs) && bits < longest_guess_tested;) {
    // The steps lengthen slowly, so that odd and even lengths both come up all the way.
    bits = std::min(bits + 1 + bits / 14, longest_guess_tested);
  }
  for (const Natural& point : turning_points(rules.constants(guess.lost.system->meter))) {
    if (point.bit_width() >= table_bits) try_near(check, point, guess.width);
  }
  if (check.holds()) return check.largest();
  refuters.push_back(*check.failed_at());
  return std::nullopt;
}

bool passes_guard(const Pattern& proved, const Rules& rules, Play play) {
  SpotCheck check(proved, rules, play, ends_for_a_guard);
  check.try_least_left_out();
  for (Word bits = 2; bits <= 64 && check.try_size(bits, DiceStyle::uniform);) bits *= 2;
  return check.holds();
}

bool seem_to_move_alike(const Rules& rule, const Rules& built_in, Meter& meter) {
  const OptionSampler own = rule.sampler(ends_for_a_guard, Play::misere, meter);
  const OptionSampler other = built_in.sampler(ends_for_a_guard, Play::misere, meter);
  for (Word heap = 0; heap < Word{1} << 62; heap = heap < 8 ? heap + 1 : 64 * heap + 1) {
    auto sample = sample_options(own, State{heap}, meter);
    const auto expected = sample_options(other, State{heap}, meter);
    if (!sample || !expected) break;
    if (sample->rule_fails) return false;
    for (States& option : sample->options) {
      option = without_empty_heaps(std::move(option));
      if (!built_in.is_legal(State{heap}, option, meter)) return false;
    }
    for (const States& option : expected->options) {
      const auto& options = sample->options;
      if (sample->is_whole && !has_item(options, option)) return false;
    }
  }
  return true;
}

}  // namespace nimber
