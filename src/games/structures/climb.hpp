// Green Hackenbush. Vertices on a cycle may be fused, and then each of their edges is a loop, worth
// 1. What remains is a tree of bridges, where a branch is worth one more than what it carries.
#pragma once

#include "games/structures/adjacency.hpp"

namespace nimber {

/// A tree that spans the picture, grown breadth first from the ground. Every other edge closes a
/// cycle, and fuses the vertices along it.
class Climb {
 public:
  using Index = Adjacency::Index;
  static constexpr Index none = 0xFFFFFFFF;
  static constexpr Index fell = none - 1;

  /// It leaves out the edge with the end `cut`.
  Climb(const Adjacency& graph, Word ground, Index cut = none)
      : graph_(graph), places_(graph.size(), none) {
    if (const auto root = graph.find(ground)) add(*root, none, 0);
    for (Index at = 0; at < nodes_.size(); ++at) {
      for (const Index end : graph.ends_at(nodes_[at].vertex)) {
        if (end / 2 == cut / 2 || end / 2 == nodes_[at].way_in / 2) continue;
        if (place(end ^ 1) == none) {
          add(graph.vertex_at(end ^ 1), end, at);
        } else if (end % 2 == 0) {
          fuse(at, place(end ^ 1));
        }
      }
    }
    for (auto at = static_cast<Index>(nodes_.size()); at-- > 1;) {
      nodes_[nodes_[at].parent].value ^=
          is_on_a_bridge(at) ? nodes_[at].value + 1 : nodes_[at].value ^ 1;
    }
  }

  Index value() const { return nodes_.empty() ? 0 : nodes_[0].value; }
  /// Where the vertex at this end comes in the tree; `none` if it does not reach the ground.
  Index place(Index end) const { return places_[graph_.vertex_at(end)]; }
  /// The place that the edge with this end holds up, if it is a bridge.
  std::optional<Index> held_by(Index end) const {
    const Index upper = std::max(place(end), place(end ^ 1));
    return nodes_[upper].way_in / 2 == end / 2 && is_on_a_bridge(upper) ? std::optional(upper)
                                                                        : std::nullopt;
  }

  /// An edge that is a bridge, and the value of all that it holds up.
  struct Bridge {
    Index end;
    Index load;
  };
  /// The bridges on the way from the vertex at this end down to the ground.
  std::vector<Bridge> bridges_below(Index end) const {
    std::vector<Bridge> bridges;
    for (Index at = place(end); at != 0; at = nodes_[at].parent) {
      if (is_on_a_bridge(at)) bridges.push_back({nodes_[at].way_in, nodes_[at].value});
    }
    return bridges;
  }

  /// An edge with all that it holds up. Vertices that are fused count as the lowest of them.
  struct Branch {
    Index foot;                ///< The place that it stands on. The ground is place 0.
    std::optional<Index> top;  ///< The place that it holds up. An edge of a cycle holds up none.
    Index value;
  };
  Branch branch(Index end) const {
    const std::optional<Index> top = held_by(end);
    Index foot = std::min(place(end), place(end ^ 1));
    while (!is_on_a_bridge(foot)) foot = nodes_[foot].fused_to;
    return {foot, top, top ? nodes_[*top].value + 1 : 1};
  }

  /// For each place, what a move beyond its bridge must XOR to its value for the whole to change by
  /// `change`. `fell` says that the bridge itself must go, and `none` that nothing will do.
  std::vector<Index> needs(Index change) const {
    std::vector<Index> needs(nodes_.size(), change);
    for (Index at = 1; at < nodes_.size(); ++at) {
      const Index below = needs[nodes_[at].parent];
      const Index branch = (nodes_[at].value + 1) ^ below;
      needs[at] = below >= fell         ? none
                  : !is_on_a_bridge(at) ? below
                  : branch == 0         ? fell
                                        : (branch - 1) ^ nodes_[at].value;
    }
    return needs;
  }

 private:
  struct Node {
    Index vertex;
    Index way_in;  // the lower end of the edge that it was reached by
    Index parent;
    Index fused_to;  // itself, or a place below it
    Index value;
  };

  bool is_on_a_bridge(Index at) const { return nodes_[at].fused_to == at; }
  void add(Index vertex, Index way_in, Index parent) {
    places_[vertex] = static_cast<Index>(nodes_.size());
    nodes_.push_back({vertex, way_in, parent, places_[vertex], 0});
  }
  Index lowest_fused(Index at) {
    while (!is_on_a_bridge(at)) at = nodes_[at].fused_to = nodes_[nodes_[at].fused_to].fused_to;
    return at;
  }
  void fuse(Index a, Index b) {
    nodes_[a].value ^= 1;
    while ((a = lowest_fused(a)) != (b = lowest_fused(b))) {
      nodes_[std::max(a, b)].fused_to = nodes_[std::max(a, b)].parent;
    }
  }

  const Adjacency& graph_;
  std::vector<Index> places_;
  std::vector<Node> nodes_;
};

}  // namespace nimber
