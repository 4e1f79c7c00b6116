#include "solve/part_search.hpp"

#include <numeric>

#include "core/words.hpp"

namespace nimber {

void refuse_loop(Numbers state) {
  refuse("a loop of moves leads from the state {} back to it, so play might never end. Rule that "
         "move out with 'if', or stop the game with 'end'", state_text(state));
}

Word stones_between(Words state, Words other) {
  const Word here = std::accumulate(state.begin(), state.end(), Word{0});
  const Word there = std::accumulate(other.begin(), other.end(), Word{0});
  return std::max(here, there) - std::min(here, there);
}

template <class Visitor>
void PartSearch::Graph::each_state(Words option, Visitor visit) const {
  const Word* end = option.data() + option.size();
  // A size that is known when compiling makes a lookup several times faster.
  if (size == 1) {
    for (const Word* at = option.data(); at != end; ++at) visit(std::span<const Word, 1>(at, 1));
  } else if (size == 2) {
    for (const Word* at = option.data(); at != end; at += 2) visit(std::span<const Word, 2>(at, 2));
  } else {
    for (const Word* at = option.data(); at != end; at += size) visit(Words(at, size));
  }
}

Value PartSearch::value(Numbers state) {
  graph_.size = state.size();
  return search_.result(to_words(graph_.game, state));
}

}  // namespace nimber
