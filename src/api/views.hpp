// Results in pieces, for a shell that lays them out itself.
#pragma once

#include "api/pasted.hpp"

namespace nimber {

/// Refuses anything but one game. It shows any note on it.
Game game_of(const Arguments& arguments, Shell& shell);

/// A game's rule, and the general result if there is one.
std::string game_text(const Game& game, Play play);

struct GameView {
  std::string_view usage;
  std::string rule;
  std::string_view example;
  std::string_view table;  ///< the example's game, if it has a table
  std::string_view reach;
};
std::vector<GameView> catalogue_view();

/// A term as its text has it. That may be several terms, as each heap of Fibonacci Nim has its own
/// limit, which is a part of the game's name.
std::vector<Position> written_terms(const Position& position, std::size_t term);
/// The drawing of a term, from 0, if it has one.
std::optional<Sketch> sketch_of(const Position& position, std::size_t term);

struct AnswerView {
  std::string rules;
  std::string verdict;
  std::string moves;
  std::vector<Step> steps;
  std::string json;
  Shortfall shortfall;
};
AnswerView answer_view(const Arguments& arguments, const Budget& budget, Shell& shell);

/// What there is of a table, and why the rest is missing.
struct TableView {
  std::string text;
  Shortfall shortfall;
};
/// The states of a table. Each number of a state has the same range.
struct TableExtent {
  Range sizes;
  Range lengths;  ///< These count only for rows, bags and words.
};
/// Where a plot cannot be drawn, its text is empty.
TableView table_view(const Game& game, const Arguments& arguments, const TableExtent& extent,
                     const std::string& format, const Budget& budget,
                     const std::function<void(const Row&)>& visit = nullptr);

/// Plots rows that are already known, of one or two numbers each.
std::string plot_of_rows(const std::string& title, const std::vector<std::string>& names,
                         const std::vector<Range>& ranges, Play play, const std::vector<Row>& rows);

/// The headings of the state's columns in a table.
std::vector<std::string> column_names(const Game& game);
StateKind state_kind_of(const Game& game);
/// What a formula calls the numbers of a state, and any list.
std::vector<std::string> formula_names(const Game& game);
/// Explains any words in the text that a newcomer may not know.
std::vector<std::string> definitions_in(std::string_view text);

/// Whether the game is a rule, and not built in.
bool is_a_rule(const Game& game);
bool can_prove(const Game& game);

struct PatternView {
  std::string text;
  bool is_settled;
};
/// For a game on single heaps, in normal play.
PatternView period_view(const Game& game, const Budget& budget);
/// As `prove` gives it, for any formula among the arguments.
PatternView proof_view(const Game& game, const Arguments& arguments, const Budget& budget);

struct FormulaView {
  FormulaReport report;
  Shortfall shortfall;
};
/// As `formula` gives it.
FormulaView formula_view(const Game& game, const Arguments& arguments, bool of_value,
                         const Budget& budget);

}  // namespace nimber
