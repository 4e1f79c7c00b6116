// The moves of a game. A game that only lists its moves is already solved by every command, through
// a search. The other functions have defaults, which a game overrides to be faster.
#pragma once

#include <nimber/answer.hpp>

#include "core/text.hpp"
#include "model/option_list.hpp"
#include "model/state.hpp"

namespace nimber {

class Formulas;

/// The game has a meaning at this state, but a number in it is too large to compute with.
struct NumberTooLarge : BadInput {
  using BadInput::BadInput;
};

/// Whether all these numbers are below 2^63, where a rule runs fastest.
inline bool fits_signed_words(Numbers state) {
  return all_of(state, [](const Natural& number) { return number <= largest_word / 2; });
}

/// Visits some options of a state that may have countless, and returns whether they were all.
using OptionSampler = std::function<bool(Numbers state, const Visit& visit)>;

class Rules {
 public:
  virtual ~Rules() = default;

  /// Visits each move once. On heaps they come by fewest stones taken and then by what is left, an
  /// emptied heap is 0, and the pieces of a split ascend. The listing must be lazy, since a heap
  /// may be huge.
  virtual void moves(Numbers state, const Visit& visit, Meter& meter) const = 0;
  /// The states that a legal move leaves. On heaps, those are the move's own pieces.
  virtual States play(Numbers /*state*/, Pieces move, Meter& /*meter*/) const {
    return copy_of(move);
  }
  /// Adds what each move leaves to a search's list, in any order and with repeats allowed.
  virtual void list_options(Words state, OptionList& list, Meter& meter) const;
  /// A state as a search stores it. Throws if one of its numbers is too large for that.
  virtual std::vector<Word> packed(Numbers state) const;
  virtual State unpacked(Words state) const { return {state.begin(), state.end()}; }

  /// Visits the same moves as `moves`, but takes any long run of them from its other end.
  virtual void moves_backwards(Numbers state, const Visit& visit, Meter& meter) const {
    moves(state, visit, meter);
  }
  /// Where it can, the sampler takes a few options from each end of every long run of moves. It may
  /// repeat an option, and in normal play leave out equal parts in pairs. It is null for a game
  /// that can only list all options at once.
  virtual OptionSampler sampler(std::size_t from_each_end, Play play, Meter& meter) const;
  /// The moves in the form that a proof by automata needs. It is null for a game without that form.
  virtual std::shared_ptr<const Formulas> formulas() const { return nullptr; }
  /// The numbers that a rule names, such as 10**12, ascending. Play may change near them.
  virtual State constants(Meter& /*meter*/) const { return {}; }

  /// Whether moves can lead in a circle. In a user's rule that is possible, and in a graph with a
  /// cycle it is known.
  enum class Loops { none, possible, known };
  virtual Loops loops() const { return Loops::none; }
  /// Whether the game is a rule or a function. Only of those is it unknown whether they loop.
  bool is_users() const { return loops() == Loops::possible; }
  /// Whether a move may leave several parts, or none, in the place of one.
  virtual bool splits() const { return false; }

  virtual bool has_move(Numbers state, Meter& meter) const;
  /// Whether these pieces, in any order, are a move from the state.
  virtual bool is_legal(Numbers state, States pieces, Meter& meter) const;
  /// The legal move whose name has these numbers, as `moves` gives it. Moves on heaps have no
  /// names.
  virtual std::optional<State> find_move(Numbers /*state*/, const State& /*numbers*/,
                                         Meter& /*meter*/) const {
    return std::nullopt;
  }

 protected:
  /// Decides `is_legal` for pieces that ascend. Unless the game splits, there is just one piece,
  /// and it is as long as the state.
  virtual bool allows(Numbers state, const States& pieces, Meter& meter) const;
};

}  // namespace nimber
