// A game between a person and the computer, or two people: turns, hints, undo and the review. The
// terminal and the page both play through it.
#pragma once

#include <random>

#include <nimber/context.hpp>

#include "model/sketch.hpp"
#include "model/state_kind.hpp"

namespace nimber {

enum class Level { perfect, casual, random };

enum class Seats { person_first, computer_first, two_people };

/// Reads "perfect", "casual" or "random".
Level parse_level(std::string_view name);

struct Moves {
  std::vector<Move> list;
  bool more = false;  ///< there may be others
};

/// One part, as a shell draws it.
struct PartView {
  Game game;
  std::string title;  ///< of its game, in a sum
  std::string label;
  std::string remark;
  std::size_t term;  ///< from 1
  std::size_t first_heap;
  std::vector<Natural> heaps;
  bool counts_stones;
  bool splits;
  std::string text = {};  ///< in a game on a structure, this stands for the heaps
  std::vector<std::vector<std::string>> picture = {};
  const StateKind* list = nullptr;  ///< This is null unless the part is a row, a bag or a word.
  Numbers state = {};               ///< This is valid until the next move or undo.
};

/// One move, as a shell marks it on a drawing.
struct MoveView {
  std::size_t term;   ///< The term that it is made in, from 1.
  std::size_t place;  ///< The part that it is made in, from 0 across the position.
  State from;         ///< The state of that part.
  States left;        ///< The states that replace it. They are left out for a board.
  States picks;       ///< The places to click in the term's sketch.
  States covers;      ///< All the places that it acts on, if those are more.
};

/// What the review says of the position after so many moves.
struct ReviewNote {
  enum class Kind { slip, lost_start, unjudged };

  Kind kind;
  std::size_t moves;
  std::string text;
};

/// Its functions throw an Error of kind `budget` where they have no other way to say so.
class Match {
 public:
  Match(Position start, Play play, Seats seats, Budget budget, bool draws = false);
  ~Match();

  const Position& position() const { return positions_.back(); }
  std::vector<PartView> board() const;
  /// Of a term, from 1, if its game can be drawn.
  std::optional<Sketch> sketch(std::size_t term) const;
  /// Shows a move that is legal after so many turns.
  MoveView view(const Move& move, std::size_t turn) const;
  /// Says that the shell draws each board, so that words need not spell out what is left of one.
  void expect_drawings() { has_drawings_ = true; }
  /// Puts a move that is legal after so many turns into words.
  std::string in_words(const Move& move, std::size_t turn) const;
  /// A way to type a legal move, or nothing if it has no short one.
  std::string text_to_type(const Move& move);
  /// The rules and the heaps at the start, in words.
  std::string rules() const;

  bool is_persons_turn() const { return is_persons(played_.size()); }
  bool is_over();
  /// Once it is over.
  bool person_wins() const { return is_persons(winning_turn()); }
  /// "Your move." or "I win."
  std::string status();
  /// "You take 2 from heap 1, leaving 1 4 5.", of a move that was played.
  std::string told(std::size_t turn) const;
  /// A sentence if best play never ends from here. It is empty if not, or if that is unknown.
  std::string draw_notice();
  /// Throws unless the computer can tell who wins.
  void require_solvable();

  /// The first `most` moves: of all parts, or of one.
  Moves moves(std::size_t most, std::optional<std::size_t> part = {});
  /// Those that a person may mean by this text. If there is none, an Error says why.
  Moves typed(std::string_view text, std::size_t most);
  struct Reply {
    Move move;
    std::string apology = {};  ///< says so if the computer sought its best move and found none
  };
  /// There must be a legal move.
  Reply computers_move(Level level, std::mt19937_64& random);
  void play(const Move& move);
  const std::vector<Move>& played() const { return played_; }

  bool can_undo() const { return played_.size() > (is_persons(0) ? 0 : 1); }
  /// Takes back the person's last move, and the reply to it.
  void undo();
  struct Hint {
    std::string text;
    std::optional<Move> move;
  };
  Hint hint();
  struct Reason {
    std::vector<Step> steps;
    std::optional<Move> move;  ///< The good move that the steps lead to.
  };
  Reason why();
  /// Each move of a person's that let a win slip, or that could not be judged. If the computer won
  /// without one, then that the start was lost.
  std::vector<ReviewNote> review();

 private:
  bool is_persons(std::size_t turn) const {
    return seats_ == Seats::two_people || (turn % 2 == 0) == (seats_ == Seats::person_first);
  }
  std::size_t winning_turn() const { return played_.size() + (play_ == Play::misere ? 0 : 1); }
  /// "you", "I" or "player 1".
  std::string player(std::size_t turn) const;
  /// "Your", "My" or "Player 1's".
  std::string whose(std::size_t turn) const;
  Move plain_move(bool plays_for_time, std::mt19937_64& random);
  std::optional<ReviewNote> judge(std::size_t turn);
  Answer advise(const Position& position, std::size_t moves = 1);

  std::unique_ptr<Solver> solver_;
  Play play_;
  Seats seats_;
  bool draws_;
  bool has_drawings_ = false;
  std::vector<Position> positions_;  // before each move, and now
  std::vector<Move> played_;
};

}  // namespace nimber
