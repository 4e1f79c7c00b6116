// Tokens on a directed graph. A token is a heap whose size is its vertex.
#include <set>

#include "games/builtin.hpp"
#include "games/structures/adjacency.hpp"

namespace nimber {
namespace {

/// A graph holds at most this much for each end of an edge, beside its text.
constexpr Word bytes_for_an_end = 32;

class TokenGraph final : public Rules, public Notation {
 public:
  explicit TokenGraph(std::vector<Word> ends)
      : Notation(1, {"vertex"}), graph_(std::move(ends), true), has_cycle_(find_cycle()) {}

  void moves(Numbers state, const Visit& visit, Meter& meter) const override {
    std::set<Word> seen;
    for (const auto end : state[0].word() ? ends_at(clamp_to_word(state[0])) : Ends()) {
      meter.tick(16);
      if (seen.insert(head(end)).second && !offer(visit, head(end))) return;
    }
  }
  void list_options(Words state, OptionList& list, Meter& /*meter*/) const override {
    for (const auto end : ends_at(state[0])) *list.add(1) = head(end);
  }
  bool has_move(Numbers state, Meter& /*meter*/) const override {
    return state[0].word() && !ends_at(clamp_to_word(state[0])).empty();
  }
  Loops loops() const override { return has_cycle_ ? Loops::known : Loops::none; }

  std::string describe(const Move& move) const override {
    return fmt::format("move token {} from {} to {}", move.heaps[0], move.from[0], move.to[0]);
  }
  std::string remark(Numbers state) const override {
    State heads;
    for (const auto end : state[0].word() ? ends_at(clamp_to_word(state[0])) : Ends()) {
      heads.emplace_back(head(end));
    }
    return heads.empty() ? "it cannot move" : "it may go to " + brief(heads);
  }
  bool counts_stones() const override { return false; }

  std::optional<Sketch> sketch(const States& parts, const States& /*start*/) const override {
    State ends;
    for (Adjacency::Index vertex = 0; vertex < graph_.size() && ends.size() < 1000; ++vertex) {
      for (const auto end : graph_.ends_at(vertex)) {
        ends.insert(ends.end(), {graph_.name(vertex), head(end)});
      }
    }
    const bool is_alone = parts.size() == 1;
    auto graph = graph_sketch(
        ends, ends, is_alone ? "Click where the token goes." : "Click a token, and where it goes.");
    if (!graph) return graph;
    graph->is_directed = true;
    for (Sketch::Vertex& vertex : graph->vertices) {
      vertex.tokens = std::count(parts.begin(), parts.end(), State{vertex.name});
    }
    return graph;
  }
  States places(const States& parts, Numbers state, const States& option) const override {
    return parts.size() == 1 ? option : States{{state[0]}, option[0]};
  }

 private:
  using Ends = std::span<const Adjacency::Index>;

  Ends ends_at(Word name) const {
    const auto vertex = graph_.find(name);
    return vertex ? graph_.ends_at(*vertex) : Ends();
  }
  Word head(Adjacency::Index end) const { return graph_.name(graph_.vertex_at(end + 1)); }

  /// Takes away vertices that no edge enters, for as long as there are some.
  bool find_cycle() const {
    std::vector<Adjacency::Index> entering(graph_.size());
    std::vector<Adjacency::Index> gone;
    for (Adjacency::Index vertex = 0; vertex < graph_.size(); ++vertex) {
      for (const auto end : graph_.ends_at(vertex)) ++entering[graph_.vertex_at(end + 1)];
    }
    for (Adjacency::Index vertex = 0; vertex < graph_.size(); ++vertex) {
      if (entering[vertex] == 0) gone.push_back(vertex);
    }
    for (std::size_t done = 0; done < gone.size(); ++done) {
      for (const auto end : graph_.ends_at(gone[done])) {
        if (--entering[graph_.vertex_at(end + 1)] == 0) gone.push_back(graph_.vertex_at(end + 1));
      }
    }
    return gone.size() < graph_.size();
  }

  Adjacency graph_;
  bool has_cycle_;
};

/// From graph:U-V, where both are bound lists.
std::vector<Word> ends_from_lists(const GameText& text,
                                  const std::vector<std::string_view>& names) {
  std::vector<Word> ends;
  for (const std::size_t side : {0, 1}) {
    const auto list = text.names.find(names[side]);
    if (list == text.names.end()) number_or_name(text.names, names[side]);  // refuses it
    const std::vector<Signed>& vertices = list->second.flat(names[side]);
    if (side == 1 && 2 * vertices.size() != ends.size()) {
      refuse("the lists in {} differ in length: give each edge both its ends", quote(text.whole));
    }
    ends.resize(2 * vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      if (vertices[i].negative || !vertices[i].size.word()) {
        refuse("{} is not a vertex: write a whole number below 2^64",
               quote(vertices[i].to_string()));
      }
      ends[2 * i + side] = clamp_to_word(vertices[i].size);
    }
  }
  return ends;
}

/// In a file, "1-2, 3" may mean two edges if 3 has others. The lone vertices must be sorted.
void refuse_if_an_end_is_lone(const Edges& edges) {
  for (const Word end : edges.ends) {
    if (!std::binary_search(edges.lone.begin(), edges.lone.end(), end)) continue;
    refuse(
        "{0} stands alone beside an edge, but is no lone vertex: write both ends of each edge, "
        "as in 1-2,1-{0}",
        end);
  }
}

/// Reads the edges, and says in `note` what is doubtful about them.
std::vector<Word> ends_of(const GameText& text, std::string& note) {
  const auto names = split(text.setting.substr(0, 200), '-');
  if (names.size() == 2 && is_name(names[0]) && is_name(names[1])) {
    return ends_from_lists(text, names);
  }
  // Only the fields of a file begin with the end of a record.
  const Fields fields{text.setting, text.setting.starts_with(Fields::record_end) ? 1U : 0U};
  try {
    if (contains(fields.text, "--")) refuse("its edges have a direction: write 1->2, not 1--2");
    const Edges edges = read_edges(fields, Bare::lone_beside_dash, text.meter);
    if (!fields.is_typed() && fields.is_one_record() && edges.ends.size() > 2 &&
        !contains(fields.text, "-")) {
      refuse("a line or a bracket has more than two numbers: give each edge its own, or write 1-2");
    }
    sort_within(edges.lone.begin(), edges.lone.end(), text.meter);
    if (!fields.is_typed() && !edges.lone.empty()) refuse_if_an_end_is_lone(edges);
    if (!edges.lone.empty()) {
      note =
          fmt::format("{} is read as a vertex by itself, and as no end of an edge", edges.lone[0]);
    }
    if (opens_with_counts(fields, edges.ends.span())) {
      note = counts_note(
          "the file as the input of graph:U-V --layout 'N M (U V)*M { heap }', with the tokens "
          "below it");
    }
    const Charge copy(text.meter, sizeof(Word) * edges.ends.size());
    return {edges.ends.begin(), edges.ends.end()};
  } catch (const BadInput& error) {
    refuse("the graph{}: {}", error.line != 0 ? fmt::format(", line {}", error.line) : "",
           error.what());
  }
}

}  // namespace

GamePtr make_graph(const GameText& text) {
  std::string note;
  std::vector<Word> ends = ends_of(text, note);
  std::string name = ends.empty() ? "graph:[]" : "graph:";
  const Charge room(text.meter,
                    bytes_for_an_end * ends.size() + copies_of_a_text * text.whole.size());
  for (std::size_t i = 0; i < ends.size(); ++i) {
    text.meter.tick(steps_to_work_on_a_number);
    name.append(i == 0 ? "" : i % 2 == 1 ? "-" : ",").append(std::to_string(ends[i]));
  }
  About about{.name = std::move(name),
              .title = "tokens on a graph at",
              .rule = "move one token along an edge",
              .note = std::move(note),
              .bytes = room.bytes()};
  about.title = about.name.size() <= 80
                    ? about.name
                    : fmt::format("a graph of {}", counted(ends.size() / 2, "edge"));
  return define(std::move(about), std::make_shared<TokenGraph>(std::move(ends)));
}

}  // namespace nimber
