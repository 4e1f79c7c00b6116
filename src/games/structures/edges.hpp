// Lists of edges: how they are read and written, and how their vertices are numbered.
#pragma once

#include "model/fields.hpp"
#include "model/state.hpp"

namespace nimber {

struct Edges {
  Buffer<Word> ends;  ///< There are two for each edge.
  Buffer<Word> lone;  ///< These vertices were written by themselves.
};

/// What a game makes of bare numbers, which no dash joins to another.
enum class Bare {
  ends,              ///< They are the ends of edges, and are refused beside 1-2.
  lone_beside_dash,  ///< They are the ends of edges, but lone vertices beside 1-2.
  lone               ///< They are always lone vertices.
};

/// Reads edges such as 1-2, 1->2 or 1 2. A record has one edge of bare numbers, since a third
/// number may be a weight. If there is just one record, it may have all the edges.
Edges read_edges(const Fields& fields, Bare bare, Meter& meter);
/// Whether the first edge could be a contest's "N M", the numbers of vertices and of edges.
bool opens_with_counts(const Fields& fields, Words ends);
/// Says so, with what to `use` if it is.
std::string counts_note(std::string_view use);
std::string edges_text(Numbers ends, std::string_view separator);

/// Sorts within the meter's time limit, even millions of items.
template <class Iterator>
void sort_within(Iterator first, Iterator last, Meter& meter) {
  std::sort(first, last, [&](const auto& a, const auto& b) {
    meter.tick(2);
    return a < b;
  });
}

/// Replaces the vertices by 0, 1, ... in ascending order, and returns what those stand for.
std::vector<Word> renumber(std::span<Word> vertices);

}  // namespace nimber
