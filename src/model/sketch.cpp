#include "model/sketch.hpp"

#include <set>

namespace nimber {

constexpr std::size_t most_edges = 80;
constexpr std::size_t most_vertices = 24;

std::optional<Sketch> board_sketch(std::vector<std::string> picture,
                                   const std::vector<std::string>& start, char blank,
                                   std::string help) {
  if (start.empty() || std::max(start.size(), start[0].size()) > longest_side) return std::nullopt;
  picture.resize(start.size());
  for (std::size_t row = 0; row < start.size(); ++row) {
    picture[row].resize(start[0].size(), blank);
    for (std::size_t column = 0; column < start[row].size(); ++column) {
      if (start[row][column] == 'x') picture[row][column] = '#';
    }
  }
  return Sketch{.help = std::move(help), .rows = std::move(picture), .has_pieces = blank == 'x'};
}

std::optional<Sketch> graph_sketch(Numbers ends, Numbers start, std::string help) {
  if (start.empty() || start.size() > 2 * most_edges) return std::nullopt;
  const std::set<Natural> names(start.begin(), start.end());
  if (names.size() > most_vertices) return std::nullopt;
  Sketch sketch{std::move(help)};
  for (const Natural& name : names) sketch.vertices.push_back({name, has_item(ends, name)});
  // The edges that are left keep their order, so one pass matches them with those at the start.
  for (std::size_t end = 0; end < start.size(); end += 2) {
    const bool is_left = !ends.empty() && ends[0] == start[end] && ends[1] == start[end + 1];
    sketch.edges.push_back({start[end], start[end + 1], is_left});
    if (is_left) ends = ends.subspan(2);
  }
  return sketch;
}

}  // namespace nimber
