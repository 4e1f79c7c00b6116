// Turning Turtles, which is Nim: a head at n is a heap of n.
#include "games/structures/coins.hpp"

namespace nimber {
namespace {

class Turtles final : public CoinGame {
 public:
  Turtles() : CoinGame(1, "A head at place n has the value n.") {}

 protected:
  Natural value_at(Numbers place) const override { return place[0]; }
  std::optional<State> as_move(State numbers) const override {
    return as_coins(std::move(numbers), 2);
  }

  std::optional<State> next_move(Numbers head, const Change& change, Numbers last,
                                 Meter& /*meter*/) const override {
    if (change ? !last.empty() || (head[0] ^ *change) > head[0] : last.size() == 1) {
      return std::nullopt;
    }
    const Natural other = change ? head[0] ^ *change : last.empty() ? 1 : last[0] + 1;
    return other == 0 || other == head[0] ? State{head[0]} : State{other, head[0]};
  }
};

}  // namespace

GamePtr make_turtles(const GameText& /*text*/) {
  return define(
      {.name = "turtles",
       .title = "Turning Turtles",
       .rule = "turn 1 or 2 coins, of which the last is a head",
       .result = "The first player wins exactly when the XOR of the heads' places is not 0."},
      std::make_shared<Turtles>());
}

}  // namespace nimber
