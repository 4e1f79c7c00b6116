// A game's moves and values as automata. An automaton reads several numbers side by side, a digit
// of each at a time, and each number lies on its own track. A pattern is the automaton of the lost
// states, perhaps with that of the values.
#pragma once

#include "automata/box.hpp"
#include "automata/queries.hpp"
#include "model/state.hpp"
#include "model/tally.hpp"

namespace nimber {

struct Definition;

// The tracks come in groups. A state lies on group 0, and piece i of a move on group i + 1.
inline constexpr std::size_t widest_state = 3;
inline constexpr std::size_t most_pieces = 3;
inline constexpr Track value_track = 20;
inline constexpr Track first_spare_track = 30;

inline Tracks state_tracks(std::size_t width, std::size_t group = 0) {
  Tracks tracks(width);
  for (std::size_t i = 0; i < width; ++i) tracks[i] = static_cast<Track>(group * widest_state + i);
  return tracks;
}

/// The state that a member of an automaton has on one group of tracks.
inline State state_in(const Assignment& member, std::size_t width, std::size_t group = 0) {
  State state;
  for (const Track track : state_tracks(width, group)) state.push_back(member.at(track));
  return state;
}

/// The automaton that accepts just this state.
inline Dfa only_state(Numeration& system, Numbers state) {
  Dfa set = constant(system, true);
  for (Track track = 0; const Natural& number : state) {
    set = set & one_of(system, track++, {number});
  }
  return set;
}

/// The sizes go on the tracks from 0 up.
inline Box box_of(const SizeLists& sizes) {
  Box box;
  for (const std::vector<Range>& ranges : sizes) box.emplace(box.size(), ranges);
  return box;
}
/// The states whose numbers each lie a whole count of steps above their least size.
Dfa stepped_states(Numeration& system, const SizeLists& sizes, const Natural& step);

/// The moves of one form, as an automaton that accepts a state together with the pieces of a move.
struct Relation {
  Dfa moves;
  std::vector<Natural> copies;  ///< How many copies of each piece the move leaves.

  /// The move that a member of the automaton stands for, with its pieces ascending.
  States pieces(const Assignment& member, std::size_t width) const;
};

struct Relations {
  std::size_t width;
  std::vector<Relation> list;
  Dfa faulty;  ///< The states at which the rule fails, as by a division by zero.

  bool splits() const {
    return any_of(list, [](const Relation& each) { return each.copies.size() > 1; });
  }
  /// The moves from the state that leave these parts, with or without further parts that are all
  /// zeros. In a rule for Kayles, taking an end pin from 5 leaves [0, 4], where Kayles leaves 4.
  std::vector<States> forms_of(Numbers state, const States& parts) const;
};

/// This is thrown where something cannot be said with automata.
struct NotLinear {
  std::string reason;
};

/// A game's moves in a form that can become automata. Its functions throw NotLinear and TooLarge.
class Formulas {
 public:
  virtual ~Formulas() = default;
  /// The bases in which a proof is worth trying, the likeliest first.
  virtual std::vector<unsigned> bases() const = 0;
  virtual Relations relations(Numeration& system) const = 0;
  /// Makes the built-in game with a name such as "take:1,3,4" or "0.77".
  virtual std::shared_ptr<const Definition> built_in(const std::string& name) const = 0;
};

struct Pattern {
  std::size_t width;
  Dfa domain;  ///< The states that it covers. From these, play ends and the rule never fails.
  Dfa lost;
  std::optional<Dfa> values = {};  ///< This accepts a state with its value on `value_track`.
  bool is_logarithmic = false;     ///< Whether `value_track` holds 2 to the value instead.
  Word guessed_from = 0;           ///< How many states a guess fits. It is 0 for a proof.
  Natural tested_to = {};          ///< The largest number at which a guess agreed with its options.

  bool covers(Numbers state) const { return has(domain, assigned(state)); }
  bool wins(Numbers state) const { return !has(lost, assigned(state)); }
  Natural value(Numbers state) const;
  /// How many states within the sizes have each value; or without `with_values`, how many have 0
  /// and how many do not. There is no tally if some are not covered, or if the values are too many.
  std::shared_ptr<Tally> tally(const SizeLists& sizes, const Natural& step, bool with_values) const;
  /// The number that stands for a value on `value_track`.
  Natural code(const Natural& value) const {
    return is_logarithmic ? Natural(1) << clamp_to_word(value) : value;
  }
};

}  // namespace nimber
