// A game is three things: its rules, its theory and its notation. It is immutable, and whatever is
// computed about it belongs to a solver.
#pragma once

#include "model/notation.hpp"
#include "model/theory.hpp"
#include "sequence/checkpoint.hpp"

namespace nimber {

/// What a game is called, and what is said of it.
struct About {
  std::string name;            ///< The name in a position: "kayles".
  std::string title = {};      ///< The name in a sentence, if that differs: "Kayles".
  std::string rule = {};       ///< The moves in words: "take any number from one heap".
  std::string result = {};     ///< The general result in words, if a theorem gives one.
  GameIdentity identity = {};  ///< What all names of one game share: "0.77" for Kayles.
  std::string note = {};       ///< A warning on something in its text that may be a slip.
  Word bytes = 0;              ///< The memory that the game itself holds, as a large graph does.
};

class Start;

struct Definition : About, std::enable_shared_from_this<Definition> {
  std::shared_ptr<const Rules> rules;
  std::shared_ptr<const Theory> theory;
  std::shared_ptr<const Notation> notation;
  /// With --start, the states of this game only stand for positions in another. Else it is null.
  std::shared_ptr<const Start> start;

  std::size_t width() const { return notation->width(); }
  /// Whether each part is one heap and nothing else, so that the values form a sequence.
  bool on_single_heaps() const {
    return width() == 1 && notation->is_numeric() && notation->start({0}).size() == 1;
  }
  bool is_same_game(const Definition& other) const {
    return this == &other || (identity.is_conclusive && other.identity.is_conclusive &&
                              identity.text == other.identity.text);
  }
};

using GamePtr = std::shared_ptr<const Definition>;

/// Makes a game. If the class of its rules is also a Theory or a Notation, it serves as those.
/// Otherwise the game has no theory, and is written as single heaps, until the caller says more.
inline std::shared_ptr<Definition> define(About about, const std::shared_ptr<const Rules>& rules) {
  if (about.title.empty()) about.title = about.name;
  if (about.identity.text.empty()) about.identity.text = about.name;
  const auto theory = std::dynamic_pointer_cast<const Theory>(rules);
  const auto notation = std::dynamic_pointer_cast<const Notation>(rules);
  auto game = std::make_shared<Definition>();
  static_cast<About&>(*game) = std::move(about);
  game->rules = rules;
  game->theory = theory ? theory : std::make_shared<Theory>();
  game->notation = notation ? notation : std::make_shared<Notation>();
  return game;
}

}  // namespace nimber
