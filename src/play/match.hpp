// A game between a person and the computer: turns, hints, undo and the review. The terminal and the
// page both play through it.
#pragma once

#include <random>

#include <nimber/context.hpp>

namespace nimber {

enum class Level { perfect, casual, random };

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
  std::size_t first_heap;
  std::vector<Natural> heaps;
  bool counts_stones;
  bool splits;
  std::string text = {};  ///< in a game on a structure, this stands for the heaps
  std::vector<std::vector<std::string>> picture = {};
};

/// Its functions throw an Error of kind `budget` where they have no other way to say so.
class Match {
 public:
  Match(Position start, Play play, bool person_starts, Budget budget, bool draws = false);
  ~Match();

  const Position& position() const { return positions_.back(); }
  std::vector<PartView> board() const;
  /// The rules and the heaps, in words.
  std::string rules() const;
  bool is_persons_turn() const { return (played_.size() % 2 == 0) == person_starts_; }
  bool is_over();
  /// Once it is over.
  bool person_wins() const { return is_persons_turn() == (play_ == Play::misere); }
  /// Throws unless the computer can tell who wins.
  void require_solvable();

  /// The first `most` moves: of all parts, or of one.
  Moves moves(std::size_t most, std::optional<std::size_t> part = {});
  /// Those that a person may mean by this text. If there is none, an Error says why.
  Moves typed(std::string_view text, std::size_t most);
  /// There must be a legal move.
  Move computers_move(Level level, std::mt19937_64& random);
  void play(const Move& move);
  const std::vector<Move>& played() const { return played_; }

  bool can_undo() const { return played_.size() > (person_starts_ ? 0 : 1); }
  /// Takes back the person's last move, and the reply to it.
  void undo();
  std::string hint();
  std::vector<Step> why();
  /// Sentences on each move of the person's that let a win slip, or that could not be judged.
  std::vector<std::string> review();

 private:
  Answer advise(const Position& position, std::size_t moves = 1);

  std::unique_ptr<Solver> solver_;
  Play play_;
  bool person_starts_;
  bool draws_;
  std::vector<Position> positions_;  // before each move, and now
  std::vector<Move> played_;
};

}  // namespace nimber
