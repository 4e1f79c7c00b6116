// Many questions with shared caches; names in games; playing moves; proofs and misère quotients.
#pragma once

#include <map>

#include <nimber/nimber.hpp>

namespace nimber {

/// Values for the names in a game, each a number or a list: {{"K", "2"}, {"S", "1,3,4"}}.
using Names = std::map<std::string, std::string>;

Game parse_game(std::string_view text, const Names& names);
Position parse_position(std::string_view text, const Names& names);

/// "take 2 from heap 1, leaving 1 4 5". Throws Error if the move is from another position.
std::string describe(const Position& position, const Move& move);

/// The states that a formula is for, and the table that it is compared with. The lower ends of the
/// ranges bound both, and the upper ends only the table. What is left out is chosen to suit the
/// game: numbers are from 0, but a row or a bag is not empty and has numbers from 1.
struct StateChoice {
  /// The length of a row, a bag or a word. It makes a game on single heaps one on the bag A.
  std::optional<Range> heaps = {};
  std::vector<Range> sizes = {};  ///< one for all numbers, or one for each and then for any list
  std::string where = {};         ///< a condition in the rule language
};

struct ProofOptions {
  Play play = Play::normal;
  /// At most one of these: a formula to test, in the rule language. Without one, a pattern is
  /// sought.
  std::string lost = {};
  std::string value = {};
  Names names = {};  ///< for the formula
  StateChoice states = {};
};

struct ProofReport {
  /// An `apparent` pattern or formula fits all that was computed, and nothing more is claimed.
  enum class Status { proved, refuted, apparent, unknown };

  Status status = Status::unknown;
  bool values = false;                  ///< it speaks of Grundy values too, and not only of winners
  std::vector<Natural> counterexample;  ///< a state where a refuted formula is wrong
  std::uint64_t computed = 0;           ///< states
  std::string statement;                ///< in words
  std::string reason;                   ///< how it was proved, or why it was not
  std::string dot;  ///< the automaton of the lost states, for Graphviz; may be empty
  /// The states that a proved or apparent claim leaves out, in words. None if it is for all.
  std::optional<std::string> left_out = {};
};

struct FormulaOptions {
  Play play = Play::normal;
  bool of_value = false;  ///< Seek the Grundy value, and not just the lost states.
  StateChoice states = {};
  Names names = {};  ///< for the condition
};

struct FormulaReport {
  /// It is `proved`, `apparent` or `unknown`.
  ProofReport::Status status = ProofReport::Status::unknown;
  std::string formula;         ///< in the rule language; empty if it is unknown
  std::string python;          ///< source that defines `lost` or `value`
  std::uint64_t computed = 0;  ///< the states of the table, which it fits
  std::uint64_t checked = 0;   ///< the larger states at which it was tested
  std::string statement;  ///< in words, with the states that it is for; it may have several lines
  std::string reason;     ///< why it is not proved, or not found
};

/// The misère quotient of a game's first heaps. A position is the product of its heaps' elements,
/// which are words in the generators: "ab2" is a times b times b.
struct QuotientReport {
  std::vector<std::string> generators;
  std::vector<std::string> relations;  ///< such as "b3=b"
  std::vector<std::string> lost;       ///< the elements that the player to move loses
  std::uint64_t order = 0;             ///< the number of elements
  std::vector<std::string> heaps;      ///< the element of each heap that was taken in, from 0
  PeriodReport period;                 ///< if it is proved, the quotient holds for all heaps
};

/// The product in the field of nimbers, whose sum is XOR.
Natural nim_product(const Natural& a, const Natural& b);

class Solver;

/// Answers as the free functions do, but keeps its tables and searches for later questions. Each
/// call has the budget's time, and all share its memory. It stays sound after any exception.
/// Use it from one thread at a time.
class Context {
 public:
  explicit Context(Budget budget = {});
  Context(Context&& other) noexcept;
  Context& operator=(Context&& other) noexcept;
  ~Context();

  /// Changes `Budget::seconds` for later calls, so that unfinished work can go on with more.
  void limit_time(double seconds);

  Answer solve(const Position& position, const SolveOptions& options = {});
  std::vector<Step> explain(const Position& position, Play play = Play::normal, bool draws = false);
  void table(const Game& game, const std::vector<Range>& ranges,
             const std::function<void(const Row&)>& visit, const TableOptions& options = {});
  PeriodReport period(const Game& game, const PeriodOptions& options = {});
  Count count(const Game& game, const CountOptions& options);
  /// Goes through the same positions as `count`. The expression has the names of `options.where`.
  Totals totals(const Game& game, Reduction reduction, std::string_view expression,
                const CountOptions& options);

  /// For a rule, or a built-in game on one heap, whose size is `n`. With a formula to test, it
  /// takes any game that `formula` does.
  ProofReport prove(const Game& game, const ProofOptions& options = {});
  /// Looks for a short formula, for a rule or a built-in game on heaps.
  FormulaReport formula(const Game& game, const FormulaOptions& options = {});

  /// For a game on single heaps. It takes in heaps until a period is proved or the budget ends.
  QuotientReport quotient(const Game& game, std::optional<std::uint64_t> max_heap = {});

  /// The first `most` legal moves, in the order of an answer's.
  std::vector<Move> moves(const Position& position, std::size_t most);
  /// What the move leaves. Throws Error if it is not legal.
  Position play(const Position& position, const Move& move);

 private:
  friend struct Access;
  std::unique_ptr<Solver> solver_;
};

}  // namespace nimber
