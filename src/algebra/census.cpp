// The tuples of K states whose nim-sum is 0 number the mean of D^K, where D runs over the entries
// of the XOR (Walsh-Hadamard) transform of the tally. The mean divides by a power of 2, which may
// have no inverse modulo M. So the sum is taken modulo M times that power.
#include "algebra/census.hpp"

namespace nimber {
namespace {

Natural with_nim_sum_zero(const Census& census, const Tally& tally, const Natural& states) {
  const Natural modulus = census.modulus << tally.bits();
  Natural sum;
  for (const auto& [entry, times] : tally.spectrum(census.tuples.meter)) {
    const auto& [positive, negative] = times;
    if (positive != 0) sum = sum + positive * census.tuples.weight(states, entry, modulus);
    if (negative != 0) sum = sum + negative * census.tuples.weight(states, {entry, true}, modulus);
  }
  return sum % modulus >> tally.bits();
}

}  // namespace

Natural Census::lost_by_values(const Tally& tally, Play play) const {
  const Charge held(tuples.meter, tally.bytes());
  Natural lost = with_nim_sum_zero(*this, tally, states);
  if (play == Play::normal) return lost;
  // Misère play changes the winner of just those positions in which no value is above 1.
  Tally small;
  for (const int value : {0, 1}) small.add(value, tally.heaps_with(value));
  const Natural small_states = tally.heaps_with(0) + tally.heaps_with(1);
  const Natural no_longer_lost = with_nim_sum_zero(*this, small, small_states);
  return (lost + tuples.weight(small_states, small_states, modulus) +
          2 * (modulus - no_longer_lost)) %
         modulus;
}

void each_state(const Definition& game, const SizeLists& sizes,
                const std::function<void(const State&)>& visit, const Natural& step) {
  each_tuple(sizes, step, false, [&](const State& heaps) { visit(game.notation->start(heaps)); });
}

void each_tuple(const SizeLists& sizes, const Natural& step, bool is_sorted,
                const std::function<void(const State&)>& visit) {
  State heaps(sizes.size());
  const std::function<void(std::size_t)> vary = [&](std::size_t place) {
    if (place == heaps.size()) return visit(heaps);
    const Natural least = is_sorted && place != 0 ? heaps[place - 1] : 0;
    for (const Range& range : sizes[place]) {
      Natural& heap = heaps[place];
      for (heap = std::max(range.first, least); heap <= range.last; heap = heap + step) {
        vary(place + 1);
      }
    }
  };
  vary(0);
}

}  // namespace nimber
