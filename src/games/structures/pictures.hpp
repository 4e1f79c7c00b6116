// Boards and coins as people write them: by a size, by numbers, or as a picture in letters.
#pragma once

#include "model/fields.hpp"
#include "model/state.hpp"

namespace nimber {

/// Reads rows and columns from 4x5 or 4 x 5. There are none if no x follows a number. `forms` tells
/// the user the ways to write a position of the game, should the size be followed by something
/// else.
std::optional<std::pair<Natural, Natural>> board_size(std::span<const std::string_view> fields,
                                                      std::string_view forms);

/// Reads numbers, which may be as long as 10^9999, and adds to `room` what it takes to work on
/// them.
State read_numbers(const Fields& fields, Charge& room, Meter& meter);

/// Gives a picture in lower case, with / after each row. A record is a row, with or without gaps
/// between its cells. If there is only one record, it may hold all the rows: ..x ... or ..x/...
std::string read_picture(const Fields& fields, Meter& meter);

}  // namespace nimber
