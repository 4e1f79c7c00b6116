// What `prove` finds: a game's pattern, or the verdict on the user's formula for it.
#pragma once

#include <nimber/context.hpp>

#include "formula/survey.hpp"
#include "techniques/subject.hpp"

namespace nimber {

struct ProofFindings {
  ProofReport::Status status = ProofReport::Status::unknown;
  std::shared_ptr<const void>
      owner;  ///< This keeps alive the numeration that `pattern` is written in.
  std::optional<Pattern> pattern;  ///< The pattern or the formula, if it is proved or guessed.
  Word computed = 0;               ///< How many states were valued on the way.
  std::string obstacle;            ///< Why there is no proof.

  GamePtr periodic_game;  ///< The built-in game that the proof goes through, if it has a period.
  std::optional<Period> period;  ///< The period of that game's values.

  State counterexample;               ///< A state where a refuted formula is wrong,
  Signed said_there;                  ///< and what the formula says at it.
  std::optional<Natural> true_value;  ///< The Grundy value there, if it is found in good time.
  std::optional<State> left_out;  ///< The first state computed from which the rule fails or loops.

  // The rest is only for a formula.
  bool is_known_wrong = false;  ///< It is wrong somewhere, even if no counterexample is known.
  std::string conditions;       ///< The states that it is for, in words; empty if it is for all.
  std::optional<Dfa> chosen;    ///< The same states, if it is proved.
  std::optional<formula::Survey> survey;  ///< The states that it was tested at, in a game on lists.

  bool is_decided() const { return status != ProofReport::Status::unknown; }
  void refute(const formula::Formula& claim, State state, Meter& meter) {
    said_there = claim.at(state, meter);
    counterexample = std::move(state);
    status = ProofReport::Status::refuted;
  }
};

/// Whether the game is a rule, or a game on one heap.
bool is_provable(const Definition& game);
/// Refuses a game whose states no formula can speak of, and a value in misère play.
void check_for_formula(const Definition& game, Play play, bool of_value);

/// The lost heaps of a built-in game, if its period is proved in good time and is not very long.
std::optional<Dfa> lost_by_period(Planner& planner, const Definition& game, Play play,
                                  Numeration& system);
/// Finds and proves the pattern of a game, or else guesses it.
ProofFindings find_pattern(Planner& planner, const GamePtr& game, Play play);
/// Proves the pattern of a game with a start, by way of that of the game behind it.
ProofFindings find_pattern_of_start(Planner& planner, const Definition& head, Play play);
/// Proves or refutes a formula by automata, or else says in `found.obstacle` why they cannot.
void verify_formula(Planner& planner, const Definition& game, const formula::Subject& subject,
                    const formula::Formula& claim, ProofFindings& found);
/// Proves or refutes the formula in the options, whose names are bound by `names`.
ProofFindings judge_formula(Planner& planner, const Definition& game, const ProofOptions& options,
                            const Bindings& names);

}  // namespace nimber
