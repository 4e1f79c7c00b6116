// Take-and-break games: take some stones from a heap, and perhaps split the rest.
#pragma once

#include "model/ruleset.hpp"
#include "sequence/code.hpp"

namespace nimber {

class TakeAndBreak : public Ruleset {
 public:
  TakeAndBreak(Traits traits, Code code);

  void options(Numbers state, const Visit& visit, Meter& meter) const override;
  bool allows(Numbers state, Numbers option, Meter& meter) const override;
  void moves_to(Numbers state, const Natural& target, const Known& known,
                const Visit& visit) const override;
  std::unique_ptr<Sequence> sequence(Values& values) const override;

 private:
  Code code_;
};

/// A code that is a subtraction game, or Lasker's Nim, gets that game's theory.
GamePtr make_code_game(Traits traits, const Code& code);

GamePtr make_lasker_game(Traits traits);

}  // namespace nimber
