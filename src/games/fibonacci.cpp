// Fibonacci Nim. A state is a heap and a limit. The mover wins when the limit reaches the smallest
// term of the heap's Zeckendorf sum (Whinihan).
#include <algorithm>

#include "core/words.hpp"
#include "games/builtin.hpp"

namespace nimber {
namespace {

/// Fibonacci numbers, no two of them neighbours, that add up to the heap. They descend.
State zeckendorf(Natural heap) {
  Natural term = 1;
  Natural next = 2;
  while (next <= heap) term = std::exchange(next, term + next);
  State terms;
  for (; heap != 0; next = std::exchange(term, next - term)) {
    if (term > heap) continue;
    terms.push_back(term);
    heap = heap - term;
  }
  return terms;
}

class Fibonacci final : public Ruleset {
 public:
  Fibonacci(Traits traits, std::optional<Natural> first_limit)
      : Ruleset(std::move(traits)), first_limit_(std::move(first_limit)) {}

  State start(Numbers part) const override {
    return {part[0], first_limit_.value_or(part[0] == 0 ? 0 : part[0] - 1)};
  }
  std::string name_at(Numbers state) const override {
    return start(state)[1] == state[1] ? name : fmt::format("fibonacci:{}", state[1]);
  }

  void options(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    for (Natural taken = 1; taken <= std::min(state[0], state[1]); taken = taken + 1) {
      if (!offer(visit, state[0] - taken, 2 * taken)) return;
    }
  }
  State after_taking(Numbers state, Numbers amounts) const override {
    return {state[0] - amounts[0], 2 * amounts[0]};
  }
  bool allows(Numbers state, Numbers option, Meter& /*meter*/) const override {
    return option[0] < state[0] && state[0] - option[0] <= state[1] &&
           option[1] == 2 * (state[0] - option[0]);
  }

  std::optional<bool> wins(Numbers state) const override {
    return state[0] != 0 && zeckendorf(state[0]).back() <= state[1];
  }

  /// A winning move takes some of the smallest terms, and leaves the others.
  void moves_to(Numbers state, const Natural& target, const Known& known,
                const Visit& visit) const override {
    if (target != 0) return Ruleset::moves_to(state, target, known, visit);
    State terms = zeckendorf(state[0]);
    for (Natural taken = 0; !terms.empty();) {
      taken = taken + terms.back();
      terms.pop_back();
      if (taken > state[1]) return;
      if ((terms.empty() || terms.back() > 2 * taken) &&
          !offer(visit, state[0] - taken, 2 * taken)) {
        return;
      }
    }
  }

  Steps lesson() const override {
    return {
        {"Write the heap as a sum of Fibonacci numbers, always taking the largest that fits. The "
         "player to move wins when the limit allows taking the smallest term: the next term is "
         "more than twice as large, so the other player cannot take it."}};
  }

  Steps derivation(Numbers state) const override {
    if (state[0] == 0) return {{"the heap is empty, so there is no move."}};
    const State terms = zeckendorf(state[0]);
    return {{fmt::format("{} = {}. The smallest term is {} and the limit is {}, so the heap is {}.",
                         brief(state[0]), brief(terms, " + "), brief(terms.back()), brief(state[1]),
                         terms.back() <= state[1] ? "won" : "lost, and its value is 0")}};
  }

 private:
  std::optional<Natural> first_limit_;
};

}  // namespace

GamePtr make_fibonacci(const GameText& text) {
  const auto limit = text.setting.empty() ? std::nullopt : std::optional(text.number());
  return std::make_shared<Fibonacci>(
      Traits{
          .name = limit ? fmt::format("fibonacci:{}", *limit) : "fibonacci",
          .title = "Fibonacci Nim",
          .rule = fmt::format("take {} at first, and then at most twice the last amount taken",
                              limit ? "at most " + brief(*limit) : "any number but the whole heap"),
          .result = limit ? "" : "The first player loses exactly on 0 and the Fibonacci numbers.",
          .has_limit = true},
      limit);
}

}  // namespace nimber
