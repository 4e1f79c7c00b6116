// For each vertex of a graph, the edges at it, in the order written.
#pragma once

#include <numeric>

#include "games/structures/edges.hpp"

namespace nimber {

/// Edge k has the ends 2k and 2k+1, so `end ^ 1` is the other end.
class Adjacency {
 public:
  using Index = std::uint32_t;

  /// In a directed graph, an edge is listed at its first end alone.
  Adjacency(std::vector<Word> ends, bool is_directed)
      : names_(renumber(ends)), vertices_(ends.begin(), ends.end()), starts_(names_.size() + 2) {
    const std::size_t step = is_directed ? 2 : 1;
    for (std::size_t end = 0; end < ends.size(); end += step) ++starts_[vertices_[end] + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    ends_.resize(starts_.back());
    for (Index end = 0; end < ends.size(); end += step) ends_[starts_[vertices_[end] + 1]++] = end;
  }

  Index size() const { return static_cast<Index>(names_.size()); }
  Word name(Index vertex) const { return names_[vertex]; }
  std::optional<Index> find(Word name) const {
    if (names_.empty() || name < names_[0] || name > names_.back()) return std::nullopt;
    // Names differ, so where few are missing there is little to search.
    const auto at =
        std::lower_bound(names_.end() - 1 - std::min<Word>(names_.back() - name, size() - 1),
                         names_.begin() + std::min<Word>(name - names_[0], size() - 1), name);
    return *at == name ? std::optional(static_cast<Index>(at - names_.begin())) : std::nullopt;
  }
  std::span<const Index> ends_at(Index vertex) const {
    return std::span(ends_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }
  Index vertex_at(std::size_t end) const { return vertices_[end]; }

 private:
  std::vector<Word> names_;
  std::vector<Index> vertices_;
  std::vector<Index> starts_;
  std::vector<Index> ends_;
};

}  // namespace nimber
