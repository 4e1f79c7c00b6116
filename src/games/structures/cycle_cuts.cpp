// Edges that lie on just the same cycles form a necklace, with a bead of other edges between each
// two. To cut one of them leaves two strings of beads, which hang from the bead nearest the ground.
#include "games/structures/cycle_cuts.hpp"

#include <bit>

namespace nimber {
namespace {

using Index = Climb::Index;

/// The values of the strings of the first 0, 1, 2... beads. With the beads a, b, c the last is
/// 1 + (a ^ (1 + (b ^ (1 + c)))).
///
/// A further bead changes the innermost term, and to work the sum out again for each would take
/// quadratic time. So this keeps the function f from that term to the string's value. After the
/// bead a it is f(x) = 1 + (a ^ x), and the bead b turns it into f(1 + (b ^ x)). The value is f(0).
///
/// In such a function, each bit of the result depends only on the bits of x up to there. So f is a
/// binary tree: a walk reads x from its lowest bit, each node may flip the bit, and the bits that
/// come out are both the result and the way on. To put b ^ x for x flips whole levels. To put x + 1
/// for x flips just the nodes where a carry arrives, and those lie on the walk of x = 0.
std::vector<Index> string_values(const std::vector<Index>& beads) {
  const Word most = std::accumulate(beads.begin(), beads.end(), Word{beads.size()});
  const auto bits = static_cast<unsigned>(std::bit_width(most));
  std::vector<bool> flips(std::size_t{1} << bits);
  Index flipped_levels = 0;
  const auto walk_of_zero = [&](bool adds_one) {
    Index result = 0;
    for (std::size_t bit = 0, node = 1; bit < bits; ++bit) {
      const Index digit = (flipped_levels >> bit & 1) ^ (flips[node] ? 1 : 0);
      if (adds_one) flips[node].flip();
      result |= digit << bit;
      node = 2 * node + digit;
    }
    return result;
  };
  std::vector<Index> values{0};
  for (const Index bead : beads) {
    walk_of_zero(true);
    flipped_levels ^= bead;
    values.push_back(walk_of_zero(false));
  }
  return values;
}

}  // namespace

std::vector<CycleCut> cycle_cuts(const Adjacency& graph, Word ground, const Climb& whole,
                                 Index end) {
  // Without this edge, the others of its necklace are the new bridges.
  const Climb opened(graph, ground, end);
  std::vector<Index> edges{end / 2};
  std::vector<Index> beads;  // Each lies between the edge of its index and the next.
  for (const Index side : {end, end ^ 1}) {
    // Each side is added going down from the cut. To turn the first round makes one row of both.
    std::reverse(edges.begin(), edges.end());
    std::reverse(beads.begin(), beads.end());
    Index branch_above = 0;
    for (const Climb::Bridge& bridge : opened.bridges_below(side)) {
      if (whole.held_by(bridge.end)) break;
      edges.push_back(bridge.end / 2);
      beads.push_back(bridge.load ^ branch_above);
      branch_above = bridge.load + 1;
    }
  }
  const Index before =
      std::accumulate(beads.begin(), beads.end(), Index(edges.size() % 2), std::bit_xor());
  const std::vector<Index> from_first = string_values(beads);
  const std::vector<Index> from_last = string_values({beads.rbegin(), beads.rend()});
  std::vector<CycleCut> cuts(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    cuts[i] = {edges[i], before ^ from_first[i] ^ from_last[beads.size() - i]};
  }
  return cuts;
}

}  // namespace nimber
