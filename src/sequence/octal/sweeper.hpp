// For games with too many rare heaps for blocks: one vector sweep over the splits of a heap looks
// for all the lowest missing values at once. It needs no mask.
#pragma once

#include "core/crew.hpp"
#include "sequence/octal/kernel/kernel.hpp"
#include "sequence/octal/moves.hpp"

namespace nimber {

class Sweeper {
 public:
  Sweeper(const Octal& game, const Kernel& kernel, Meter& meter);

  /// Appends `count` values. Their sweeps are shared among the crew.
  void extend(Values& values, std::size_t count, Crew& crew);

 private:
  /// The values of a heap's splits into known heaps. Below `exact`, none is left out of `seen`.
  struct Findings {
    ValueSet seen;
    Value exact = 0;
  };
  class Sweep;

  void mirror(const Values& values);

  const Octal& game_;
  const Kernel& kernel_;
  Buffer<std::uint8_t> bytes_;  // four rows: the low and high bytes, forwards and backwards
  Word row_ = 0;
  Word mirrored_ = 0;
  std::vector<Findings> findings_;
};

}  // namespace nimber
