#include "typed_line.hpp"

namespace nimber::web {
namespace {

bool is_quote(char c) { return c == '\'' || c == '"'; }

/// A rule has no options in it, but may well have n --1.
bool is_option(std::string_view rest) {
  return rest.size() > 3 && rest.starts_with("--") && is_letter(rest[2]) && is_letter(rest[3]);
}

std::string_view take_word(std::string_view& rest) {
  const bool quoted = !rest.empty() && is_quote(rest[0]);
  const std::size_t end =
      quoted ? rest.find(rest[0], 1) : std::min(rest.find_first_of(" \t\r\n"), rest.size());
  if (end == std::string_view::npos) {
    refuse("{} lacks its closing quote: add one", quote(rest.substr(1)));
  }
  const std::string_view word = quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
  rest = trimmed(rest.substr(end + (quoted ? 1 : 0)));
  return word;
}

}  // namespace

std::vector<std::string> positions_in(std::string_view text) {
  constexpr std::size_t most_positions = 200;
  std::vector<std::string> lines{""};
  char closing = 0;
  bool is_comment = false;
  for (const char c : as_typed(text)) {
    std::string& line = lines.back();
    const bool opens_word = line.empty() || line.back() == ' ';
    if (closing == 0 && (c == '\n' || c == '\r')) {
      is_comment = false;
      lines.emplace_back();
    } else if (closing == 0 && (is_comment || (c == '#' && opens_word))) {
      is_comment = true;
    } else {
      closing = closing != 0                ? (c == closing ? '\0' : closing)
                : c == '{'                  ? '}'
                : opens_word && is_quote(c) ? c
                                            : '\0';
      line += c;
    }
  }
  std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
  if (lines.empty()) refuse("write a position, such as 3 4 5");
  if (lines.size() > most_positions) {
    refuse("the page takes up to {} lines at a time, not {}: paste fewer", most_positions,
           lines.size());
  }
  return lines;
}

TypedLine::TypedLine(std::string_view text, bool misere) {
  const std::string plain = as_typed(text);
  std::string_view rest = plain;
  std::vector<std::string> words;  // each option, each quoted text, and each stretch between those
  for (const std::string_view opening : {"$ ", "./nimber ", "nimber ", "solve "}) {
    if (rest.starts_with(opening)) take_word(rest);
  }
  while (!rest.empty()) {
    const std::string_view start = rest;
    const std::string_view word = take_word(rest);
    if (is_option(start) || is_quote(start[0]) || (!words.empty() && takes_value(words.back()))) {
      words.emplace_back(word);
      continue;
    }
    while (!rest.empty() && !is_quote(rest[0]) && !is_option(rest)) take_word(rest);
    words.emplace_back(start.substr(0, start.size() - rest.size()));
    has_bare_rule_ = has_bare_rule_ || is_all_rule(words.back());
  }
  arguments = read_page_arguments(words);
  arguments.misere = arguments.misere || misere;
  budget = {.seconds = arguments.budget().seconds, .bytes = 1 << 30, .threads = 1};
}

const Arguments& TypedLine::with_heaps() const {
  if (has_bare_rule_) refuse("put the rule in quotes, and the heaps after it: 'n -> n-1; n-3' 10");
  return arguments;
}

}  // namespace nimber::web
