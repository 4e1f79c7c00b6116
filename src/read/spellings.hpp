// The small forms that people and spreadsheets write in files. Each looks at a piece of one line.
#pragma once

#include "model/fields.hpp"

namespace nimber {

inline constexpr std::size_t most_position_bytes = 1 << 26;

inline constexpr std::string_view gaps = " \t\v\f\x1A,;|\"'";  // 0x1A ends files from DOS
inline constexpr std::string_view cell_separators = "\t;|,";
/// These are `board_letters` in either letter case.
inline constexpr std::string_view board_characters = ".xX#/";
inline constexpr std::string_view opening_brackets = "([{";
inline constexpr std::string_view closing_brackets = ")]}";

inline bool is_among(int c, std::string_view set) {
  return c >= 0 && has_item(set, static_cast<char>(c));
}
inline bool is_word_part(char c) { return is_letter(c) || (c & 0x80) != 0; }
bool begins_word(std::string_view text);
/// Whether the word is one of these, in any letter case.
bool is_listed(std::string_view word, std::initializer_list<std::string_view> words);

/// The size of a label that opens the text: 1), (A), Game 1: or Case #1:. 0 if there is none.
std::size_t label_size(std::string_view text);
/// The size of what stands before the name, in a line from a task or a program: "Input: " in
/// `Input: piles = [3,4]`, and "int[] " in `int[] piles = {3,4};`. 0 if the line is no such thing.
std::size_t declaration_size(std::string_view line);
/// A line of dashes, as under the header of a table, or the fence around a pasted one.
bool is_ruling(std::string_view line);
bool begins_with_date(std::string_view text);
/// The size of the spreadsheet's error, such as #N/A, that this text after `before` begins with.
std::size_t failed_formula_size(char before, std::string_view text);
/// Whether a cell holds words or a date, rather than something that was meant as a number.
bool is_words(std::string_view cell);
/// NA, null and the like.
bool means_missing(std::string_view cell);
inline std::string_view before_comment(std::string_view text) {
  return text.substr(0, text.find(" #"));
}
/// Whether a cell looks like a part of a position: a number, a list, 4x5, 1-2 or a picture.
bool is_data(std::string_view cell, const Form& form);
/// The same, but a heap must have no letter, so that it cannot be a name such as 1a.
inline bool is_value(std::string_view cell, const Form& form) {
  return is_data(cell, form) && !(form.holds_numbers && any_of(before_comment(cell), is_letter));
}

/// Whether this text, which begins with #, goes on as the cells of a board: "#.." or "# . .".
bool begins_with_cells(std::string_view text);
/// Whether this text is a comment. Where a line is a whole board, so are "####" and "# x".
bool is_comment(std::string_view text, const Form& form, bool by_lines);

/// 1,234 or 12,345,678, with `mark` between the groups.
bool is_grouped(std::string_view text, char mark);
/// Reads a cell as one number, even 1,200 or 1 200 or 6,0.
Natural number_in_cell(std::string_view cell);
/// Refuses three digits that begin with 0 after a number and `separator`, as in 1,000.
void refuse_if_grouped(const Natural& before, char separator, std::string_view word);

/// The first of the separators that parts the line into cells, or else a space.
char separator_of(std::string_view line);
/// The size of the cell that opens a row. npos if its quote does not close.
std::size_t cell_size(std::string_view row, char separator);
/// Without its quotes and spaces.
std::string_view cell_content(std::string_view cell);
/// The contents of a line's cells. A space as `separator` stands for any blanks.
std::vector<std::string_view> cells_of(std::string_view line, char separator);

}  // namespace nimber
