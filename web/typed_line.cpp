#include "typed_line.hpp"

#include <algorithm>

#include "core/numerals.hpp"
#include "core/quantities.hpp"
#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "read/position_text.hpp"
#include "read/source.hpp"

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

TypedLine::TypedLine(std::string_view text, bool misere) {
  question.play = misere ? Play::misere : Play::normal;
  const std::string plain = plain_text(text);
  std::string_view rest = trimmed(plain);
  for (const std::string_view opening : {"./nimber ", "nimber ", "solve "}) {
    if (rest.starts_with(opening)) take_word(rest);
  }
  while (!rest.empty()) {
    const std::string_view start = rest;
    const std::string_view word = take_word(rest);
    if (is_option(start)) {
      const std::size_t equals = word.find('=');
      if (equals != std::string_view::npos) rest = start.substr(equals + 1);
      read_option(word.substr(0, equals), rest);
    } else if (is_quote(start[0])) {
      words_.emplace_back(word);
    } else {
      while (!rest.empty() && !is_quote(rest[0]) && !is_option(rest)) take_word(rest);
      words_.emplace_back(start.substr(0, start.size() - rest.size()));
      has_bare_rule_ = has_bare_rule_ || words_.back().find("->") < words_.back().find('{');
    }
  }
}

void TypedLine::read_option(std::string_view name, std::string_view& rest) {
  if (name == "--misere" || name == "--misère") {
    question.play = Play::misere;
  } else if (name == "--length") {
    question.length = true;
  } else if (name == "--brute-force") {
    question.brute_force = true;
  } else if (name == "--let") {
    add_binding(names_, take_word(rest));
  } else if (name == "--time-limit") {
    budget.seconds = parse_seconds(std::string(take_word(rest)));
  } else if (name == "--moves") {
    constexpr Word most = 1000;
    const std::string_view moves = take_word(rest);
    question.moves = moves == "all" ? most : std::min(most, clamp_to_word(parse_number(moves)));
  } else if (name != "--explain" && name != "--json") {
    refuse(
        "the page has no option {}. It has --misere, --let, --length, --moves, --brute-force and "
        "--time-limit",
        quote(name));
  }
}

Sum TypedLine::position() const {
  if (has_bare_rule_) refuse("put the rule in quotes, and the heaps after it: 'n -> n-1; n-3' 10");
  return read_position(split_position(words_), names_);
}

GamePtr TypedLine::game() const {
  const std::vector<std::string> words = game_words(words_);
  if (words.size() != 1) refuse("give one game without heaps, such as kayles or take:1,3,4");
  return read_game(words[0], names_);
}

}  // namespace nimber::web
