#include "rule/wide_states.hpp"

#include "model/rules.hpp"
#include "rule/packing.hpp"

namespace nimber::rule {

std::vector<Word> stored_state(Numbers state, const StateKind& kind) {
  std::vector<Word> words;
  if (!fits_signed_words(state)) {
    for (const Natural& number : state) {
      const std::size_t first = words.size();
      words.push_back(0);
      Limbs::append(number, words);
      words[first] = words.size() - first - 1;
    }
    words.push_back(0);
  } else if (kind.has_list()) {
    words = packed_list(state, kind);
  } else {
    words.resize(state.size());
    std::transform(state.begin(), state.end(), words.begin(), clamp_to_word);
  }
  return words;
}

State restored_state(Words state, const StateKind& kind) {
  if (!is_wide(state, kind)) {
    return kind.has_list() ? unpacked_list(state, kind) : State(state.begin(), state.end());
  }
  State numbers;
  for (; state[0] != 0; state = state.subspan(state[0] + 1)) {
    numbers.push_back(Limbs::number_of(state.subspan(1, state[0])));
  }
  return numbers;
}

}  // namespace nimber::rule
