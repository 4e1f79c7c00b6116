// Each shift is first tried at a few probes, many shifts at a time. The probes are the places where
// earlier shifts failed, so even in a sequence that is nearly periodic few shifts get a full test.
#include "sequence/repeats.hpp"

#include <array>
#include <cstring>

namespace nimber {
namespace {

constexpr Word batch = 256;
using Probes = std::array<Word, 8>;  // distances back from the end, from 1

/// How many values before `end`, up to `most`, equal those `shift` earlier.
template <class T>
Word matching(const T* end, Word shift, Word most) {
  Word count = 0;
  for (const Word stride : {4096, 64, 1}) {
    for (; count + stride <= most; count += stride) {
      const T* from = end - count - stride;
      if (std::memcmp(from, from - shift, stride * sizeof(T)) != 0) break;
    }
  }
  return count;
}

template <class T>
bool passes(const T* end, Word shift, const Probes& probes) {
  return std::all_of(probes.begin(), probes.end(),
                     [&](Word back) { return *(end - back) == *(end - back - shift); });
}

/// Whether any of the `batch` shifts up to `last` passes. The compiler vectorises this.
template <class T>
bool any_passes(const T* end, Word last, const Probes& probes) {
  T least = 1;
  for (Word i = 0; i < batch; ++i) {
    T difference = 0;
    for (const Word back : probes) difference |= *(end - back) ^ (end - back - last)[i];
    least = std::min(least, difference);
  }
  return least == 0;
}

template <class T>
std::optional<Repeat> find(const T* values, Word size, Word length, Word most_shift, Meter& meter) {
  const T* end = values + size;
  Probes probes{};
  for (Word i = 0; i < probes.size(); ++i) probes[i] = std::min(i + 1, length);
  Word failures = 0;
  for (Word shift = 1; shift <= most_shift;) {
    meter.tick(batch / 16);
    const Word last = std::min(shift + batch - 1, most_shift);
    if (last >= batch && !any_passes(end, last, probes)) shift = last + 1;
    for (; shift <= last; ++shift) {
      if (!passes(end, shift, probes)) continue;
      const Word matched = matching(end, shift, size - shift);
      if (matched >= length) return Repeat{size - shift - matched, shift};
      meter.tick(matched / 64 + 8);
      // The deepest failure tells the most, so it keeps its place.
      probes[matched >= probes[0] ? 0 : 1 + failures++ % (probes.size() - 1)] = matched + 1;
      // By the Fine-Wilf theorem, no shift up to `matched` can do better.
      shift = std::max(shift, matched);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Repeat> find_repeat(ValueArray values, Word size, Word length, Word most_shift,
                                  Meter& meter) {
  return values.visit(
      [&](const auto* data) { return find(data, size, length, most_shift, meter); });
}

}  // namespace nimber
