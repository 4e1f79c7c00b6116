// A candidate for a misère quotient (Plambeck and Siegel): a finite commutative monoid, its lost
// elements, and an element for each generator.
#pragma once

#include <algorithm>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/meter.hpp"

namespace nimber::quotient {

using Member = std::uint32_t;  ///< of a monoid, where 0 is the identity

/// A heap, by its options. Each is some earlier generators, by their places.
using Generator = std::vector<std::vector<std::size_t>>;

/// A position: how often each generator comes.
using Counts = std::vector<std::uint32_t>;

/// By the last generator, then by the one before. So every move leads to an earlier position.
inline bool precedes(const Counts& a, const Counts& b) {
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

struct Monoid {
  std::vector<std::uint16_t> table{0};
  std::vector<bool> lost{false};
  std::vector<Member> images;  ///< of the generators

  Member order() const { return static_cast<Member>(lost.size()); }
  Member times(Member a, Member b) const { return table[std::size_t{a} * lost.size() + b]; }
  /// The elements of a generator's options, without repeats.
  std::vector<Member> options(const Generator& generator) const {
    std::vector<Member> members;
    for (const auto& option : generator) {
      members.push_back(0);
      for (const std::size_t part : option) members.back() = times(members.back(), images[part]);
    }
    std::sort(members.begin(), members.end());
    members.erase(std::unique(members.begin(), members.end()), members.end());
    return members;
  }
};

}  // namespace nimber::quotient
