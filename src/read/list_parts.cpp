#include "read/list_parts.hpp"

#include "read/scanner.hpp"
#include "read/words.hpp"

namespace nimber {
namespace {

[[noreturn]] void refuse_stray_number() {
  refuse("a number stands outside the brackets: put each part in its own, as in (1 2) (3)");
}

}  // namespace

void PartBrackets::open() {
  if (loose_numbers_ != 0 && loose_numbers_ != numbers_before_bag_) refuse_stray_number();
  is_innermost_ = true;
}

bool PartBrackets::lacks_parts() const {
  if (has_parts_ && loose_numbers_ != 0) refuse_stray_number();
  return !has_parts_;
}

States read_typed_lists(std::string_view text, const Form& form) {
  using Token = Scanner::Token;
  Scanner scanner(Source{text}, false);
  scanner.expect(form);
  PartBrackets brackets(form.list->numbers);
  States parts;
  State items;
  const auto end_part = [&] {
    parts.push_back(std::exchange(items, {}));
    brackets.end_part();
  };
  bool is_blank = true;
  for (Token token = scanner.ahead(); token != Token::end; token = scanner.ahead()) {
    is_blank = is_blank && token == Token::line_end;
    if (token == Token::field && scanner.skip_sign_for_no_parts()) {
      brackets.end_part();
    } else if (token == Token::field && form.is_on_words()) {
      const std::string word = take_word_text(scanner, *form.list, WordPlace::typed);
      for (const char32_t code : letters_of(word, *form.list)) items.emplace_back(Word{code});
      end_part();
    } else if (scanner.next() == Token::field) {
      items.push_back(scanner.number());
      brackets.add_numbers(1);
    } else if (token == Token::open) {
      brackets.open();
    } else if (token == Token::close && brackets.close()) {
      end_part();
    }
  }
  if (is_blank) {
    refuse("the rule has no position: write one after it, or {} for an empty one",
           form.list->text_of({}));
  }
  if (brackets.lacks_parts()) end_part();
  return parts;
}

}  // namespace nimber
