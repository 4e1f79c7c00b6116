// Green Hackenbush: cut an edge, and drop what no longer reaches the ground.
#include <map>
#include <set>

#include "games/structures/climb.hpp"
#include "games/structures/cycle_cuts.hpp"
#include "games/structures/structure_game.hpp"

namespace nimber {
namespace {

/// Writes "3", or "1 xor 2 = 3".
std::string xor_text(const State& values) {
  Natural sum = 0;
  for (const Natural& value : values) sum = sum ^ value;
  return (values.size() > 1 ? brief(values, " xor ") + " = " : "") + brief(sum);
}

/// Works out the value of each branch, after those of the branches that stand on it.
Step branch_by_branch(Numbers ends, Word ground) {
  std::vector<Word> vertices;
  for (const Natural& vertex : ends) vertices.push_back(clamp_to_word(vertex));
  const Adjacency graph(std::move(vertices), false);
  const Climb climb(graph, ground);
  std::multimap<Climb::Index, Climb::Index, std::greater<>> highest_first;
  for (Climb::Index end = 0; end < ends.size(); end += 2) {
    highest_first.emplace(climb.branch(end).foot, end);
  }
  std::map<Climb::Index, State> standing_on;
  Step step{"", {{"branch", "holds up", "value"}}};
  for (const auto& [foot, end] : highest_first) {
    const Climb::Branch branch = climb.branch(end);
    const std::string load = !branch.top ? "nothing: it is on a cycle"
                             : standing_on[*branch.top].empty()
                                 ? "nothing"
                                 : xor_text(standing_on[*branch.top]);
    step.rows.push_back({edges_text(ends.subspan(end, 2), ""), load, std::to_string(branch.value)});
    standing_on[foot].emplace_back(branch.value);
  }
  step.text = fmt::format("working down from the tips, what stands on the ground has the value {}.",
                          xor_text(standing_on[0]));
  return step;
}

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
    if (!graph) return graph;
    const Adjacency left(packed(parts[0]), false);
    const Climb climb(left, ground_);
    graph->ground = ground_;
    graph->value = climb.value();
    for (Climb::Index end = 0; Sketch::Edge & edge : graph->edges) {
      if (edge.is_left) edge.value = climb.branch(std::exchange(end, end + 2)).value;
    }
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
    std::vector<Climb::Index> changes(state.size() / 2, Climb::none);
    Seen seen;
    for (Climb::Index end = 0; end < state.size(); end += 2) {
      const auto held = climb.held_by(end);
      bool hits = held && needs[*held] == Climb::fell;
      if (!held && needs[climb.place(end)] < Climb::fell) {
        if (changes[end / 2] == Climb::none) {
          search.meter.tick(8 * state.size());
          for (const auto [edge, change] : cycle_cuts(graph, ground_, climb, end)) {
            changes[edge] = change;
          }
        }
        hits = changes[end / 2] == needs[climb.place(end)] && is_new(seen, state, end);
      }
      if (hits && !offer_piece(visit, state.subspan(end, 2))) return;
    }
  }

  Steps lesson() const override {
    return {
        {"A branch is an edge with all that it holds up. The values of branches that stand on the "
         "same vertex add by XOR, and a branch's value is one more than that of what it holds up. "
         "The vertices of a cycle count as one, so each edge of a cycle holds nothing up, and has "
         "the value 1."}};
  }
  Steps derivation(Numbers state, std::size_t /*first_heap*/, Meter& meter) const override {
    constexpr std::size_t most_edges_shown = 80;
    if (state.empty()) return {{"there is no edge, so the value is 0."}};
    if (state.size() > 2 * most_edges_shown) {
      return {{fmt::format("working down from the tips to the ground gives the value {}.",
                           *value(state, meter))}};
    }
    return {branch_by_branch(state, ground_)};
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
