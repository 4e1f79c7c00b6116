// Standard output for results; standard error for notes and the progress bar; and Ctrl-C.
#pragma once

#include <string>

#include <nimber/budget.hpp>

#include "core/file.hpp"
#include "core/meter.hpp"

namespace nimber::cli {

enum Status { answered = 0, file_failed = 1, bad_input = 2, unknown = 3, interrupted = 130 };

/// The reason, and what to try next.
std::string with_advice(const OutOfBudget& shortfall);

class Console {
 public:
  Console();

  /// Results wait here until `flush`.
  std::string& text() { return text_; }
  void print(std::string_view text);
  void flush();
  /// One line on standard error, after the results so far.
  void note(std::string_view message);

  /// Makes the budget obey Ctrl-C, and show its progress on a terminal.
  Budget watch(Budget budget);
  /// Reads standard input or a file, after all results so far are out.
  std::size_t read(InputFile& file, char* to, std::size_t size);

  static bool input_is_terminal();
  /// In bold, if standard output is a terminal that allows it.
  static std::string emphasised(std::string_view text);

 private:
  void show_progress(std::uint64_t done, std::uint64_t total);
  void hide_progress();

  OutputFile output_;
  std::string text_;
  bool has_bar_ = false;
  bool in_line_ = false;  // the output so far does not end with a line break
  int reports_ = 0;
};

}  // namespace nimber::cli
