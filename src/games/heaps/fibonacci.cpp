// Fibonacci Nim. A state is a heap and a limit. The mover wins when the limit reaches the smallest
// term of the heap's Zeckendorf sum (Whinihan).

#include "automata/golden.hpp"
#include "games/builtin.hpp"
#include "techniques/technique.hpp"

namespace nimber {
namespace {

/// Visits the Fibonacci numbers, no two of them neighbours, that add up to the heap. They descend.
void zeckendorf(Natural heap, Meter& meter, const std::function<void(const Natural&)>& visit) {
  const Word cost = 1 + heap.bit_width() / 256;
  Natural term = 1;
  Natural next = 2;
  for (; next <= heap; meter.tick(cost)) term = std::exchange(next, term + next);
  for (; heap != 0; next = std::exchange(term, next - term)) {
    meter.tick(cost);
    if (term > heap) continue;
    visit(term);
    heap = heap - term;
  }
}

/// Those terms, whose memory is added to `held`.
State terms_of(const Natural& heap, Meter& meter, Charge& held) {
  State terms;
  zeckendorf(heap, meter, [&](const Natural& term) {
    held.add(128 + term.bit_width() / 4);
    terms.push_back(term);
  });
  return terms;
}

/// A higher limit only adds options, so for each heap one running mex gives the values of all
/// limits.
class FibonacciTable final : public ValueTechnique {
 public:
  using ValueTechnique::ValueTechnique;

  Finding find(const Query& query) override {
    const std::vector<Word> state = query.parts[0].game->rules->packed(query.parts[0].state);
    if (state[0] > 1 << 24) throw OutOfBudget("the value of a heap this large is out of reach");
    while (ends_.size() <= state[0] + 1) add_heap(ends_.size() - 1);
    return Finding::of_value(query, look_up(state[0], state[1]), Basis::table);
  }

 private:
  Word look_up(Word heap, Word limit) const {
    const Word* first = rises_.data() + ends_[heap];
    return std::upper_bound(first, static_cast<const Word*>(rises_.data() + ends_[heap + 1]),
                            limit) -
           first;
  }
  void add_heap(Word heap) {
    meter_.progress(heap, 0, "heap");
    meter_.tick(4 * heap);
    rises_.resize(ends_.back());  // An exception may have left this heap half done.
    std::vector<bool> seen(heap + 2);
    for (Word taken = 1, mex = 0; taken <= heap; ++taken) {
      for (seen[look_up(heap - taken, 2 * taken)] = true; seen[mex]; ++mex) rises_.push_back(taken);
    }
    ends_.push_back(rises_.size());
  }

  Buffer<Word> rises_{
      meter_};  // For each heap, these are the limits from which its value is one more.
  Buffer<Word> ends_{meter_, 1};
};

class Fibonacci final : public Rules, public Theory, public Notation {
 public:
  explicit Fibonacci(std::optional<Natural> first_limit) : first_limit_(std::move(first_limit)) {}

  State start(State heap) const override {
    return {heap[0], first_limit_.value_or(heap[0] == 0 ? 0 : heap[0] - 1)};
  }
  Numbers heaps(Numbers state) const override { return state.first(1); }
  std::optional<std::string> own_name(Numbers state) const override {
    if (start({state[0]})[1] == state[1]) return std::nullopt;
    return fmt::format("fibonacci:{}", state[1]);
  }
  std::string remark(Numbers state) const override { return "take at most " + brief(state[1]); }
  Move move(Numbers state, std::size_t first_heap, const States& option) const override {
    return {{first_heap}, {state[0]}, {option[0][0]}, option[0][1]};
  }
  States pieces(Numbers state, std::size_t /*first_heap*/, const Move& move) const override {
    if (move.to.size() != 1 || move.to[0] > state[0]) return {};
    return {{move.to[0], move.limit.value_or(2 * (state[0] - move.to[0]))}};
  }

  void moves(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    for (Natural taken = 1; taken <= std::min(state[0], state[1]); taken = taken + 1) {
      if (!offer(visit, state[0] - taken, 2 * taken)) return;
    }
  }
  State after_taking(Numbers state, Numbers amounts) const override {
    return {state[0] - amounts[0], 2 * amounts[0]};
  }
  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    const State& left = option[0];
    return left[0] < state[0] && state[0] - left[0] <= state[1] &&
           left[1] == 2 * (state[0] - left[0]);
  }

  std::optional<bool> wins(Numbers state, Meter& meter) const override {
    bool within_limit = false;
    zeckendorf(state[0], meter, [&](const Natural& term) { within_limit = term <= state[1]; });
    return within_limit;
  }

  std::optional<Dfa> lost_states(Numeration& fibonacci, Play play) const override {
    if (play == Play::misere) return std::nullopt;
    constexpr Track term = 1;
    const Linear least_out_of_reach =
        first_limit_ ? Linear::number(*first_limit_ + 1) : Linear::of(0);
    const Dfa is_out_of_reach = at_most(fibonacci, least_out_of_reach, Linear::of(term));
    return exists(least_fibonacci_term(fibonacci, 0, term) & is_out_of_reach, Tracks{term}) |
           one_of(fibonacci, 0, {0});
  }

  TechniquePtr own_technique(GameCache& cache) const override {
    return std::make_shared<FibonacciTable>(cache);
  }

  /// A winning move takes some of the smallest terms, and leaves the others.
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    if (search.target != 0) return Theory::moves_to(state, search, visit);
    Charge held(search.meter);
    State terms = terms_of(state[0], search.meter, held);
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

  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& meter) const override {
    if (state[0] == 0) return {{"the heap is empty, so there is no move."}};
    Charge held(meter);
    const State terms = terms_of(state[0], meter, held);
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
  return define(
      {.name = limit ? fmt::format("fibonacci:{}", *limit) : "fibonacci",
       .title = "Fibonacci Nim",
       .rule = fmt::format("take {} at first, and then at most twice the last amount taken",
                           limit ? "at most " + brief(*limit) : "any number but the whole heap"),
       .result = limit ? "" : "The first player loses exactly on 0 and the Fibonacci numbers."},
      std::make_shared<Fibonacci>(limit));
}

}  // namespace nimber
