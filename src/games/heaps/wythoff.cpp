// Wythoff's game. The lost pairs are (floor(k phi), floor(k phi) + k), in exact arithmetic.
#include <algorithm>

#include "core/text.hpp"
#include "games/builtin.hpp"

namespace nimber {
namespace {

/// The smaller heap of the lost pair whose heaps differ by k.
Natural lower(const Natural& k) { return (k + isqrt(5 * k * k)) / 2; }

/// Every heap is in exactly one lost pair. This is the other heap of it.
Natural partner(const Natural& heap) {
  const Natural k = lower(heap) - heap;  // floor(heap / phi)
  return lower(k + 1) == heap ? heap + k + 1 : k;
}

constexpr const char* lost_pairs =
    "The player to move loses exactly on the pairs (floor(k*phi), floor(k*phi)+k), where phi is "
    "the golden ratio: 0 0, 1 2, 3 5, 4 7, 6 10 and so on.";

class Wythoff final : public Rules, public Theory, public Notation {
 public:
  Wythoff() : Notation(2) {}

  void options(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    const Natural& a = state[0];
    const Natural& b = state[1];
    const Natural both = 2 * std::min(a, b);
    for (Natural taken = 1; taken <= std::max({a, b, both}); taken = taken + 1) {
      if (taken <= a && !offer(visit, a - taken, b)) return;
      if (taken <= both && !taken.bit(0) && !offer(visit, a - taken / 2, b - taken / 2)) return;
      if (taken <= b && !offer(visit, a, b - taken)) return;
    }
  }

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    const auto add = [&](Word a, Word b) {
      meter.tick(2);
      Word* option = list.add(2);
      option[0] = a;
      option[1] = b;
    };
    for (Word a = state[0]; a-- > 0;) add(a, state[1]);
    for (Word b = state[1]; b-- > 0;) add(state[0], b);
    for (Word a = state[0], b = state[1]; a > 0 && b > 0;) add(--a, --b);
  }

  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    const State& left = option[0];
    if (left[0] > state[0] || left[1] > state[1]) return false;
    const Natural a = state[0] - left[0];
    const Natural b = state[1] - left[1];
    return a + b != 0 && (a == 0 || b == 0 || a == b);
  }

  std::optional<bool> wins(Numbers state, Meter& /*meter*/) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    return lower(b - a) != a;
  }

  void moves_to(Numbers state, const Natural& target, const Known& known,
                const Visit& visit) const override {
    if (target != 0) return Theory::moves_to(state, target, known, visit);
    const auto [a, b] = std::minmax(state[0], state[1]);
    const Natural low = lower(b - a);
    std::vector<State> lost{{partner(state[1]), state[1]},
                            {state[0], partner(state[0])},
                            {state[0] - a + low, state[1] - a + low}};
    std::sort(lost.begin(), lost.end(), [](const State& x, const State& y) {
      return total(x) != total(y) ? total(x) > total(y) : x[0] < y[0];
    });
    for (const State& option : lost) {
      if (allows(state, {option}, known.meter) && !offer_state(visit, option)) return;
    }
  }

  Steps lesson() const override {
    return {{std::string(lost_pairs) +
             " Each heap size, and each difference, occurs in just one of them, so no move "
             "joins two. From any other pair, some move reaches one."}};
  }

  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& /*meter*/) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    return {
        {fmt::format("the heaps differ by k = {}, and the lost pair with that difference is {} {}. "
                     "So this pair is {}.",
                     brief(b - a), brief(lower(b - a)), brief(lower(b - a) + b - a),
                     lower(b - a) == a ? "lost, and its value is 0" : "won")}};
  }
};

}  // namespace

GamePtr make_wythoff(const GameText& /*text*/) {
  return define({.name = "wythoff",
                 .title = "Wythoff's game",
                 .rule = "take any number from one heap of a pair, or the same number from both",
                 .result = lost_pairs},
                std::make_shared<Wythoff>());
}

}  // namespace nimber
