// Gives lists of nodes the numbers 0, 1, 2, ... as they first come. A new automaton's nodes stand
// for such lists.
#pragma once

#include "automata/dfa.hpp"

namespace nimber {

class NodeNumbering {
 public:
  using Node = Dfa::Node;
  using Nodes = std::span<const Node>;

  std::size_t size() const { return ends_.size() - 1; }
  /// How many nodes all the lists have together.
  std::size_t cells() const { return items_.size(); }
  Nodes operator[](Node number) const {
    return Nodes(items_).subspan(ends_[number], ends_[number + 1] - ends_[number]);
  }

  Node number(Nodes list) {
    if (2 * size() >= slots_.size()) {
      slots_.assign(4 * slots_.size() + 64, none);
      for (Node known = 0; known < size(); ++known) slot((*this)[known]) = known;
    }
    Node& found = slot(list);
    if (found != none) return found;
    items_.insert(items_.end(), list.begin(), list.end());
    ends_.push_back(static_cast<Node>(items_.size()));
    return found = static_cast<Node>(size() - 1);
  }

 private:
  static constexpr Node none = ~Node{0};

  Node& slot(Nodes list) {
    Word hash = list.size();
    for (const Node item : list) hash = (hash + item) * 0x9E3779B97F4A7C15;
    for (std::size_t at = (hash >> 32) * slots_.size() >> 32;;
         at = at + 1 < slots_.size() ? at + 1 : 0) {
      if (slots_[at] == none) return slots_[at];
      const Nodes other = (*this)[slots_[at]];
      if (same_items(list, other)) return slots_[at];
    }
  }

  std::vector<Node> items_;
  std::vector<Node> ends_{0};
  std::vector<Node> slots_;
};

}  // namespace nimber
