// Finds the winner of a game on cells in misère play. Values do not add there, so the search goes
// through whole positions, and stops at the first lost option. A position is the list of its
// shapes, each replaced by its twin, so that all the ways to place the same graphs on a board are
// one.
#pragma once

#include <deque>

#include "search/memo.hpp"
#include "search/shapes/table.hpp"

namespace nimber {

class MisereSearch {
 public:
  /// One shape of a position. Each `Shapes` names shapes in its own way.
  struct Component {
    Shapes* shapes;
    Shape shape;
  };

  explicit MisereSearch(Meter& meter) : meter_(meter) {}

  /// Whether the player to move wins. The `Shapes` must be made for misère play.
  bool wins(std::span<const Component> position);

 private:
  /// A position is an ascending list of entries in `components_`.
  using Position = std::vector<Word>;

  struct Option {
    Position position;
    Word cost;
  };

  static Word bytes_of_an_option(const Position& position) { return 96 + 16 * position.size(); }
  Word entry_of(std::size_t index, Shape shape);
  Component component_at(Word entry) const;
  std::vector<Option> options_of(const Position& position);
  bool wins(const Position& position, unsigned depth);

  Meter& meter_;
  std::vector<Shapes*> shapes_;
  std::deque<ShapeTable> twins_;  // There is one for each of `shapes_`.
  // This numbers the pairs of an index in `shapes_` and a shape. Its result is the twin's entry.
  Memo components_{meter_};
  Memo outcomes_{meter_};  // Its result is 1 for a win and 0 for a loss.
  Buffer<ShapeLeft> left_{meter_};
};

}  // namespace nimber
