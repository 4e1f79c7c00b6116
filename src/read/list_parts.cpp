#include "read/list_parts.hpp"

#include "read/scanner.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

[[noreturn]] void refuse_stray_number() {
  refuse("a number stands outside the brackets: put each part in its own, as in (1 2) (3)");
}

/// Gives the code point ahead, and its size in bytes.
std::pair<char32_t, std::size_t> character_ahead(Cursor& cursor) {
  if (cursor.peek() < 0x80) return {cursor.peek(), 1};
  std::size_t size = 1;
  while (cursor.peek(size) >= 0x80 && !begins_character(static_cast<char>(cursor.peek(size))))
    ++size;
  return {code_points(cursor.buffered().substr(0, size))[0], size};
}

}  // namespace

void PartBrackets::open(Word count) {
  if (count != in_parts_ && count != in_parts_ + numbers_before_bag_) refuse_stray_number();
  is_innermost_ = true;
}

bool PartBrackets::close(Word count) {
  if (!std::exchange(is_innermost_, false)) return false;
  settle(count);
  return true;
}

bool PartBrackets::end(Word count) const {
  if (has_parts_ && count != in_parts_) refuse_stray_number();
  return !has_parts_;
}

void PartBrackets::settle(Word count) {
  in_parts_ = count;
  has_parts_ = true;
}

bool is_all_letters(std::string_view text, const Form& form) {
  const auto fits = [&](char32_t c) { return c == ' ' || c == '\t' || form.list->has_letter(c); };
  return form.is_on_words() && all_of(code_points(text), fits);
}

bool opens_word(std::string_view text, const Form& form) {
  if (!form.is_on_words() || text.empty() || is_space(text[0])) return false;
  // A name or a label may begin with a letter of the game too, so then the whole word must fit.
  const std::u32string first = code_points(text.substr(0, 4));
  if (!is_name_part(text[0])) return !first.empty() && form.list->has_letter(first[0]);
  return is_all_letters(text.substr(0, text.find_first_of(" \t")), form);
}

void take_word(Cursor& cursor, const StateKind& kind, bool is_file,
               const std::function<void(char32_t)>& add) {
  const int closing_quote = is_among(cursor.peek(), "\"'") ? cursor.take(1)[0] : 0;
  const auto is_at_end = [&](int c) {
    if (c == Cursor::no_more || is_line_end(c)) return true;
    if (closing_quote != 0) return c == closing_quote;
    return is_among(c, " \t") || (is_file && is_among(c, ",;|)]}\x1A") && !kind.has_letter(c));
  };
  // The first fault is kept until the whole word is gone, so that reading can go on after it.
  std::optional<std::pair<char32_t, Word>> foreign;
  for (Word place = 0; !is_at_end(cursor.peek()); ++place) {
    const auto [code, size] = character_ahead(cursor);
    if (!foreign && !kind.has_letter(code)) {
      foreign = {code, place};
      cursor.mark();
    }
    cursor.take(size);
    if (!foreign) add(code);
  }
  if (closing_quote != 0 && cursor.peek() != closing_quote)
    refuse("a quote never closes: close it");
  if (closing_quote != 0) cursor.take(1);
  if (foreign) kind.check_letter(Word{foreign->first}, foreign->second);
}

States read_typed_lists(std::string_view text, const Form& form) {
  using Token = Scanner::Token;
  Scanner scanner(Source{text}, false);
  scanner.expect(form);
  PartBrackets brackets(form.list->numbers);
  States parts;
  State items;
  Word count = 0;
  bool is_blank = true;
  for (Token token = scanner.ahead(); token != Token::end; token = scanner.ahead()) {
    is_blank = is_blank && token == Token::line_end;
    if (token == Token::field && scanner.skip_no_parts()) {
      brackets.settle(0);
    } else if (token == Token::field && form.is_on_words()) {
      State& word = parts.emplace_back();
      take_word(scanner, *form.list, false, [&](char32_t code) { word.emplace_back(Word{code}); });
      brackets.settle(0);
    } else if (scanner.next() == Token::field) {
      items.push_back(scanner.number());
      ++count;
    } else if (token == Token::open) {
      brackets.open(count);
    } else if (token == Token::close && brackets.close(count)) {
      parts.push_back(std::exchange(items, {}));
    }
  }
  if (is_blank) {
    refuse("the rule has no position: write one after it, or {} for an empty one",
           form.list->text_of({}));
  }
  if (brackets.end(count)) parts.push_back(std::move(items));
  return parts;
}

}  // namespace nimber
