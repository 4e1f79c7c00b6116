// --start 'n -> (n,n-1)' makes a game whose states are those of its head. They have no moves of
// their own. Each stands for a position in the real game, and the planner answers that in its
// place.
#pragma once

#include <nimber/context.hpp>

#include "model/sum.hpp"
#include "rule/compiler.hpp"

namespace nimber {

/// Gives the game itself if the text of the start is empty.
GamePtr with_start(GamePtr game, std::string_view text, const Bindings& names);

/// A formula speaks of one state. So where several heaps are chosen, this gives the game whose
/// state is the list A of those heaps. Any other game stays as it is.
GamePtr as_list_game(const GamePtr& game, const StateChoice& states);

/// What a start or a template must give, for a game whose positions have this form.
rule::Target target_of(const Form& form);

/// The parts that a program gives at a state. It must give one result, with no negative number.
/// `what` names the program in an error.
States only_result(const rule::Program& program, Numbers state, const char* what, Meter& meter);

/// Gives up at once if the heaps of a result could not all be written out. The program comes from
/// `rule::describing_runs`.
void check_room_for_runs(const rule::Program& program_of_runs, Numbers state, Meter& meter);

}  // namespace nimber
