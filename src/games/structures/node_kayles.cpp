// Node Kayles, on a board or on any graph. A move is a row and a column, or a vertex.
#include <set>

#include "games/structures/cells.hpp"
#include "games/structures/edges.hpp"
#include "games/structures/structure_game.hpp"

namespace nimber {
namespace {

class NodeKayles final : public StructureGame {
 public:
  NodeKayles()
      : StructureGame("pick", {.item_size = 2, .has_edges = true, .letters = board_letters}) {}

  State read(const Fields& fields, Meter& meter) const override {
    const auto words = all_fields({fields.text.substr(0, 4 * most_board_cells)}, meter);
    if (!words.empty() && (board_size(words.span(), board_forms) || form().is_picture(words[0]))) {
      return read_board(fields, meter);
    }
    const bool are_lone = fields.is_typed() && fields.is_one_record();
    const Edges edges = read_edges(fields, are_lone ? Bare::lone : Bare::lone_beside_dash, meter);
    if (words.size() == 2 && all_of(words, is_digits)) {
      fields.note(fmt::format("two numbers are read as {}, as in '{} {}'. For a board, write {}x{}",
                              are_lone ? "lone vertices" : "an edge", words[0], words[1], words[0],
                              words[1]));
    }
    if (opens_with_counts(fields, edges.ends.span())) {
      fields.note(
          counts_note("--layout 'N M heap*M', which leaves out any vertex without an edge"));
    }
    Buffer<std::array<Word, 2>> all(meter);
    for (const Word vertex : edges.lone) all.push_back({vertex, vertex});
    for (std::size_t end = 0; end < edges.ends.size(); ++end) {
      all.push_back({edges.ends[end], edges.ends[end]});
      if (edges.ends[end] < edges.ends[end ^ 1]) {
        all.push_back({edges.ends[end], edges.ends[end ^ 1]});
      }
    }
    sort_within(all.begin(), all.end(), meter);
    all.resize(std::unique(all.begin(), all.end()) - all.begin());
    const Charge room(meter, bytes_to_work_on_a_number * 2 * all.size());
    State graph{0};
    for (const auto& [from, to] : all) graph.insert(graph.end(), {from, to});
    return graph;
  }

  std::string text_of(Numbers state) const override {
    if (is_board(state)) return board_text(state);
    std::set<Natural> joined;
    std::vector<std::string> words;
    for (std::size_t end = 1; end < state.size(); end += 2) {
      if (state[end] == state[end + 1]) continue;
      joined.insert({state[end], state[end + 1]});
      words.push_back(edges_text(state.subspan(end, 2), ""));
    }
    for (std::size_t end = 1; end < state.size(); end += 2) {
      if (!joined.contains(state[end])) words.push_back(state[end].to_string());
    }
    return words.empty() ? "[]" : join(words, " ");
  }
  std::vector<std::string> picture(Numbers state) const override {
    return is_board(state) ? board_picture(state) : std::vector<std::string>();
  }
  std::optional<Sketch> sketch(const States& parts, const States& start) const override {
    if (is_board(start[0])) {
      return board_sketch(picture(parts[0]), picture(start[0]), 'x', "Click a free cell.");
    }
    auto graph =
        graph_sketch(Numbers(parts[0]).subspan(1), Numbers(start[0]).subspan(1), "Click a vertex.");
    if (graph) std::erase_if(graph->edges, [](const auto& edge) { return edge.from == edge.to; });
    return graph;
  }
  std::string name(Numbers move) const override {
    return move.size() == 2 ? places_name(move) : move[0].to_string();
  }

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    for (std::size_t i = is_board(state) ? 2 : 1; i < state.size(); i += is_board(state) ? 1 : 2) {
      meter.tick(16);
      if (is_board(state) ? !offer_piece(visit, place_of(state, clamp_to_word(state[i])))
                          : state[i] == state[i + 1] && !offer_piece(visit, state.subspan(i, 1))) {
        return;
      }
    }
  }
  State played(Numbers state, Numbers move) const override {
    if (is_board(state)) return board_after(state, move);
    std::set<Natural> gone;
    for (std::size_t end = 1; end < state.size(); end += 2) {
      if (state[end] == move[0] || state[end + 1] == move[0]) {
        gone.insert({state[end], state[end + 1]});
      }
    }
    State left{0};
    for (std::size_t end = 1; end < state.size(); end += 2) {
      if (!gone.contains(state[end]) && !gone.contains(state[end + 1])) {
        left.insert(left.end(), {state[end], state[end + 1]});
      }
    }
    return left;
  }

  TechniquePtr own_sum_technique(GameCache& cache) const override {
    return make_cell_search(Taken::neighbourhood, cache);
  }
  Steps lesson() const override { return cells_lesson(); }
};

}  // namespace

GamePtr make_node_kayles(const GameText& /*text*/) {
  return define({.name = "node-kayles",
                 .title = "Node Kayles",
                 .rule = "pick a vertex, and remove it with its neighbours"},
                std::make_shared<NodeKayles>());
}

}  // namespace nimber
