// The working behind a solution, as a pupil would be asked to show it: the proof of the winner, and
// the smaller facts that let a reader check that proof by hand. src/explain/ puts it into words.
#pragma once

#include "model/query.hpp"

namespace nimber {

class Planner;
struct Question;
struct Solution;

/// The most parts, and the most moves of one position, that the working goes through.
inline constexpr std::size_t most_parts_shown = 10;
inline constexpr std::size_t most_moves_shown = 16;

inline PartSpan first_parts(PartSpan parts) {
  return parts.first(std::min(parts.size(), most_parts_shown));
}

/// The options of a state with their values, of which the state's own value is the mex.
struct MexTable {
  struct Option {
    States states;  ///< The states that the move leaves, unless they are too many to show.
    State values;   ///< The value of each state that it leaves.
    Natural nim_sum;
    std::string move;  ///< On a board, the move in words stands for the states.
  };

  State state;
  Natural value;
  std::vector<Option> options = {};
  bool has_one_for_each_value = false;  ///< There were too many options to show them all.
  bool is_cut_short = false;            ///< There may be options with still other values.
};

struct PartWorking {
  Finding finding;
  /// The table for the part itself, or for the first heap that a period makes equal to it. A part
  /// that a theorem or a pattern values has none, and nor has a board whose options are too dear.
  std::optional<MexTable> mex = {};
};

/// A move from a lost position, and a winning reply. There is no reply if misère play is over.
struct Refutation {
  Choice move;
  std::optional<Choice> reply;
};

struct Working {
  /// The line of argument, which follows from the proof of the winner.
  enum class Argument {
    none,        ///< The budget ended before an argument was chosen.
    game_over,   ///< No move is left.
    labels,      ///< Play may loop, and the parts' labels decide.
    retrograde,  ///< Play may loop, and all positions were judged from the end backwards.
    game_tree,   ///< The whole position was searched.
    replies,     ///< One board has a move, and a search found the reply to each.
    symmetry,    ///< One board has a move, and it is symmetric, or a move makes it so.
    one_part,    ///< One part has a move, and its winner was found without its value.
    quotient,    ///< The heaps' elements in a misère quotient decide.
    lost_heaps,  ///< In misère play of one heap of a tame game, the lost heaps have a period.
    values,      ///< The parts' Grundy values decide.
  };

  Argument argument = Argument::none;
  Finding finding;
  std::vector<std::size_t> live_places;  ///< The places of the parts that have a move.
  std::optional<Choice> move;            ///< The good move that the argument leads to.

  std::vector<PartWorking> parts;  ///< For labels and values: the first parts.
  /// For values: those of all parts. For lost heaps: those of the first three rounds of heaps.
  State values;
  /// For values, in a won sum: whether each of the first parts has a move that makes the nim-sum 0.
  std::vector<bool> has_winning_move;
  std::vector<Refutation> refutations;  ///< For replies, and a lost game tree: the first moves.
  std::optional<Period> period;         ///< For lost heaps: their period.

  Shortfall shortfall;  ///< If the budget ended, the lists above stop where it did.
};

/// Gathers the working for a solution, whose winner rests on `finding`.
Working gather_working(Planner& planner, const Sum& sum, const Question& question,
                       const Solution& solution, const Finding& finding);

}  // namespace nimber
