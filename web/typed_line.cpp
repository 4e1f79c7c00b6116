#include "typed_line.hpp"

namespace nimber::web {
namespace {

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

/// Takes the words up to the next option or quoted text. A quote within a rule is the rule's own,
/// as in letters "XO", and so ends nothing.
std::string_view take_stretch(std::string_view& rest) {
  const std::string_view start = rest;
  std::size_t option = 0;
  while ((option = start.find("--", option + 1)) != start.npos) {
    if (is_space(start[option - 1]) && opens_with_an_option(start.substr(option))) break;
  }
  const std::string_view all = start.substr(0, option);
  // In kayles 3 + 'n -> n-1' 5, the arrow is in quotes.
  const bool is_rule = is_all_rule(all) && !contains(all.substr(0, all.find("->")), " '");
  std::size_t size = all.size();
  std::ptrdiff_t open_braces = 0;
  for (std::size_t at = is_rule ? size : 0; at < size; ++at) {
    open_braces += all[at] == '{' ? 1 : all[at] == '}' ? -1 : 0;
    if (at != 0 && open_braces <= 0 && is_quote(all[at]) && is_space(all[at - 1])) size = at;
  }
  rest = trimmed(start.substr(size));
  return trimmed(start.substr(0, size));
}

}  // namespace

bool opens_with_an_option(std::string_view text) {
  return text.size() > 3 && text.starts_with("--") && is_letter(text[2]) && is_letter(text[3]);
}

std::string_view without_program(std::string_view line) {
  const std::string_view first = line.substr(0, line.find(' '));
  if (first.ends_with(')') && is_digits(first.substr(0, first.size() - 1))) take_word(line);
  for (const std::string_view opening : {"$ ", "./nimber ", "nimber ", "solve "}) {
    if (line.starts_with(opening)) take_word(line);
  }
  return line;
}

TypedLine::TypedLine(std::string_view text, bool misere) {
  const std::string plain = as_typed(text);
  std::vector<std::string> words;  // each option, each quoted text, and each stretch between those
  bool has_separator = false;
  for (std::string_view rest = without_program(plain); !rest.empty();) {
    if (opens_with_an_option(rest) || (!words.empty() && takes_value(words.back()))) {
      words.emplace_back(take_word(rest));
      continue;
    }
    // A rule on words may begin with a string: "ab" -> "".
    const bool opens_rule =
        rest[0] == '"' && trimmed(rest.substr(rest.find('"', 1) + 1)).starts_with("->");
    const bool is_quoted = is_quote(rest[0]) && !opens_rule;
    std::string word(is_quoted ? take_word(rest) : take_stretch(rest));
    has_bare_rule_ = has_bare_rule_ || (!is_quoted && is_all_rule(word));
    // The word --++ is no option. A command line has -- before it, and here that may be left out.
    if (word.starts_with("-- -")) {
      word.erase(0, 2);
      has_separator = true;
    }
    if (word.starts_with("--")) word.insert(0, " ");
    words.push_back(std::move(word));
  }
  arguments = read_page_arguments(words);
  arguments.has_idle_dashes = has_separator;  // That gets a note, as it may be meant as a word.
  arguments.misere = arguments.misere || misere;
  budget = {.seconds = arguments.budget().seconds, .bytes = 1 << 30, .threads = 1};
}

const Arguments& TypedLine::with_heaps() const {
  if (has_bare_rule_) refuse("put the rule in quotes, and the heaps after it: 'n -> n-1; n-3' 10");
  return arguments;
}

void TypedLine::take_position(std::string position) {
  arguments.words = {std::move(position)};
  arguments.layout = arguments.columns = arguments.start = std::nullopt;
  has_bare_rule_ = false;
}

}  // namespace nimber::web
