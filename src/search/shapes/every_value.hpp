// Finds the value of a shape from the values of all its options. That is far slower than
// `ShapeSearch`, but has no limit on the value or on the length of play.
#pragma once

#include "search/judges.hpp"
#include "search/search.hpp"
#include "search/shapes/shapes.hpp"

namespace nimber {

class EveryValueSearch {
 public:
  EveryValueSearch(CellShapes& shapes, Meter& meter)
      : shapes_(shapes), meter_(meter), search_(*this, MexJudge(meter), meter) {}

  Word value(Shape shape) { return search_.result({&shape, 1}); }

  // These four make the class a graph for `Search`, whose state is one shape or none.
  void list(Words state, OptionList& options) {
    if (state.empty()) return;
    left_.clear();
    const std::size_t moves = shapes_.list_options(state[0], left_, meter_);
    std::sort(left_.begin(), left_.end(),
              [](ShapeLeft a, ShapeLeft b) { return a.option < b.option; });
    const ShapeLeft* next = left_.begin();
    for (std::size_t move = 0; move < moves; ++move) {
      for (; next != left_.end() && next->option == move; ++next) {
        *options.add(1, true) = next->shape;
      }
      options.add(0);
    }
  }
  static bool is_slow_to_list() { return true; }
  Word stones(Words state) const { return state.empty() ? 0 : shapes_.size(state[0]); }
  [[noreturn]] static void loop(Words /*state*/) { std::abort(); }  // Each move takes cells.

 private:
  CellShapes& shapes_;
  Meter& meter_;
  Buffer<ShapeLeft> left_{meter_};
  Search<EveryValueSearch, MexJudge> search_;
};

}  // namespace nimber
