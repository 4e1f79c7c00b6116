// All that `prove` does: it finds a game's pattern or tests a formula, and says what holds.
#pragma once

#include <nimber/context.hpp>

#include "rule/bindings.hpp"
#include "solve/solver.hpp"

namespace nimber {

/// Whether it is a rule, or a game on one heap.
bool is_provable(const Definition& game);

/// The formula's names come from `names`, and not from the options.
ProofReport prove_game(Solver& solver, const GamePtr& game, const ProofOptions& options,
                       const Bindings& names);

/// What a formula calls the numbers of a state.
std::vector<std::string> state_names(const Definition& game);

}  // namespace nimber
