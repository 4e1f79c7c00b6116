// What is typed into the page, read as a shell and the command line would read it.
#pragma once

#include "rule/bindings.hpp"
#include "solve/solution.hpp"

namespace nimber::web {

struct TypedLine {
  TypedLine(std::string_view text, bool misere);

  Sum position() const;
  GamePtr game() const;

  Question question;
  Budget budget{.bytes = 1 << 30, .threads = 1};

 private:
  void read_option(std::string_view name, std::string_view& rest);

  std::vector<std::string> words_;  // each quoted text, and each stretch between those
  Bindings names_;
  bool has_bare_rule_ = false;
};

}  // namespace nimber::web
