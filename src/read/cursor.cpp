#include "read/cursor.hpp"

#include <cassert>
#include <cstring>

#include "read/plain_numbers.hpp"

namespace nimber {
namespace {

constexpr std::size_t chunk = 1 << 18;
constexpr std::size_t padding = window_bytes;  // at both ends of the buffer

}  // namespace

BadInput error_at(Word line, Word column, std::string_view message) {
  BadInput error(fmt::format("line {}, column {}: {}", line, column, message));
  error.line = line;
  error.column = column;
  return error;
}

Cursor::Cursor(Source source)
    : source_(std::move(source)),
      buffer_(new char[reach + chunk + 4 * padding]),
      at_(buffer_.get() + padding),
      end_(at_) {
  std::fill_n(buffer_.get(), 2 * padding, 0);
  line_start_ = offset(at_);
}

bool Cursor::refill() {
  passed_ = offset(at_) - padding;
  const std::size_t kept = end_ - at_;
  assert(kept <= reach + padding);
  if (at_ != buffer_.get() + padding) {
    at_ = static_cast<char*>(std::memmove(buffer_.get() + padding, at_, kept));
  }
  end_ = at_ + kept;
  const std::size_t added = source_.read(end_, chunk);
  end_ += added;
  std::fill_n(end_, padding, 0);
  return added != 0;
}

std::string_view Cursor::rest_of_line(std::size_t from) {
  std::size_t size = std::min(from, reach);
  while (size < reach && peek(size) != no_more) {
    // In short steps, since a file may have just one of the two line ends.
    const std::string_view step = buffered().substr(size, std::min<std::size_t>(512, reach - size));
    const std::string_view line = step.substr(0, step.find('\n'));
    const std::size_t end = std::min(line.find('\r'), line.size());
    size += end;
    if (end < step.size()) break;
  }
  return buffered().substr(0, size);
}

std::string_view Cursor::glance(std::size_t most, std::size_t from) {
  std::size_t end = from;
  while (end < from + most && peek(end) != no_more && !is_line_end(peek(end))) ++end;
  return buffered().substr(from, end - from);
}

std::size_t Cursor::past_spaces(std::size_t from, std::size_t limit) {
  while (from < limit && is_space(static_cast<char>(peek(from)))) ++from;
  return from;
}

std::string_view Cursor::take(std::size_t size) {
  const std::string_view text(at_, size);
  for (const char c : text) {
    ++at_;
    line_start_ = c == '\n' ? offset(at_) : line_start_ + (begins_character(c) ? 0 : 1);
    line_ += c == '\n' ? 1 : 0;
  }
  return text;
}

void Cursor::skip_line() {
  while (peek() != no_more && !is_line_end(peek())) at_ += rest_of_line().size();
}

bool Cursor::end_line() {
  if (peek() == no_more) return false;
  after_return_ = *at_++ == '\r';
  return line_ended_ = true;
}

void Cursor::begin_line() {
  if (!std::exchange(line_ended_, false)) return;
  if (after_return_ && peek() == '\n') ++at_;
  ++line_;
  line_start_ = offset(at_);
}

std::size_t Cursor::read_plain(std::span<Word> numbers, bool across_lines) {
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
  return plain.count;
}

}  // namespace nimber
