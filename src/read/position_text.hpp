// Positions as they are typed: [GAME] HEAP... [+ GAME HEAP...]...
#pragma once

#include "model/sum.hpp"
#include "read/typed_words.hpp"
#include "rule/bindings.hpp"

namespace nimber {

struct TermText {
  std::string game = {};  ///< empty if none was named
  std::string heaps = {};
  std::string start = {};  ///< the rule of --start, if there is one
};

/// There is at least one term.
using PositionText = std::vector<TermText>;

/// `arguments` are the words of a command line, or one whole string.
PositionText split_position(const std::vector<std::string>& arguments, const Files& files = {},
                            const std::string& start = "");

/// Whether it is a game at most, so that the heaps must come from elsewhere.
bool lacks_heaps(const PositionText& text);

/// For `defers_start`, see `started`.
Sum read_position(const PositionText& text, const Bindings& names = {}, Budget budget = no_limits(),
                  const Note& note = show_nothing, bool defers_start = false);

}  // namespace nimber
