// A position. As it is written, it is a sum of terms, each in one game: "kayles 3 4 + nim 5". As it
// is played, it is a sum of independent parts: here, three heaps.
#pragma once

#include <nimber/context.hpp>

#include "model/definition.hpp"

namespace nimber {

namespace rule {
struct Source;
}

struct Term {
  GamePtr game;
  States parts;

  /// The heaps of all its parts, as the user wrote them.
  State heaps() const;
  /// Writes the term for a sentence. If it has no parts, it is written as `nothing`.
  std::string brief_text(std::string_view nothing) const;
  /// Writes all that follows the game's name, in a game that is not on heaps.
  std::string full_text() const;
};

struct Sum {
  std::vector<Term> terms;
};

/// One part of a position. It points to its game and its state, which must outlive it.
struct Part {
  const Definition* game;
  Numbers state;
  std::size_t place = 0;           ///< Its index among all parts of the position, from 0.
  std::size_t first_heap = 1;      ///< The number that the user knows its first heap by.
  std::size_t term = 1;            ///< The number that the user knows its term by.
  std::size_t number_in_term = 0;  ///< This counts from 1, but is 0 for a term's only part.

  Numbers heaps() const { return game->notation->heaps(state); }
  /// Whether it is a board, a picture of edges, or coins.
  bool is_a_structure() const { return game->notation->form().goes_as_text(); }
  bool has_move(Meter& meter) const { return game->rules->has_move(state, meter); }
  /// The states that one of its moves leaves.
  States play(Pieces move, Meter& meter) const { return game->rules->play(state, move, meter); }
  /// Names the part for a sentence: "heap 3", "heaps 3-4", "term 2" or "term 2, part 3".
  std::string label() const;
  /// Writes its state for a sentence.
  std::string brief_text() const;
};

using Parts = std::vector<Part>;
using PartSpan = std::span<const Part>;

/// A move that is stored: the place of its part, and its pieces.
struct Choice {
  std::size_t place;
  States pieces;
};

/// Converts between the public handles and what they hold.
struct Access {
  static Game game(GamePtr definition) { return Game(std::move(definition)); }
  static Position position(Sum sum) { return Position(std::make_shared<Sum>(std::move(sum))); }
  static const GamePtr& definition(const Game& game) { return game.definition_; }
  static const Sum& sum(const Position& position) { return *position.sum_; }
  static Solver& solver(Context& context) { return *context.solver_; }
};

/// The rule of --start, which turns the states of one game into positions of another.
class Start {
 public:
  virtual ~Start() = default;
  /// The position that these states stand for together. Throws if the rule gives none, or several.
  virtual Sum position(const States& states, Meter& meter) const = 0;
  /// The same position as runs. There are none if its heaps may as well be written out, or are no
  /// sum of independent parts.
  virtual std::optional<Runs> runs(const States& states, Meter& meter) const = 0;
  /// Whether the results of several states are joined into one part. With n -> n+1 in Moore's Nim,
  /// 3 4 is the one part 4 5, and not the sum of 4 and 5.
  virtual bool joins_states() const = 0;
  /// The game that those positions are in.
  virtual const Definition& game() const = 0;
  /// For a proof: the start as a rule whose one "move" leads from a state to its position. It is
  /// null unless both sides are a fixed count of numbers.
  virtual const Formulas* as_moves() const = 0;
  /// The same start for other translations. It is null in the same cases.
  virtual const rule::Source* source() const = 0;
};

/// Groups the heaps into the game's parts, and refuses them if some are left over. On a board,
/// edges or coins they are the one state.
Term make_term(GamePtr game, State heaps);
/// Makes a term of a rule on rows, bags or words. It sorts each bag, and refuses a foreign letter.
Term make_term_of_lists(GamePtr game, States parts);
/// Reads numbers as they would be read from a line of input, in a game of any kind.
Term term_of_numbers(GamePtr game, State numbers, Meter& meter);
/// The position that a term stands for, which is the term itself unless its game has a start. If
/// that is deferred, the term stays as it is too, for the planner to apply its start.
Sum started(Term term, Meter& meter, bool is_deferred = false);

Parts parts_of(const Sum& sum);
/// The parts once `moved`, which is one of them, has become the states in `left`. The new parts
/// point into `left`.
Parts parts_after(PartSpan parts, const Part& moved, const States& left);
/// The position after a legal move.
Sum after(Sum sum, const Choice& choice);
bool has_move(PartSpan parts, Meter& meter);
/// Visits every move of every part, for as long as `visit` returns true.
void each_move(PartSpan parts, Meter& meter, const std::function<bool(const Part&, Pieces)>& visit);

/// The part's picture as a table, with its rows and columns numbered. It is empty if there is none.
std::vector<std::vector<std::string>> picture_rows(const Part& part);

/// The move as the public interface shows it.
Move to_move(const Parts& parts, const Choice& choice);
/// Puts a move into words: "take 2 from heap 1, leaving 1 4 5".
std::string describe(const Sum& sum, const Parts& parts, const Choice& choice);
/// The same for a reader who sees the boards, and so need not be told what is left of one: "cover
/// r1c1-r1c2".
std::string describe_on_board(const Sum& sum, const Parts& parts, const Choice& choice);
/// Writes a position so that it reads back. The digits of huge heaps take time, which `meter` may
/// limit.
std::string to_text(const Sum& sum, Meter* meter = nullptr);

}  // namespace nimber
