#include "read/scanner.hpp"

#include <algorithm>
#include <cstring>

#include "core/numerals.hpp"
#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "read/plain_numbers.hpp"

namespace nimber {
namespace {

constexpr std::size_t longest_word = 4 * most_digits;
constexpr std::size_t chunk = 1 << 18;
constexpr std::size_t padding = window_bytes;                      // at both ends of the buffer
constexpr std::string_view separators = " \t\v\f\x1A,;()[]{}\"'";  // 0x1A ends files from DOS

bool is_line_end(int c) { return c == '\n' || c == '\r'; }
bool is_among(int c, std::string_view set) {
  return c >= 0 && set.find(static_cast<char>(c)) != set.npos;
}
bool begins_word(char c) { return is_letter(c) || c == '_' || (c & 0x80) != 0; }

bool has_assignment(std::string_view line) {
  line = line.substr(0, line.find('#'));
  const std::size_t equals = line.find('=');
  if (equals == line.npos || lower_case(line.substr(0, equals)).ends_with("sep")) {
    return false;  // Excel's
  }
  const std::string_view before = trimmed(line.substr(0, equals));
  return !before.empty() && (is_name_part(before.back()) || begins_word(before.back()));
}

/// 1,234 or 12,345,678.
bool is_grouped(std::string_view text) {
  const auto groups = split(text, ',');
  return groups.size() > 1 && groups[0].size() <= 3 &&
         std::all_of(groups.begin(), groups.end(), is_digits) &&
         std::all_of(groups.begin() + 1, groups.end(),
                     [](std::string_view group) { return group.size() == 3; });
}

/// 5.0 and 5.00 are 5, but 5.000 may be five thousand.
std::string_view without_zero_fraction(std::string_view word) {
  const std::size_t point = word.find('.');
  if (point == word.npos || !is_digits(word.substr(0, point))) return word;
  const std::string_view zeros = word.substr(point + 1);
  const bool plain =
      !zeros.empty() && zeros.size() != 3 && zeros.find_first_not_of('0') == zeros.npos;
  return plain ? word.substr(0, point) : word;
}

}  // namespace

Error error_at(Word line, Word column, std::string_view message) {
  Error error(fmt::format("line {}, column {}: {}", line, column, message));
  error.line = line;
  error.column = column;
  return error;
}

Scanner::Scanner(Source source, Note note)
    : source_(std::move(source)),
      note_(std::move(note)),
      buffer_(new char[longest_word + chunk + 3 * padding]),
      at_(buffer_.get() + padding),
      end_(at_) {
  std::fill_n(buffer_.get(), 2 * padding, 0);
  line_start_ = offset(at_);
}

Error Scanner::error(std::string_view message) const {
  return note_ ? error_at(line_, column_, message) : Error(std::string(message));
}

bool Scanner::refill() {
  passed_ = offset(at_) - padding;
  const std::size_t kept = end_ - at_;
  at_ = static_cast<char*>(std::memmove(buffer_.get() + padding, at_, kept));
  end_ = at_ + kept;
  const std::size_t added = source_.read(end_, chunk);
  end_ += added;
  std::fill_n(end_, padding, 0);
  return added != 0;
}

std::string_view Scanner::take(std::size_t size) {
  const std::string_view text(std::exchange(at_, at_ + size), size);
  line_start_ += size - character_count(text);
  return text;
}

void Scanner::begin_line() {
  ++line_;
  line_start_ = offset(at_);
  line_ended_ = after_number_ = opened_bracket_ = closed_bracket_ = false;
}

std::size_t Scanner::read_plain(std::span<Word> numbers, bool across_lines) {
  if (line_ended_ && !after_return_) begin_line();
  if (in_header_ || line_ended_) return 0;
  // It stops just after a number, so that the tolerant path sees the separator that follows.
  const PlainNumbers plain = read_plain_numbers(at_, numbers, across_lines);
  if (plain.count == 0) return 0;
  const std::string_view text(std::exchange(at_, at_ + plain.bytes), plain.bytes);
  if (const std::size_t feed = plain.crossed ? text.rfind('\n') : text.npos; feed != text.npos) {
    std::uint32_t feeds = 0;  // narrow, so that the compiler counts many at once
    for (const char c : text) feeds += c == '\n' ? 1 : 0;
    line_ += feeds;
    line_start_ = offset(&text[feed]) + 1;
  }
  const auto digits = std::find_if_not(text.rbegin(), text.rend(), is_digit) - text.rbegin();
  column_ = offset(at_ - digits) - line_start_ + 1;
  number_ = numbers[plain.count - 1];
  after_number_ = true;
  return plain.count;
}

Scanner::Token Scanner::next() {
  if (std::exchange(after_return_, false) && peek() == '\n') ++at_;
  if (line_ended_) begin_line();
  for (char separator = 0;; after_number_ = false) {
    if (after_number_ && is_among(peek(), ", ")) separator = take(1)[0];
    const int c = peek();
    column_ = offset(at_) - line_start_ + 1;
    if (c == no_more) return Token::end;
    if (is_line_end(c)) {
      after_return_ = take(1)[0] == '\r';
      line_ended_ = true;
      return Token::line_end;
    }
    if (c == '"' && note_ && read_quoted_cell()) break;
    if (c == '#') {
      skip_comment();
    } else if (is_among(c, separators)) {
      opened_bracket_ = opened_bracket_ || is_among(c, "([{");
      closed_bracket_ = closed_bracket_ || (opened_bracket_ && is_among(c, ")]}"));
      ++at_;
    } else if (note_ && in_header_ && begins_word(*at_) && !has_assignment(rest_of_line())) {
      skip_header();
    } else if (const std::size_t size = word_size(); !skip_name(size)) {
      in_header_ = false;
      read_number(take(size), separator);
      break;
    }
    separator = 0;
  }
  in_header_ = false;
  after_number_ = true;
  return Token::number;
}

void Scanner::skip_line() {
  after_number_ = false;
  while (peek() != no_more && !is_line_end(peek())) ++at_;
}

/// A spreadsheet's failed formula looks like a comment, and would hide the rest of its row.
void Scanner::skip_comment() {
  const std::string_view line = rest_of_line();
  for (const char* fault : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (!line.starts_with(fault)) continue;
    throw error(fmt::format("'{}' is a spreadsheet's error: put a number in that cell", fault));
  }
  skip_line();
}

std::size_t Scanner::word_size() {
  std::size_t size = 1;
  for (; size < longest_word; ++size) {
    const int c = peek(size);
    const bool groups_digits =
        c == '\'' && is_digit(at_[size - 1]) && is_among(peek(size + 1), "0123456789");
    if (!groups_digits && (c == no_more || is_among(c, separators) || is_among(c, "\r\n#="))) break;
  }
  return size;
}

std::string_view Scanner::rest_of_line() {
  std::size_t size = 0;
  while (size < longest_word && peek(size) != no_more && !is_line_end(peek(size))) ++size;
  return {at_, size};
}

bool Scanner::skip_name(std::size_t size) {
  if (!begins_word(*at_)) return false;
  while (size < longest_word && is_among(peek(size), " \t")) ++size;
  if (peek(size) != '=') return false;
  take(size + 1);
  return true;
}

void Scanner::skip_header() {
  const std::string_view line = rest_of_line();
  const std::size_t gap =
      std::min(line.find_first_of(contains(line, ":") ? " \t" : " \t,;[("), line.size());
  const std::size_t second = line.find_first_not_of(separators, gap);
  if (is_game_name(line.substr(0, gap)) && second != line.npos && is_digit(line[second])) {
    throw error(
        fmt::format("{} is a game, but input holds heaps alone: name the game on the command line",
                    quote(line.substr(0, gap))));
  }
  note_(fmt::format("line {} was skipped as a header: {}", line_, quote(line)));
  opened_bracket_ = closed_bracket_ = false;
  skip_line();
}

bool Scanner::read_quoted_cell() {
  std::size_t size = 1;
  while (size < longest_word && is_among(peek(size), "0123456789,")) ++size;
  if (peek(size) != '"' || !is_grouped({at_ + 1, size - 1})) return false;
  std::string digits(take(size + 1).substr(1, size - 1));
  std::erase(digits, ',');
  read_number(digits, 0);
  return true;
}

void Scanner::read_number(std::string_view word, char separator) {
  if (separator != 0 && word.size() >= 3 && word[0] == '0' && is_digits(word.substr(0, 3)) &&
      (word.size() == 3 || word[3] == '.')) {
    throw error(
        fmt::format("'{0}{1}{2}' looks like grouped digits: write one heap as {0}{2} or {0}_{2}, "
                    "and two heaps without the leading 0",
                    brief(number_), separator, word.substr(0, 3)));
  }
  if (contains(word, std::string_view("\0", 1)) || contains(word, "\uFFFD")) {
    throw error("this is not plain text: save it as UTF-8, or as UTF-16 with a byte-order mark");
  }
  try {
    if (word.size() >= longest_word) refuse("{} is past the limit of 10,000 digits", quote(word));
    number_ = parse_number(note_ ? without_zero_fraction(word) : word);
  } catch (const Error& fault) {
    throw error(fault.what());
  }
}

}  // namespace nimber
