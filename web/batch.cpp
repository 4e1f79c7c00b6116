#include "batch.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t most_positions = 200;

/// Whether all of the text could be cells of a board, or coins, and is more than a bare #.
bool is_picture(std::string_view text) {
  const auto has_only = [&](const char* letters) {
    return text.find_first_not_of(letters) == text.npos;
  };
  return text.find_first_not_of("# ") != text.npos && (has_only(".xX#/ ") || has_only("HTht/ "));
}

/// `rest` is the text from the start of a line on, as a rule's arrow may come on a later line.
bool is_command(std::string_view rest) {
  const std::string_view line =
      trimmed(rest.substr(0, std::min(rest.find('\n'), rest.find(" # "))));
  if (line.empty() || line[0] == '#') return false;
  if (is_quote(line[0]) || line[0] == '{') {
    const char closing = line[0] == '{' ? '}' : line[0];
    if (opens_with_a_game(trimmed(rest).substr(1, trimmed(rest).find(closing, 1) - 1))) return true;
  }
  return without_program(line) != line || opens_with_a_game(line) || contains(line, " + ") ||
         any_of(split(line, ' '), opens_with_an_option);
}

/// Takes a command without its comment. It goes on over lines while a quote or a bracket is open.
std::string take_command(std::string_view& rest) {
  std::string command;
  char quote = 0;
  int depth = 0;
  for (; !rest.empty() && (rest[0] != '\n' || quote != 0 || depth > 0); rest.remove_prefix(1)) {
    const char c = rest[0];
    const bool opens_word = command.empty() || is_space(command.back());
    if (quote == 0 && depth <= 0 && c == '#' && opens_word &&
        !is_picture(rest.substr(0, rest.find_first_of(" \n")))) {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
      break;
    }
    if (quote == 0) depth += contains("([{", {&c, 1}) ? 1 : contains(")]}", {&c, 1}) ? -1 : 0;
    const bool opens_quote = c == '"' || (c == '\'' && opens_word);
    quote = quote == 0 && opens_quote ? c : c == quote ? '\0' : quote;
    command += c;
  }
  return command;
}

/// A command, and the lines below it that are none.
struct Block {
  std::string command;
  std::string lines = {};
  std::size_t first_line = 1;
};

std::vector<Block> blocks_in(std::string_view text) {
  std::vector<Block> blocks(1);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (is_command(rest)) {
      blocks.push_back({take_command(rest)});
      blocks.back().first_line += std::count(text.begin(), text.end() - rest.size(), '\n') + 1;
    } else {
      blocks.back().lines.append(line) += '\n';
      rest.remove_prefix(line.size());
    }
    rest.remove_prefix(rest.empty() ? 0 : 1);
    if (blocks.size() > most_positions + 1) break;
  }
  return blocks;
}

bool holds_something(std::string_view line) {
  return !trimmed(line).empty() && (trimmed(line)[0] != '#' || is_picture(line));
}

class BatchReader {
 public:
  explicit BatchReader(Shell& shell) : shell_(shell) {}

  void add(Block block) {
    if (!block.command.empty() && !reads_its_lines(block)) {
      // The rows of a board may go on below the first.
      for (const std::string lines = block.lines;
           const std::string_view line : split(lines, '\n')) {
        if (!is_picture(line)) break;
        block.command.append(" ").append(join(split(line, ' '), ""));
        block.lines.erase(0, line.size() + 1);
        ++block.first_line;
      }
      items.push_back({std::exchange(block.command, {})});
    }
    if (any_of(split(block.lines, '\n'), holds_something)) add_input(block);
  }

  std::vector<BatchItem> items;

 private:
  bool reads_its_lines(const Block& block) {
    try {
      return any_of(split(block.lines, '\n'), holds_something) &&
             takes_input(TypedLine(block.command, false).arguments, shell_);
    } catch (const BadInput&) {
      return false;  // The fault is shown when the command is answered.
    }
  }

  void add_input(const Block& block) {
    const TypedLine line(block.command, false);
    std::vector<InputPosition> positions;
    try {
      // With the empty lines, a message gives the number of the line in the whole text.
      positions = positions_in_input(std::string(block.first_line - 1, '\n') + block.lines,
                                     line.arguments, line.budget, shell_);
    } catch (const Error& error) {
      positions = {{"", error}};
    }
    // A lone line that is no input was meant as a command, whose fault says more.
    const std::string_view lines = trimmed(block.lines);
    if (block.command.empty() && positions.size() == 1 && positions[0].fault &&
        !contains(lines, "\n") && lines.find_first_of("([{") == lines.npos) {
      return items.push_back({std::string(lines)});
    }
    for (InputPosition& position : positions) items.push_back({block.command, std::move(position)});
  }

  Shell& shell_;
};

}  // namespace

std::vector<BatchItem> batch_in(std::string_view text, Shell& shell) {
  std::string plain = as_typed(text);
  std::erase(plain, '\r');
  BatchReader reader(shell);
  for (Block& block : blocks_in(plain)) reader.add(std::move(block));
  if (reader.items.empty()) refuse("write a position, such as 3 4 5");
  if (reader.items.size() > most_positions) {
    refuse("the page takes up to {} positions at a time: paste fewer", most_positions);
  }
  return std::move(reader.items);
}

}  // namespace nimber::web
