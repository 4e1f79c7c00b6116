// Euclid's game. For 0 < a <= b the mover wins when a = b or b/a > phi (Cole and Davie).

#include "automata/golden.hpp"
#include "games/builtin.hpp"
#include "techniques/technique.hpp"

namespace nimber {
namespace {

bool is_won(const Natural& first, const Natural& second) {
  const auto [a, b] = std::minmax(first, second);
  return a != 0 && (a == b || b * b > a * b + a * a);
}

/// Let I be the last index with q0 = ... = q(I-1) <= qI among the quotients of Euclid's algorithm.
/// The value is q0 less the parity of I (Cairns, Ho and Lengyel).
Natural euclid_value(const Natural& first, const Natural& second) {
  auto [a, b] = std::minmax({first, second});
  if (a == 0) return 0;
  const Natural leading = b / a;
  Word index = 0;
  for (Natural quotient = leading; quotient == leading && (b = std::exchange(a, b % a), a != 0);) {
    quotient = b / a;
    index += quotient >= leading ? 1 : 0;
  }
  return leading - index % 2;
}

/// Visits the pair with its larger heap made `left`: either heap, if they are equal.
bool leave(Numbers pair, const Natural& left, const Visit& visit) {
  return (pair[0] < pair[1] || offer(visit, left, pair[1])) &&
         (pair[1] < pair[0] || offer(visit, pair[0], left));
}

/// Misère play of one pair has the winners of normal play, unless the heaps are equal or one is
/// empty.
class MisereEuclid final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    return query.is_misere() && query.want == Want::winner ? Fit::at_once : Fit::no;
  }
  Finding find(const Query& query) override {
    const Numbers pair = query.parts[0].state;
    meter_.tick(arithmetic_cost(pair));
    return Finding::of_winner(query, wins(pair[0], pair[1]), Basis::winner_theorem);
  }
  bool good_moves(const Query& query, const VisitGood& visit) override {
    const Part& part = query.parts[0];
    const auto [a, b] = std::minmax(part.state[0], part.state[1]);
    for (const Natural& left : a == 0 ? State() : State{b % a + a, b % a}) {
      if (left < b && !wins(a, left)) leave(part.state, left, in_part(part, visit));
    }
    return true;
  }

 private:
  static bool wins(const Natural& a, const Natural& b) {
    return a == 0 || b == 0 || (a != b && is_won(a, b));
  }
};

constexpr const char* golden_result =
    "The player to move wins exactly when no heap is empty, and the heaps are equal or their ratio "
    "is above the golden ratio, 1.618...";

class Euclid final : public Rules, public Theory, public Notation {
 public:
  Euclid() : Notation(2) {}

  void moves(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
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

  std::optional<Dfa> lost_states(Numeration& fibonacci, Play play) const override {
    constexpr Track bound = 2;
    const Linear a = Linear::of(0);
    const Linear b = Linear::of(1);
    const Dfa below_ratio =
        exists(times_golden_ratio(fibonacci, 0, bound) & at_most(fibonacci, b, Linear::of(bound)),
               Tracks{bound});
    const Dfa is_over = equal(fibonacci, a, {});
    const Dfa ascending = (less(fibonacci, a, b) & below_ratio) |
                          (play == Play::normal ? is_over : equal(fibonacci, a, b) - is_over);
    return ascending | renamed(ascending, {0, 1}, {1, 0});
  }

  std::optional<Natural> value(Numbers state, Meter& /*meter*/) const override {
    return euclid_value(state[0], state[1]);
  }

  TechniquePtr own_technique(GameCache& cache) const override {
    return std::make_shared<MisereEuclid>(cache);
  }
  Steps misere_lesson() const override {
    return {
        {"The first player to have a choice wins, in misère play too: of the two smallest pairs "
         "within reach, the larger has no move but to the smaller, so one of them is lost. "
         "Unequal heaps come to a choice before the end, and so they are lost just where they are "
         "in normal play: below the golden ratio. Equal heaps are lost, as their move is the "
         "last."}};
  }

  /// A pair with the quotient q >= 1 has the value q or q - 1, so few moves need be tried.
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    const auto [a, b] = std::minmax(state[0], state[1]);
    State quotients{search.target + 1, search.target};
    if (search.target != 0) quotients.emplace_back(0);
    for (const Natural& quotient : a == 0 ? State() : quotients) {
      const Natural left = b % a + quotient * a;
      if (left < b && euclid_value(a, left) == search.target && !leave(state, left, visit)) return;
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
        won ? "true: the pair is won. By the quotients of Euclid's algorithm, its value is " +
                  brief(euclid_value(a, b))
            : "false: the pair is lost, and its value is 0")}};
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
