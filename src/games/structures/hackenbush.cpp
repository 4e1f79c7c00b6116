// Green Hackenbush. Vertices on a cycle may be fused, and then each of their edges is a loop, worth
// 1. What remains is a tree of bridges, where a branch is worth one more than what it carries.
#include <set>

#include "games/structures/adjacency.hpp"
#include "games/structures/structure_game.hpp"

namespace nimber {
namespace {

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

/// A state is the ends of the edges, and a move is one edge.
class Hackenbush final : public StructureGame {
 public:
  explicit Hackenbush(Word ground)
      : StructureGame("cut", {.item_size = 2, .has_edges = true}), ground_(ground) {}

  State read(const Fields& fields, Meter& meter) const override {
    const Buffer<Word> ends = read_edges(fields, Bare::ends, meter).ends;
    if (opens_with_counts(fields, ends.span())) fields.note(counts_note("--layout 'N M heap*M'"));
    const Charge room(meter, bytes_to_work_on_a_number * ends.size());
    meter.tick(steps_to_work_on_a_number * ends.size());
    const Adjacency graph({ends.begin(), ends.end()}, false);
    const Climb climb(graph, ground_);
    for (Climb::Index end = 0; end < ends.size(); end += 2) {
      if (climb.place(end) != Climb::none) continue;
      refuse(
          "the edge {}-{} does not reach the ground, which is vertex {}: join it on, or name "
          "another ground, as in hackenbush:{}",
          ends[end], ends[end + 1], ground_, ends[0]);
    }
    return {ends.begin(), ends.end()};
  }
  std::string text_of(Numbers state) const override { return edges_text(state, " "); }
  std::optional<Sketch> sketch(const States& parts, const States& start) const override {
    auto graph = graph_sketch(parts[0], start[0], "Click an edge to cut it.");
    if (graph) graph->ground = ground_;
    return graph;
  }
  std::string name(Numbers move) const override { return edges_text(move, ""); }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    Seen seen;
    for (std::size_t end = 0; end < state.size(); end += 2) {
      meter.tick(32);
      if (is_new(seen, state, end) && !offer_piece(visit, state.subspan(end, 2))) return;
    }
  }
  std::optional<State> find_move(Numbers state, const State& numbers,
                                 Meter& /*meter*/) const override {
    const std::size_t end = numbers.size() == 2 ? find_edge(state, numbers) : state.size();
    return end < state.size() ? std::optional(State{state[end], state[end + 1]}) : std::nullopt;
  }
  State played(Numbers state, Numbers move) const override {
    const Adjacency graph(packed(state), false);
    const auto cut = static_cast<Climb::Index>(find_edge(state, move));
    const Climb climb(graph, ground_, cut);
    State left;
    for (Climb::Index end = 0; end < state.size(); ++end) {
      if (end / 2 != cut / 2 && climb.place(end) != Climb::none) left.push_back(state[end]);
    }
    return left;
  }

  std::optional<Natural> value(Numbers state, Meter& meter) const override {
    meter.tick(steps_to_work_on_a_number * state.size());
    return Climb(Adjacency(packed(state), false), ground_).value();
  }

  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const override {
    if (search.target > state.size()) return;
    const Adjacency graph(packed(state), false);
    const Climb climb(graph, ground_);
    const auto needs =
        climb.needs(climb.value() ^ static_cast<Climb::Index>(clamp_to_word(search.target)));
    Seen seen;
    for (Climb::Index end = 0; end < state.size(); end += 2) {
      const auto held = climb.held_by(end);
      bool hits = held && needs[*held] == Climb::fell;
      if (!held && needs[climb.place(end)] < Climb::fell && is_new(seen, state, end)) {
        search.meter.tick(4 * state.size());
        hits = Climb(graph, ground_, end).value() == search.target;
      }
      if (hits && !offer_piece(visit, state.subspan(end, 2))) return;
    }
  }

  Steps lesson() const override {
    return {
        {"In Hackenbush, branches that meet at a vertex add by XOR, and an edge that alone holds "
         "something up is worth one more than what it holds. The vertices of a cycle may be fused "
         "into one, which turns each edge between them into a loop, worth 1."}};
  }
  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& meter) const override {
    return {{fmt::format("working down from the tips to the ground, vertex {}, gives the value {}.",
                         ground_, *value(state, meter))}};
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
