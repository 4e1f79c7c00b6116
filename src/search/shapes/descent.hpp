// One thread's way down the game tree, in the search that shape_search.hpp describes.
#pragma once

#include "search/shapes/table.hpp"

namespace nimber {

/// This stands in the place of a value, to ask "which value has it?" and not "has it this value?".
inline constexpr unsigned which_value = large_value + 1;

/// What the threads tell each other, beside the facts in the table.
struct Round {
  explicit Round(bool has_threads) : busy(has_threads ? 4096 : 0) {}

  std::atomic<bool> is_over = false;
  /// Large shapes that some thread is in, each at a place that its hash gives. A shape may push
  /// another out, which only costs time.
  std::vector<std::atomic<Shape>> busy;
};

class Descent {
 public:
  Descent(Shapes& shapes, ShapeTable& table, Round& round, Meter& meter)
      : shapes_(shapes), table_(table), round_(round), meter_(meter) {}
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  /// However one thread ends, the others then end too.
  ~Descent() { round_.is_over = true; }

  /// Narrows the possible values of a shape until they tell whether it has this one. The result is
  /// empty if the round is over first.
  std::optional<ValueBits> run(Shape shape, unsigned value);

 private:
  /// A shape on the path from the top. What its moves leave is `left_[first]` to `left_[end - 1]`.
  struct Node {
    Shape shape;
    ValueBits possible;
    std::size_t options = 0;
    std::size_t first = 0;
    std::size_t end = 0;
  };
  struct RoundIsOver {};

  ValueBits decide(Shape shape, unsigned value);
  ValueBits search(Node node, unsigned value);
  void list_options(Node& node);
  void look_for(Node& node, unsigned value);
  void list_candidates(Node& node, unsigned value);
  float cost_after_a_look(Candidate candidate, const LookAhead& weights);
  bool is_put_off(Candidate& candidate);
  bool holds(const Node& node, Candidate candidate, unsigned value);
  std::atomic<Shape>& busy_place(Shape shape);

  Shapes& shapes_;
  ShapeTable& table_;
  Round& round_;
  Meter& meter_;
  unsigned depth_ = 0;
  // These two are stacks, with a stretch for each shape on the path.
  Buffer<ShapeLeft> left_{meter_};
  Buffer<Candidate> candidates_{meter_};
};

}  // namespace nimber
