#include "formula/dice.hpp"

#include <bit>

namespace nimber::formula {

Word StateDice::draw_length(Word longest) {
  if (domain_.has_one_length || longest <= domain_.shortest) return domain_.shortest;
  return longest - below((longest - domain_.shortest) / 2 + 1);
}

Word StateDice::draw_offset(Word span, std::span<const Word> earlier) {
  const Word other = earlier.empty() ? below(span + 1) : earlier[below(earlier.size())];
  const Word power = Word{1} << below(std::bit_width(span) + 1);
  const std::array choices{other,
                           other,
                           other + 1 + below(2),
                           below(3),
                           power - std::min(power, below(3)),
                           below(power),
                           below(span + 1)};
  return std::min(choices.at(below(choices.size())), span);
}

std::optional<State> StateDice::first_covered(const std::function<State()>& draw) {
  constexpr int most_tries = 50;
  for (int tries = 0; tries < most_tries; ++tries) {
    State state = draw();
    meter_.tick(16 * (state.size() + 1));
    // Some games are played only on rows that ascend.
    if (tries % 4 == 3) {
      std::sort(state.begin() + static_cast<std::ptrdiff_t>(domain_.variables.kind.numbers),
                state.end());
    }
    domain_.variables.kind.sort_bag(state);
    if (domain_.covers(state, meter_)) return state;
  }
  return std::nullopt;
}

std::optional<State> StateDice::draw(Word longest, Word span) {
  return draw([&] { return draw_length(longest); }, span);
}

std::optional<State> StateDice::draw_long(Word length) {
  constexpr Word small_span = 6;
  return draw([&] { return length; }, small_span);
}

std::optional<State> StateDice::draw(const std::function<Word()>& length, Word span) {
  const StateKind& kind = domain_.variables.kind;
  if (kind.is_word()) span = kind.letters.size() - 1;
  return first_covered([&] {
    const Word size = kind.numbers + length();
    const bool has_pairs = kind.has_list() && below(4) == 0;
    std::vector<Word> offsets;
    State state;
    while (state.size() < size) {
      const bool repeats = has_pairs && offsets.size() % 2 == 1;
      offsets.push_back(repeats ? offsets.back() : draw_offset(span, offsets));
      state.push_back(kind.is_word() ? Word{kind.letters[offsets.back()]}
                                     : domain_.least_at(state.size()) + offsets.back());
    }
    return state;
  });
}

std::optional<State> StateDice::draw_with(const Natural& number) {
  return first_covered([&] {
    State state(domain_.variables.kind.numbers + draw_length(1 + below(3)));
    const Word chosen = below(std::max<Word>(state.size(), 1));
    for (std::size_t place = 0; place < state.size(); ++place) {
      state[place] = place == chosen || below(4) == 0 ? number : domain_.least_at(place) + below(4);
    }
    return state;
  });
}

}  // namespace nimber::formula
