#include "read/spellings.hpp"

#include "core/numerals.hpp"

namespace nimber {
namespace {

std::size_t past(std::string_view text, std::size_t at, auto test) {
  while (at < text.size() && test(text[at])) ++at;
  return at;
}

}  // namespace

bool is_listed(std::string_view word, std::initializer_list<std::string_view> words) {
  return any_of(words, [&](std::string_view listed) {
    return listed.size() == word.size() && listed == lower_case(word);
  });
}

bool begins_word(std::string_view text) {
  return !text.empty() && (is_word_part(text[0]) || text[0] == '_');
}

std::size_t label_size(std::string_view text) {
  const auto has = [&](std::size_t at, char c) { return at < text.size() && text[at] == c; };
  if (const std::size_t digits = past(text, 0, is_digit); digits != 0) {
    return has(digits, ')') ? digits + 1 : 0;
  }
  if (has(0, '(') && has(2, ')') && is_letter(text[1])) return 3;
  const std::size_t word = past(text, 0, is_word_part);
  if (word == 1 && (has(1, ')') || has(1, ':'))) return 2;
  const std::size_t number =
      past(text, word, [](char c) { return c == ' ' || c == '#' || c == '_'; });
  const std::size_t end = past(text, number, is_digit);
  return word != 0 && end != number && has(end, ':') ? end + 1 : 0;
}

std::size_t declaration_size(std::string_view line) {
  constexpr std::size_t longest_declaration = 80;
  constexpr std::size_t most_words = 5;  // as in: static const unsigned long long
  const std::size_t equals = line.substr(0, longest_declaration).find('=');
  if (equals == line.npos || !is_letter(line[0])) return 0;
  const std::size_t name = trimmed(line.substr(0, equals)).find_last_of(" \t:]>&*") + 1;
  const std::string_view type = trimmed(line.substr(0, name));
  if (!is_name(trimmed(line.substr(name, equals - name)))) return 0;
  if (lower_case(type) == "input:") return name;
  const auto is_of_a_type = [](std::string_view word) {
    return !word.empty() && !is_digit(word[0]) && !word.ends_with(':') &&
           all_of(word, [](char c) { return is_name_part(c) || is_among(c, ":<>[]&*"); });
  };
  const auto words = split(type, ' ');
  const std::string_view value = trimmed(line.substr(equals + 1, longest_declaration));
  const bool is_list = value.starts_with('{') || value.starts_with('[');
  return is_list && words.size() <= most_words && all_of(words, is_of_a_type) ? name : 0;
}

bool is_ruling(std::string_view line) {
  if (line.starts_with("```")) return true;
  return line.find_first_not_of("-=+|:,; \t") == line.npos &&
         (contains(line, "--") || contains(line, "==") ||
          (contains(line, "-") && contains(line, "|")));
}

bool begins_with_date(std::string_view text) {
  const std::size_t first = past(text, 0, is_digit);
  if (first == 0 || first > 4 || first == text.size() || !is_among(text[first], "-/.")) {
    return false;
  }
  const std::size_t second = past(text, first + 1, is_digit);
  const std::size_t size = second - first - 1;
  if (size == 0 || size > 2 || second == text.size() || text[second] != text[first]) return false;
  const std::size_t third = past(text, second + 1, is_digit) - second - 1;
  return first == 4 ? third == 1 || third == 2 : first <= 2 && (third == 2 || third == 4);
}

std::size_t failed_formula_size(char before, std::string_view text) {
  for (const std::string_view fault :
       {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#WERT!",
        "#BEZUG!", "#ZAHL!", "#VALEUR!"}) {
    if (text.starts_with(fault)) return fault.size();
  }
  std::size_t size = past(text, 1, [](char c) {
    return (c >= '/' && c <= '9') || (c >= 'A' && c <= 'Z') || c == '_' || c == '#' ||
           (c & 0x80) != 0;
  });
  if (!text.starts_with("#") || size == 1 || is_digit(text[1])) return 0;
  const bool exclaims = size < text.size() && is_among(text[size], "!?");
  size += exclaims ? 1 : 0;
  const bool opens = is_among(before, ",;\t");
  const bool closes = size < text.size() && is_among(text[size], ",;\t");
  return (exclaims ? opens || closes : opens && closes) ? size : 0;
}

bool is_words(std::string_view cell) {
  const std::size_t letter = find_if(cell, is_word_part) - cell.begin();
  const bool has_number_first =
      cell.find_first_of("0123456789") < letter && !is_among(cell[0], "\x1B<");
  return begins_with_date(cell) ||
         (letter < cell.size() && !has_number_first && cell[0] != '#' && !means_missing(cell));
}

bool means_missing(std::string_view cell) {
  return is_listed(cell, {"na", "nan", "n/a", "null", "none", "inf", "infinity"});
}

bool is_data(std::string_view cell, const Form& form) {
  cell = before_comment(cell);
  if (form.list && (form.is_on_words() ? cell.empty() : cell.starts_with("("))) return true;
  const bool is_number = !cell.empty() && (is_digit(cell[0]) || cell[0] == '[') &&
                         !begins_with_date(cell) && count_if(cell, is_letter) <= 1;
  return is_number || means_missing(cell) || form.is_picture(cell);
}

bool begins_with_cells(std::string_view text) {
  const auto is_in_word = [](char c) { return !is_among(c, gaps) && !is_among(c, "([{}])"); };
  const std::size_t first = past(text, 0, is_in_word);
  // A lone # before a longer word is a comment, as in "# ..x/...", and any later # may begin one.
  for (std::size_t at = 0; at < text.size() && (at == 0 || text[at] != '#');) {
    const std::string_view word = text.substr(at, past(text, at, is_in_word) - at);
    if (word.find_first_not_of(board_characters) != word.npos || (first == 1 && word.size() > 1)) {
      return false;
    }
    if (!is_all_hashes(text.substr(0, first))) return true;
    at += word.size() + 1;
  }
  return true;
}

bool is_comment(std::string_view text, const Form& form, bool by_lines) {
  if (!text.starts_with("#") || failed_formula_size(0, text) != 0) return false;
  if (form.is_on_words()) return !form.list->has_letter('#');
  const bool lacks_free_cell =
      is_all_hashes(text.substr(0, text.find(' '))) && !contains(text, ".");
  return !form.has_board() || !begins_with_cells(text) || (by_lines && lacks_free_cell);
}

bool is_grouped(std::string_view text, char mark) {
  if (text.size() < 5 || text[text.size() - 4] != mark) return false;
  const auto groups = split(text, mark);
  return groups[0].size() <= 3 && all_of(groups, is_digits) &&
         std::all_of(groups.begin() + 1, groups.end(),
                     [](std::string_view group) { return group.size() == 3; });
}

Natural number_in_cell(std::string_view cell) {
  std::string text(cell);
  for (const char mark : {',', ' '}) {
    if (is_grouped(text, mark)) std::erase(text, mark);
  }
  if (contains(text, " ") && is_digit(text[0])) {
    refuse("{} is not one number: give each heap a cell of its own", quote(cell));
  }
  if (std::count(text.begin(), text.end(), ',') == 1) {
    text[text.find(',')] = '.';  // It is a decimal comma.
  }
  return parse_saved_number(text);
}

void refuse_if_grouped(const Natural& before, char separator, std::string_view word) {
  if (word.size() < 3 || word[0] != '0' || !is_digits(word.substr(0, 3)) ||
      (word.size() != 3 && word[3] != '.')) {
    return;
  }
  refuse(
      "'{0}{1}{2}' looks like grouped digits: write one heap as {0}{2} or {0}_{2}, and two heaps "
      "without the leading 0",
      brief(before), separator, word.substr(0, 3));
}

char separator_of(std::string_view line) {
  for (const char separator : cell_separators) {
    if (cells_of(line, separator).size() > 1) return separator;
  }
  return ' ';
}

std::size_t cell_size(std::string_view row, char separator) {
  std::size_t at = past(row, 0, [](char c) { return c == ' '; });
  for (; at < row.size() && row[at] == '"'; ++at) {  // a doubled quote closes and opens again
    at = row.find('"', at + 1);
    if (at == row.npos) return at;
  }
  return past(row, at, [=](char c) { return c != separator && (separator != ' ' || c != '\t'); });
}

std::string_view cell_content(std::string_view cell) {
  cell = trimmed(cell);
  const bool quoted = cell.size() >= 2 && is_among(cell[0], "\"'") && cell.back() == cell[0];
  return quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
}

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  if (separator == '|' && trimmed(line).starts_with("|")) line = trimmed(line).substr(1);
  std::vector<std::string_view> cells;
  while (!(separator == ' ' ? line = trimmed(line) : line).empty()) {
    const std::size_t size = std::min(cell_size(line, separator), line.size());
    cells.push_back(cell_content(line.substr(0, size)));
    line.remove_prefix(std::min(size + 1, line.size()));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

}  // namespace nimber
