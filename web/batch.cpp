#include "batch.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t most_positions = 200;

/// Whether the text could be cells of a board. A bare # is a comment.
bool is_picture(std::string_view text) {
  return text.find_first_not_of("# ") != text.npos && text.find_first_not_of(".xX#/ ") == text.npos;
}

/// `rest` is the text from the start of a line on, as a rule's arrow may come on a later line.
/// Below a rule on words, "nim" is a word like any other.
bool is_command(std::string_view rest, InputKind expected) {
  const std::string_view line =
      trimmed(rest.substr(0, std::min(rest.find('\n'), rest.find(" # "))));
  if (line.empty() || line[0] == '#') return false;
  if (is_quote(line[0]) || line[0] == '{') {
    const std::string_view inside = trimmed(rest).substr(1);
    if (is_all_rule(inside.substr(0, inside.find(line[0] == '{' ? '}' : line[0]))) ||
        contains(line, "->")) {
      return true;
    }
  }
  if (expected == InputKind::words) return false;
  const std::string_view bare = without_program(line);
  return opens_with_a_game(bare) || (bare != line && !is_digit(line[0])) || contains(line, " + ") ||
         any_of(split(line, ' '), opens_with_an_option);
}

/// Whether a bracket that opens here is closed in the end. In a rule on words, it may be a letter.
bool closes_later(std::string_view rest, std::string_view command) {
  return rest[0] == '{' || (!contains(command, "\"") && contains(rest, rest[0] == '(' ? ")" : "]"));
}

/// Takes a command without its comment. It goes on over lines while a quote or a bracket is open.
/// Once a rule or a board has had a #, later ones are letters too.
std::string take_command(std::string_view& rest) {
  std::string command;
  char quote = 0;
  std::string closers;  // These would close the brackets that are open.
  for (; !rest.empty() && (rest[0] != '\n' || quote != 0 || !closers.empty());
       rest.remove_prefix(1)) {
    const char c = rest[0];
    const bool opens_word = command.empty() || is_space(command.back());
    if (quote == 0 && closers.empty() && c == '#' && opens_word && !contains(command, "#") &&
        !is_picture(rest.substr(0, rest.find_first_of(" \n")))) {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
      break;
    }
    if (quote == 0 && contains("([{", {&c, 1}) && closes_later(rest, command)) {
      closers += c == '(' ? ')' : c == '[' ? ']' : '}';
    }
    if (quote == 0 && closers.ends_with(c)) closers.pop_back();
    const bool opens_quote = c == '"' || (c == '\'' && opens_word);
    quote = quote == 0 && opens_quote ? c : c == quote ? '\0' : quote;
    command += c;
  }
  return command;
}

bool holds_something(std::string_view line) {
  return !trimmed(line).empty() && (trimmed(line)[0] != '#' || is_picture(line));
}

/// Keeps notes until it is known whether they are wanted.
struct NoteKeeper final : Shell {
  void note(std::string_view message) override { notes.emplace_back(message); }
  std::vector<std::string> notes;
};

class BatchReader {
 public:
  BatchReader(std::string_view text, Shell& shell) : text_(text), shell_(shell) {}

  std::vector<BatchItem> run() {
    add_input("", take_lines(InputKind::other));
    while (!rest_.empty() && items_.size() <= most_positions) {
      std::string command = take_command(rest_);
      const InputKind kind = input_kind_of(command);
      if (kind == InputKind::nothing) take_continuation(command);
      const std::string lines = take_lines(kind);
      if (kind == InputKind::nothing || !any_of(split(lines, '\n'), holds_something)) {
        items_.push_back({std::exchange(command, {})});
      }
      add_input(command, lines);
    }
    return std::move(items_);
  }

 private:
  std::string_view next_line() const { return rest_.substr(0, rest_.find('\n')); }
  void skip_line() { rest_.remove_prefix(std::min(next_line().size() + 1, rest_.size())); }

  InputKind input_kind_of(const std::string& command) {
    try {
      return input_kind(TypedLine(command, false).with_heaps(), shell_);
    } catch (const BadInput&) {
      return InputKind::nothing;  // The fault is shown when the command is answered.
    }
  }

  /// A rule without quotes has no end, and the rows of a board may go on below the first.
  void take_continuation(std::string& command) {
    if (is_all_rule(command) && !contains(command.substr(0, command.find("->")), "'")) {
      command += std::exchange(rest_, {});
    }
    for (skip_line(); is_picture(split(trimmed(command), ' ').back()) && is_picture(next_line());
         skip_line()) {
      command.append(" ").append(join(split(next_line(), ' '), ""));
    }
  }

  /// Takes the lines up to the next command. Empty lines stand for those before, so that a message
  /// gives the number of a line in the whole text.
  std::string take_lines(InputKind expected) {
    std::string lines(std::count(text_.begin(), text_.end() - rest_.size(), '\n'), '\n');
    for (; !rest_.empty() && !is_command(rest_, expected); skip_line()) {
      lines.append(next_line()) += '\n';
    }
    return lines;
  }

  void add_input(const std::string& command, const std::string& lines) {
    if (!any_of(split(lines, '\n'), holds_something)) return;
    const TypedLine line(command, false);
    std::vector<InputPosition> positions;
    NoteKeeper keeper;
    try {
      positions = positions_in_input(lines, line.arguments, line.budget, keeper);
    } catch (const Error& error) {
      positions = {{"", error}};
    }
    // A lone line that is no input was meant as a command, whose fault says more.
    const std::string_view lone = trimmed(lines);
    if (command.empty() && positions.size() == 1 && positions[0].fault &&
        lone.find_first_of("\n([{") == lone.npos) {
      return items_.push_back({std::string(lone)});
    }
    for (const std::string& note : keeper.notes) shell_.note(note);
    for (InputPosition& position : positions) items_.push_back({command, std::move(position)});
  }

  std::string_view text_;
  std::string_view rest_ = text_;
  Shell& shell_;
  std::vector<BatchItem> items_;
};

}  // namespace

std::vector<BatchItem> batch_in(std::string_view text, Shell& shell) {
  std::string plain = as_typed(text);
  std::erase(plain, '\r');
  std::vector<BatchItem> items = BatchReader(plain, shell).run();
  if (items.empty()) refuse("write a position, such as 3 4 5");
  if (items.size() > most_positions) {
    refuse("the page takes up to {} positions at a time: paste fewer", most_positions);
  }
  return items;
}

}  // namespace nimber::web
