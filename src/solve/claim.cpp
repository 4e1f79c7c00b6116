// Judges the user's formula for a game's lost states or values. A comparison with the first states
// refutes most wrong formulas at once. The verifier then proves a right one for all states, or
// shows where a wrong one fails. If it can do neither, more states are compared.
#include "algebra/census.hpp"
#include "prove/spot_check.hpp"
#include "prove/verifier.hpp"
#include "rule/expression.hpp"
#include "rule/translate.hpp"
#include "solve/proving.hpp"

namespace nimber {
namespace {

using Ruling = ProofReport::Status;

constexpr Word states_to_compare_first = 256;
constexpr Word steps_to_compare_first = 1 << 22;
constexpr Word most_states_compared = 1 << 20;

/// `faults` are the states where a formula disagrees with what it says of their options. If every
/// move lowers some measure, the least of them has only options that the formula gets right, so the
/// formula is wrong there. The measures tried are the sum, and each lexicographic order.
std::optional<State> least_fault(const Relations& relations, const Dfa& domain, const Dfa& faults) {
  Numeration& system = *faults.system;
  const std::size_t width = relations.width;
  const auto all_moves = [&](const std::function<Dfa(const Tracks&)>& lowers) {
    return all_of(relations.list, [&](const Relation& relation) {
      for (std::size_t part = 1; part <= relation.copies.size(); ++part) {
        if (!((relation.moves & domain) - lowers(state_tracks(width, part))).is_empty()) {
          return false;
        }
      }
      return true;
    });
  };
  Tracks order = state_tracks(width);
  if (all_moves([&](const Tracks& to) { return less(system, sum_of(to), sum_of(order)); })) {
    order.insert(order.begin(), value_track);
    return state_in(
        least_member(faults & equal(system, Linear::of(value_track), sum_of(state_tracks(width))),
                     order),
        width);
  }
  do {
    const auto comes_before = [&](const Tracks& to) {
      Dfa before = constant(system, false);
      for (auto track = order.end(); track != order.begin();) {
        --track;
        const Linear next = Linear::of(to[*track]);
        before = less(system, next, Linear::of(*track)) |
                 (equal(system, next, Linear::of(*track)) & before);
      }
      return before;
    };
    if (all_moves(comes_before)) return state_in(least_member(faults, order), width);
  } while (std::next_permutation(order.begin(), order.end()));
  return std::nullopt;
}

class ClaimCheck {
 public:
  ClaimCheck(Planner& planner, const Definition& game, const ProofOptions& options,
             const Bindings& names)
      : planner_(planner), game_(game), options_(options), names_(names) {}

  ProofFindings run() {
    Shortfall shortfall;
    within_budget(shortfall, [&] {
      planner_.meter.for_a_while(steps_to_compare_first, [&] { compare(states_to_compare_first); });
      if (game_.start && !is_decided()) compare_with_start();
      std::vector<unsigned> bases = prover_.bases();
      for (const unsigned base : rule::likely_bases(source_)) {
        if (!has_item(bases, base)) bases.push_back(base);
      }
      for (const unsigned base : bases) {
        if (!is_decided() && !is_known_wrong_) verify(base);
      }
      if (!is_decided()) compare(most_states_compared);
    });
    if (is_decided()) return std::move(found_);
    if (found_.obstacle.empty()) {
      found_.obstacle = shortfall ? shortfall->what() : prover_.obstacle();
    }
    if (is_known_wrong_) {
      found_.obstacle = "the formula is wrong somewhere, but no state was found to show it";
    }
    found_.status = is_known_wrong_ || found_.computed == 0 ? Ruling::unknown : Ruling::apparent;
    return std::move(found_);
  }

 private:
  bool is_decided() const { return found_.status != Ruling::unknown; }
  /// The formula's value at a state; or for a formula of the lost states, 0 for "won".
  Signed said_at(Numbers state) {
    const std::vector<Signed> said = rule::evaluate(program_, state, planner_.meter);
    if (said.size() != 1) refuse("a formula must give one number, as in 'n%4==0'");
    return said[0];
  }
  void refute(State state) {
    found_.said_there = said_at(state);
    found_.counterexample = std::move(state);
    found_.status = Ruling::refuted;
  }

  /// Compares the formula with up to `most` states, which fill ever larger cubes.
  void compare(Word most) {
    const std::size_t width = game_.width();
    for (Word done = 0, side = 2; !is_decided() && power(side, width) <= std::max<Word>(most, 2);
         done = std::exchange(side, 2 * side)) {
      each_state(game_, SizeLists(width, {{0, side - 1}}), [&](const State& state) {
        const Part part{&game_, state};
        if (is_decided() || largest_of(part.heaps()) < done) return;
        planner_.meter.tick(64);
        const Signed said = said_at(part.heaps());
        try {
          const Want want = is_of_values_ ? Want::value : Want::winner;
          const Finding truth = planner_.find({{play_}, {&part, 1}, want});
          const bool is_lost = truth.winner == Winner::second;
          const bool is_wrong = is_of_values_ ? said != *truth.value : (said.size != 0) != is_lost;
          if (is_wrong) refute(State(part.heaps().begin(), part.heaps().end()));
        } catch (const BadInput&) {
          // A rule may fail at the edge, where play never comes.
          if (!has_item(state, 0)) throw;
          if (!found_.left_out) found_.left_out = state;
        }
      });
      found_.computed = std::max(found_.computed, clamp_to_word(power(side, width)));
    }
  }

  /// The formula as automata, in the numeration of the states that it is judged on.
  Pattern as_pattern(const Dfa& domain) {
    Numeration& system = *domain.system;
    const Dfa said = rule::translate_formula(source_, is_of_values_, system);
    if (!is_of_values_) return {game_.width(), domain, said};
    const Dfa lost = exists(said & one_of(system, value_track, {0}), Tracks{value_track});
    return {game_.width(), domain, lost, said};
  }

  /// A start has no moves for the verifier, so its own proved pattern judges the formula.
  void compare_with_start() {
    ProofFindings proof = find_pattern_of_start(planner_, game_, play_);
    found_.obstacle = proof.obstacle;
    if (!proof.pattern) return;
    const Pattern& truth = *proof.pattern;
    try {
      if (is_of_values_ && (!truth.values || truth.is_logarithmic)) {
        throw NotLinear{
            "the values of the game behind the start have no automaton to compare with"};
      }
      const Pattern claimed = as_pattern(truth.domain);
      const Dfa wrong = differences(claimed, truth) & truth.domain;
      if (!wrong.is_empty()) return refute_at_least(wrong);
      found_.status = Ruling::proved;
      found_.owner = proof.owner;
      found_.pattern = claimed;
    } catch (const NotLinear& fault) {
      found_.obstacle = fault.reason;
    }
  }

  static Dfa differences(const Pattern& claimed, const Pattern& truth) {
    return claimed.values ? exists(*claimed.values ^ *truth.values, Tracks{value_track})
                          : claimed.lost ^ truth.lost;
  }
  void refute_at_least(const Dfa& wrong) {
    refute(state_in(least_member(wrong, state_tracks(game_.width())), game_.width()));
  }

  void verify(unsigned base) {
    const Prover::Setting* setting = prover_.setting(base);
    if (setting == nullptr) return;
    try {
      Pattern pattern = as_pattern(*setting->domain);
      const Relations& relations = *setting->relations;
      if (relations.splits() && !is_of_values_) return compare_with_proof(pattern);
      const Dfa faults = is_of_values_ ? value_faults(relations, pattern, false)
                                       : outcome_faults(relations, pattern, play_, false);
      if (faults.is_empty()) return accept(std::move(pattern));
      is_known_wrong_ = true;
      if (auto state = least_fault(relations, pattern.domain, faults)) {
        return refute(std::move(*state));
      }
      compare_with_proof(pattern);
    } catch (const NotLinear& fault) {
      found_.obstacle = fault.reason;
    } catch (const TooLarge&) {
      found_.obstacle =
          prover_.lacked_memory() ? prover_.obstacle() : "its automata grow too large";
    }
  }

  void accept(Pattern pattern) {
    if (!passes_guard(pattern, *game_.rules, play_)) throw NotLinear{failed_guard};
    found_.status = Ruling::proved;
    found_.owner = planner_.cache(game_).prover(play_);
    found_.pattern = std::move(pattern);
  }

  /// Where the verifier cannot judge the formula itself, the game's own proved pattern may.
  void compare_with_proof(const Pattern& claimed) {
    const std::optional<Dfa> lost = lost_by_period(
        planner_, prover_.same_game() ? *prover_.same_game() : game_, play_, *claimed.lost.system);
    const auto serves = [&] {
      return prover_.proved() != nullptr && (prover_.proved()->values || !claimed.values);
    };
    if (!lost || claimed.values) prover_.advance_until(false, serves);
    std::optional<Dfa> wrong;
    if (lost && !claimed.values) wrong = *lost ^ claimed.lost;
    if (!wrong && serves() && prover_.proved()->lost.system == claimed.lost.system &&
        !(claimed.values && prover_.proved()->is_logarithmic)) {
      wrong = differences(claimed, *prover_.proved());
    }
    if (!wrong) return;
    wrong = *wrong & claimed.domain;
    wrong->is_empty() ? accept(claimed) : refute_at_least(*wrong);
  }

  Planner& planner_;
  const Definition& game_;
  const ProofOptions& options_;
  const Bindings& names_;
  Play play_ = options_.play;
  Prover& prover_ = *planner_.cache(game_).prover(play_);
  bool is_of_values_ = !options_.value.empty();
  rule::Expression formula_{is_of_values_ ? options_.value : options_.lost, "formula"};
  rule::TypedRule typed_ = formula_.typed({.numbers = game_.width()}, state_names(game_), names_);
  rule::Program program_ = rule::compile(typed_);
  rule::Source source_{typed_, formula_.tokens(), names_};
  ProofFindings found_;
  bool is_known_wrong_ = false;
};

}  // namespace

ProofFindings judge_formula(Planner& planner, const Definition& game, const ProofOptions& options,
                            const Bindings& names) {
  return ClaimCheck(planner, game, options, names).run();
}

}  // namespace nimber
