// The legal moves of a position, and the ways to name one.
#pragma once

#include "model/sum.hpp"

namespace nimber {

struct Choices {
  std::vector<Choice> list;
  bool more = false;  ///< there may be others
};

/// An amount to take from a heap, which is numbered from 1.
struct Taking {
  Natural heap;
  Natural amount;
};

/// The rows, bags or words that a move of this name leaves.
States lists_named(const Definition& game, std::string_view name);

std::vector<Move> to_moves(const Parts& parts, const std::vector<Choice>& choices);
/// Refuses a move from another position.
Choice to_choice(const Parts& parts, const Move& move);
/// Refuses an illegal one too.
Choice legal_choice(const Parts& parts, const Move& move, Meter& meter);

/// The first `most` moves, in order: of all parts, or of the one at `place`.
Choices legal_moves(const Parts& parts, std::size_t most, Meter& meter,
                    std::optional<std::size_t> place = {});

/// The first `most` moves that take just these amounts. If there is none, an Error says why.
Choices moves_taking(const Parts& parts, const std::vector<Taking>& takings, std::size_t most,
                     Meter& meter);

/// The moves that turn the part with this heap into `left`, in any order and with or without empty
/// heaps. One number is what the heap itself becomes. If there is none, an Error says why.
Choices moves_leaving(const Parts& parts, const Natural& heap, Numbers left, std::size_t most,
                      Meter& meter);

}  // namespace nimber
