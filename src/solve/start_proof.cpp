// Carries a game's proved pattern back through --start. The start is translated like a rule, as a
// relation between a state of its head and the state that it gives. The head's state is then lost
// exactly when it is related to a lost one.
#include "algebra/census.hpp"
#include "prove/spot_check.hpp"
#include "solve/proving.hpp"

namespace nimber {
namespace {

/// The relation of a start that always gives one part. States with no such part, or with a choice
/// of them, are left out.
Dfa start_relation(const Formulas& start, Numeration& system) {
  const Relations relations = start.relations(system);
  Dfa gives = constant(system, false);
  for (const Relation& relation : relations.list) {
    if (relation.copies != std::vector<Natural>{1}) throw NotLinear{"the start gives a sum"};
    gives = gives | relation.moves;
  }
  const Tracks one = state_tracks(relations.width, 1);
  const Tracks other = state_tracks(relations.width, 2);
  Dfa same = constant(system, true);
  for (std::size_t i = 0; i < one.size(); ++i) {
    same = same & equal(system, Linear::of(one[i]), Linear::of(other[i]));
  }
  const Dfa has_choice = exists(exists((gives & renamed(gives, one, other)) - same, other), one);
  return gives - relations.faulty - has_choice;
}

/// The machine runs the start here, where the proof used its translation, so a fault in either
/// shows.
bool fits_first_states(const Pattern& pattern, Planner& planner, const Definition& head,
                       Play play) {
  constexpr Word steps_to_compare = 1 << 24;
  const Word last = head.width() == 1 ? 63 : head.width() == 2 ? 7 : 3;
  bool fits = true;
  planner.meter.for_a_while(steps_to_compare, [&] {
    each_state(head, SizeLists(head.width(), {{0, last}}), [&](const State& state) {
      const Part part{&head, state};
      if (!pattern.covers(state)) return;
      const bool wins = planner.find({{play}, {&part, 1}}).winner == Winner::first;
      fits = fits && wins == pattern.wins(state);
    });
  });
  return fits;
}

Pattern pattern_of_head(const Pattern& pattern, const Definition& head) {
  const Dfa gives = start_relation(*head.start->as_moves(), *pattern.lost.system);
  const Tracks given = state_tracks(pattern.width, 1);
  const auto carried_back = [&](const Dfa& set) {
    return exists(gives & renamed(set, state_tracks(pattern.width), given), given);
  };
  Pattern carried{head.width(), carried_back(pattern.domain), carried_back(pattern.lost)};
  if (pattern.values) carried.values = carried_back(*pattern.values);
  carried.is_logarithmic = pattern.is_logarithmic;
  return carried;
}

}  // namespace

ProofFindings find_pattern_of_start(Planner& planner, const Definition& head, Play play) {
  const GamePtr game = head.start->game().shared_from_this();
  ProofFindings found;
  try {
    if (head.start->as_moves() == nullptr || !is_provable(*game) || head.width() > widest_state) {
      throw NotLinear{"automata need a rule or a heap, and up to three numbers in a start's head"};
    }
    const ProofFindings inner = find_pattern(planner, game, play);
    if (inner.status != ProofReport::Status::proved || !inner.pattern) {
      throw NotLinear{"the game behind the start has no proved pattern: " + inner.obstacle};
    }
    found.owner = inner.owner;
    Pattern pattern = pattern_of_head(*inner.pattern, head);
    if (pattern.domain.is_empty()) throw NotLinear{"the start never gives just one position"};
    if (!fits_first_states(pattern, planner, head, play)) throw NotLinear{failed_guard};
    found.pattern = std::move(pattern);
    found.status = ProofReport::Status::proved;
    found.computed = inner.computed;
  } catch (const NotLinear& fault) {
    found.obstacle = fault.reason;
  }
  return found;
}

}  // namespace nimber
