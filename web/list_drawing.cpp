// Rows, bags and words as tiles. A rule does not say which items a move is made on, so that is told
// from what the move leaves: the tiles to pick are those that change. They may be fewer than the
// player thinks of: to take one each from 2 and 3 in {1 2 3} changes only the 3, into a 1.
#include "drawing.hpp"

namespace nimber::web {
namespace {

/// A tile of a bag stands for its number, as equal ones can be exchanged.
std::vector<States> changed_in_bag(const StateKind& kind, Numbers state, const States& left) {
  State staying;
  for (const State& part : left) {
    staying.insert(staying.end(), part.begin() + static_cast<std::ptrdiff_t>(kind.numbers),
                   part.end());
  }
  std::sort(staying.begin(), staying.end());
  const Numbers items = state.subspan(kind.numbers);
  State gone;
  std::set_difference(items.begin(), items.end(), staying.begin(), staying.end(),
                      std::back_inserter(gone));
  return {grouped(gone, 1)};
}

/// A tile of a row or a word stands for its place, from 0.
std::vector<States> changed_in_row(Numbers state, const States& left) {
  const State none;
  const State& first = left.empty() ? none : left.front();
  const State& last = left.empty() ? none : left.back();
  if (left.size() == 1 && first.size() == state.size()) {
    States places;
    for (std::size_t at = 0; at < state.size(); ++at) {
      if (state[at] != first[at]) places.push_back({at});
    }
    return {places};
  }
  // The items that stay are a head of the first list and a tail of the last. From 1 1 1 to 1, the
  // head and the tail could each be that 1, but only one item stays. So the gap may start at 0
  // or 1.
  const std::size_t head =
      std::mismatch(state.begin(), state.end(), first.begin(), first.end()).first - state.begin();
  const std::size_t tail =
      std::mismatch(state.rbegin(), state.rend(), last.rbegin(), last.rend()).first -
      state.rbegin();
  const std::size_t staying =
      std::min({head + tail, state.size(), left.size() == 1 ? first.size() : state.size()});
  std::vector<States> ways;
  for (std::size_t start = staying - std::min(staying, tail); start <= std::min(head, staying);
       ++start) {
    States& places = ways.emplace_back(state.size() - staying);
    for (std::size_t at = start; State & place : places) place = {at++};
  }
  return ways;
}

}  // namespace

Drawing list_drawing(const std::string& label, const StateKind& kind, Numbers state) {
  Drawing drawing("tiles",
                  "Pick what your move changes and make the move, or choose from the list.", true);
  for (std::size_t at = 0; at < state.size(); ++at) {
    const std::string text = kind.is_word() ? spelled(state.subspan(at, 1)) : brief(state[at]);
    if (at < kind.numbers) {
      drawing.add({}, 0, 0, "before-bag", text, "");
      continue;
    }
    drawing.add(kind.is_bag() ? State{state[at]} : State{at}, 0, 0,
                kind.is_bag() ? "tile round" : "tile", text,
                fmt::format("{}, item {}: {}", label, at - kind.numbers + 1, text));
  }
  return drawing;
}

std::vector<States> changed_tiles(const StateKind& kind, Numbers state, const States& left) {
  return kind.is_bag() ? changed_in_bag(kind, state, left) : changed_in_row(state, left);
}

}  // namespace nimber::web
