// Green Hackenbush. Vertices on a cycle may be fused, and then each of their edges is a loop, worth
// 1. What remains is a tree of bridges, where a branch is worth one more than what it carries.
#include <set>

#include "core/text.hpp"
#include "games/builtin.hpp"
#include "games/structures/adjacency.hpp"

namespace nimber {
namespace {

/// A depth-first walk from the ground, without recursion.
class Climb {
 public:
  using Index = Adjacency::Index;
  static constexpr Index none = 0xFFFFFFFF;

  /// It leaves out the edge with the end `cut`.
  Climb(const Adjacency& graph, Word ground, Index cut = none)
      : graph_(graph), vertices_(graph.size()) {
    if (const auto root = graph.find(ground)) order_.push_back(*root);
    if (order_.empty()) return;
    vertices_[order_[0]].depth = vertices_[order_[0]].low = 0;
    for (Index at = order_[0]; at != none;) {
      Vertex& here = vertices_[at];
      if (here.next == graph.ends_at(at).size()) {
        at = leave(here);
        continue;
      }
      const Index end = graph.ends_at(at)[here.next++];
      const Index other = graph.vertex_at(end ^ 1);
      if (end / 2 == cut / 2 || end / 2 == here.way_in / 2) continue;
      if (vertices_[other].depth == none) {
        vertices_[other] = {end, here.depth + 1, here.depth + 1};
        order_.push_back(at = other);
      } else if (vertices_[other].depth < here.depth || (other == at && end % 2 == 0)) {
        here.low = std::min(here.low, vertices_[other].depth);
        here.value ^= 1;
      }
    }
  }

  Index value() const { return order_.empty() ? 0 : vertices_[order_[0]].value; }
  bool reaches(Index end) const { return vertices_[graph_.vertex_at(end)].depth != none; }
  /// The vertex that the edge with this end holds up, if it is a bridge.
  std::optional<Index> held_by(Index end) const {
    for (const Index vertex : {graph_.vertex_at(end), graph_.vertex_at(end ^ 1)}) {
      if (vertices_[vertex].way_in / 2 == end / 2 && vertices_[vertex].is_on_a_bridge()) {
        return vertex;
      }
    }
    return std::nullopt;
  }

  /// For each vertex, what a move beyond its bridge must XOR to its value for the whole to change
  /// by `change`. `fell` says that the bridge itself must go, and `none` that nothing will do.
  static constexpr Index fell = none - 1;
  std::vector<Index> needs(Index change) const {
    std::vector<Index> needs(vertices_.size(), change);
    for (const Index at : order_) {
      const Vertex& here = vertices_[at];
      if (here.way_in == none) continue;
      const Index below = needs[graph_.vertex_at(here.way_in)];
      const Index branch = (here.value + 1) ^ below;
      needs[at] = below >= fell            ? none
                  : !here.is_on_a_bridge() ? below
                  : branch == 0            ? fell
                                           : (branch - 1) ^ here.value;
    }
    return needs;
  }

 private:
  struct Vertex {
    Index way_in = none;  // the lower end of the edge that it was reached by
    Index depth = none;
    Index low = none;  // the least depth that a cycle through it comes down to
    Index next = 0;
    Index value = 0;

    bool is_on_a_bridge() const { return low == depth; }
  };

  Index leave(const Vertex& here) {
    if (here.way_in == none) return none;
    Vertex& parent = vertices_[graph_.vertex_at(here.way_in)];
    parent.low = std::min(parent.low, here.low);
    parent.value ^= here.is_on_a_bridge() ? here.value + 1 : here.value ^ 1;
    return graph_.vertex_at(here.way_in);
  }

  const Adjacency& graph_;
  std::vector<Vertex> vertices_;
  std::vector<Index> order_;
};

/// A state is the ends of the edges, and a move is one edge.
class Hackenbush final : public NamedMoves {
 public:
  explicit Hackenbush(Word ground) : NamedMoves("cut", 2), ground_(ground) {}

  State read(std::string_view text, bool /*is_input*/) const override {
    const std::vector<Word> ends = read_edges(text, false).ends;
    const Adjacency graph(ends, false);
    const Climb climb(graph, ground_);
    for (Climb::Index end = 0; end < ends.size(); end += 2) {
      if (climb.reaches(end)) continue;
      refuse(
          "the edge {}-{} does not reach the ground, which is vertex {}: join it on, or name "
          "another ground, as in hackenbush:{}",
          ends[end], ends[end + 1], ground_, ends[0]);
    }
    return {ends.begin(), ends.end()};
  }
  std::string text(Numbers state) const override { return edges_text(state, " "); }
  std::string name(Numbers move) const override { return edges_text(move, ""); }

  void moves(Numbers state, const VisitMove& visit, Meter& meter) const override {
    Seen seen;
    for (std::size_t end = 0; end < state.size(); end += 2) {
      meter.tick(32);
      if (is_new(seen, state, end) && !visit(state.subspan(end, 2))) return;
    }
  }
  std::optional<State> find_move(Numbers state, State numbers, Meter& /*meter*/) const override {
    const std::size_t end = numbers.size() == 2 ? find_edge(state, numbers) : state.size();
    return end < state.size() ? std::optional(State{state[end], state[end + 1]}) : std::nullopt;
  }
  State played(Numbers state, Numbers move) const override {
    const Adjacency graph(packed(state), false);
    const auto cut = static_cast<Climb::Index>(find_edge(state, move));
    const Climb climb(graph, ground_, cut);
    State left;
    for (Climb::Index end = 0; end < state.size(); ++end) {
      if (end / 2 != cut / 2 && climb.reaches(end)) left.push_back(state[end]);
    }
    return left;
  }

  std::optional<Natural> value(Numbers state) const override {
    return Climb(Adjacency(packed(state), false), ground_).value();
  }

  void moves_to(Numbers state, const Natural& target, const Known& known,
                const Visit& visit) const override {
    if (target > state.size()) return;
    const Adjacency graph(packed(state), false);
    const Climb climb(graph, ground_);
    const auto needs =
        climb.needs(climb.value() ^ static_cast<Climb::Index>(clamp_to_word(target)));
    Seen seen;
    for (Climb::Index end = 0; end < state.size(); end += 2) {
      const auto held = climb.held_by(end);
      bool hits = held && needs[*held] == Climb::fell;
      if (!held && needs[graph.vertex_at(end)] < Climb::fell && is_new(seen, state, end)) {
        known.meter.tick(4 * state.size());
        hits = Climb(graph, ground_, end).value() == target;
      }
      if (hits && !offer_state(visit, state.subspan(end, 2))) return;
    }
  }

  Steps lesson() const override {
    return {
        {"In Hackenbush, branches that meet at a vertex add by XOR, and an edge that alone holds "
         "something up is worth one more than what it holds. The vertices of a cycle may be fused "
         "into one, which turns each edge between them into a loop, worth 1."}};
  }
  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& /*meter*/) const override {
    return {{fmt::format("working down from the tips to the ground, vertex {}, gives the value {}.",
                         ground_, *value(state))}};
  }

 private:
  using Seen = std::set<std::pair<Natural, Natural>>;

  static bool is_new(Seen& seen, Numbers state, std::size_t end) {
    return seen.insert(std::minmax(state[end], state[end + 1])).second;
  }
  static std::size_t find_edge(Numbers state, Numbers edge) {
    std::size_t end = 0;
    while (end < state.size() &&
           std::minmax(state[end], state[end + 1]) != std::minmax(edge[0], edge[1])) {
      end += 2;
    }
    return end;
  }

  Word ground_;
};

}  // namespace

GamePtr make_hackenbush(const GameText& text) {
  const Natural ground = text.setting.empty() ? 0 : text.number();
  if (!ground.word()) refuse("the ground must be a vertex: write a whole number below 2^64");
  return define({.name = ground == 0 ? "hackenbush" : fmt::format("hackenbush:{}", ground),
                 .title = "Hackenbush",
                 .rule = fmt::format(
                     "cut an edge, and drop what no longer reaches the ground, vertex {}", ground)},
                std::make_shared<Hackenbush>(clamp_to_word(ground)));
}

}  // namespace nimber
