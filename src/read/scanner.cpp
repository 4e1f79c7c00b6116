#include "read/scanner.hpp"

#include "core/numerals.hpp"
#include "games/catalogue.hpp"
#include "read/spellings.hpp"
#include "read/words.hpp"

namespace nimber {
namespace {

constexpr std::size_t longest_word = 4 * most_digits;
constexpr const char* not_plain_text =
    "this is not plain text: save it as UTF-8, or as UTF-16 with a byte-order mark";
constexpr std::string_view free_word_gaps = " \t,;\x1A";

bool is_plain_text(std::string_view text) {
  return !contains(text, std::string_view("\0", 1)) && !contains(text, "\uFFFD");
}

}  // namespace

std::size_t Scanner::read_plain(std::span<Word> numbers, bool across_lines) {
  if (line_ended_ && buffered().empty()) return 0;
  begin_line();
  const std::size_t count = Cursor::read_plain(numbers, across_lines);
  if (count == 0) return 0;
  number_ = numbers[count - 1];
  opened_line_ = line_of_number_ = line();
  after_number_ = true;
  return count;
}

Scanner::Token Scanner::ahead() {
  begin_line();
  while (true) {
    const int c = peek();
    const bool follows_number = std::exchange(after_number_, false);
    mark();
    if (c == no_more) return Token::end;
    if (is_line_end(c)) return Token::line_end;
    if (form_.list && is_list_field_ahead()) {
      opened_line_ = line();
      return Token::field;
    }
    if (c != ' ' && c != '\t' && std::exchange(opened_line_, line()) != line() &&
        skip_line_opening()) {
      continue;
    }
    if (c == '#' && !is_cell_ahead()) {
      skip_comment();
      continue;
    }
    if (!is_digit(static_cast<char>(c)) && name_size() != 0) return Token::name;
    if (!is_among(c, gaps)) {
      return is_among(c, opening_brackets)   ? Token::open
             : is_among(c, closing_brackets) ? Token::close
                                             : Token::field;
    }
    separator_ = follows_number && is_among(c, ", ") ? static_cast<char>(c) : '\0';
    if (c != ' ' || follows_number) last_gap_ = static_cast<char>(c);
    in_quotes_ = c == '"' ? !in_quotes_ : in_quotes_;
    take(1);
  }
}

Scanner::Token Scanner::next() {
  const Token token = ahead();
  if (token == Token::field) {
    const std::string_view text = take_field();
    try {
      if (text.size() >= longest_word) refuse("{} is past the limit of 10,000 digits", quote(text));
      if (!after_number_) number_ = is_file_ ? parse_saved_number(text) : parse_number(text);
    } catch (const BadInput& fault) {
      throw is_file_ ? error(fault.what()) : fault;
    }
    after_number_ = true;
  } else if (token == Token::name) {
    const std::string_view text = take(name_size());
    name_is_key_ = text.ends_with(":");
    name_ = cell_content(text.substr(0, text.size() - 1));
  } else if (token == Token::open || token == Token::close) {
    bracket_ = take(1)[0];
    depth_ = token == Token::open ? depth_ + 1 : depth_ - std::min<Word>(depth_, 1);
  } else {
    in_quotes_ = false;
    end_line();
  }
  separator_ = last_gap_ = 0;
  return token;
}

/// Whether a word is ahead, or the sign for no parts. Either may look like any other token.
bool Scanner::is_list_field_ahead() {
  constexpr std::size_t longest_label = 64;
  const int c = peek();
  if (c == '(' && glance(no_parts.size()) == no_parts) return true;
  if (!form_.is_on_words() || c == ' ' || c == '\t') return false;
  if (!is_file_) return c != '#' || form_.list->has_letter(c);
  return is_among(c, "\"'") ? depth_ == 0 || name_size() == 0
                            : opens_word(glance(longest_label), form_);
}

bool Scanner::skip_sign_for_no_parts() {
  return form_.list && peek() == '(' && glance(no_parts.size()) == no_parts &&
         !take(no_parts.size()).empty();
}

/// Whether the # ahead is a taken cell. In quotes it always is, and alone after a number it never
/// is.
bool Scanner::is_cell_ahead() {
  if (!form_.has_board() || in_quotes_) return form_.has_board();
  return begins_with_cells(glance(256)) && (line_of_number_ != line() || word() != "#");
}

bool Scanner::skip_line_opening() {
  if (!is_file_ || depth_ != 0) return false;
  std::size_t digits = 0;
  while (digits < 20 && is_digit(static_cast<char>(peek(digits)))) ++digits;
  if (digits != 0 && peek(digits) != ')') return false;  // the line may not have come yet
  const std::string_view text = rest_of_line();
  const std::string label = lower_case(text.substr(0, label_size(text)));
  if (form_.has_edges && (label.starts_with("vertex") || label.starts_with("node"))) {
    throw error("a list of a vertex's neighbours is not read: write each edge, as in 1-2 1-3");
  }
  const std::size_t size = is_ruling(text)  ? text.size()
                           : !label.empty() ? label.size()
                                            : declaration_size(text);
  return name_size() == 0 && !take(size).empty();
}

/// A spreadsheet's failed formula looks like a comment, and would hide the rest of its row.
void Scanner::skip_comment() {
  const std::size_t size = failed_formula_size(last_gap_, rest_of_line());
  if (size == 0) return skip_line();
  throw error(
      fmt::format("{} is a spreadsheet's error: put a number in that cell", quote(take(size))));
}

bool Scanner::ends_word(int c) {
  return c == no_more || is_among(c, gaps) || is_among(c, "([{}])\r\n=");
}

std::string_view Scanner::word() {
  const bool is_picture = form_.has_board() && is_among(peek(), board_characters);
  std::size_t size = 1;
  for (; size < longest_word; ++size) {
    const int c = peek(size);
    if (is_digit(static_cast<char>(c))) continue;
    const bool groups_digits =
        c == '\'' && is_digit(buffered()[size - 1]) && is_digit(static_cast<char>(peek(size + 1)));
    if (!groups_digits && (ends_word(c) || (c == '#' && !is_picture))) break;
  }
  return buffered().substr(0, size);
}

bool Scanner::has_free_word(bool across_lines) {
  after_number_ = in_quotes_ = false;
  separator_ = last_gap_ = 0;
  for (begin_line(); is_among(peek(), free_word_gaps) || is_line_end(peek()); begin_line()) {
    if (is_line_end(peek()) && !across_lines) return false;
    is_line_end(peek()) ? void(end_line()) : void(take(1));
  }
  mark();
  return peek() != no_more;
}

std::string_view Scanner::free_word() {
  bool is_quoted = false;
  std::size_t size = 0;
  for (int c = peek(); c != no_more && !is_line_end(c); c = peek(++size)) {
    if (!is_quoted && is_among(c, free_word_gaps)) break;
    if (size == reach) throw error("a word may have 1,000,000 letters, which is the limit");
    is_quoted = is_quoted != (c == '"');
  }
  return buffered().substr(0, size);
}

std::string_view Scanner::take_free_word() {
  opened_line_ = line();
  std::string_view word = take(free_word().size());
  if (word.size() > 1 && word.front() == '"' && word.back() == '"') {
    word = word.substr(1, word.size() - 2);
  }
  if (contains(word, "\"")) {
    throw error(fmt::format(
        "{} is not one word: write each bare or wholly in quotes, with no brackets around them",
        quote(word)));
  }
  if (!is_plain_text(word)) throw error(not_plain_text);
  return word;
}

/// With both its quotes. 0 if the line does not close it.
std::size_t Scanner::quoted_size() {
  for (std::size_t size = 1; size < longest_word; size += peek(size) == '\\' ? 2 : 1) {
    if (peek(size) == peek()) return size + 1;
    if (peek(size) == no_more || is_line_end(peek(size))) break;
  }
  return 0;
}

std::size_t Scanner::name_size() {
  const bool quoted = !in_quotes_ && is_among(peek(), "\"'");
  if (!quoted && !begins_word(buffered())) return 0;
  std::size_t size = quoted ? quoted_size() : word().size();
  // A rule's own name is no label, as "k:" would be otherwise.
  if (!quoted && word().ends_with(':') && has_item(form_.names, word().substr(0, size - 1))) {
    return size;
  }
  while (size != 0 && size < longest_word && is_among(peek(size), " \t")) ++size;
  return size != 0 && peek(size) == (quoted ? ':' : '=') ? size + 1 : 0;
}

void Scanner::skip_field() {
  if (form_.is_on_words()) {
    take_word_text(*this, *form_.list, WordPlace::file);
    return;
  }
  const std::string_view line = in_quotes_ && last_gap_ == '"' ? rest_of_line() : "";
  take(contains(line, "\"") ? line.find('"') : word().size());
  separator_ = last_gap_ = 0;
}

std::string Scanner::take_value(std::size_t most) {
  std::string value;
  for (Word depth = 0; peek() != no_more && (depth != 0 || !is_among(peek(), closing_brackets));) {
    const int c = peek();
    const bool is_gap = is_among(c, " \t,:\r\n");
    depth += is_among(c, opening_brackets) ? 1 : is_among(c, closing_brackets) ? -1 : 0;
    const std::size_t size = is_among(c, "\"'") ? std::max<std::size_t>(quoted_size(), 1)
                             : is_gap || is_among(c, "([{}])") ? 1
                                                               : word().size();
    if (value.size() < most && (depth != 0 || !is_gap)) value += buffered().substr(0, size);
    is_line_end(c) ? void((end_line(), begin_line())) : void(take(size));
    if (depth == 0 && !is_gap) break;
  }
  opened_line_ = line();
  return value;
}

std::string_view Scanner::take_field() {
  const char separator = std::exchange(separator_, 0);
  if (std::exchange(last_gap_, 0) == '"' && is_file_ && in_quotes_ && !form_.has_edges) {
    std::size_t size = 0;
    while (size < longest_word && is_among(peek(size), "0123456789,")) ++size;
    if (peek(size) == '"' && is_grouped(buffered().substr(0, size), ',')) {
      std::erase(ungrouped_ = take(size), ',');
      return ungrouped_;
    }
  }
  const std::string_view text = take(word().size());
  if (is_digit(text[0])) line_of_number_ = line();
  try {
    // A vertex is a name, which may well be written as 007.
    if (separator != 0 && !form_.has_edges) refuse_if_grouped(number_, separator, text);
    const std::optional<Word> plain = plain_number(text);
    after_number_ = plain.has_value();
    if (plain) {
      number_ = *plain;
    } else if (!is_plain_text(text)) {
      throw BadInput(not_plain_text);
    } else if (is_file_ && begins_word(text) && is_game_name(text)) {
      refuse("{} is a game, but input holds positions alone: name the game on the command line",
             quote(text));
    }
  } catch (const BadInput& fault) {
    throw is_file_ ? error(fault.what()) : fault;
  }
  return text;
}

}  // namespace nimber
