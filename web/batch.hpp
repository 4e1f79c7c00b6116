// The positions in the text of a field. A line that names a game is a command, as on the command
// line. All other lines go to the command line's reader of files: as the input of the command above
// them if that has no position of its own, and otherwise as Nim.
#pragma once

#include "typed_line.hpp"

namespace nimber::web {

struct BatchItem {
  std::string command;       ///< This is empty for Nim without options.
  InputPosition input = {};  ///< This is empty if the command has its own position.
};

/// There is at least one. The shell gets the reader's notes.
std::vector<BatchItem> batch_in(std::string_view text, Shell& shell);

}  // namespace nimber::web
