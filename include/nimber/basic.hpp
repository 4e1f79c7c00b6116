// The two classic problems. This file stands alone, so it can be pasted into a contest entry.
#ifndef NIMBER_BASIC_HPP
#define NIMBER_BASIC_HPP

#include <initializer_list>
#include <iterator>
#include <stdexcept>
#include <type_traits>

namespace nimber {

/// Whether the player to move wins on one heap, when a move takes 1 to `most` stones.
/// Throws std::invalid_argument if `heap` < 0 or `most` < 1. Constant time.
template <class Heap, class Most = int>
constexpr bool can_win_take_away(Heap heap, Most most = 3) {
  static_assert(std::is_integral_v<Heap> && std::is_integral_v<Most>, "heaps are integers");
  if (heap < Heap{0}) throw std::invalid_argument("a heap cannot be negative");
  if (most < Most{1}) throw std::invalid_argument("a move must take at least one stone");
  using Wide = std::make_unsigned_t<std::common_type_t<Heap, Most, int>>;
  const auto stones = static_cast<Wide>(heap);
  const auto limit = static_cast<Wide>(most);
  return stones <= limit ? stones != 0 : stones % (limit + 1) != 0;  // limit + 1 might wrap
}

/// Whether the player to move wins Nim: take any number of stones from one heap.
/// `heaps` is any range of integers. Throws std::invalid_argument if one is negative. One pass.
template <class Heaps = std::initializer_list<long long>>
constexpr bool can_win_nim(Heaps&& heaps) {
  using Heap = std::decay_t<decltype(*std::begin(heaps))>;
  static_assert(std::is_integral_v<Heap>, "heaps are integers");
  Heap nim_sum = 0;
  for (const Heap heap : heaps) {
    if (heap < Heap{0}) throw std::invalid_argument("a heap cannot be negative");
    nim_sum ^= heap;
  }
  return nim_sum != 0;
}

}  // namespace nimber

#endif
