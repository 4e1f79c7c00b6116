// What a rule and a C++ function have in common: a list of options, and no theory.
#pragma once

#include <nimber/nimber.hpp>

#include "model/ruleset.hpp"

namespace nimber {

class UsersGame : public Ruleset {
 public:
  explicit UsersGame(Traits traits);

  /// In the user's order, without repeats.
  void options(Numbers state, const Visit& visit, Meter& meter) const override;
  void list_options(Words state, OptionList& list, Meter& meter) const override = 0;
  std::string describe(const Move& move) const override;
};

GamePtr make_function_game(std::string name, std::size_t size, OptionFunction options);

}  // namespace nimber
