// What a rule and a C++ function have in common: states of signed 64-bit numbers, whose moves need
// not take stones, and a list of options.
#pragma once

#include <nimber/nimber.hpp>

#include "model/definition.hpp"

namespace nimber {

class UsersGame : public Rules, public Notation {
 public:
  using Notation::Notation;

  /// In the user's order, without repeats.
  void moves(Numbers state, const Visit& visit, Meter& meter) const override;
  void list_options(Words state, OptionList& list, Meter& meter) const override = 0;
  std::vector<Word> packed(Numbers state) const override;
  OptionSampler sampler(std::size_t /*from_each_end*/, Play /*play*/,
                        Meter& /*meter*/) const override {
    return nullptr;
  }
  bool splits() const override { return true; }
  Loops loops() const override { return Loops::possible; }

  std::string describe(const Move& move) const override;
  bool counts_stones() const override { return false; }
};

/// Such a game is the same as no other, whatever its name.
GamePtr define_by_function(std::string name, const std::shared_ptr<const UsersGame>& rules);
GamePtr make_function_game(std::string name, std::size_t size, OptionFunction options);

}  // namespace nimber
