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
/// A further bead changes the innermost term, so this keeps the whole function from that term to
/// the string's value. Each bit of its result depends only on the bits of the term up to there. So
/// it is a binary tree that reads the term from its lowest bit, and in which some nodes flip their
/// bit.
std::vector<Index> string_values(const std::vector<Index>& beads) {
  const Word most = std::accumulate(beads.begin(), beads.end(), Word{beads.size()});
  const auto bits = static_cast<unsigned>(std::bit_width(most));
  std::vector<bool> flips(std::size_t{1} << bits);
  Index flipped_everywhere = 0;
  const auto walk_along_zeros = [&](bool adds_one) {
    Index result = 0;
    for (std::size_t bit = 0, node = 1; bit < bits; ++bit) {
      const Index digit = (flipped_everywhere >> bit & 1) ^ (flips[node] ? 1 : 0);
      // To add 1 to the term flips its lowest bit, and carries on where the sum has a 0 there.
      if (adds_one) flips[node].flip();
      result |= digit << bit;
      node = 2 * node + digit;
    }
    return result;
  };
  std::vector<Index> values{0};
  for (const Index bead : beads) {
    walk_along_zeros(true);
    flipped_everywhere ^= bead;
    values.push_back(walk_along_zeros(false));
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
