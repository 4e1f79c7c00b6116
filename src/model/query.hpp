// What the planner is asked about a position, and what a technique finds out.
#pragma once

#include "model/label.hpp"
#include "model/sum.hpp"

namespace nimber {

struct Census;
struct Pattern;
struct Selection;
struct WinnerAggregates;
using PatternPtr = std::shared_ptr<const Pattern>;
namespace quotient {
struct Monoid;
}

/// Says where endless play counts as a draw. Anywhere else, a loop of moves is an error.
enum class Draws { nowhere, in_graphs, anywhere };

/// How play ends.
struct Convention {
  Play play = Play::normal;
  Draws draws = Draws::nowhere;

  /// A graph with a cycle may always be drawn, and a rule only if the user allows it.
  static Convention of_options(Play play, bool rules_may_draw) {
    return {play, rules_may_draw ? Draws::anywhere : Draws::in_graphs};
  }
  bool may_draw(const Definition& game) const {
    const auto least = draws == Draws::anywhere ? Rules::Loops::possible : Rules::Loops::known;
    return draws != Draws::nowhere && game.rules->loops() >= least;
  }
};

enum class Want {
  winner,       ///< The winner, and the value only if it comes at no further cost.
  value,        ///< The Grundy value.
  cheap_value,  ///< The Grundy value if it is likely to come in good time, and otherwise nothing.
  length,       ///< The number of moves left under best play.
  // The next three are about all the states of a census.
  value_tally,   ///< How many states have each value.
  winner_tally,  ///< How many states are lost. Any value but 0 may stand for a win.
  lost_count,    ///< How many positions made of those states are lost.
  aggregates,    ///< What the positions of a selection come to, for each winner.
};

struct Query {
  Convention convention = {};
  /// The position. In a query about a census, this is the largest state of the census, and
  /// likewise for a selection.
  PartSpan parts;
  Want want = Want::winner;
  /// In normal play, the nim-sum of any further parts. The position is lost exactly when its own
  /// value equals this, so the moves to the value 5 are the winning moves with a `rest` of 5.
  Natural rest = 0;
  bool may_guess = false;
  /// The name of the one technique that may answer. If it is empty, the planner chooses.
  std::string_view only = {};
  const Census* census = nullptr;
  const Selection* selection = nullptr;
  /// Whether good moves may come in any order, and not only in that of the game.
  bool any_move_will_do = false;

  bool is_misere() const { return convention.play == Play::misere; }
  bool may_draw() const {
    return any_of(parts, [&](const Part& part) { return convention.may_draw(*part.game); });
  }
  bool wants_tally() const { return want == Want::value_tally || want == Want::winner_tally; }
  /// Whether the Grundy value of the position would answer the query.
  bool is_met_by_value() const { return !is_misere() && want <= Want::cheap_value; }
  /// Whether the winner of the position, with nothing beside it, would answer the query.
  bool is_met_by_winner() const { return want == Want::winner && rest == 0; }

  /// The same query about other parts. The planner chooses the technique, unless one is named.
  Query about(PartSpan others, std::string_view technique = {}) const {
    return {convention, others,          want, rest, may_guess, technique, census,
            selection,  any_move_will_do};
  }
  /// A query about one part in normal play, on the way to answering this one. It allows draws and
  /// guesses just as this one does, and has `its_rest` as its `rest`.
  Query about_part(const Part& part, Want wanted, Natural its_rest = 0) const {
    return {.convention = {Play::normal, convention.draws},
            .parts = {&part, 1},
            .want = wanted,
            .rest = std::move(its_rest),
            .may_guess = may_guess,
            .any_move_will_do = any_move_will_do};
  }
};

/// What a finding rests on. The last five come with data, which `Finding::proof` holds.
enum class Basis {
  none,             ///< Nothing was found.
  theorem,          ///< The game's theorem gives the value.
  winner_theorem,   ///< The game's theorem names the winner.
  table,            ///< A table found the value as the mex of the options.
  search,           ///< A search found the value as the mex of the options.
  pruned_search,    ///< A search found the value, or the winner, without valuing every option.
  sum,              ///< The parts were valued one by one, and added.
  count,            ///< The states of a census were tallied, or its positions counted.
  symmetry,         ///< Every move has a reply: on this board, or on one that a move leaves.
  lazy_search,      ///< A search found a lost option, or that there is none.
  position_search,  ///< The game tree of the whole position was searched.
  period,           ///< The heap lies past the first round of a proved period.
  pattern,          ///< An automaton, proved or guessed, reads the digits of the state.
  formula,          ///< A formula that is tested, but not proved, gives the result.
  quotient,         ///< The heaps' elements in a misère quotient were multiplied.
  label,            ///< A label stands for the value, where play may loop.
};

/// The method that an answer reports, unless its technique knows better.
inline Method method_of(Basis basis) {
  if (basis == Basis::formula) return Method::guess;
  if (basis == Basis::period) return Method::period;
  if (basis == Basis::table || basis == Basis::quotient) return Method::table;
  const bool is_theorem = basis <= Basis::winner_theorem || basis == Basis::pattern;
  return is_theorem ? Method::theorem : Method::search;
}

/// What a misère quotient says about some heaps.
struct QuotientProof {
  std::shared_ptr<const quotient::Monoid> monoid;
  std::optional<Period> period;  ///< The period of the game with the largest heap, if it is proved.
  Word heaps_taken_in;           ///< How many heaps of that game the quotient has.
  std::vector<std::uint32_t> elements = {};  ///< There is one for each heap asked about.
  std::uint32_t product = 0;
};

/// A formula that an answer rests on, though it is not proved.
struct GuessedFormula {
  std::string text;
  bool is_of_values;
  std::string evidence;  ///< What it passed, as the rest of a sentence: "fits a table of...".
  std::vector<std::string> glossary;  ///< These sentences explain its rarer functions.
};
using GuessedFormulaPtr = std::shared_ptr<const GuessedFormula>;

/// A proof owns its data, and so stays whole when a cache is dropped. The memory of an automaton or
/// a monoid is still charged to the solver, which the proof must not outlive.
using Proof = std::variant<Period, PatternPtr, GuessedFormulaPtr, QuotientProof, Label>;

struct Finding {
  Basis basis = Basis::none;
  Method method = Method::theorem;
  Winner winner = Winner::unknown;
  /// The Grundy value of the query's parts, without its `rest`. There is none in misère play, for
  /// an infinite label, and where only the winner was found.
  std::optional<Natural> value = {};
  std::shared_ptr<const Proof> proof = {};
  Natural number = 0;  ///< The length or the count, where the query wanted one of those.
  std::shared_ptr<const Tally> tally = {};  ///< This is null unless the query wanted a tally.
  std::shared_ptr<const WinnerAggregates> aggregates = {};  ///< The same goes for these.

  static Finding of_value(const Query& query, const Natural& value, Basis basis) {
    return {basis, method_of(basis), value != query.rest ? Winner::first : Winner::second, value};
  }
  /// In normal play a loss tells the value too.
  static Finding of_winner(const Query& query, bool wins, Basis basis) {
    if (!wins && !query.is_misere()) return of_value(query, query.rest, basis);
    return {basis, method_of(basis), wins ? Winner::first : Winner::second};
  }
  /// The data of the proof, or null if it is of another kind: `proof_by<Period>()`.
  template <class Kind>
  const Kind* proof_by() const {
    return std::get_if<Kind>(proof.get());
  }
};

/// A move that wins, or in a drawn position keeps the draw.
struct GoodMove {
  /// The rank of a move that cannot lead round in a circle.
  static constexpr std::int64_t sure_progress = INT64_MIN;

  const Part& part;
  Pieces pieces;
  /// Where play may loop, a winner comes to the end by always choosing the move of the lowest rank.
  /// Ranks mean something only beside those of the other good moves from the same position.
  std::int64_t rank = sure_progress;
};

/// Receives one good move after another, and returns whether it wants the next.
using VisitGood = std::function<bool(const GoodMove& move)>;

}  // namespace nimber
