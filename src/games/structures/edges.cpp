#include "games/structures/edges.hpp"

#include "core/numerals.hpp"

namespace nimber {
namespace {

Word read_vertex(std::string_view field) {
  if (const auto vertex = plain_number(field)) return *vertex;
  if (is_digit(field[0]) && contains(field, ".")) {
    if (const auto vertex = parse_saved_number(field).word()) return *vertex;
  }
  refuse("{} is not a vertex: write a whole number below 2^64, and an edge as 1-2 or as 1 2",
         quote(field));
}

bool has_dash(std::string_view field) { return contains(field, "-"); }

void read_dashed(Record record, Bare bare, Edges& edges, Meter& meter) {
  // After an arrow, a bare number is likely to be a further head: 1 -> 2, 3.
  const bool allows_lone = bare != Bare::ends && !any_of(record, [](std::string_view field) {
                             return contains(field, ">");
                           });
  for (std::size_t i = 0; i < record.size(); ++i) {
    meter.tick(32);
    std::string edge(record[i]);
    while (i + 1 < record.size() &&
           (edge.ends_with('-') || edge.ends_with('>') ||
            (record[i + 1].starts_with('-') && !is_digit(record[i + 1].back())))) {
      edge += record[++i];
    }
    const std::size_t dash = edge.find('-');
    const std::size_t head = dash + (edge.find_first_of("->", dash + 1) == dash + 1 ? 2 : 1);
    if (dash == edge.npos && allows_lone) {
      edges.lone.push_back(read_vertex(edge));
    } else if (dash == edge.npos || dash == 0 || head == edge.size() ||
               has_dash(edge.substr(head))) {
      refuse("{} is not an edge: give each edge its two ends, as in 1-2 1-3, and no weight",
             quote(edge));
    } else {
      edges.ends.push_back(read_vertex(std::string_view(edge).substr(0, dash)));
      edges.ends.push_back(read_vertex(std::string_view(edge).substr(head)));
    }
  }
}

}  // namespace

Edges read_edges(const Fields& fields, Bare bare, Meter& meter) {
  Edges edges{Buffer<Word>(meter), Buffer<Word>(meter)};
  const bool is_one_record = fields.is_one_record();
  each_record(fields, meter, [&](Record record) {
    record = {record.first(find_if(record, is_all_hashes) - record.begin())};
    const bool is_lone =
        bare == Bare::lone_beside_dash && fields.is_typed() && record.size() == 1 && !is_one_record;
    if (bare == Bare::lone || is_lone || any_of(record, has_dash)) {
      return read_dashed(record, bare, edges, meter);
    }
    for (const std::string_view field : record) edges.ends.push_back(read_vertex(field));
    if (record.size() % 2 != 0 || (record.size() > 2 && !is_one_record)) {
      refuse(
          "an edge has two ends, but {} has {}: write 1-2 or 1 2 for each, with no count or weight",
          quote(join(record, " ")), counted(record.size(), "number"));
    }
  });
  return edges;
}

bool opens_with_counts(const Fields& fields, Words ends) {
  const std::string_view first_line =
      fields.text.substr(0, fields.text.find(Fields::record_end, 1));
  return !fields.is_typed() && !has_dash(first_line) && ends.size() > 2 &&
         ends[1] == ends.size() / 2 - 1 && largest_of(ends.subspan(2)) <= ends[0];
}

std::string counts_note(std::string_view use) {
  return fmt::format(
      "the first line is read as an edge. If it counts the vertices and edges, use {}", use);
}

std::string edges_text(Numbers ends, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    text.append(i == 0 ? "" : i % 2 == 1 ? "-" : separator).append(ends[i].to_string());
  }
  return text;
}

std::vector<Word> renumber(std::span<Word> vertices) {
  std::vector<Word> names;
  const Word largest = vertices.empty() ? 0 : largest_of(vertices);
  if (largest <
      2 * vertices.size()) {  // as in nearly every file, and then there is no need to sort
    std::vector<std::uint32_t> places(largest + 1);
    for (const Word vertex : vertices) places[vertex] = 1;
    for (Word vertex = 0; vertex <= largest; ++vertex) {
      if (std::exchange(places[vertex], names.size()) != 0) names.push_back(vertex);
    }
    for (Word& vertex : vertices) vertex = places[vertex];
    return names;
  }
  names.assign(vertices.begin(), vertices.end());
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  for (Word& vertex : vertices) {
    vertex = std::lower_bound(names.begin(), names.end(), vertex) - names.begin();
  }
  return names;
}

}  // namespace nimber
