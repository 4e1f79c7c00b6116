#include "model/notation.hpp"

#include "core/text.hpp"

namespace nimber {

Notation::Notation(std::size_t width, std::vector<std::string> columns)
    : width_(width), columns_(std::move(columns)) {
  if (columns_.empty() && width == 1) columns_ = {"heap"};
  if (columns_.empty() && width == 2) columns_ = {"a", "b"};
}

Move Notation::move(Numbers state, std::size_t first_heap, const States& option) const {
  Move move;
  for (std::size_t i = 0; i < heaps(state).size(); ++i) {
    if (width_ == 0 && option[0][i] == state[i]) continue;  // of a whole term, only what changes
    move.heaps.push_back(first_heap + i);
    move.from.push_back(state[i]);
    if (width_ == 0) move.to.push_back(option[0][i]);
  }
  if (width_ != 0) move.to = flattened(option);
  return move;
}

States Notation::option(Numbers state, std::size_t first_heap, const Move& move) const {
  if (width_ != 0 ? move.to.size() % width_ != 0 : move.to.size() != move.heaps.size()) {
    refuse("that move leaves {}, which is no whole part", counted(move.to.size(), "number"));
  }
  if (width_ != 0) return grouped(move.to, width_);
  State next(state.begin(), state.end());
  for (std::size_t i = 0; i < move.to.size(); ++i) next.at(move.heaps[i] - first_heap) = move.to[i];
  return {next};
}

std::string Notation::describe(const Move& move) const {
  if (width_ == 1) {
    const Natural left = total(move.to);
    if (left == move.from[0]) {
      return fmt::format("split heap {} into {}", move.heaps[0], brief(move.to, " and "));
    }
    return fmt::format(
        "take {} from heap {}{}", brief(move.from[0] - left), move.heaps[0],
        move.to.size() > 1 ? " and split the rest into " + brief(move.to, " and ") : "");
  }
  std::vector<std::string> takings;
  for (std::size_t i = 0; i < move.heaps.size(); ++i) {
    if (move.from[i] == move.to[i]) continue;
    takings.push_back(
        fmt::format("{} from heap {}", brief(move.from[i] - move.to[i]), move.heaps[i]));
  }
  return "take " + join(takings, " and ");
}

State Notation::after_taking(Numbers state, Numbers amounts) const {
  State option(state.begin(), state.end());
  for (std::size_t i = 0; i < amounts.size(); ++i) option[i] = state[i] - amounts[i];
  return option;
}

}  // namespace nimber
