#include "model/state.hpp"

#include <cassert>

#include "core/text.hpp"

namespace nimber {

States copy_of(Pieces move) {
  States states;
  for (const Numbers piece : move) states.emplace_back(piece.begin(), piece.end());
  return states;
}

std::vector<Numbers> view_of(const States& states) { return {states.begin(), states.end()}; }

State flattened(const States& states) {
  State numbers;
  for (const State& state : states) numbers.insert(numbers.end(), state.begin(), state.end());
  return numbers;
}

States grouped(Numbers numbers, std::size_t size) {
  assert(numbers.empty() || numbers.size() % size == 0);
  States states;
  states.reserve(numbers.empty() ? 0 : numbers.size() / size);
  for (; !numbers.empty(); numbers = numbers.subspan(size)) {
    states.emplace_back(numbers.data(), numbers.data() + size);
  }
  return states;
}

std::string state_text(Numbers state) {
  return state.size() == 1 ? brief(state[0]) : fmt::format("({})", brief(state, ", "));
}

}  // namespace nimber
