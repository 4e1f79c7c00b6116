// Numbers from text as people write it, in one pass and constant memory. It never waits for more
// text than the next number needs, so that another program can talk to it through pipes.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "core/arithmetic.hpp"
#include "read/source.hpp"

namespace nimber {

class Scanner {
 public:
  enum class Token { number, line_end, end };
  using Note = std::function<void(const std::string&)>;

  /// With `note`, the text is a file: it may have headers, which are noted, quoted cells and 5.0.
  explicit Scanner(Source source, Note note = nullptr);

  /// The tolerant path. After an Error, `skip_line` lets the next line be read.
  Token next();
  const Natural& number() const { return number_; }

  /// The fast path: reads some plain numbers, and none if anything else comes first.
  std::size_t read_plain(std::span<Word> numbers, bool across_lines);

  void skip_line();
  /// Whether the line so far, or the one that `next` has just ended, holds a pair of brackets.
  bool had_brackets() const { return closed_bracket_; }

  Word line() const { return line_; }
  /// An error at the start of the last token.
  Error error(std::string_view message) const;

 private:
  static constexpr int no_more = -1;

  int peek(std::size_t ahead = 0) {
    while (ahead >= static_cast<std::size_t>(end_ - at_)) {
      if (!refill()) return no_more;
    }
    return static_cast<unsigned char>(at_[ahead]);
  }
  bool refill();
  Word offset(const char* place) const { return passed_ + (place - buffer_.get()); }
  std::string_view take(std::size_t size);
  void begin_line();

  std::size_t word_size();
  std::string_view rest_of_line();
  bool skip_name(std::size_t size);
  void skip_comment();
  void skip_header();
  bool read_quoted_cell();
  void read_number(std::string_view word, char separator);

  Source source_;
  Note note_;
  std::unique_ptr<char[]> buffer_;
  char* at_;
  char* end_;        // zeros follow, which stop the fast path
  Word passed_ = 0;  // bytes before the buffer
  Word line_ = 1;
  Word line_start_ = 0;  // moved on by the extra bytes of long characters, to keep columns right
  Word column_ = 1;
  bool line_ended_ = false;  // the line count waits, so that errors about a whole line can name it
  bool after_return_ = false;
  bool in_header_ = true;
  bool after_number_ = false;
  bool opened_bracket_ = false;
  bool closed_bracket_ = false;
  Natural number_;
};

/// An error about a place in the input.
Error error_at(Word line, Word column, std::string_view message);

}  // namespace nimber
