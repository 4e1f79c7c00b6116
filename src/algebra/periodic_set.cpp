#include "algebra/periodic_set.hpp"

namespace nimber {
namespace {

constexpr Word most_heaps_in_an_automaton = 1 << 17;

}  // namespace

void PeriodicSet::add(const Range& heaps) {
  assert(heaps.first <= heaps.last && heaps.last < start + length);
  if (heaps.first < start && heaps.last >= start) {
    add({heaps.first, start - 1});
    return add({start, heaps.last});
  }
  if (!members.empty() && members.back().last + 1 == heaps.first && heaps.first != start) {
    members.back().last = heaps.last;
  } else {
    members.push_back(heaps);
  }
}

PeriodicSet PeriodicSet::complement() const {
  PeriodicSet others{start, length};
  Natural next = 0;
  for (const Range& range : members) {
    if (next < range.first) others.add({next, range.first - 1});
    next = range.last + 1;
  }
  if (next < start + length) others.add({next, start + length - 1});
  return others;
}

std::optional<Natural> PeriodicSet::first_from(const Natural& heap) const {
  const Natural shift = heap < start ? 0 : (heap - start) / length * length;
  const Natural place = heap - shift;
  const auto next = std::partition_point(members.begin(), members.end(),
                                         [&](const Range& range) { return range.last < place; });
  if (next != members.end()) return std::max(place, next->first) + shift;
  if (members.empty() || members.back().first < start) return std::nullopt;
  return *first_from(start) + shift + length;
}

Aggregate PeriodicSet::aggregate(const Range& sizes, const Signed& factor, const Signed& constant,
                                 Reduction reduction, Meter& meter) const {
  Aggregate all;
  // This adds the heaps from `first` to `last`, and their like in the following rounds.
  const auto add_rounds = [&](const Natural& first, const Natural& last, const Natural& rounds) {
    if (first > last || rounds == 0) return;
    const Natural count = (last - first + 1) * rounds;
    const Natural greatest = last + length * (rounds - 1);
    if (reduction == Reduction::sum) {
      // The heaps lie evenly around their middle.
      all.add({count, factor * ((first + greatest) * count / 2) + constant * count}, reduction);
    } else {
      const bool is_at_first = (reduction == Reduction::min) != factor.negative;
      all.add({count, factor * (is_at_first ? first : greatest) + constant}, reduction);
    }
  };
  for (const Range& range : members) {
    meter.tick(64 + arithmetic_cost({&sizes.last, 1}));
    if (range.first > sizes.last) break;
    const auto add_clipped = [&](const Natural& round) {
      add_rounds(std::max(range.first + round * length, sizes.first),
                 std::min(range.last + round * length, sizes.last), 1);
    };
    const bool repeats = range.first >= start;
    const Natural last_round = repeats ? (sizes.last - range.first) / length : 0;
    const Natural first_round =
        repeats && sizes.first > range.first ? (sizes.first - range.first) / length : 0;
    add_clipped(first_round);
    if (first_round == last_round) continue;
    const Natural shift = (first_round + 1) * length;
    add_rounds(range.first + shift, range.last + shift, last_round - first_round - 1);
    add_clipped(last_round);
  }
  return all;
}

Dfa PeriodicSet::automaton(Numeration& system) const {
  if (start + length > most_heaps_in_an_automaton) throw TooLarge{};
  std::vector<bool> is_member(clamp_to_word(start + length));
  for (const Range& range : members) {
    for (Word heap = clamp_to_word(range.first); heap <= range.last; ++heap) is_member[heap] = true;
  }
  return periodic(system, 0, is_member, clamp_to_word(start));
}

}  // namespace nimber
