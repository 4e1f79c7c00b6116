// Standard output for results; standard error for notes and the progress bar; and Ctrl-C.
#pragma once

#include "api/shell.hpp"

namespace nimber::cli {

class Console final : public Shell {
 public:
  Console();

  void flush() override;
  void attend() override;
  /// On standard error, after the results so far.
  void note(std::string_view message) override;
  /// It obeys Ctrl-C, and shows its progress on a terminal.
  Budget watch(Budget budget) override;
  /// In bold, if standard output is a terminal that allows it.
  std::string emphasised(std::string_view words) override;
  bool is_interactive() override;

 private:
  void show_progress(std::uint64_t done, std::uint64_t total);
  void hide_progress();

  OutputFile output_;
  bool has_bar_ = false;
  bool in_line_ = false;  // the output so far does not end with a line break
  int reports_ = 0;
};

Status run_play(const Arguments& arguments, Console& console);

}  // namespace nimber::cli
