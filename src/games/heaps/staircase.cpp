// Staircase Nim. It is Nim on the 2nd, 4th, ... heaps, since stones moved onto one of those can be
// moved on at once.
#include "games/builtin.hpp"
#include "model/binary_table.hpp"

namespace nimber {
namespace {

Natural nim_sum(Numbers stairs) {
  Natural sum = 0;
  for (std::size_t i = 1; i < stairs.size(); i += 2) sum = sum ^ stairs[i];
  return sum;
}

State moved(Numbers stairs, std::size_t from, const Natural& stones) {
  State option(stairs.begin(), stairs.end());
  option[from] = option[from] - stones;
  option[from - 1] = option[from - 1] + stones;
  return option;
}

class Staircase final : public Rules, public Theory, public Notation {
 public:
  Staircase() : Notation(0) {}

  Form form() const override { return {.is_ordered = true}; }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    for (std::size_t from = 1; from < state.size(); ++from) {
      for (Natural stones = 1; stones <= state[from]; stones = stones + 1) {
        meter.tick(state.size());
        if (!offer_piece(visit, moved(state, from, stones))) return;
      }
    }
  }

  State after_taking(Numbers state, Numbers amounts) const override {
    State option = Notation::after_taking(state, amounts);
    for (std::size_t from = 1; from < state.size(); ++from) {
      option[from - 1] = option[from - 1] + amounts[from];
    }
    return option;
  }

  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    const State& left = option[0];
    for (std::size_t from = 1; from < state.size(); ++from) {
      if (left[from] >= state[from]) continue;
      const State only = moved(state, from, state[from] - left[from]);
      return std::equal(only.begin(), only.end(), left.begin());
    }
    return false;
  }

  std::optional<Natural> value(Numbers state, Meter& /*meter*/) const override {
    return nim_sum(state);
  }

  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    const Natural change = nim_sum(state) ^ search.target;
    for (std::size_t from = 1; from < state.size(); ++from) {
      const bool counts = from % 2 == 1;
      const Natural& now = state[counts ? from : from - 1];
      const Natural wanted = now ^ change;
      if (counts ? wanted >= now : wanted <= now || wanted - now > state[from]) continue;
      if (!offer_piece(visit, moved(state, from, counts ? now - wanted : wanted - now))) return;
    }
  }

  void condense(State& start, Meter& /*meter*/) const override {
    const std::size_t size = 2 + start.size() % 2;
    start = {0, nim_sum(start), 0};
    start.resize(size);
  }

  std::string describe(const Move& move) const override {
    return fmt::format("move {} from heap {} to heap {}", brief(move.from[1] - move.to[1]),
                       move.heaps[1], move.heaps[0]);
  }

  Steps lesson() const override {
    return {
        {"Only the 2nd, 4th, ... heaps count. Stones moved onto one of them can be moved straight "
         "on, and stones moved off one are as good as taken. So this is Nim on those heaps."}};
  }

  Steps derivation(Numbers state, std::size_t first_heap, Meter& meter) const override {
    State counted;
    std::vector<std::string> labels;
    for (std::size_t i = 1; i < state.size(); i += 2) {
      counted.push_back(state[i]);
      if (labels.size() < 10) labels.push_back(fmt::format("heap {}", first_heap + i));
    }
    return {{fmt::format("their nim-sum, and so the value, is {}.", brief(nim_sum(state))),
             binary_table(labels, counted, "size", 2, meter)}};
  }
};

}  // namespace

GamePtr make_staircase(const GameText& /*text*/) {
  return define(
      {.name = "staircase",
       .title = "Staircase Nim",
       .rule = "move any number of stones from one heap to the heap before it; the first heap is "
               "the floor",
       .result = "The first player wins exactly when the XOR of the 2nd, 4th, ... heaps is not 0."},
      std::make_shared<Staircase>());
}

}  // namespace nimber
