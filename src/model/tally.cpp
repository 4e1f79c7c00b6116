// The XOR (Walsh-Hadamard) transform of a tally, which may have far too many entries to list. A
// tally is a sum of runs "all values below x", and the transform of one run has a closed form.
//
// Entry s of the transform is the sum, over all heaps, of -1 to the parity of (s & value). Let
// j be the lowest bit of s. Over the values below x that sum is a triangle wave in x, of period
// 2^(j+1), whose sign is the parity of s & x above bit j. So only the span of those high parts
// matters.
#include "model/tally.hpp"

#include "core/xor_transform.hpp"

namespace nimber {
namespace {

constexpr std::size_t largest_basis = 40;  // The transform has 2 to this many entries.

/// Writes a number as a nim-sum of members of the basis, which grows if it must. The result has a
/// bit for each member that is used.
Word coordinates(Natural number, std::vector<Natural>& basis, Meter& meter) {
  Word used = 0;
  for (std::size_t i = 0; i < basis.size(); ++i) {
    Natural reduced = number ^ basis[i];
    if (reduced > number) continue;
    number = std::move(reduced);
    used |= Word{1} << i;
  }
  if (number == 0) return used;
  if (basis.size() == largest_basis) meter.out_of_memory();
  basis.push_back(number);
  return used | Word{1} << (basis.size() - 1);
}

}  // namespace

Natural Tally::heaps_with(const Natural& value) const {
  Signed heaps;
  for (auto edge = below_.upper_bound(value); edge != below_.end(); ++edge) {
    heaps = heaps + edge->second;
  }
  return heaps.size;
}

Natural Tally::nim_sum() const {
  Natural sum;
  for (const auto& [end, heaps] : below_) sum = sum ^ (heaps.size.bit(0) ? nim_sum_below(end) : 0);
  return sum;
}

Tally::Spectrum Tally::spectrum(Meter& meter) const {
  Signed all;
  for (const auto& [end, heaps] : below_) all = all + Signed{heaps.size * end, heaps.negative};
  Spectrum spectrum{{all.size, {1, 0}}};
  for (Word low_bit = 0; low_bit < bits(); ++low_bit) add_entries(low_bit, spectrum, meter);
  return spectrum;
}

void Tally::add_entries(Word low_bit, Spectrum& spectrum, Meter& meter) const {
  const Natural period = Natural(2) << low_bit;
  std::vector<Natural> basis;
  std::vector<Signed> entries(1);
  Charge held(meter);
  for (const auto& [end, heaps] : below_) {
    meter.tick(32 + bits());
    const Natural phase = end & (period - 1);
    if (phase == 0 || heaps.size == 0) continue;
    const Word place = coordinates(end >> (low_bit + 1), basis, meter);
    if (place >= entries.size()) {
      held.add(Word{entries.size()} * 256);  // This pays for the spectrum too.
      entries.resize(2 * entries.size());
    }
    entries[place] =
        entries[place] + Signed{heaps.size * std::min(phase, period - phase), heaps.negative};
  }
  xor_transform(std::span(entries), meter);
  const Natural repeats = Natural(1) << (bits() - low_bit - 1 - basis.size());
  for (const Signed& entry : entries) {
    meter.tick(32);
    auto& [positive, negative] = spectrum[entry.size];
    Natural& times = entry.negative ? negative : positive;
    times = times + repeats;
  }
}

}  // namespace nimber
