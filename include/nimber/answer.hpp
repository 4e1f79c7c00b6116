// Questions and their answers, as plain values. Later releases may add fields at the end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <nimber/natural.hpp>

namespace nimber {

/// In normal play the last move wins; in misère play it loses.
enum class Play { normal, misere };

/// `first` is the player about to move. A `draw` needs a graph with a cycle, or the option `draws`.
enum class Winner { first, second, unknown, draw };

/// The costliest means that any part needed. It informs, and may change between releases.
enum class Method { theorem, period, table, search, guess };

struct SolveOptions {
  Play play = Play::normal;
  std::size_t moves = 10;    ///< the most winning moves to list
  bool length = false;       ///< also search for the number of moves left under best play
  bool brute_force = false;  ///< use no theory: search the game tree
  bool guess = false;        ///< after a brief search of a rule, trust an apparent pattern
  bool draws = false;        ///< allow loops of moves in a rule or a function
};

struct Move {
  std::vector<std::size_t> heaps;  ///< the heaps touched, numbered from 1 across the position
  std::vector<Natural> from;       ///< their sizes
  std::vector<Natural> to;         ///< what replaces them
  std::optional<Natural> limit;    ///< in Fibonacci Nim, the most that the next move may take
  /// On a board, edges or coins, this stands for all the above. So it does on rows, bags and words,
  /// where it is what the part becomes, as text that reads back.
  std::string name = {};
  std::size_t term = 0;  ///< for a move with a name: its term, from 1
  std::size_t part = 0;  ///< and if that term has several parts: which of them, from 1
};

struct Answer {
  Winner winner = Winner::unknown;
  std::optional<Natural> value;  ///< the Grundy value; none in misère play, or if not needed
  Method method = Method::theorem;
  std::vector<Move> moves;        ///< they win or keep the draw; by heap, then by fewest taken
  bool more_moves = false;        ///< there are others, or the budget ended before they were known
  std::optional<Natural> length;  ///< if asked for and found within the budget
  std::string reason;             ///< why something is missing; empty if nothing is
};

/// One step of an explanation: a sentence, and perhaps a table whose first row is its header.
struct Step {
  std::string text;
  std::vector<std::vector<std::string>> rows = {};
};

/// The whole numbers from `first` to `last`, both included.
struct Range {
  Natural first;
  Natural last;
};

struct TableOptions {
  Play play = Play::normal;
  bool values = true;           ///< false asks only who wins, which can be much faster
  bool length = false;          ///< also search for the number of moves left under best play
  std::string checkpoint = {};  ///< a file to resume from and save to; normal play, single heaps
  bool draws = false;           ///< allow loops of moves in a rule or a function
  std::optional<Range> heaps = {};  ///< the lengths of the rows, bags or words of such a rule
};

struct Row {
  std::vector<Natural> heaps;  ///< for a word, the code points of its letters
  Winner winner = Winner::unknown;
  std::optional<Natural> value;
  std::optional<Natural> length;
};

struct PeriodOptions {
  std::optional<std::uint64_t> max_heap = {};  ///< compute no heap beyond this one
  std::string checkpoint = {};                 ///< a file to resume from and save to
};

/// G(n + period) = G(n) + saltus for every n >= preperiod, with the least period and preperiod.
struct PeriodReport {
  /// An `apparent` period fits the computed values, and nothing more is claimed.
  enum class Status { proved, apparent, unknown };

  Status status = Status::unknown;
  Natural preperiod;
  Natural period;
  Natural saltus;
  std::uint64_t computed = 0;  ///< heaps computed; 0 where a closed form gave the period
  std::string reason;          ///< the proof, or why there is none
};

struct CountOptions {
  Range sizes;
  Natural heaps = 1;
  Play play = Play::normal;
  bool sorted = false;                  ///< count each multiset once
  std::optional<Natural> modulus = {};  ///< from 1 up; without one, a count may have 10,000 digits
  /// If it is not empty, this stands for `sizes`: the ranges allowed for each number of a state.
  std::vector<std::vector<Range>> size_lists = {};
  std::optional<Natural> most_heaps = {};  ///< count with each number of heaps from `heaps` to this
  bool guess = false;  ///< after a brief search of a rule, trust an apparent pattern
  /// A condition in the rule language, which the positions must meet. It uses a rule's own names.
  /// One heap of a built-in game is `n`, and a pair or several single heaps are `a`, `b`, `c`...
  std::string where = {};
  std::map<std::string, std::string> names = {};  ///< values for other names there: {{"K", "2"}}
  Natural step = 1;  ///< The sizes go up by this. Above 1, each number must have just one range.
};

/// How many positions each player wins.
struct Count {
  Natural first;
  Natural second;
  bool is_guessed = false;
};

enum class Reduction { sum, min, max };

/// The sum, the least or the greatest of an expression, over the positions that each player wins.
struct Totals {
  struct Amount {
    Natural size;
    bool is_negative = false;
  };
  /// The least or the greatest of no positions is missing.
  std::optional<Amount> first;
  std::optional<Amount> second;
  bool is_guessed = false;
};

}  // namespace nimber
