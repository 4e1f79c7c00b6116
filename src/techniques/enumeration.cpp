// Tallies the states of a census by asking the planner about one after another. Heaps that a closed
// form or a proved period covers are counted in bulk, so a range may then be of any size.
#include "algebra/census.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

class RangeTally {
 public:
  RangeTally(GameCache& cache, const Query& query)
      : cache_(cache), query_(query), meter_(cache.planner.meter), held_(meter_) {}

  Tally run(const SizeLists& sizes) {
    if (cache_.game->on_single_heaps()) {
      cache_.table().expect(sizes[0].back().last);
      for (const Range& range : sizes[0]) step_ == 1 ? add_range(range) : add_steps(range);
    } else {
      each_state(*cache_.game, sizes, [&](const State& state) { add(value_of(state), 1); }, step_);
    }
    for (const auto& [value, heaps] : singles_) tally_.add(value, heaps);
    return std::move(tally_);
  }

 private:
  void add_range(const Range& sizes) {
    if (const auto tally = cache_.game->theory->tally(sizes)) return tally_.add(*tally);
    const Natural end = sizes.last + 1;
    // Asking for the last heap proves a period, if one is within reach.
    if (cache_.has_sequence) value(sizes.last);
    Natural periodic = end;
    if (const Period* period = cache_.period()) {
      const Natural start = std::max(sizes.first, period->preperiod);
      const Natural rounds = start < end ? (end - start) / period->length : 0;
      periodic = end - rounds * period->length;
      if (rounds > 0) add_rounds(periodic, rounds, *period);
    }
    for (Natural heap = sizes.first; heap < periodic; heap = heap + 1) add(value(heap), 1);
  }

  /// Sizes that go up in steps come back to their place in a period after so many steps as the
  /// period is long. With a saltus that helps only to count the wins.
  void add_steps(const Range& sizes) {
    if (cache_.has_sequence) value(sizes.last);
    const Period* period = cache_.period();
    const bool repeats =
        period != nullptr && (period->saltus == 0 || query_.want == Want::winner_tally);
    // No heap past the first round is lost if there is a saltus.
    const Natural late =
        repeats ? std::max(sizes.first, period->preperiod + period->length) : sizes.last + 1;
    const Natural round = repeats ? period->length * step_ : 0;
    for (Natural heap = sizes.first; heap <= sizes.last && heap < late + round;
         heap = heap + step_) {
      add(value(heap), heap < late ? 1 : (sizes.last - heap) / round + 1);
    }
  }

  Natural value(const Natural& heap) { return value_of({&heap, 1}); }
  /// In a tally of winners, 1 stands for a win whose value was not found.
  Natural value_of(Numbers state) {
    meter_.tick(16);
    const Want want = query_.want == Want::winner_tally ? Want::winner : Want::value;
    return cache_.planner.find(query_.about_part({cache_.game.get(), state}, want))
        .value.value_or(1);
  }

  void add(const Natural& value, const Natural& heaps) {
    meter_.tick(16);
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
    const Natural& saltus = period.saltus;
    State firsts;
    std::map<Natural, Natural> by_remainder;
    for (Natural heap = start; heap < start + period.length; heap = heap + 1) {
      held_.add(160);
      firsts.push_back(value(heap));
      Natural& count = by_remainder[firsts.back() % saltus];
      count = count + 1;
    }
    const Natural each = period.length / saltus;
    const bool even =
        all_of(by_remainder, [&](const auto& count) { return count.second == each; }) &&
        saltus == by_remainder.size();
    const Natural low = largest_of(firsts);
    const Natural high =
        even ? std::max(low, *std::min_element(firsts.begin(), firsts.end()) + rounds * saltus)
             : low;
    tally_.add(low, high, {each});
    for (const Natural& first : firsts) {
      for (Natural at = first; at < first + rounds * saltus;) {
        const bool in_run = at >= low && at < high;
        if (!in_run) add(at, 1);
        at = at + saltus * (in_run ? (high - at + saltus - 1) / saltus : 1);
      }
    }
  }

  GameCache& cache_;
  const Query& query_;
  const Natural& step_ = query_.census->step;
  Meter& meter_;
  Charge held_;
  std::map<Natural, Natural> singles_;  // These are the heaps of each value that no run holds.
  Tally tally_;
};

class ByEnumeration final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override { return query.wants_tally() ? Fit::by_turns : Fit::no; }
  /// A tally that is cut off begins again, but the values that it asked for stay in their caches.
  Finding find(const Query& query) override {
    return {.basis = Basis::count,
            .tally = std::make_shared<Tally>(RangeTally(cache_, query).run(query.census->sizes))};
  }
};

}  // namespace

TechniquePtr make_enumeration(GameCache& cache) { return std::make_shared<ByEnumeration>(cache); }

}  // namespace nimber
