#include "techniques/roster.hpp"

#include "techniques/game_cache.hpp"

namespace nimber {

// Each is defined in its technique's file.
MakeTechnique make_theorem, make_nim_sum, make_same_game, make_table, make_labels, make_search,
    make_pruned_search, make_position_search, make_enumeration, make_automaton, make_formula,
    make_quotient, make_lazy_search, make_each_position, make_digit_walk;

// The shares are rough. A proof should not slow down a search that is likely to end, but is the
// only hope at a vast state. A quotient serves every sum of its heaps, and so earns more time than
// a search of one sum. A lazy search either ends early or not at all. A pruned search is slower
// than the plain one in most games, and says so itself where it is not. The search for a formula
// begins anew in each turn, so it gets long ones.
std::span<const RosterRow> roster() {
  static constexpr RosterRow rows[] = {
      {"theorem", make_theorem, Scope::one_part},
      {"the game's own", [](GameCache& cache) { return cache.game->theory->own_technique(cache); },
       Scope::one_part, "the computation stopped after {}"},
      {"the game's own, for sums",
       [](GameCache& cache) {
         return cache.game ? cache.game->theory->own_sum_technique(cache) : nullptr;
       },
       Scope::sums, "the search stopped after {}"},
      {"nim-sum", make_nim_sum, Scope::sums},
      {"same game", make_same_game, Scope::sums},
      {"table", make_table, Scope::one_part, "the table reached {}, and shows no proved period"},
      {"labels", make_labels, Scope::sums_that_may_draw, "the search stopped after {}"},
      {"search", make_search, Scope::one_part, "the search stopped after {}"},
      {"pruned search", make_pruned_search, Scope::one_part, "", /*share=*/0.0625,
       /*share_if_vast=*/0.0625},
      {brute_force_technique, make_position_search, Scope::sums_that_may_draw,
       "the search stopped after {}"},
      {"enumeration", make_enumeration, Scope::one_part},
      {"automaton", make_automaton, Scope::one_part, "no pattern was proved in {}",
       /*share=*/0.5, /*share_if_vast=*/32, /*can_guess=*/true},
      {"formula", make_formula, Scope::one_part, "no formula was found among {}",
       /*share=*/4, /*share_if_vast=*/256, /*can_guess=*/true},
      {"quotient", make_quotient, Scope::sums, "the misère quotient reached {}, with no period",
       /*share=*/2, /*share_if_vast=*/2},
      {"lazy search", make_lazy_search, Scope::one_part, "", /*share=*/0.125, /*share_if_vast=*/8},
      {.name = "each position",
       .make = make_each_position,
       .scope = Scope::one_part,
       .report = "one by one, {} were answered",
       .is_for_selections = true},
      {.name = "digit walk",
       .make = make_digit_walk,
       .scope = Scope::one_part,
       .report = "no pattern was proved in {}",
       .share = 0.5,
       .share_if_vast = 128,
       .can_guess = true,
       .is_for_selections = true},
  };
  return rows;
}

}  // namespace nimber
