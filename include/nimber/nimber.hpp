// Nim and its family: who wins, with which move, and why.
// Every function throws Error on bad input, and may be called from several threads at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nimber/answer.hpp>
#include <nimber/budget.hpp>
#include <nimber/error.hpp>
#include <nimber/natural.hpp>

namespace nimber {

struct Definition;
struct Sum;

/// The rules of one game. Immutable and cheap to copy.
class Game {
 public:
  /// As a position writes it: "kayles", "take:1..3".
  const std::string& name() const;
  /// Its moves, in words.
  const std::string& rule() const;
  /// The heaps in one part: 2 for a game on pairs, and 0 where all heaps are played as one part.
  std::size_t state_size() const;

 private:
  friend struct Access;
  explicit Game(std::shared_ptr<const Definition> definition)
      : definition_(std::move(definition)) {}
  std::shared_ptr<const Definition> definition_;
};

/// Heaps in one game or in a sum of games. Immutable and cheap to copy.
class Position {
 public:
  /// The number of games that are added up. Each has a game and heaps, by its index from 0.
  std::size_t terms() const;
  /// These throw std::out_of_range for an index that is too large.
  Game game(std::size_t term) const;
  std::vector<Natural> heaps(std::size_t term) const;

 private:
  friend struct Access;
  explicit Position(std::shared_ptr<const Sum> sum) : sum_(std::move(sum)) {}
  std::shared_ptr<const Sum> sum_;
};

/// Reads "nim", "take:1..3", "0.77" or a rule such as "n -> n-1; n-3". Linear time.
Game parse_game(std::string_view text);

/// What a move leaves: the numbers of one state, or of several states in a row that are then
/// played independently. An option that holds a negative number is no move.
using Option = std::vector<std::int64_t>;
using OptionFunction = std::function<std::vector<Option>(const std::vector<std::int64_t>& state)>;

/// A game on states of `size` numbers (1 or more), given by the options of each state. It is solved
/// by memoised search. Play must always end: a loop of moves is an Error.
Game make_game(std::string name, std::size_t size, OptionFunction options);

/// Reads "3 4 5" or "kayles 10^18 + nim 5". It opens no files. Linear time in the heaps.
Position parse_position(std::string_view text);

/// A game on pairs, or on longer states, takes its heaps in groups of that size. For a rule on rows
/// or bags they are one state, and for one on words, the code points of one word. Linear time.
Position make_position(const Game& game, const std::vector<Natural>& heaps);

/// The sum, in which a turn is a move in either position. Linear time.
Position operator+(const Position& left, const Position& right);

/// Text that parse_position reads back, unless a game came from make_game. Linear time.
std::string to_string(const Position& position);

/// Who wins, and how. Linear in the heaps where a theorem applies; otherwise it computes a period,
/// a table or a search. Past the budget the winner is `unknown`: an answer is never a guess.
Answer solve(const Position& position, const SolveOptions& options = {}, const Budget& budget = {});

/// Why, in steps that a learner can check by hand. It costs about as much as `solve`.
std::vector<Step> explain(const Position& position, Play play = Play::normal,
                          const Budget& budget = {});

/// Calls `visit` on each state in order, given one range for each number in a state. A rule on rows
/// or bags takes one range for all heaps, and one on words takes none; both need
/// `TableOptions::heaps`. Rows share one table or search. Past the budget it throws an Error of
/// kind `budget`; the rows so far stand.
void table(const Game& game, const std::vector<Range>& ranges,
           const std::function<void(const Row&)>& visit, const TableOptions& options = {},
           const Budget& budget = {});

/// The pattern of the Grundy values of a game on single heaps. It computes values until a period is
/// proved or the budget ends, at about one byte a heap while they stay below 256.
PeriodReport period(const Game& game, const PeriodOptions& options = {}, const Budget& budget = {});

/// Counts the positions of a game by winner. It needs the value of each state, or a
/// proved period. Past the budget it throws an Error of kind `budget`.
Count count(const Game& game, const CountOptions& options, const Budget& budget = {});

}  // namespace nimber
