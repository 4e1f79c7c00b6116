#include "rule/tokens.hpp"

namespace nimber::rule {
namespace {

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

}  // namespace

std::size_t string_size(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return 0;
  const std::size_t end = text.find_first_of(std::string{text[0], '\r', '\n'}, 1);
  return end != text.npos && text[end] == text[0] ? end + 1 : 0;
}

std::size_t find_sign(std::string_view text, std::string_view signs, std::size_t from) {
  for (std::size_t at = from; at < text.size();) {
    if (has_item(signs, text[at])) return at;
    const bool is_apostrophe = text[at] == '\'' && at != 0 && is_name_part(text[at - 1]);
    at += std::max<std::size_t>(is_apostrophe ? 0 : string_size(text.substr(at)), 1);
  }
  return text.npos;
}

std::size_t closing_brace(std::string_view text) {
  std::size_t at = 0;
  for (std::size_t open = 1; open != 0; open += text[at] == '{' ? 1 : -1) {
    at = find_sign(text, "{}", at + 1);
    if (at == text.npos) break;
  }
  return at;
}

Tokens::Tokens(std::string_view source, const char* what) : source_(source), what_(what) {
  bool spaced = false;
  for (std::size_t offset = 0; offset < source.size();) {
    const char c = source[offset];
    const bool gap = is_space(c) || c == '#';
    line_ended_ = line_ended_ || (is_line_end(c) && open_brackets_ == 0);
    offset = c == '#' ? source.find_first_of("\r\n", offset)
             : gap    ? offset + 1
                      : read_token(offset, spaced);
    spaced = gap;
  }
  const std::size_t end = tokens_.empty() ? 0 : tokens_.back().offset + tokens_.back().text.size();
  tokens_.push_back({Token::Kind::end, "", end, false});
}

std::size_t Tokens::read_token(std::size_t offset, bool spaced) {
  const std::string_view rest = std::string_view(source_).substr(offset);
  std::size_t size = std::find_if_not(rest.begin(), rest.end(), is_name_part) - rest.begin();
  Token::Kind kind = is_digit(rest[0]) ? Token::Kind::number : Token::Kind::name;
  if (size == 0 || is_one_of(rest.substr(0, size), "for in if else end and or not xor")) {
    kind = Token::Kind::sign;
  }
  if (rest[0] == '"' || rest[0] == '\'') {
    kind = Token::Kind::string;
    size = string_size(rest);
    if (size == 0) {
      fail_at(offset, fmt::format("this string never closes: end it with {}", rest[0]));
    }
  }
  if (size == 0) size = is_one_of(rest.substr(0, 2), "-> .. ** // << >> <= >= == !=") ? 2 : 1;
  const std::string_view text = rest.substr(0, size);
  if (kind == Token::Kind::sign) check_sign(offset, text);
  // No clause begins with one of these words, so they carry on the line before.
  if (std::exchange(line_ended_, false) && !tokens_.empty() &&
      !is_one_of(text, "for if else and or ->")) {
    tokens_.push_back(
        {Token::Kind::sign, ";", tokens_.back().offset + tokens_.back().text.size(), false});
  }
  open_brackets_ += is_one_of(text, "( [ {") ? 1 : is_one_of(text, ") ] }") ? -1 : 0;
  tokens_.push_back({kind, std::string(text), offset, spaced});
  return offset + size;
}

void Tokens::check_sign(std::size_t offset, std::string_view sign) const {
  const std::string_view rest = std::string_view(source_).substr(offset);
  if (sign == "^") {
    fail_at(offset, "'^' could mean two things: write ** for a power, or xor for the nim-sum");
  }
  if (rest.starts_with("=>") || rest.starts_with("=<")) {
    fail_at(offset, "write >= or <= to compare, and -> before the moves");
  }
  if (sign == "=" && open_brackets_ != 0 && is_one_of(tokens_.back().text, "key reverse default")) {
    fail_at(offset, "a function takes no keywords: write reversed(sorted(A)) or min([0,*A]), say");
  }
  if (sign == "=") fail_at(offset, "write == to compare; a name gets its value outside the rule");
  if (sign == "!") fail_at(offset, "write 'not', or != to compare");
  if (sign == ".") {
    fail_at(offset, rest.size() > 1 && is_letter(rest[1])
                        ? "a list has no methods: write a function, as in count(A,x)"
                        : "numbers are whole, and a range has two points, as in 1..3");
  }
  if (rest.starts_with("&&") || rest.starts_with("||")) fail_at(offset, "write 'and' or 'or'");
  if (sign.size() != 1 || contains("+-*/%&|<>()[]{},;:", sign)) return;
  const std::size_t size =
      std::find_if(rest.begin() + 1, rest.end(), begins_character) - rest.begin();
  fail_at(offset, fmt::format("a rule cannot hold {} outside a string: use plain letters, digits "
                              "and signs",
                              quote(rest.substr(0, size))));
}

BadInput Tokens::error_at(std::size_t offset, std::string_view message) const {
  const std::string_view source = source_;
  std::size_t line = 1;
  std::size_t begin = 0;
  for (std::size_t i = 0; i < offset; ++i) {
    if (!is_line_end(source[i])) continue;
    line += source.substr(i).starts_with("\r\n") ? 0 : 1;
    begin = i + 1;
  }
  const std::size_t column = character_count(source.substr(begin, offset - begin)) + 1;
  begin = std::max(begin, offset - std::min<std::size_t>(offset, 70));
  while (begin < offset && !begins_character(source[begin])) ++begin;
  std::size_t end = std::min({source.find_first_of("\r\n", offset), offset + 70, source.size()});
  while (end < source.size() && !begins_character(source[end])) ++end;
  std::string shown(source.substr(begin, end - begin));
  std::replace_if(
      shown.begin(), shown.end(), [](char c) { return (c & 0xE0) == 0 || c == 0x7F; }, ' ');
  BadInput error(fmt::format("in the {}, line {}, column {}: {}\n  {}\n  {:>{}}", what_, line,
                             column, message, shown, "^",
                             character_count(source.substr(begin, offset - begin)) + 1));
  error.line = line;
  error.column = column;
  return error;
}

std::string Tokens::one_line() const {
  std::string line;
  bool separated = false;
  for (const Token& token : tokens_) {
    if (token.text == ";") separated = true;
    if (token.text == ";" || token.kind == Token::Kind::end) continue;
    if (!line.empty()) {
      line += separated && !line.ends_with("->") ? "; " : token.spaced || separated ? " " : "";
    }
    line += token.text;
    separated = false;
  }
  return line;
}

}  // namespace nimber::rule
