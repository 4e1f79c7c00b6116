// A table in each of its formats, written row by row.
#pragma once

#include "solve/solver.hpp"

namespace nimber {

struct RowFilter {
  std::function<bool(const Row&, Meter&)> keeps;
  bool needs_value;
  bool needs_length;
  std::optional<PositionExpression> condition = {};  ///< What `keeps` tests, if it is a condition.
};

struct TablePlan {
  GamePtr game;
  std::vector<Range> ranges;
  TableOptions options;  ///< the format decides whether values are needed
  std::string format;
  std::optional<RowFilter> filter = {};
  std::vector<std::string> letters = {"W", "L", "D"};  ///< for a win, a loss and a draw in outcomes
  std::optional<Cycle> cycle = {};  ///< `write_table` finds it, for a table that people read

  bool may_draw() const {
    return Convention::of_options(options.play, options.draws).may_draw(*game);
  }
};

/// The format that a file's name asks for.
std::string format_for_file(std::string_view path);

/// Refuses a format that does not exist, or that cannot show what is asked for.
void check_plan(const TablePlan& plan);

/// Appends to `text`, and calls `drain` whenever it has grown long. If the budget ends, the rows so
/// far are finished off before the error is thrown.
void write_table(Solver& solver, TablePlan plan, std::string& text,
                 const std::function<void()>& drain);

}  // namespace nimber
