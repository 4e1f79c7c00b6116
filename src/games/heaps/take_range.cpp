// Take L to R from one heap. The value of heap n is floor((n mod (L+R)) / L).
#include "games/heaps/subtraction.hpp"
#include "games/rule_game.hpp"

namespace nimber {
namespace {

class TakeRange final : public Rules, public Theory, public Notation {
 public:
  explicit TakeRange(const Range& amounts)
      : least_(amounts.first), most_(amounts.last), round_(least_ + most_) {}

  void moves(Numbers state, const Visit& visit, Meter& /*meter*/) const override {
    for (Natural amount = least_; amount <= std::min(most_, state[0]); amount = amount + 1) {
      if (!offer(visit, state[0] - amount)) return;
    }
  }
  bool allows(Numbers state, const States& option, Meter& /*meter*/) const override {
    return option[0][0] + least_ <= state[0] && option[0][0] + most_ >= state[0];
  }

  std::optional<Natural> value(Numbers state, Meter& /*meter*/) const override {
    return state[0] % round_ / least_;
  }

  std::shared_ptr<const Formulas> formulas() const override {
    return formulas_of_rule(fmt::format("n -> n-k for k in {}..{}", least_, most_));
  }
  bool is_tame() const override { return true; }
  bool to_values(std::span<Word> values) const override {
    const Word round = clamp_to_word(round_);
    const Word least = clamp_to_word(least_);
    if (round == largest_word) return false;
    for (Word& heap : values) heap = least == 1 ? heap % round : heap % round / least;
    return true;
  }

  /// The heaps within reach span less than a round, so they meet at most two runs of one value.
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    if (state[0] < least_) return;
    const Natural highest = state[0] - least_;
    const Natural lowest = state[0] - std::min(state[0], most_);
    for (Natural base = highest - highest % round_;; base = base - round_) {
      const Natural low = std::max(lowest, base + search.target * least_);
      Natural end = std::min(highest + 1, base + std::min(round_, (search.target + 1) * least_));
      for (; end > low; end = end - 1) {
        if (!offer(visit, end - 1)) return;
      }
      if (base <= lowest) return;
    }
  }

  std::optional<Period> period() const override {
    return Period{0, round_, 0,
                  ClosedForm{"the value of taking L to R is floor((n mod (L+R)) / L)"}};
  }

  std::optional<Range> heaps_with(Word value) const override {
    return Range{least_ * value, least_ * (value + 1) - 1};
  }

  std::optional<Tally> tally(const Range& sizes) const override {
    Tally tally;
    const auto add = [&](const Natural& stretch, const Signed& times) {  // heaps 0 to stretch - 1
      tally.add(0, stretch / least_, {times.size * least_, times.negative});
      tally.add(stretch / least_, stretch / least_ + 1,
                {times.size * (stretch % least_), times.negative});
    };
    add(round_, {(sizes.last + 1) / round_ - sizes.first / round_});
    add((sizes.last + 1) % round_, {1});
    add(sizes.first % round_, {1, true});
    return tally;
  }

  Steps lesson() const override {
    const std::string round = brief(round_);
    Step reply{
        fmt::format("Whatever amount k one player takes, the other can take {0}-k, so that the two "
                    "moves take {0} in all.",
                    round),
        {{"one takes"}, {"the reply"}}};
    for (Natural amount = least_; amount <= most_; amount = amount + 1) {
      const bool skip = amount == least_ + 4 && most_ > amount + 2;
      reply.rows[0].push_back(skip ? "..." : brief(amount));
      reply.rows[1].push_back(skip ? "..." : brief(round_ - amount));
      if (skip) amount = most_ - 1;
    }
    const std::string induction =
        least_ == 1
            ? fmt::format(
                  "By induction, in normal play a lone heap is lost when it is a multiple of {0}. "
                  "Heap 0 is lost, as there is no move. From any larger multiple, each move and "
                  "its reply leave the multiple before it, with the same player to move. From "
                  "any other heap, taking the remainder leaves a multiple of {0}.",
                  round)
            : fmt::format(
                  "By induction, in normal play a lone heap is lost when its remainder by {0} is "
                  "below {1}. A heap below {1} has no move, and each move and its reply keep the "
                  "remainder. From any other remainder, one move gets below {1}.",
                  round, brief(least_));
    return {reply, {induction}};
  }

  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& /*meter*/) const override {
    const Natural remainder = state[0] % round_;
    const std::string division =
        fmt::format("{} = {} * {} + {}", brief(state[0]), brief(state[0] / round_), brief(round_),
                    brief(remainder));
    if (least_ == 1) {
      return {
          {fmt::format("{}, so its remainder, and its value, is {}.", division, brief(remainder))}};
    }
    return {{fmt::format(
        "{}, so its remainder is {}. Its value is that divided by {} and rounded down: {}.",
        division, brief(remainder), brief(least_), brief(remainder / least_))}};
  }

 private:
  Natural least_;
  Natural most_;
  Natural round_;
};

}  // namespace

GamePtr make_range_game(About about, const Range& range) {
  const std::string round = brief(range.first + range.last);
  about.result =
      range.first == 1
          ? fmt::format("On one heap, the player to move loses exactly on multiples of {}.", round)
          : fmt::format(
                "On one heap, the player to move loses exactly when its remainder by {} "
                "is below {}.",
                round, brief(range.first));
  return define(std::move(about), std::make_shared<TakeRange>(range));
}

}  // namespace nimber
