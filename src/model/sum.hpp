// A position: terms of heaps in one game each, seen as a sum of independent parts.
#pragma once

#include <string>
#include <vector>

#include "model/ruleset.hpp"

namespace nimber {

struct Term {
  GamePtr game;
  State states;  ///< those of its parts, in a row

  std::size_t state_size() const {
    return game->heaps == Traits::whole_term ? states.size()
                                             : game->heaps + (game->has_limit ? 1 : 0);
  }
  /// As the user wrote them.
  State heaps() const;
};

struct Sum {
  std::vector<Term> terms;
};

/// Looks into a Sum, which must outlive it.
struct Part {
  const Ruleset* game;
  Numbers state;
  std::size_t first_heap;  ///< from 1

  Numbers heaps() const { return state.first(state.size() - (game->has_limit ? 1 : 0)); }
  /// "heap 3", or "heaps 3-4".
  std::string label() const;
};

using Parts = std::vector<Part>;

/// A move, by the place of its part.
struct Choice {
  std::size_t part;
  State option;
};

/// Refuses heaps that do not divide into the game's states.
Term make_term(GamePtr game, State heaps);

Parts parts_of(const Sum& sum);
/// It looks into `option` too.
Parts parts_after(Parts parts, std::size_t place, Numbers option);
Sum after(Sum sum, const Choice& choice);
bool has_option(const Ruleset& game, Numbers state, Meter& meter);
bool has_move(const Parts& parts, Meter& meter);

Move to_move(const Part& part, Numbers option);
/// "take 2 from heap 1, leaving 1 4 5".
std::string describe(const Sum& sum, const Parts& parts, const Choice& choice);
/// Text that parses back. The digits of huge heaps take time, which `meter` may limit.
std::string to_text(const Sum& sum, Meter* meter = nullptr);

}  // namespace nimber
