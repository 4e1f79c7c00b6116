// The automata of a whole position, from those of its parts. The parts are linear forms in the
// variables of a question: n, 2*n and 3*n, say. Parts that are constants need no track, so a
// position may have any number of those.
#pragma once

#include "techniques/game_patterns.hpp"

namespace nimber {

/// The variables of a question lie on the tracks below this one. With more, an automaton would
/// have too many letters.
inline constexpr Track most_variables = 14;

struct LinearPart {
  std::vector<Linear> numbers;
  Natural copies = 1;
};

/// Sets of a question's variables.
struct SumAutomata {
  Dfa domain;  ///< Here no number is negative, and the game's pattern covers every part.
  Dfa lost;
};

/// These throw NotLinear and TooLarge. The automata are right only within `among`, which helps to
/// keep them small.
SumAutomata automata_of_sum(const std::vector<LinearPart>& parts, const Dfa& among,
                            GamePatterns& patterns, Planner& planner, const Query& query);
/// Accepts the variables together with the part's value, on `value_track`.
Dfa value_automaton(const LinearPart& part, GamePatterns& patterns, Numeration& system);

}  // namespace nimber
