// Mock Turtles. A head's value is its place less 1, with one more bit to make the ones odd. So one
// coin gives an odd number of ones, and two give an even number.
#include "games/structures/coins.hpp"

namespace nimber {
namespace {

bool has_odd_ones(const Natural& number) {
  bool odd = false;
  for (Word place = number.bit_width(); place-- > 0;) odd = odd != number.bit(place);
  return odd;
}

/// The least x from `from` on with x < x ^ difference < limit.
std::optional<Natural> next_pair(Natural from, const Natural& difference, const Natural& limit,
                                 Meter& meter) {
  const Word top = difference.bit_width() - 1;
  while (from < limit) {
    meter.tick(16 + limit.bit_width() / 64);
    const Natural other = from ^ difference;
    if (from < other && other < limit) return from;
    // All numbers that begin as this one does, down to the bit at fault, fail too.
    const Word fault = from.bit(top) ? top : std::max<Word>((other ^ limit).bit_width(), 1) - 1;
    from = ((from >> fault) + 1) << fault;
  }
  return std::nullopt;
}

class MockTurtles final : public CoinGame {
 public:
  MockTurtles()
      : CoinGame(1,
                 "A head at place n has the value 2(n-1) or 2(n-1)+1, whichever has an odd number "
                 "of ones in binary.") {}

 protected:
  Natural value_at(Numbers place) const override {
    return 2 * (place[0] - 1) + (has_odd_ones(place[0] - 1) ? 0 : 1);
  }
  std::optional<State> as_move(State numbers) const override {
    return as_coins(std::move(numbers), 3);
  }

  std::optional<State> next_move(Numbers head, const Change& change, Numbers last,
                                 Meter& meter) const override {
    if (!change) return next_of_all(head[0], last);
    const Natural wanted = value_at(head) ^ *change;
    if (wanted == 0) return last.empty() ? std::optional(State{head[0]}) : std::nullopt;
    if (has_odd_ones(wanted)) {
      return last.empty() && wanted / 2 + 1 < head[0]
                 ? std::optional(State{wanted / 2 + 1, head[0]})
                 : std::nullopt;
    }
    const auto first = next_pair(last.empty() ? 0 : last[0], wanted / 2, head[0] - 1, meter);
    return first ? std::optional(State{*first + 1, (*first ^ wanted / 2) + 1, head[0]})
                 : std::nullopt;
  }

 private:
  static std::optional<State> next_of_all(const Natural& head, Numbers last) {
    if (last.size() == 1) return std::nullopt;
    const Natural first = last.empty() ? 1 : last.size() == 2 ? last[0] + 1 : last[0];
    const Natural second = (last.size() == 3 ? last[1] : first) + 1;
    return first == head    ? State{head}
           : second == head ? State{first, head}
                            : State{first, second, head};
  }
};

}  // namespace

GamePtr make_mock_turtles(const GameText& /*text*/) {
  return define({.name = "mock-turtles",
                 .title = "Mock Turtles",
                 .rule = "turn 1 to 3 coins, of which the last is a head"},
                std::make_shared<MockTurtles>());
}

}  // namespace nimber
