// Counting tuples or multisets of sizes, where each size weighs +1 or -1 and a position weighs the
// product of its sizes' weights.
#pragma once

#include <nimber/answer.hpp>

#include "core/meter.hpp"
#include "core/signed.hpp"

namespace nimber {

[[noreturn]] void refuse_long_count();

struct Tuples {
  Range lengths;
  bool sorted;
  bool is_exact;  ///< so that a count is refused once it is sure to be too long
  Meter& meter;

  /// The weight of all positions on `sizes` sizes, whose own weights add up to `surplus`. Without a
  /// modulus, that must not be negative.
  Natural weight(const Natural& sizes, const Signed& surplus,
                 const std::optional<Natural>& modulus) const;
  /// Notes one product of such numbers.
  void weigh(const Natural& number) const;
};

}  // namespace nimber
