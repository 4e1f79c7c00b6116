// The words and signs of a rule, with their places in its text.
#pragma once

#include "core/text.hpp"

namespace nimber::rule {

struct Token {
  enum class Kind { number, name, string, sign, end };

  Kind kind;
  std::string text;  ///< a keyword is a sign, and a line break between clauses is ";"
  std::size_t offset;
  bool spaced;  ///< there is a gap before it

  /// The letters of a string, whose text has its quotes.
  std::u32string letters() const { return code_points(text.substr(1, text.size() - 2)); }
};

/// The size of the string that opens this text, with both its quotes. It is 0 if there is none, or
/// if its line does not close it.
std::size_t string_size(std::string_view text);
/// The first place, from `from` on, of one of these signs that no string holds; or npos.
std::size_t find_sign(std::string_view text, std::string_view signs, std::size_t from = 0);
/// The place of the brace that closes the one at the start of the text; or npos.
std::size_t closing_brace(std::string_view text);

class Tokens {
 public:
  /// `what` names the text in errors.
  explicit Tokens(std::string_view source, const char* what = "rule");

  /// The last token, and any past it, is of the kind `end`.
  const Token& operator[](std::size_t index) const {
    return tokens_[std::min(index, tokens_.size() - 1)];
  }

  /// It shows the rule, with a caret under the token.
  BadInput error(std::size_t index, std::string_view message) const {
    return error_at((*this)[index].offset, message);
  }
  [[noreturn]] void fail(std::size_t index, std::string_view message) const {
    throw error(index, message);
  }

  /// Changes what `one_line` writes for a token.
  void rewrite(std::size_t index, std::string text) { tokens_[index].text = std::move(text); }
  bool mentions(std::string_view name) const {
    return any_of(tokens_, [&](const Token& token) { return token.text == name; });
  }
  bool has_string() const {
    return any_of(tokens_, [](const Token& token) { return token.kind == Token::Kind::string; });
  }
  /// Without comments, line breaks or empty clauses.
  std::string one_line() const;

 private:
  std::size_t read_token(std::size_t offset, bool spaced);
  /// Refuses a sign that the language lacks, and says what to write for it.
  void check_sign(std::size_t offset, std::string_view sign) const;
  BadInput error_at(std::size_t offset, std::string_view message) const;
  [[noreturn]] void fail_at(std::size_t offset, std::string_view message) const {
    throw error_at(offset, message);
  }

  std::string source_;
  const char* what_;
  std::vector<Token> tokens_;
  int open_brackets_ = 0;
  bool line_ended_ = false;
};

}  // namespace nimber::rule
