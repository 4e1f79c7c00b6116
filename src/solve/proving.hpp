// What `prove` finds: a game's pattern, or the verdict on the user's formula for it.
#pragma once

#include <nimber/context.hpp>

#include "rule/bindings.hpp"
#include "techniques/planner.hpp"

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

  State counterexample;           ///< A state where a refuted formula is wrong,
  Signed said_there;              ///< and what the formula says at it.
  std::optional<State> left_out;  ///< The first state computed from which the rule fails or loops.
};

/// Whether the game is a rule, or a game on one heap.
bool is_provable(const Definition& game);
/// What a formula calls the numbers of a state.
std::vector<std::string> state_names(const Definition& game);

/// The lost heaps of a built-in game, if its period is proved in good time and is not very long.
std::optional<Dfa> lost_by_period(Planner& planner, const Definition& game, Play play,
                                  Numeration& system);
/// Finds and proves the pattern of a game, or else guesses it.
ProofFindings find_pattern(Planner& planner, const GamePtr& game, Play play);
/// Proves the pattern of a game with a start, by way of that of the game behind it.
ProofFindings find_pattern_of_start(Planner& planner, const Definition& head, Play play);
/// Proves or refutes the formula in the options, whose names are bound by `names`.
ProofFindings judge_formula(Planner& planner, const Definition& game, const ProofOptions& options,
                            const Bindings& names);

}  // namespace nimber
