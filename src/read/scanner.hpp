// The tokens of heaps as people write them. It passes over separators, comments, and in a file the
// labels that open lines and the lines of dashes.
#pragma once

#include "read/cursor.hpp"

namespace nimber {

class Scanner : public Cursor {
 public:
  /// A `name` is `piles =` or `"piles":`. Any other word stands for a number.
  enum class Token { number, name, open, close, line_end, end };

  Scanner(Source source, bool is_file) : Cursor(std::move(source)), is_file_(is_file) {}

  /// What comes next, without taking it.
  Token ahead();
  /// The tolerant path. After an Error the faulty word is gone, so reading can go on.
  Token next();
  /// The fast path: reads some plain numbers, and none if anything else comes first.
  std::size_t read_plain(std::span<Word> numbers, bool across_lines);
  /// Takes the word or the quoted text ahead, whatever it holds.
  void skip_field();
  /// Takes what follows a name: a word, a quoted text, or all that its brackets hold.
  void skip_value();
  /// The word ahead.
  std::string_view word();

  const Natural& number() const { return number_; }
  const std::string& name() const { return name_; }
  /// Whether that name was in quotes, as a key in JSON is.
  bool name_is_key() const { return name_is_key_; }
  char bracket() const { return bracket_; }

 private:
  bool skip_line_opening();
  void skip_comment();
  std::size_t name_size();
  std::size_t quoted_size();
  void read_number();

  bool is_file_;
  Word opened_line_ = 0;  // the last line on which something other than blanks was met
  Word depth_ = 0;
  bool after_number_ = false;
  char separator_ = 0;  // if just that lies between the last number and here
  char last_gap_ = 0;
  bool in_quotes_ = false;
  Natural number_;
  std::string name_;
  bool name_is_key_ = false;
  char bracket_ = 0;
};

}  // namespace nimber
