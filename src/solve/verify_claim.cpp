// Has the automata's verifier judge a formula. It proves a right one for all states, or shows where
// a wrong one fails. Both the rule and the formula must be linear.
#include "formula/large_states.hpp"
#include "prove/spot_check.hpp"
#include "prove/verifier.hpp"
#include "solve/proving.hpp"
#include "techniques/game_patterns.hpp"

namespace nimber {
namespace {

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

bool is_closed_under_moves(const Dfa& states, const Relations& relations) {
  const std::size_t width = relations.width;
  return all_of(relations.list, [&](const Relation& relation) {
    for (std::size_t part = 1; part <= relation.copies.size(); ++part) {
      const Dfa stays = renamed(states, state_tracks(width), state_tracks(width, part));
      if (!((relation.moves & states) - stays).is_empty()) return false;
    }
    return true;
  });
}

class ClaimProof {
 public:
  ClaimProof(Planner& planner, const Definition& game, const formula::Subject& subject,
             const formula::Formula& claim, ProofFindings& found)
      : planner_(planner), game_(game), subject_(subject), claim_(claim), found_(found) {}

  void run() {
    if (game_.start) compare_with_start();
    std::vector<unsigned> bases = prover_.bases();
    for (const unsigned base : rule::likely_bases(claim_.source())) {
      if (!has_item(bases, base)) bases.push_back(base);
    }
    for (const unsigned base : bases) {
      if (!found_.is_decided() && !found_.is_known_wrong) verify(base);
    }
    if (!found_.is_decided() && found_.obstacle.empty()) found_.obstacle = prover_.obstacle();
  }

 private:
  /// The states that the user's ranges and condition allow.
  Dfa chosen_states(Numeration& system) const {
    const formula::Domain& domain = subject_.domain;
    Dfa chosen = domain.condition
                     ? rule::translate_formula(domain.condition->source(), false, system)
                     : constant(system, true);
    for (const Track track : state_tracks(game_.width())) {
      chosen = chosen & at_most(system, Linear::number(domain.least_at(track)), Linear::of(track));
    }
    return chosen;
  }

  /// The formula as automata, on those of the sound states that it is for.
  Pattern as_pattern(const Dfa& sound) const {
    Numeration& system = *sound.system;
    const Dfa said = rule::translate_formula(claim_.source(), is_of_values_, system);
    const Dfa domain = sound & chosen_states(system);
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
      const Dfa wrong = differences(claimed, truth) & claimed.domain;
      wrong.is_empty() ? accept(claimed, proof.owner) : refute_at_least(wrong);
    } catch (const NotLinear& fault) {
      found_.obstacle = fault.reason;
    }
  }

  static Dfa differences(const Pattern& claimed, const Pattern& truth) {
    return claimed.values ? exists(*claimed.values ^ *truth.values, Tracks{value_track})
                          : claimed.lost ^ truth.lost;
  }
  void refute_at_least(const Dfa& wrong) {
    found_.refute(claim_, state_in(least_member(wrong, state_tracks(game_.width())), game_.width()),
                  planner_.meter);
  }

  void verify(unsigned base) {
    const Prover::Setting* setting = prover_.setting(base);
    if (setting == nullptr) return;
    try {
      const Pattern pattern = as_pattern(*setting->domain);
      const Relations& relations = *setting->relations;
      if (relations.splits() && !is_of_values_) return compare_with_proof(pattern);
      // Induction needs a set that play never leaves. If the chosen states are no such set, it is
      // tried on all sound states, and its failure then does not refute the formula.
      const bool is_closed = !is_restricted_ || is_closed_under_moves(pattern.domain, relations);
      Pattern closed = pattern;
      if (!is_closed) closed.domain = *setting->domain;
      const Dfa faults = is_of_values_ ? value_faults(relations, closed, false)
                                       : outcome_faults(relations, closed, play_, false);
      if (faults.is_empty()) return guard_and_accept(pattern);
      found_.is_known_wrong = is_closed;
      auto state = is_closed ? least_fault(relations, pattern.domain, faults) : std::nullopt;
      state ? found_.refute(claim_, std::move(*state), planner_.meter)
            : compare_with_proof(pattern);
    } catch (const NotLinear& fault) {
      found_.obstacle = fault.reason;
    } catch (const TooLarge&) {
      found_.obstacle =
          prover_.lacked_memory() ? prover_.obstacle() : "its automata grow too large";
    }
  }

  /// The usual guard expects that the rule fails at any state outside the pattern's domain. A state
  /// that the user has left out need not, so the check at large states is the guard there.
  void guard_and_accept(const Pattern& pattern) {
    formula::Subject subject = subject_;
    subject.has_left_out_states =
        !(chosen_states(*pattern.lost.system) - pattern.domain).is_empty();
    const bool passes = is_restricted_
                            ? !formula::check_at_large_states(claim_, subject, planner_.meter).doubt
                            : passes_guard(pattern, *game_.rules, play_);
    if (!passes) throw NotLinear{failed_guard};
    accept(pattern, planner_.cache(game_).prover(play_));
  }
  void accept(Pattern pattern, std::shared_ptr<const void> owner) {
    found_.chosen = chosen_states(*pattern.lost.system);
    if (found_.chosen->is_empty()) refuse("no state meets the condition: mend it, or the sizes");
    found_.status = ProofReport::Status::proved;
    found_.owner = std::move(owner);
    found_.pattern = std::move(pattern);
  }

  /// Where the verifier cannot judge the formula itself, the game's own proved pattern may.
  void compare_with_proof(const Pattern& claimed) {
    const Definition& game = prover_.same_game() ? *prover_.same_game() : game_;
    Numeration& system = *claimed.lost.system;
    const auto serves = [&] {
      return prover_.proved() != nullptr && (prover_.proved()->values || !claimed.values);
    };
    std::optional<Dfa> wrong;
    if (const std::optional<Dfa> lost = lost_by_period(planner_, game, play_, system)) {
      Pattern truth{1, claimed.domain, *lost};
      if (claimed.values) truth.values = values_by_period(planner_.cache(game), system);
      wrong = differences(claimed, truth);
    } else {
      prover_.advance_until(false, serves);
    }
    if (!wrong && serves() && prover_.proved()->lost.system == claimed.lost.system &&
        !(claimed.values && prover_.proved()->is_logarithmic)) {
      wrong = differences(claimed, *prover_.proved());
    }
    if (!wrong) throw NotLinear{"the game has no proved pattern to compare the formula with"};
    wrong = *wrong & claimed.domain;
    wrong->is_empty() ? guard_and_accept(claimed) : refute_at_least(*wrong);
  }

  Planner& planner_;
  const Definition& game_;
  const formula::Subject& subject_;
  const formula::Formula& claim_;
  ProofFindings& found_;
  Play play_ = subject_.play;
  Prover& prover_ = *planner_.cache(game_).prover(play_);
  bool is_of_values_ = subject_.aim == formula::Aim::value;
  bool is_restricted_ = !subject_.domain.in_words().empty();
};

}  // namespace

void verify_formula(Planner& planner, const Definition& game, const formula::Subject& subject,
                    const formula::Formula& claim, ProofFindings& found) {
  if (game.notation->list_kind() != nullptr) {
    found.obstacle = "automata cannot read lists";
  } else if (!is_provable(game)) {
    found.obstacle = "automata need the moves of this game as a rule";
  } else {
    ClaimProof(planner, game, subject, claim, found).run();
  }
}

}  // namespace nimber
