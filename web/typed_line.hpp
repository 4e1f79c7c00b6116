// One line that is typed into the page, read as a shell and the command line would read it.
#pragma once

#include "api/views.hpp"

namespace nimber::web {

inline bool is_quote(char c) { return c == '\'' || c == '"'; }
/// Whether the text begins with an option. A rule has none in it, but may well have n --1.
bool opens_with_an_option(std::string_view text);
/// The line without any number such as "1)", prompt, "nimber" or "solve" before its position.
std::string_view without_program(std::string_view line);

struct TypedLine {
  TypedLine(std::string_view text, bool misere);

  /// The arguments, for a request that needs heaps too.
  const Arguments& with_heaps() const;
  /// Puts a position that was read from this command's input in the place of its words.
  void take_position(std::string position);

  Arguments arguments;
  Budget budget;

 private:
  bool has_bare_rule_ = false;
};

}  // namespace nimber::web
