// Solves the states that a formula must fit. A table of one shape hides much: on five heaps, "the
// least count is even" looks like "all counts are even". So beside the table proper, a survey
// solves long lists of small numbers, short lists of large ones, and some states at random.
#pragma once

#include "formula/subject.hpp"

namespace nimber::formula {

struct Survey {
  Extent table;   ///< These are the states of the table proper,
  Extent beyond;  ///< and these are all others that were solved.
  /// The first state from which the rule fails or loops. Such states are left out.
  std::optional<State> left_out;
};

/// Gives "1286 states with up to 5 heaps and numbers up to 8".
std::string extent_in_words(const Extent& extent, const StateKind& kind);
/// Says what a formula has passed, as the rest of a sentence: "fits a table of...".
std::string evidence_in_words(const Survey& survey, const StateKind& kind);

/// Hands over each state with its result, and keeps `survey` up to date, even if the budget ends.
/// In the table, shorter lists come first, and those of one length ascend. `visit` returns whether
/// it still needs longer lists of the table. A table that the user did not ask for is cut short if
/// it takes long.
void survey_game(const Subject& subject, Survey& survey, const std::function<bool(Example)>& visit,
                 Meter& meter);

}  // namespace nimber::formula
