// What is typed into the page, read as a shell and the command line would read it.
#pragma once

#include "api/views.hpp"

namespace nimber::web {

/// The lines that hold something. A line goes on while a quote or a brace is open.
std::vector<std::string> positions_in(std::string_view text);

struct TypedLine {
  TypedLine(std::string_view text, bool misere);

  /// The arguments, for a request that needs heaps too.
  const Arguments& with_heaps() const;

  Arguments arguments;
  Budget budget;

 private:
  bool has_bare_rule_ = false;
};

}  // namespace nimber::web
