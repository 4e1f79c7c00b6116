// A place in a text that streams by, in constant memory. It waits for no more text than it is asked
// about, so that another program can talk to it through pipes.
#pragma once

#include "core/text.hpp"
#include "read/source.hpp"

namespace nimber {

inline bool is_line_end(int c) { return c == '\n' || c == '\r'; }

/// An error about a place in the input.
BadInput error_at(Word line, Word column, std::string_view message);

class Cursor {
 public:
  static constexpr int no_more = -1;
  static constexpr std::size_t reach = 1 << 20;  ///< the furthest to look ahead

  explicit Cursor(Source source);

  int peek(std::size_t ahead = 0) {
    while (ahead >= static_cast<std::size_t>(end_ - at_)) {
      if (!refill()) return no_more;
    }
    return static_cast<unsigned char>(at_[ahead]);
  }
  /// Views are valid until the next look ahead.
  std::string_view buffered() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
  /// Up to the first line end from `from` on, and within `reach`.
  std::string_view rest_of_line(std::size_t from = 0);
  /// Up to `most` bytes of one line, from `from` on. This stays quick on a long line.
  std::string_view glance(std::size_t most, std::size_t from = 0);
  /// The first place ahead, from `from` on, that is no space or line end. It is at most `limit`.
  std::size_t past_spaces(std::size_t from, std::size_t limit);
  std::string_view take(std::size_t size);
  void skip_line();
  /// Takes the line end that comes next. Returns false at the end of the text.
  bool end_line();
  /// Goes on after `end_line`. Until then errors name the line that ended.
  void begin_line();
  Word line() const { return line_; }
  Word column() const { return column_; }
  /// Notes this place, for `error`.
  void mark() { column_ = offset(at_) - line_start_ + 1; }
  BadInput error(std::string_view message) const { return error_at(line_, column_, message); }

 protected:
  /// The fast path: reads some plain numbers, and none if anything else comes first.
  std::size_t read_plain(std::span<Word> numbers, bool across_lines);
  bool line_ended_ = false;

 private:
  bool refill();
  Word offset(const char* place) const { return passed_ + (place - buffer_.get()); }

  Source source_;
  std::unique_ptr<char[]> buffer_;
  char* at_;
  char* end_;        // zeros follow, which stop the fast path
  Word passed_ = 0;  // bytes before the buffer
  Word line_ = 1;
  Word line_start_ = 0;  // moved on by the extra bytes of long characters, to keep columns right
  Word column_ = 1;
  bool after_return_ = false;
};

}  // namespace nimber
