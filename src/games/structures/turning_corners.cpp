// Turning Corners. A rectangle's four values add up to the nim product of the XORs of its sides. A
// move is the rows and columns of its first and last corners.
#include "core/nim_product.hpp"
#include "games/structures/cells.hpp"
#include "games/structures/coins.hpp"

namespace nimber {
namespace {

class TurningCorners final : public CoinGame {
 public:
  TurningCorners()
      : CoinGame(2,
                 "A head in row r and column c has as its value the nim product of r-1 and c-1.") {}

  std::string name(Numbers move) const override { return places_name(move); }

 protected:
  const char* picked() const override { return "the top left and the bottom right corner"; }
  Natural value_at(Numbers place) const override { return nim_times(place[0] - 1, place[1] - 1); }
  std::optional<State> as_move(State numbers) const override {
    const bool fits = numbers.size() == 4 && numbers[0] < numbers[2] && numbers[1] < numbers[3];
    return fits ? std::optional(std::move(numbers)) : std::nullopt;
  }
  States turned(Numbers move) const override {
    return {{move[0], move[1]}, {move[0], move[3]}, {move[2], move[1]}, {move[2], move[3]}};
  }

  std::optional<State> next_move(Numbers head, const Change& change, Numbers last,
                                 Meter& meter) const override {
    if (head[1] == 1) return std::nullopt;
    if (!change && !last.empty() && last[1] + 1 < head[1]) {
      return State{last[0], last[1] + 1, head[0], head[1]};
    }
    for (Natural row = last.empty() ? 1 : last[0] + 1; row < head[0]; row = row + 1) {
      meter.tick(256 + arithmetic_cost(head) * arithmetic_cost(head));
      const Natural column =
          change ? (nim_times(*change, nim_inverse((row - 1) ^ (head[0] - 1))) ^ (head[1] - 1)) + 1
                 : 1;
      if (column < head[1]) return State{row, column, head[0], head[1]};
    }
    return std::nullopt;
  }
};

}  // namespace

GamePtr make_turning_corners(const GameText& /*text*/) {
  return define({.name = "turning-corners",
                 .title = "Turning Corners",
                 .rule = "turn the four corners of a rectangle, of which the last is a head"},
                std::make_shared<TurningCorners>());
}

}  // namespace nimber
