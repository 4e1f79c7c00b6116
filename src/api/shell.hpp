// All that the shells know of the library, beside its public headers. None of it
// is promised to others.
#pragma once

#include <map>

#include <nimber/context.hpp>

#include "api/options.hpp"
#include "core/file.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "play/match.hpp"
#include "play/move_code.hpp"
#include "write/columns.hpp"

namespace nimber {

enum Status {
  answered = 0,
  file_failed = 1,
  bad_input = 2,
  unknown = 3,
  refuted = 4,
  interrupted = 130
};

/// A command's surroundings. As it stands, it keeps all the results and shows nothing.
class Shell {
 public:
  virtual ~Shell() = default;

  /// Results wait here until `flush`.
  std::string text;
  void print(std::string_view more) {
    text += more;
    if (text.size() >= 1 << 16) attend();
  }
  virtual void flush() {}
  /// Flushes, and throws if the user has asked to stop.
  virtual void attend() {}
  /// A line beside the results.
  virtual void note(std::string_view /*message*/) {}
  /// Lets the budget be cancelled, and show its progress.
  virtual Budget watch(Budget budget) { return budget; }
  virtual std::string emphasised(std::string_view words) { return std::string(words); }
  /// Whether a person types the input.
  virtual bool is_interactive() { return false; }

  /// Each --let as it was understood, since a pipe as its @FILE can be read only once.
  std::map<std::string, std::string> lets_read;

  /// Reads, after all results so far are out.
  std::size_t read(InputFile& file, char* to, std::size_t size) {
    attend();
    const std::size_t count = file.read_some(to, size);
    attend();  // if a signal ended the writer too, the input is cut short
    return count;
  }
};

/// Any command but `play`.
Status run_command(const Arguments& arguments, Shell& shell);

/// The message, and the flag that would help.
std::string with_advice(const Error& error);

/// It shows any notes on the games.
Position position_of(const Arguments& arguments, Shell& shell);

/// Finds a formula for the text of a table, as `formula --input` does.
FormulaReport formula_of_table(std::string_view text, bool of_value, const Budget& budget);

/// Whether the game is a rule on rows, bags or words.
bool is_on_lists(const Game& game);
bool is_on_words(const Game& game);

/// Whether the text is a rule without braces, which leaves no room for heaps after it.
bool is_all_rule(std::string_view text);

/// UTF-8 with plain digits, spaces and quotes.
std::string as_typed(std::string_view text);

}  // namespace nimber
