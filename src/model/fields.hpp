// What passes between the readers of files and a game's notation. The notation gives the readers
// its Form. They take out titles, labels, comments and other columns, and hand back the Fields.
#pragma once

#include "core/buffer.hpp"
#include "core/text.hpp"
#include "model/state_kind.hpp"

namespace nimber {

/// Shows a line beside the results.
using Note = std::function<void(const std::string& text)>;

inline void show_nothing(const std::string& /*text*/) {}

inline constexpr std::string_view board_letters = ".x#/";

/// What a reader of files must know of the way in which a game's positions are written.
struct Form {
  /// Whether every field is a number, as on heaps, rows and bags.
  bool holds_numbers = true;
  /// How many numbers make one item: a heap, a pair, a rule's state, an edge or a coin.
  std::size_t item_size = 1;
  /// Whether a number's place gives it its meaning, so that none may be missing.
  bool is_ordered = false;
  bool has_edges = false;
  /// The letters of a picture, in lower case: "ht/" for coins.
  std::string_view letters = {};
  /// The names that a rule gives to the numbers of its state. Columns of these names are read.
  std::vector<std::string> names = {};
  /// This is set for a rule on rows, bags or words.
  std::optional<StateKind> list = {};

  bool is_on_words() const { return list && list->is_word(); }
  /// Whether a position is handed on as Fields. Heaps, and the letters of words, go as numbers.
  bool goes_as_text() const { return !holds_numbers && !list; }
  bool has_board() const { return letters == board_letters; }
  /// Whether most of the text is in the game's letters, so that it was meant as a picture or a
  /// word.
  bool is_picture(std::string_view text) const;
};

/// The text of one position on a board, edges or coins. Spaces, commas and quotes part its fields.
/// Line ends and brackets part its records, such as an edge or a row of a board.
struct Fields {
  /// A reader ends a record with the first of these, and counts a line with the second.
  static constexpr char record_end = '\r';
  static constexpr char next_line = '\v';

  std::string_view text;
  /// The line of the input on which the text begins, or 0 if it was typed.
  Word first_line = 0;
  /// Says how something doubtful was read. A batch shows it once, so any example is in quotes.
  Note note = show_nothing;

  bool is_typed() const { return first_line == 0; }
  bool is_one_record() const;
};

struct Record : std::span<const std::string_view> {
  Word line = 0;
};

/// Visits each record that has a field. An Error gets the record's line.
void each_record(const Fields& fields, Meter& meter, const std::function<void(Record)>& visit);

/// Whether a field is made of # alone. Outside a picture it is an empty comment.
inline bool is_all_hashes(std::string_view field) {
  return field.find_first_not_of('#') == field.npos;
}

/// The fields of all records, without those of # alone.
Buffer<std::string_view> all_fields(const Fields& fields, Meter& meter);

}  // namespace nimber
