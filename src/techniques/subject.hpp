// A game as a subject for src/formula/, whose states the planner solves.
#pragma once

#include "formula/subject.hpp"
#include "techniques/planner.hpp"

namespace nimber {

/// What a formula calls the numbers of a state, and any list.
std::vector<std::string> state_names(const Definition& game);

/// The game is on lists, or on a fixed count of heaps. The subject must not outlive the planner.
formula::Subject subject_of(Planner& planner, const Definition& game, Play play, formula::Aim aim,
                            const StateChoice& states = {}, const Bindings& names = {});

}  // namespace nimber
