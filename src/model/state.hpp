// The words for what is played on. The glossary in docs/contributing/architecture.md sets them side
// by side.
#pragma once

#include <functional>

#include "core/arithmetic.hpp"

namespace nimber {

/// The numbers that describe one part of a position: {5} for a heap, {3, 4} for a Wythoff pair.
using State = std::vector<Natural>;
using States = std::vector<State>;

/// Some parts of a position, which may be too many to write out: [3,4]*10**9, or 1..10**16.
struct Run {
  State heaps;
  Natural copies;
  bool is_range;  ///< Whether the two `heaps` are the ends of a range, which has one of each size.
};
using Runs = std::vector<Run>;

/// A move, as groups of numbers that live only while they are visited. In a game on heaps each
/// piece is a state that the move leaves. On a board there is one piece, with the numbers in the
/// move's name. `Rules::play` turns either into the states that are left.
using Pieces = std::span<const Numbers>;
/// Receives one move after another, and returns whether it wants the next.
using Visit = std::function<bool(Pieces move)>;

/// Visits a move of one piece.
inline bool offer_piece(const Visit& visit, Numbers piece) { return visit({&piece, 1}); }

/// Visits a move of one piece whose numbers are written out: `offer(visit, a, b)`.
template <class... Number>
bool offer(const Visit& visit, Number&&... numbers) {
  const Natural piece[] = {Natural(std::forward<Number>(numbers))...};
  return offer_piece(visit, piece);
}

/// Copies the pieces of a move, so that they outlast its visit.
States copy_of(Pieces move);
/// Lets stored states be visited as the pieces of a move.
std::vector<Numbers> view_of(const States& states);
/// All the numbers of the states, in one row.
State flattened(const States& states);
/// Cuts a row of numbers into states of `size` numbers each. `size` must divide their count.
States grouped(Numbers numbers, std::size_t size);

/// Writes a state for a sentence: "5", or "(3, 4)".
std::string state_text(Numbers state);

/// The most memory and time that one number of a board or a graph takes while its state is valued,
/// played on or written. Such work cannot stop halfway, so it is paid for in advance.
inline constexpr Word bytes_to_work_on_a_number = 96;
inline constexpr Word steps_to_work_on_a_number = 16;

}  // namespace nimber
