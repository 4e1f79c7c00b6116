// What `prove` found, in words.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

struct WordedProof : ProofReport {
  /// Whether neither plain words nor a short formula were found for the pattern.
  bool has_only_an_automaton = false;
};

/// Throws OutOfBudget if the pattern cannot be described within the solver's budget.
WordedProof prove_in_words(Solver& solver, const GamePtr& asked, const ProofOptions& options,
                           const Bindings& names);

}  // namespace nimber
