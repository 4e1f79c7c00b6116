// Euclid's game. For 0 < a <= b the mover wins when a = b or b/a > phi (Cole and Davie).
#include <algorithm>

#include "core/text.hpp"
#include "games/builtin.hpp"

namespace nimber {
namespace {

bool is_won(const Natural& first, const Natural& second) {
  const auto [a, b] = std::minmax(first, second);
  return a != 0 && (a == b || b * b > a * b + a * a);
}

/// Visits the pair with its larger heap made `left`: either heap, if they are equal.
bool leave(Numbers pair, const Natural& left, const Visit& visit) {
  return (pair[0] < pair[1] || offer(visit, left, pair[1])) &&
         (pair[1] < pair[0] || offer(visit, pair[0], left));
}

constexpr const char* golden_result =
    "The player to move wins exactly when no heap is empty, and the heaps are equal or their ratio "
    "is above the golden ratio, 1.618...";

class Euclid final : public Rules, public Theory, public Notation {
 public:
  Euclid() : Notation(2) {}

  void options(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    for (Natural left = b; a != 0 && left >= a; left = left - a) {
      if (!leave(state, left - a, visit)) return;
    }
  }

  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    const State& left = option[0];
    const auto reduces = [&](std::size_t i) {
      const Natural& other = state[1 - i];
      return left[1 - i] == other && other != 0 && left[i] < state[i] &&
             (state[i] - left[i]) % other == 0;
    };
    return reduces(0) || reduces(1);
  }

  std::optional<bool> wins(Numbers state, Meter& /*meter*/) const override {
    return is_won(state[0], state[1]);
  }

  /// A ratio of 2 or more is won, so only the two smallest remainders can be lost.
  void moves_to(Numbers state, const Natural& target, const Known& known,
                const Visit& visit) const override {
    if (target != 0) return Theory::moves_to(state, target, known, visit);
    const auto [a, b] = std::minmax(state[0], state[1]);
    if (a == 0) return;
    for (const Natural& left : {b % a + a, b % a}) {
      if (left < b && !is_won(a, left) && !leave(state, left, visit)) return;
    }
  }

  Steps lesson() const override {
    return {{std::string(golden_result) +
             " Below that ratio there is just one move, and it leaves a ratio above it. "
             "Above it, one of the two largest moves leaves a ratio below it, or an empty heap."}};
  }

  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& /*meter*/) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    if (a == 0) return {{"a heap is empty, so there is no move."}};
    if (a == b) return {{"the heaps are equal, so one move empties a heap."}};
    const bool won = is_won(a, b);
    return {{fmt::format(
        "b/a is above the golden ratio when b*b > a*b + a*a. Here that reads {} > {}, "
        "which is {}.",
        brief(b * b), brief(a * b + a * a),
        won ? "true: the pair is won" : "false: the pair is lost, and its value is 0")}};
  }
};

}  // namespace

GamePtr make_euclid(const GameText& /*text*/) {
  return define({.name = "euclid",
                 .title = "Euclid's game",
                 .rule = "take a multiple of the smaller heap of a pair from the larger",
                 .result = golden_result},
                std::make_shared<Euclid>());
}

}  // namespace nimber
