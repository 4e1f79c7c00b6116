#include "read/position_text.hpp"

#include "games/catalogue.hpp"
#include "read/columns.hpp"
#include "read/spellings.hpp"
#include "sequence/code.hpp"

namespace nimber {
namespace {

/// A code begins like a number, but no heap may be written with a point.
bool is_code(std::string_view word) {
  return looks_like_code(word) && contains(".048Cc", word.substr(0, 1));
}

/// Not the + of 10^18+1, nor that of 3+4, which is refused as a number.
bool joins_terms(std::string_view rest) {
  if (!rest.starts_with("+")) return false;
  const std::string_view next = rest.substr(1, 3);
  return next.empty() || is_space(next[0]) || is_letter(next[0]) ||
         contains("{@", next.substr(0, 1)) || is_code(next);
}

std::size_t word_size(std::string_view rest) {
  if (joins_terms(rest)) return 1;
  if (rest[0] == '{' && is_rule(rest.substr(0, rest.find_first_of("{}", 1)))) {
    if (!contains(rest, "}")) refuse("the rule {} lacks its closing brace: add }}", quote(rest));
    return rest.find('}') + 1;
  }
  std::size_t size = 1;
  for (; size < rest.size() && !is_space(rest[size]) && !joins_terms(rest.substr(size)); ++size) {
    if (!contains("([{", rest.substr(size, 1))) continue;
    if (rest[size - 1] == ':') {
      return std::min(rest.find_first_of(")]}", size), rest.size() - 1) + 1;  // take:{3, 5}
    }
    if (is_game_name(rest.substr(0, size))) break;  // Nim(3,3)
  }
  return size;
}

/// Where the file's name begins in @FILE, graph:@FILE or take:@FILE. It is 0 in any other word.
std::size_t path_start(std::string_view word) {
  const std::size_t at = word.substr(0, 16).find('@');
  return at != word.npos && is_listed(word.substr(0, at), {"", "graph:", "take:", "take-all-but:"})
             ? at + 1
             : 0;
}

/// A word that names a file stands for the rule in it, or for the game with that setting.
std::string from_file(const std::string& word, const Files& files) {
  const std::size_t start = path_start(word);
  if (start == 0) return word;
  if (!files.read) {
    refuse("{} names a file, which cannot be opened here: write what it holds in its place",
           quote(word));
  }
  const std::string path = word.substr(start);
  if (start == 1) {
    std::string rule = plain_text(files.read(path));
    if (!is_rule(rule)) {
      refuse("the file {} holds no rule: write one such as n -> n-1; n-3", quote(path));
    }
    return rule;
  }
  const bool is_graph = lower_case(word).starts_with("graph:");
  return word.substr(0, start - 1) +
         read_named_file(path, is_graph ? read_edge_file : read_list, files);
}

bool has_board(const std::string& word) { return form_of(word).has_board(); }

/// `next` tells a game from the name in `piles = 3 4`.
bool is_game(std::string_view word, std::string_view next) {
  if (is_rule(word) || is_code(word)) return true;
  return is_letter(word[0]) && !contains(word.substr(0, word.find(':')), "=") &&
         !next.starts_with("=");
}

State read_heaps(std::string_view text, std::size_t heaps_before, const Definition& game) {
  Scanner scanner(Source{text}, false);
  State heaps;
  std::string names;
  bool brackets = false;
  for (auto token = Scanner::Token::line_end; token != Scanner::Token::end;) {
    try {
      token = scanner.next();
    } catch (const BadInput& fault) {
      refuse("heap {}: {}", heaps_before + heaps.size() + 1, fault.what());
    }
    if (token == Scanner::Token::field) heaps.push_back(scanner.number());
    if (token == Scanner::Token::name) names += scanner.name() + " ";
    brackets = brackets || token == Scanner::Token::close;
  }
  if (heaps.empty() && !brackets) {
    refuse("{} has no heaps: give them after it, or [] for none", quote(game.name));
  }
  if (!names.empty() && reorders_a_state(names, game.notation->form())) {
    refuse(
        "typed numbers are read in their order, whatever their names: write them as the rule has "
        "them, {}",
        join(game.notation->columns(), " and then "));
  }
  return heaps;
}

}  // namespace

bool is_bare_rule(std::string_view argument) {
  for (std::size_t at = 0; at < argument.size() && argument[at] != '{';) {
    if (argument.substr(at).starts_with("->")) return is_rule(argument);
    at = argument[at] == '#' ? argument.find_first_of("\r\n", at) : at + 1;
  }
  return false;
}

std::string read_named_file(const std::string& path, ReadText* read, const Files& files) {
  const std::string bytes = files.read(path);
  Meter meter(files.budget);
  const Charge room(meter, bytes.size());
  try {
    return read(
        bytes,
        [&](const std::string& note) { files.note(fmt::format("in {}, {}", quote(path), note)); },
        meter);
  } catch (const BadInput& error) {
    const bool lacks_place = error.line != 0 && error.column == 0;
    refuse("in the file {}, {}{}", quote(path),
           lacks_place ? fmt::format("line {}: ", error.line) : "", error.what());
  }
}

std::vector<std::string> game_words(const std::vector<std::string>& arguments, const Files& files) {
  std::vector<std::string> words;
  for (const std::string& argument : arguments) {
    // The name of a file may have spaces.
    if (const std::size_t start = path_start(argument);
        start != 0 && files.read &&
        (!contains(argument, " ") || file_exists(argument.substr(start)))) {
      words.push_back(from_file(argument, files));
      continue;
    }
    const std::string text = plain_text(argument);
    if (contains(text, "=>") && !is_rule(text)) {
      refuse("{} has => for its arrow: write ->, as in 'n -> n-1; n-3'", quote(text));
    }
    if (is_bare_rule(text)) {
      words.push_back(text);
      continue;
    }
    for (std::string_view rest = trimmed(text); !rest.empty();) {
      if (const auto titled = opening_title(rest)) {
        rest.remove_prefix(titled->size);
        const std::size_t setting = rest.starts_with(":") ? word_size(rest) : 0;
        words.push_back(std::string(titled->name).append(rest.substr(0, setting)));
        rest = trimmed(rest.substr(setting));
        continue;
      }
      const bool is_board = rest[0] == '#' && word_size(rest) > 1 && any_of(words, has_board) &&
                            begins_with_cells(rest.substr(0, rest.find('\n')));
      const bool comment = rest[0] == '#' && !is_board;
      const std::string word(
          rest.substr(0, comment ? rest.find_first_of("\r\n") : word_size(rest)));
      rest = trimmed(rest.substr(word.size()));
      // A shell parts take:{3, 5} at its spaces.
      if (!words.empty() && !is_rule(words.back()) && contains(words.back(), ":{") &&
          !contains(words.back(), "}")) {
        words.back() += word;
        continue;
      }
      if (!comment) words.push_back(from_file(word, files));
    }
  }
  return words;
}

PositionText split_position(const std::vector<std::string>& arguments, const Files& files) {
  const std::vector<std::string> words = game_words(arguments, files);
  PositionText terms(1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::string_view next = i + 1 < words.size() ? std::string_view(words[i + 1]) : "";
    TermText& term = terms.back();
    if (word == "+") {
      if (i == 0 || next.empty() || !is_game(next, "")) {
        refuse(
            "'+' joins two games, and the second must be named, as in 'kayles 5 + nim 5'. Heaps of "
            "one game need only spaces between them, and 10^18+1 has none");
      }
      terms.emplace_back();
    } else if (term.game.empty() && term.heaps.empty() && is_game(word, next)) {
      if (contains(word, ":") && !is_rule(word) &&
          (next.starts_with(",") || next.starts_with(".."))) {
        refuse("a game has no spaces: write {}", quote(word + std::string(next)));
      }
      term.game = word;
    } else if (is_rule(word) || (is_game(word, next) && is_game_name(word))) {
      refuse("the game {} stands among heaps: put it first, or put '+' before it", quote(word));
    } else {
      term.heaps.append(word).append(contains(word, "#") && !has_board(term.game) ? "\n" : " ");
    }
  }
  return terms;
}

bool lacks_heaps(const PositionText& text) { return text.size() == 1 && text[0].heaps.empty(); }

Sum read_position(const PositionText& text, const Bindings& names, Budget budget,
                  const Note& note) {
  Meter meter(std::move(budget));
  Sum sum;
  std::size_t heaps_before = 0;
  for (const TermText& term : text) {
    const GamePtr game = read_game(term.game.empty() ? "nim" : term.game, names, meter);
    if (!game->note.empty()) note(game->note);
    if (!game->notation->is_on_heaps()) {
      if (term.heaps.empty()) {
        throw Remediable(fmt::format("{} has no position: write one after it", quote(game->name)),
                         Remedy::catalogue);
      }
      sum.terms.push_back(make_term(game, game->notation->read({term.heaps, 0, note}, meter)));
      continue;
    }
    State heaps = read_heaps(term.heaps, heaps_before, *game);
    heaps_before += heaps.size();
    sum.terms.push_back(make_term(game, std::move(heaps)));
  }
  return sum;
}

}  // namespace nimber
