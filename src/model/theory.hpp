// What is known about a game beyond its moves. All of it is optional, and only makes answers
// faster. The techniques in src/techniques/ put it to use.
#pragma once

#include "automata/dfa.hpp"
#include "model/rules.hpp"
#include "model/tally.hpp"
#include "sequence/sequence.hpp"

namespace nimber {

class GameCache;
class Technique;
using TechniquePtr = std::shared_ptr<Technique>;

/// What a theory may use while it looks for the moves to some value. In misère play there are no
/// values, so a quotient passes a null `value`, and a `hits` that tells whether a move wins.
struct MoveSearch {
  Natural target;
  const Rules& rules;
  std::function<Natural(Numbers state)> value;  ///< Gives the value of any state of the game.
  Visit hits;                                   ///< Tells whether a move leaves the target value.
  const Period* period;                         ///< This is null unless a period is proved.
  Meter& meter;
};

class Theory {
 public:
  virtual ~Theory() = default;

  /// The Grundy value, by a theorem. A game that has a `sequence`, or that `seeks_a_pattern`, is
  /// taken to have no theorem, so it must not override this or `wins`.
  virtual std::optional<Natural> value(Numbers /*state*/, Meter& /*meter*/) const {
    return std::nullopt;
  }
  /// Whether the player to move wins in normal play, by a theorem that need not give the value.
  virtual std::optional<bool> wins(Numbers /*state*/, Meter& /*meter*/) const {
    return std::nullopt;
  }
  /// The lost heaps of one part as an automaton in the Fibonacci base, with a track for each heap.
  /// A game with a period needs none, since its automaton follows from that.
  virtual std::optional<Dfa> lost_states(Numeration& /*fibonacci*/, Play /*play*/) const {
    return std::nullopt;
  }
  /// Visits the moves that leave the target value, in the order of `Rules::moves`.
  virtual void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const {
    search.rules.moves(
        state, [&](Pieces move) { return !search.hits(move) || visit(move); }, search.meter);
  }
  /// Whether each state behaves in misère sums as a Nim heap of its value.
  virtual bool is_tame() const { return false; }

  /// The period of the values, where a closed form gives it.
  virtual std::optional<Period> period() const { return std::nullopt; }
  /// An engine that appends the values of heap after heap to `values`. Most games have none.
  virtual std::unique_ptr<Sequence> sequence(Values& /*values*/) const { return nullptr; }
  /// Whether the planner should look for a pattern in the game, and try to prove it by automata.
  virtual bool seeks_a_pattern() const { return false; }
  /// A technique that serves this game alone, such as its own table or sieve. Most games have none.
  virtual TechniquePtr own_technique(GameCache& /*cache*/) const { return nullptr; }
  /// The same, for a technique that may also be asked about a sum of several parts of the game.
  virtual TechniquePtr own_sum_technique(GameCache& /*cache*/) const { return nullptr; }

  /// For a stream of heaps: replaces each by its value, if a formula does that faster than `value`.
  virtual bool to_values(std::span<Word> /*heaps*/) const { return false; }
  /// For a stream of heaps that form one part: shortens those read so far, in such a way that the
  /// winner stays the same whatever follows.
  virtual void condense(State& /*heaps*/, Meter& /*meter*/) const {}
  /// How many heaps of the range have each value, where a period would be too long to walk.
  virtual std::optional<Tally> tally(const Range& /*sizes*/) const { return std::nullopt; }
  /// The heaps in the first round of such a period that have the value 0, or the value 1.
  virtual std::optional<Range> heaps_with(Word /*value*/) const { return std::nullopt; }
};

/// The theory of a game about which nothing is known. Its `moves_to` tries every move.
inline const Theory no_theory;

}  // namespace nimber
