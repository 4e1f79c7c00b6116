#include "search/part_search.hpp"

#include <numeric>

#include "core/text.hpp"

namespace nimber {

void refuse_loop(std::string_view state) {
  throw Remediable(
      fmt::format("a loop of moves leads from the state {} back to it, so play might never end",
                  state),
      Remedy::draws);
}

Word stones_between(Words state, Words other) {
  const Word here = std::accumulate(state.begin(), state.end(), Word{0});
  const Word there = std::accumulate(other.begin(), other.end(), Word{0});
  return std::max(here, there) - std::min(here, there);
}

}  // namespace nimber
