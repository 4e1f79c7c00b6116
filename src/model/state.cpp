#include "model/state.hpp"

#include <cassert>

#include "core/text.hpp"

namespace nimber {

States kept(Pieces option) {
  States states;
  for (const Numbers state : option) states.emplace_back(state.begin(), state.end());
  return states;
}

std::vector<Numbers> viewed(const States& option) { return {option.begin(), option.end()}; }

State flattened(const States& option) {
  State numbers;
  for (const State& state : option) numbers.insert(numbers.end(), state.begin(), state.end());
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
