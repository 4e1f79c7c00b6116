#include "read/typed_words.hpp"

#include "games/catalogue.hpp"
#include "games/rule_text.hpp"
#include "read/input.hpp"
#include "read/spellings.hpp"
#include "sequence/code.hpp"

namespace nimber {
namespace {

/// Not the + of 10^18+1, nor that of 3+4, which is refused as a number.
bool joins_terms(std::string_view rest) {
  if (!rest.starts_with("+")) return false;
  const std::string_view next = rest.substr(1, 3);
  return next.empty() || is_space(next[0]) || is_letter(next[0]) ||
         contains("{@", next.substr(0, 1)) || is_code(next);
}

std::size_t word_size(std::string_view rest) {
  if (joins_terms(rest)) return 1;
  if (const std::size_t end = rest[0] == '{' ? rule::closing_brace(rest) : 0;
      is_rule(rest.substr(0, end))) {
    if (end == rest.npos) refuse("the rule {} lacks its closing brace: add }}", quote(rest));
    return end + 1;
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
  constexpr std::size_t longest_prefix = 16;
  const std::size_t at = word.substr(0, longest_prefix).find('@');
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

bool has_board(const TypedWord& word) {
  return is_game_name(word.text) && example_of(word.text)->notation->form().has_board();
}

/// Only a rule with a string can be on words. To take numbers literally too does no harm.
bool has_string(std::string_view rule) {
  return rule.find_first_of("\"'") != rule.npos && rule::Tokens(unbraced(rule)).has_string();
}

/// Whether the text begins with a game, as it must after the + of a sum.
bool opens_game(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
  return is_bare_rule(text) || is_game_name(word) || (is_code(word) && word != ".") ||
         opening_title(text) || (word.starts_with("{") && is_rule(text)) ||
         (word.starts_with("@") && word.size() > 1);
}

class WordSplitter {
 public:
  WordSplitter(const Files& files, std::string_view start)
      : files_(files), start_has_string_(has_string(start)) {}

  std::vector<TypedWord> run(const std::vector<std::string>& arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      next_argument_ = i + 1 < arguments.size() ? plain_text(arguments[i + 1]) : "";
      add_argument(arguments[i]);
    }
    return std::move(words_);
  }

 private:
  void add_argument(const std::string& argument) {
    // The name of a file may have spaces.
    if (const std::size_t start = path_start(argument);
        !is_literal_ && start != 0 && files_.read &&
        (!contains(argument, " ") || file_exists(argument.substr(start)))) {
      return add(from_file(argument, files_));
    }
    const std::string text = plain_text(argument);
    if (!is_literal_ && contains(text, "=>") && !is_rule(text)) {
      refuse("{} has => for its arrow: write ->, as in 'n -> n-1; n-3'", quote(text));
    }
    if (!is_literal_ && is_bare_rule(text)) return add(text);
    // A shell has taken the quotes off the empty word.
    if (is_literal_ && text.empty()) words_.push_back({"\"\"", true});
    for (std::string_view rest = trimmed(text); !rest.empty();) {
      rest = trimmed(rest.substr(is_literal_ ? take_literal(rest) : take_other(rest)));
    }
  }

  void add(std::string word) {
    const bool is_game = is_rule(word) || is_game_name(word) || is_code(word);
    is_literal_ = is_game && (start_has_string_ || (is_rule(word) && has_string(word)));
    words_.push_back({std::move(word)});
  }

  // These two return the size of what they took.

  std::size_t take_literal(std::string_view rest) {
    const std::size_t size =
        std::min(rest.find_first_of(" \t\r\n", rule::string_size(rest)), rest.size());
    const std::string_view after = trimmed(rest.substr(size));
    if (rest.substr(0, size) == "+" && opens_game(after.empty() ? next_argument_ : after)) {
      add("+");
    } else {
      const bool ends_line = contains(rest.substr(size, rest.size() - size - after.size()), "\n");
      words_.push_back({std::string(rest.substr(0, size)) + (ends_line ? "\n" : ""), true});
    }
    return size;
  }

  std::size_t take_other(std::string_view rest) {
    if (const auto titled = opening_title(rest)) {
      rest.remove_prefix(titled->size);
      const std::size_t setting = rest.starts_with(":") ? word_size(rest) : 0;
      add(std::string(titled->name).append(rest.substr(0, setting)));
      return titled->size + setting;
    }
    const bool is_board = rest[0] == '#' && word_size(rest) > 1 && any_of(words_, has_board) &&
                          begins_with_cells(rest.substr(0, rest.find('\n')));
    const bool is_comment = rest[0] == '#' && !is_board;
    const std::string word(
        rest.substr(0, is_comment ? rest.find_first_of("\r\n") : word_size(rest)));
    // A shell parts take:{3, 5} at its spaces.
    if (const std::string_view last = words_.empty() ? std::string_view() : words_.back().text;
        !is_rule(last) && contains(last, ":{") && !contains(last, "}")) {
      words_.back().text += word;
    } else if (!is_comment) {
      add(from_file(word, files_));
    }
    return word.size();
  }

  const Files& files_;
  bool start_has_string_;
  std::string next_argument_;
  std::vector<TypedWord> words_;
  // After a rule on words, and until the next game, only blanks have a meaning: @x and #. are
  // words.
  bool is_literal_ = false;
};

}  // namespace

bool is_code(std::string_view word) {
  return looks_like_code(word) && contains(".048Cc", word.substr(0, 1));
}

bool is_bare_rule(std::string_view argument) {
  // The first arrow tells. A rule in braces has it inside them, and {x,*R} -> ... does not.
  std::ptrdiff_t open_braces = 0;
  for (std::size_t at = 0; (at = rule::find_sign(argument, "-#{}", at)) != argument.npos;) {
    if (argument.substr(at).starts_with("->")) return open_braces <= 0 && is_rule(argument);
    open_braces += argument[at] == '{' ? 1 : argument[at] == '}' ? -1 : 0;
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

std::vector<TypedWord> typed_words(const std::vector<std::string>& arguments, const Files& files,
                                   std::string_view start) {
  return WordSplitter(files, start).run(arguments);
}

std::vector<std::string> game_words(const std::vector<std::string>& arguments, const Files& files) {
  std::vector<std::string> words;
  for (const TypedWord& word : typed_words(arguments, files, "")) words.push_back(word.text);
  return words;
}

}  // namespace nimber
