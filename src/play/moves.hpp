// A game in play: the legal moves, the computer's choice, and where a person went wrong.
#pragma once

#include <random>
#include <string_view>

#include "solve/solution.hpp"

namespace nimber {

enum class Level { perfect, casual, random };

/// Reads "perfect", "casual" or "random".
Level parse_level(std::string_view name);

struct Choices {
  std::vector<Choice> list;
  bool more = false;  ///< there may be others
};

/// An amount to take from a heap, which is numbered from 1.
struct Taking {
  Natural heap;
  Natural amount;
};

/// The first `most` moves, in order.
Choices legal_moves(const Sum& sum, std::size_t most, Meter& meter);

/// The same for one part.
Choices moves_in(const Parts& parts, std::size_t place, std::size_t most, Meter& meter);

/// The first `most` moves that take just these amounts. If there is none, an Error says why.
Choices moves_taking(const Sum& sum, const std::vector<Taking>& takings, std::size_t most,
                     Meter& meter);

/// The moves that turn the part with this heap into `option`, in any order and with or without
/// empty heaps. One number is what the heap itself becomes. If there is none, an Error says why.
Choices moves_leaving(const Sum& sum, const Natural& heap, State option, std::size_t most,
                      Meter& meter);

/// The first winning move, if one is found.
Solution advise(Solver& solver, const Sum& sum, Play play);
/// That advice as a sentence.
std::string hint(Solver& solver, const Sum& sum, Play play);

/// There must be a legal move.
Choice computer_move(Solver& solver, const Sum& sum, Play play, Level level,
                     std::mt19937_64& random);

/// If this move turns a won position into a lost one: a move that would have won.
/// Throws OutOfBudget if that cannot be told.
std::optional<Choice> missed_win(Solver& solver, const Sum& sum, const Choice& played, Play play);

}  // namespace nimber
