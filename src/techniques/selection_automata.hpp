// A selection as automata. Its condition, its expression and any start are translated like the
// clauses of a rule, and the game's pattern is carried back through the start.
#pragma once

#include "techniques/selection.hpp"
#include "techniques/sum_automata.hpp"

namespace nimber {

/// The number of a position with the index i lies on track i. The sizes are left to a `Box`. All
/// functions throw NotLinear and TooLarge.
class SelectionAutomata {
 public:
  SelectionAutomata(const Selection& selection, GamePatterns& patterns, Numeration& system);

  /// The bases that the condition and the expression suggest.
  static std::vector<unsigned> liked_bases(const Selection& selection);

  Numeration& system() const { return system_; }
  /// The positions that are selected.
  Dfa chosen();
  /// The expression, as linear forms where their guards hold.
  rule::Cases amounts();
  /// The lost positions among some.
  Dfa lost_among(const Dfa& positions, Planner& planner, const Query& query);

  /// The positions that the automata cannot answer, mostly since the user's text fails at them.
  /// Each of the three calls above adds those of its own part: the condition, the expression, or
  /// the start and the game.
  const Dfa& doubtful() const { return doubtful_; }

 private:
  /// The parts that the variables stand for where the guard holds.
  struct Placing {
    Dfa guard;
    std::vector<LinearPart> parts;
  };

  std::vector<Placing> placings(const Dfa& positions);
  rule::Results translated(const PositionExpression& expression);
  Dfa meaning_of(Extra extra, Track track);
  Dfa only_variables(const Dfa& set) const;

  const Selection& selection_;
  GamePatterns& patterns_;
  Numeration& system_;
  Track variables_ = static_cast<Track>(selection_.sizes.size());
  Dfa doubtful_ = constant(system_, false);
  std::optional<Dfa> chosen_;
};

/// The game whose pattern a selection needs: the one behind any start.
inline const Definition& played_game(const Definition& game) {
  return game.start ? game.start->game() : game;
}

/// Tries the work in each numeration that the patterns can be in, and returns the first result. If
/// all fail, it throws NotLinear with the reason of the first.
template <class Work>
auto in_some_numeration(const Selection& selection, GamePatterns& patterns, Work work) {
  std::optional<NotLinear> fault;
  for (Numeration* system : patterns.numerations(SelectionAutomata::liked_bases(selection))) {
    try {
      return work(SelectionAutomata(selection, patterns, *system));
    } catch (const NotLinear& first) {
      fault = fault.value_or(first);
    } catch (const TooLarge&) {
      fault = fault.value_or(NotLinear{"they would be too large"});
    }
  }
  throw NotLinear(*fault);
}

}  // namespace nimber
