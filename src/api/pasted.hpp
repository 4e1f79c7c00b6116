// Text that is pasted into the page. It may mix command lines with lines as a file would have them.
#pragma once

#include "api/shell.hpp"

namespace nimber {

/// Whether the line is a command: it names a game, or it has a word where a game would stand.
bool opens_with_a_game(std::string_view line);
/// Whether the command has no position, and so would read its standard input.
bool takes_input(const Arguments& arguments, Shell& shell);

/// A position that was read, as text that reads back; or else what is wrong with it.
struct InputPosition {
  std::string text;
  std::optional<Error> fault = {};
};
/// Reads the text as that command's standard input. A board, edges or coins take all its lines.
std::vector<InputPosition> positions_in_input(std::string_view input, const Arguments& arguments,
                                              const Budget& budget, Shell& shell);

}  // namespace nimber
