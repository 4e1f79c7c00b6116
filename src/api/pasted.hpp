// Text that is pasted into the page. It may mix command lines with lines as a file would have them.
#pragma once

#include "api/shell.hpp"

namespace nimber {

/// Whether the line begins with a game, or with a word that is likely to be a mistyped one.
bool opens_with_a_game(std::string_view line);

/// What a command would read from its standard input. It reads nothing if it has a position.
enum class InputKind { nothing, words, other };
InputKind input_kind(const Arguments& arguments, Shell& shell);

/// A position that was read, as text that reads back; or else what is wrong with it.
struct InputPosition {
  std::string text;
  std::optional<Error> fault = {};
};
/// Reads the text as that command's standard input. If each line is a row of a board, or one edge,
/// they make one position together.
std::vector<InputPosition> positions_in_input(std::string_view input, const Arguments& arguments,
                                              const Budget& budget, Shell& shell);

}  // namespace nimber
