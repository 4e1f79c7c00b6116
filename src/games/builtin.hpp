// The makers of the built-in games, one file each. The catalogue is their only caller.
#pragma once

#include <string_view>

#include "games/bindings.hpp"
#include "solve/ruleset.hpp"

namespace nimber {

/// What the user wrote for a game.
struct GameText {
  std::string_view whole;
  std::string_view setting;  ///< after the colon; empty if there is none
  const Bindings& names;

  /// The setting as one number, which may be given by name.
  Natural number() const;
};

GamePtr make_nim(const GameText& text);
GamePtr make_take(const GameText& text);
GamePtr make_take_all_but(const GameText& text);
GamePtr make_lasker(const GameText& text);
GamePtr make_wythoff(const GameText& text);
GamePtr make_euclid(const GameText& text);
GamePtr make_fibonacci(const GameText& text);
GamePtr make_moore(const GameText& text);
GamePtr make_staircase(const GameText& text);

}  // namespace nimber
