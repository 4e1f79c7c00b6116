// Positions as they are typed: [GAME] HEAP... [+ GAME HEAP...]...
#pragma once

#include "model/sum.hpp"
#include "rule/bindings.hpp"

namespace nimber {

struct TermText {
  std::string game;  ///< empty if none was named
  std::string heaps;
};

/// There is at least one term.
using PositionText = std::vector<TermText>;

/// The way to the files that a command line names, as in @FILE and graph:@FILE.
struct Files {
  /// Gives a file's bytes. Without it, a word that names a file is refused.
  std::function<std::string(const std::string& path)> read = nullptr;
  Note note = show_nothing;
  Budget budget = {};
};

using ReadText = std::string(std::string_view bytes, const Note& note, Meter& meter);
/// Gives what `read` makes of a file. Its notes and errors name that file.
std::string read_named_file(const std::string& path, ReadText* read, const Files& files);

/// `arguments` are the words of a command line, or one whole string.
PositionText split_position(const std::vector<std::string>& arguments, const Files& files = {});

/// Whether the argument is a rule without braces, so that all of it is that rule.
bool is_bare_rule(std::string_view argument);

/// Whether it is a game at most, so that the heaps must come from elsewhere.
bool lacks_heaps(const PositionText& text);

Sum read_position(const PositionText& text, const Bindings& names = {}, Budget budget = no_limits(),
                  const Note& note = show_nothing);

/// The words of the arguments, where a rule is one word and a file stands for its rule.
std::vector<std::string> game_words(const std::vector<std::string>& arguments,
                                    const Files& files = {});

}  // namespace nimber
