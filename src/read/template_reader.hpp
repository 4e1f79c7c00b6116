// Follows a layout template through the input.
#pragma once

#include "read/input.hpp"
#include "read/layout.hpp"
#include "read/scanner.hpp"

namespace nimber {

/// Returns the number of positions, good or bad.
Word read_by_template(Scanner& scanner, const Layout& layout, const InputPlan& plan,
                      HeapSink& sink);

/// Ends a position in the game that `find_game` gives. A bad one is reported with its line.
template <class FindGame>
void end_position(HeapSink& sink, Word line, FindGame find_game) {
  try {
    sink.end(find_game());
  } catch (const Error& error) {
    if (error.kind != Error::Kind::input) throw;
    sink.fail(error_at(line, 1, error.what()));
  }
}

}  // namespace nimber
