#include "read/words.hpp"

#include <nlohmann/json.hpp>

#include "read/spellings.hpp"

namespace nimber {
namespace {

bool ends_bare_word(int c, const StateKind& kind, WordPlace place) {
  if (c == Cursor::no_more || is_among(c, " \t\r\n")) return true;
  return place != WordPlace::typed && is_among(c, ",;|)]}\x1A") && !kind.has_letter(c);
}

std::string unescaped(const std::string& text) {
  const auto json = nlohmann::ordered_json::parse('"' + text + '"', nullptr, false);
  if (!json.is_string()) {
    refuse("{} has a backslash that is no escape of JSON: double it", quote(text));
  }
  return plain_text(json.get_ref<const std::string&>());
}

}  // namespace

bool is_all_words(std::string_view line, const Form& form) {
  const auto fits = [&](char32_t c) {
    return c == ' ' || c == '\t' || c == '"' || form.list->has_letter(c);
  };
  return form.is_on_words() && !trimmed(line).empty() && all_of(code_points(line), fits);
}

bool opens_word(std::string_view text, const Form& form) {
  constexpr std::size_t longest_character = 4;
  if (!form.is_on_words() || text.empty() || is_space(text[0])) return false;
  if (!is_name_part(text[0])) {
    const std::u32string first = code_points(text.substr(0, longest_character));
    return !first.empty() && form.list->has_letter(first[0]);
  }
  // A name or a label may begin with a letter of the game too, so then the whole word must fit.
  const auto ends = [&](unsigned char c) { return ends_bare_word(c, *form.list, WordPlace::file); };
  const std::size_t size = find_if(text, ends) - text.begin();
  return text.substr(size, 1) != ")" && is_all_words(text.substr(0, size), form);
}

std::string take_word_text(Cursor& cursor, const StateKind& kind, WordPlace place) {
  const int closing_quote = is_among(cursor.peek(), "\"'") ? cursor.take(1)[0] : 0;
  const auto is_at_end = [&](int c) {
    if (closing_quote == 0) return ends_bare_word(c, kind, place);
    return c == closing_quote || c == Cursor::no_more || is_line_end(c);
  };
  std::string text;
  while (!is_at_end(cursor.peek())) {
    // A plain Error ends the input, where a BadInput would have the rest of the word read anew.
    if (text.size() == most_position_bytes) {
      throw Error(cursor.error("a word may have 64 MB of text, which is the limit").what());
    }
    text += cursor.take(1);
  }
  if (closing_quote == 0) {
    if (place == WordPlace::json && is_listed(text, {"null", "none", "true", "false"})) {
      refuse("{} stands for no word: put a word in quotes in its place", quote(text));
    }
    return text;
  }
  if (cursor.peek() != closing_quote) refuse("a quote never closes: close it");
  cursor.take(1);
  return place == WordPlace::json && contains(text, "\\") ? unescaped(text) : text;
}

std::u32string letters_of(std::string_view text, const StateKind& kind) {
  std::u32string codes = code_points(text);
  for (std::size_t place = 0; place < codes.size(); ++place) {
    kind.check_letter(Word{codes[place]}, place);
  }
  return codes;
}

std::vector<std::string_view> words_in_cell(std::string_view cell, const Form& form) {
  if (cell.starts_with('[') && cell.ends_with(']') && !opens_word(cell, form)) {
    return cells_of(cell.substr(1, cell.size() - 2), ',');
  }
  // A cell has lost its quotes, so blanks part its words only if they are no letter.
  if (cell.empty() || form.list->has_letter(' ')) return {cell};
  return cells_of(cell, ' ');
}

}  // namespace nimber
