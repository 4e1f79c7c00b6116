// The words of a rule on words, as they are typed and saved. A letter may be any sign that other
// games use as a bracket, a comment or a separator, so the readers ask here first.
#pragma once

#include "model/fields.hpp"
#include "read/cursor.hpp"

namespace nimber {

/// Whether the text begins with a word of the game, rather than with a comment, a label or a
/// bracket.
bool opens_word(std::string_view text, const Form& form);
/// Whether a line has nothing but words of the game, with or without quotes.
bool is_all_words(std::string_view line, const Form& form);

/// Where a word stands.
enum class WordPlace {
  typed,  ///< Only a blank ends it.
  file,   ///< So does a separator or a closing bracket, unless that is a letter.
  json    ///< It stands in brackets in a file, so in quotes it may have escapes such as \u00e9.
};

/// Takes the word ahead, with any quotes, and gives its text. A foreign letter is left in it.
std::string take_word_text(Cursor& cursor, const StateKind& kind, WordPlace place);

/// The letters of a word's text. A foreign one is refused.
std::u32string letters_of(std::string_view text, const StateKind& kind);

/// The texts of the words in a cell: XO, or XO OX, or ["XO","OX"].
std::vector<std::string_view> words_in_cell(std::string_view cell, const Form& form);

}  // namespace nimber
