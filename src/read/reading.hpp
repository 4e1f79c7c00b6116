// The steps from a text to its positions, which are the same for every game:
//
//   input  = title* (header row* | list* | dot)    titles.cpp; or a template, template_reader.cpp
//   row    = label? cell (separator cell)*         rows.cpp
//   list   = label? item* line-end                 lists.cpp
//   item   = name? (field | open item* close)      where a line end is a mere gap
//   dot    = "digraph" name? "{" statement* "}"    dot.cpp
//
// columns.cpp chooses among the cells of a row, and among the keys of an object. What is chosen
// goes to the Gatherer, which hands heaps on at once, and other fields when their position is
// whole.
#pragma once

#include <array>
#include <set>

#include "read/input.hpp"
#include "read/list_parts.hpp"
#include "read/scanner.hpp"

namespace nimber {

/// The position under way, between a reader and the sink.
class Gatherer {
 public:
  Gatherer(Scanner& scanner, HeapSink& sink, Meter& meter)
      : scanner_(scanner), sink_(sink), meter_(meter), text_(meter) {}

  void begin(const GamePtr& game);
  /// Takes the field that is next in the scanner.
  void take_field();
  /// Takes the plain numbers that are next, up to `most`, by the fast path. Returns how many.
  std::size_t take_plain(Word most, bool across_lines);
  void add(const Natural& number);
  /// Adds the content of a cell or of a key: one number, a list in brackets, or a game's own text.
  void add_cell(std::string_view cell);
  void end_record();
  // The next three are for a rule on rows, bags or words. In other games a bracket does nothing.
  void add_bracket(bool opens);
  /// Adds a cell that holds words, or a whole list. There 1 200 is two numbers, and in `add_cell`
  /// one.
  void add_list_cell(std::string_view cell);
  void add_parts(const States& parts);
  /// Makes the position a bad one. Its first error is the one that is shown.
  void fail(const BadInput& error);
  /// Hands the position to the sink, or else its error.
  void end(const GamePtr& game);

  /// How many fields the position has so far. The end of a list is one too, so that () is seen.
  Word size() const { return size_; }
  bool has_failed() const { return failure_.has_value(); }
  /// How many positions have ended, good or bad.
  Word positions() const { return positions_; }
  /// The last field, if it was a number of up to 64 bits.
  std::optional<Word> last_number() const { return last_number_; }
  /// A position that goes as text. Throws OutOfBudget if there was no room for its text.
  Fields fields();
  /// Shows a note, unless one has been shown with the same words up to its first quote.
  void note_once(const std::string& note);

 private:
  /// Adds the gap to the text, unless it is 0, and then the piece.
  void append(std::string_view piece, char gap);
  void add_field(std::string_view field, std::optional<Word> number);
  void add_word(std::string_view text);
  void end_part();
  void flush();
  void set_fields(const Notation& notation);

  Scanner& scanner_;
  HeapSink& sink_;
  Meter& meter_;
  Word positions_ = 0;
  std::set<std::string> kinds_noted_;

  // The rest is about the position under way.
  Word size_ = 0;
  std::optional<Word> last_number_;
  std::optional<BadInput> failure_;
  // The sink is quickest when it gets many heaps at once, in whole vectors.
  alignas(64) std::array<Word, 512> heaps_{};
  std::size_t heaps_waiting_ = 0;
  PartBrackets brackets_;
  Buffer<char> text_;
  Word bytes_ = 0;           // This also counts the text that there was no room for.
  bool has_record_ = false;  // A field has come since the last end of a record.
  Shortfall shortfall_;
  Word first_line_ = 0;
  Word last_line_ = 0;
};

/// What the readers share.
struct Reading {
  Scanner& scanner;
  Gatherer& gatherer;
  HeapSink& sink;
  GamePtr game = {};  ///< It is null for a game's @FILE, which is no position.
  std::vector<std::string_view> columns = {};  ///< These are the items of --columns.
  bool by_lines = false;                       ///< Otherwise all the input is one position.

  const Form& form() const { return scanner.form(); }
  /// This ends a note on the columns. Those of a game's @FILE cannot be picked.
  std::string hint() const { return game ? ". --columns picks others" : ""; }
};

struct Header {
  char separator;
  /// There are no names if the first line is a row: one with a label, or one whose columns were
  /// picked by number.
  std::vector<std::string> names;
  Word line;

  /// Whether a line that looks like a comment has data, and a cell for each name: #two,5,6.
  bool is_filled_by(std::string_view comment, const Form& form) const;
};

/// How much a reader wants to know of the lines before the first position.
enum class Opening {
  titles,                  ///< Each line that begins with a word is skipped.
  titles_without_numbers,  ///< A record may begin with a word, so a line with a number is kept.
  header                   ///< The last title may be a header.
};

std::optional<Header> read_titles(const Reading& reading, Opening wanted);
/// These read to the end of the input. They end each position, unless all the input is one.
void read_rows(const Reading& reading, const Header& header);
void read_lists(const Reading& reading);
void read_dot(const Reading& reading);
/// Whether the line ahead opens a graph of edges in Graphviz's DOT language: "digraph G {".
bool opens_dot(Scanner& scanner);
/// Returns the number of positions, good or bad.
Word read_by_template(Scanner& scanner, std::string_view layout, const InputPlan& plan,
                      HeapSink& sink);

}  // namespace nimber
