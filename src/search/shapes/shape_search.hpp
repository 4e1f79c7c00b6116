// Finds Grundy values by asking "has this shape the value n?". The answer is no as soon as one
// option has the value n, or the shape itself has a smaller one. So most options are never looked
// into. Where a move leaves several shapes, all but the largest are valued, and the largest is
// asked whether it has n XOR those values.
//
// The method is from Lemoine and Viennot, "Nimbers are inevitable" (2012). Threads all start at the
// same shape and share one table, and each puts off an option that another is in. That is from
// Weill, "The ABDADA distributed minimax search algorithm" (1996).
#pragma once

#include "search/shapes/table.hpp"

namespace nimber {

/// The table holds only facts, so after an exception the search goes on from what it has found.
class ShapeSearch {
 public:
  /// The search has met a value from `large_value` up, or a line of play too long for the stack. A
  /// loop of moves ends so too. A search that values every state may still succeed.
  struct Stuck {};

  ShapeSearch(Shapes& shapes, Meter& meter)
      : shapes_(shapes), meter_(meter), table_(shapes, meter) {}

  Word value(Shape shape);
  /// Whether the shape has this value. That is often much quicker to find than the value.
  bool has_value(Shape shape, Word value);
  Word bytes() const { return table_.bytes(); }

 private:
  ValueBits decide(Shape shape, unsigned value);
  ValueBits decide_with(unsigned threads, Shape shape, unsigned value);

  Shapes& shapes_;
  Meter& meter_;
  ShapeTable table_;
};

}  // namespace nimber
