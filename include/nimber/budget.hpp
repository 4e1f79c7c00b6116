// What one call may spend.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace nimber {

struct Budget {
  double seconds = 10;                           ///< 0 for no limit
  std::uint64_t bytes = std::uint64_t{2} << 30;  ///< for tables, searches and results
  unsigned threads = 0;                          ///< the most to use; 0 for all that it may
  /// Set this flag, from any thread, to end the call with an Error of kind `cancelled`.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second in long work, on the calling thread, with the heaps or states
  /// done so far. `total` is 0 when the end is not known.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress = nullptr;
};

}  // namespace nimber
