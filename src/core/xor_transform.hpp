// The Walsh-Hadamard transform, which turns nim-sums into products.
#pragma once

#include <span>

#include "core/meter.hpp"

namespace nimber {

/// Entry s becomes the sum of the entries v, each negated where s & v has odd parity.
/// The size must be a power of 2.
template <class Number>
void xor_transform(std::span<Number> entries, Meter& meter) {
  for (std::size_t half = 1; half < entries.size(); half *= 2) {
    for (std::size_t low = 0; low < entries.size(); low = (low + half + 1) & ~half) {
      meter.tick();
      Number difference = entries[low] - entries[low + half];
      entries[low] = entries[low] + entries[low + half];
      entries[low + half] = std::move(difference);
    }
  }
}

}  // namespace nimber
