#include "rule/wide_states.hpp"

#include "model/rules.hpp"
#include "rule/packing.hpp"

namespace nimber::rule {
namespace {

constexpr Word digit_bits = 63;
constexpr Word last_digit = Word{1} << digit_bits;

// A number is cut in halves, and those in halves again, as one digit after another would take
// quadratic time.
void write_digits(const Natural& number, Word digits, std::vector<Word>& words) {
  if (digits == 1) return words.push_back(clamp_to_word(number));
  const Word low_bits = digits / 2 * digit_bits;
  const Natural high = number >> low_bits;
  write_digits(number ^ (high << low_bits), digits / 2, words);
  write_digits(high, digits - digits / 2, words);
}

Natural read_digits(Words digits) {
  if (digits.size() == 1) return digits[0] & ~last_digit;
  const std::size_t half = digits.size() / 2;
  return read_digits(digits.first(half)) ^ (read_digits(digits.subspan(half)) << half * digit_bits);
}

}  // namespace

std::vector<Word> stored_state(Numbers state, const StateKind& kind) {
  std::vector<Word> words;
  if (!fits_signed_words(state)) {
    for (const Natural& number : state) {
      write_digits(number, std::max<Word>((number.bit_width() + digit_bits - 1) / digit_bits, 1),
                   words);
      words.back() |= last_digit;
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
  for (std::size_t first = 0, end = 1; end < state.size(); ++end) {
    if (state[end - 1] < last_digit) continue;
    numbers.push_back(read_digits(state.subspan(first, end - first)));
    first = end;
  }
  return numbers;
}

}  // namespace nimber::rule
