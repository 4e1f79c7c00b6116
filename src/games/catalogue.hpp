// The built-in games by name, and the way from any game's text to its rules.
#pragma once

#include "games/builtin.hpp"

namespace nimber {

struct CatalogueRow {
  std::string_view usage;    ///< the name, then a colon and the form of its setting if it needs one
  std::string_view example;  ///< a position
  std::string_view reach;    ///< how large a heap may be
  Maker* make;
  std::string_view rule = {};  ///< The moves in words, unless the game's own file gives them.
  // The next two are for a game that is a take-and-break code, as Kayles is "0.77".
  std::string_view code = {};
  std::string_view title = {};

  std::string_view name() const { return usage.substr(0, usage.find_first_of(":[")); }
  std::string_view example_game() const { return example.substr(0, example.find(' ')); }
  std::string rule_in_words() const;
};

std::span<const CatalogueRow> catalogue();
std::vector<std::string> game_names();

/// Whether this word was meant as a built-in game.
bool is_game_name(std::string_view word);

/// The built-in game that this word names, with the setting of its example. Any other word gets
/// Nim. So the positions of the result have the same form as those of the word's own game.
GamePtr example_of(std::string_view word);

/// Whether the text has a rule's arrow. An arrow after a number is an edge: 1->2.
bool is_rule(std::string_view text);

struct Titled {
  std::string_view name;
  std::size_t size;  ///< of the title
};
/// The game whose title, such as "Dawson's Chess", the text begins with.
std::optional<Titled> opening_title(std::string_view text);

/// Reads a built-in game, a code, or a rule with or without its braces.
GamePtr read_game(std::string_view text, const Bindings& names, Meter& meter);
/// The same with no limit on time or memory.
GamePtr read_game(std::string_view text, const Bindings& names = {});

}  // namespace nimber
