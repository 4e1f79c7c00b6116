// Subtraction games: a move takes one of a set of amounts from one heap.
#pragma once

#include "model/definition.hpp"

namespace nimber {

/// Each maker fills in what `about` leaves empty.

/// Any amount from `range`, by a closed form.
GamePtr make_range_game(About about, const Range& range);

/// `ranges` ascend and do not touch. With `all_but`, they are the amounts that may not be taken.
GamePtr make_set_game(About about, std::vector<Range> ranges, bool all_but);

/// "1,3..5".
std::string amounts_text(const std::vector<Range>& ranges);

/// `sets` are such names as "squares" and "primes". The amounts in `ranges` may be taken too.
GamePtr make_infinite_set_game(const std::string& name, const std::vector<std::string>& sets,
                               std::vector<Range> ranges);
std::vector<std::string> infinite_set_names();

}  // namespace nimber
