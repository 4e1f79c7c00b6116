#include "solve/range_tally.hpp"

namespace nimber {
namespace {

class RangeTally {
 public:
  RangeTally(Solver& solver, const Definition& game, Charge& held)
      : solver_(solver), game_(game), held_(held) {}

  Tally run(const Range& sizes) {
    const Natural end = sizes.last + 1;
    solver_.expect(game_, sizes.last);
    if (solver_.has_sequence(game_)) value(sizes.last);  // proves a period, if one is in reach
    Natural periodic = end;
    if (const Period* period = solver_.period(game_)) {
      const Natural start = std::max(sizes.first, period->preperiod);
      const Natural rounds = start < end ? (end - start) / period->length : 0;
      periodic = end - rounds * period->length;
      if (rounds > 0) add_rounds(periodic, rounds, *period);
    }
    for (Natural heap = sizes.first; heap < periodic; heap = heap + 1) add(value(heap), 1);
    for (const auto& [value, heaps] : singles_) tally_.add(value, heaps);
    return std::move(tally_);
  }

 private:
  Natural value(const Natural& heap) {
    solver_.meter().tick(16 + heap.bit_width() / 8);
    return solver_.value({&game_, {&heap, 1}}).fact;
  }

  void add(const Natural& value, const Natural& heaps) {
    solver_.meter().tick(16);
    Natural& count = singles_[value];
    if (count == 0) held_.add(320 + value.bit_width() / 2);
    count = count + heaps;
  }

  void add_rounds(const Natural& start, const Natural& rounds, const Period& period) {
    if (period.saltus != 0) return add_rising_rounds(start, rounds, period);
    for (Natural heap = start; heap < start + period.length; heap = heap + 1) {
      add(value(heap), rounds);
    }
  }

  /// Each heap of the first round starts a progression of values. Where the progressions cover
  /// all remainders equally, their overlap is one run, and only its ragged ends are listed.
  void add_rising_rounds(const Natural& start, const Natural& rounds, const Period& period) {
    const Natural& step = period.saltus;
    State firsts;
    std::map<Natural, Natural> by_remainder;
    for (Natural heap = start; heap < start + period.length; heap = heap + 1) {
      held_.add(160);
      firsts.push_back(value(heap));
      Natural& count = by_remainder[firsts.back() % step];
      count = count + 1;
    }
    const Natural each = period.length / step;
    const bool even = std::all_of(by_remainder.begin(), by_remainder.end(),
                                  [&](const auto& count) { return count.second == each; }) &&
                      step == by_remainder.size();
    const Natural low = *std::max_element(firsts.begin(), firsts.end());
    const Natural high =
        even ? std::max(low, *std::min_element(firsts.begin(), firsts.end()) + rounds * step) : low;
    tally_.add(low, high, {each});
    for (const Natural& first : firsts) {
      for (Natural at = first; at < first + rounds * step;) {
        const bool in_run = at >= low && at < high;
        if (!in_run) add(at, 1);
        at = at + step * (in_run ? (high - at + step - 1) / step : 1);
      }
    }
  }

  Solver& solver_;
  const Definition& game_;
  Charge& held_;
  std::map<Natural, Natural> singles_;
  Tally tally_;
};

}  // namespace

Tally tally_range(Solver& solver, const Definition& game, const Range& sizes, Charge& held) {
  if (auto tally = game.theory->tally(sizes)) return std::move(*tally);
  return RangeTally(solver, game, held).run(sizes);
}

}  // namespace nimber
