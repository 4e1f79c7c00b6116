// The tokens of positions as people write them. It passes over separators, comments, and in a file
// the labels that open lines and the lines of dashes.
#pragma once

#include "model/fields.hpp"
#include "read/cursor.hpp"

namespace nimber {

class Scanner : public Cursor {
 public:
  /// A `name` is `piles =` or `"piles":`. Any other word is a `field`.
  enum class Token { field, name, open, close, line_end, end };

  Scanner(Source source, bool is_file) : Cursor(std::move(source)), is_file_(is_file) {}

  /// Sets the form of the positions to come. Until then they are heaps.
  void expect(Form form) { form_ = std::move(form); }
  const Form& form() const { return form_; }

  /// What comes next, without taking it.
  Token ahead();
  /// The tolerant path, which reads a field as a number. After an Error the faulty word is gone, so
  /// reading can go on.
  Token next();
  /// The fast path: reads some plain numbers, and none if anything else comes first.
  std::size_t read_plain(std::span<Word> numbers, bool across_lines);
  /// Takes the field ahead as text. It refuses what could be no game's field.
  std::string_view take_field();
  /// Takes the field ahead if it is `no_parts`, and returns whether it was.
  bool skip_sign_for_no_parts();
  /// Takes the word or the quoted text ahead, whatever it holds.
  void skip_field();
  /// Takes what follows a name: a word, a quoted text, or all that its brackets hold. Gives its
  /// text, as far as `most` bytes.
  std::string take_value(std::size_t most = 0);
  /// The word ahead.
  std::string_view word();
  // A free word is a template's S:word. Any sign may be one of its letters, but for a blank, a
  // comma and a semicolon, which part words unless they stand in double quotes.
  /// Goes on to the next free word, if there is one.
  bool has_free_word(bool across_lines);
  /// The free word ahead, with any quotes.
  std::string_view free_word();
  /// Takes that word, and gives it without its quotes.
  std::string_view take_free_word();
  bool is_between_words() { return ends_word(peek()) || peek() == '#'; }

  const Natural& number() const { return number_; }
  const std::string& name() const { return name_; }
  /// Whether that name was in quotes, as a key in JSON is.
  bool name_is_key() const { return name_is_key_; }
  bool is_in_brackets() const { return depth_ != 0; }
  char bracket() const { return bracket_; }
  /// The last separator since the last token, or 0.
  char last_gap() const { return last_gap_; }

 private:
  static bool ends_word(int c);
  bool is_list_field_ahead();
  bool is_cell_ahead();
  bool skip_line_opening();
  void skip_comment();
  std::size_t name_size();
  std::size_t quoted_size();

  bool is_file_;
  Form form_;
  Word opened_line_ = 0;     // the last line on which something other than blanks was met
  Word line_of_number_ = 0;  // the last line with a field that began with a digit
  Word depth_ = 0;
  bool after_number_ = false;
  char separator_ = 0;  // if just that lies between the last number and here
  char last_gap_ = 0;
  bool in_quotes_ = false;
  Natural number_;
  std::string ungrouped_;  // the digits of a quoted "1,234"
  std::string name_;
  bool name_is_key_ = false;
  char bracket_ = 0;
};

}  // namespace nimber
