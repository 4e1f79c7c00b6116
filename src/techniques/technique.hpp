// A technique is one way to answer a query: a theorem, a table, a search, and so on. It says which
// queries it fits, and leaves the choice among techniques to the planner.
//
// Its work may be cut off at any tick of the meter, because its turn or the budget has ended. It
// must then keep what it has found, so that the next call goes on from there.
#pragma once

#include "model/query.hpp"

namespace nimber {

class Planner;

enum class Fit {
  no,
  at_once,   ///< No other technique would do better, so this one works without a break.
  by_turns,  ///< The work may never end, so it shares the time with the others that say this.
};

class Technique {
 public:
  /// The cache owns the technique, and belongs to the game that the technique is asked about.
  explicit Technique(GameCache& cache);
  virtual ~Technique() = default;

  virtual Fit fit(const Query& query) = 0;

  /// Answers a query that fits. The finding is empty if the technique turns out not to apply after
  /// all, and it throws OutOfBudget if it applies but can get no further.
  virtual Finding find(const Query& query) = 0;
  /// Visits the good moves in the order of their parts. Returns false, and visits none, if it has
  /// no better way than to try every move.
  virtual bool good_moves(const Query& /*query*/, const VisitGood& /*visit*/) { return false; }
  /// By how much to lengthen its next turn, where its work so far suggests that it suits the game.
  virtual double promise(const Query& /*query*/) const { return 1; }

 protected:
  /// Whether a part has too many moves to try them all. Trying them is better while they are few,
  /// because it keeps the order that the user's rule gives them.
  bool has_many_moves(const Part& part);

  GameCache& cache_;
  Planner& planner_;
  Meter& meter_;
};

/// A technique that finds Grundy values of one part, faster than any that comes after it.
class ValueTechnique : public Technique {
 public:
  using Technique::Technique;
  Fit fit(const Query& query) override { return query.is_met_by_value() ? Fit::at_once : Fit::no; }
};

/// Returns null for a game that the technique never fits.
using MakeTechnique = TechniquePtr(GameCache& cache);

/// Passes on the moves of one part as good moves.
inline Visit in_part(const Part& part, const VisitGood& visit) {
  return [&](Pieces pieces) { return visit({part, pieces}); };
}

/// Counts the binary digits of all numbers in a position. About 2 to that many states lie below it.
Word bits_in(PartSpan parts);
/// Whether so many states lie below this position that a search of them all has no hope.
inline bool is_vast(PartSpan parts) {
  constexpr Word most_bits_to_search = 30;
  return bits_in(parts) > most_bits_to_search;
}
/// Whether the query asks for the value of a vast position, though nothing depends on that value.
/// A technique then gives it a short try, or none.
inline bool is_a_long_shot(const Query& query) {
  return query.want == Want::cheap_value && is_vast(query.parts);
}
/// A search gives such a query a try of this many steps.
inline constexpr Word steps_to_search_a_long_shot = 1 << 22;
/// Whether all numbers of the position are below 2^63.
bool fits_signed_words(PartSpan parts);

}  // namespace nimber
