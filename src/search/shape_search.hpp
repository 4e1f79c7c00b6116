// Values of shapes, by asking "has it the value n?" (Lemoine and Viennot). It has not, as soon as
// one option has n, or the shape itself has less; so most options are never looked into. Of several
// components, all but the hardest are valued, and folded into n.
#pragma once

#include "core/buffer.hpp"
#include "search/shapes.hpp"

namespace nimber {

/// It is scratch: drop it after an exception.
class ShapeSearch {
 public:
  ShapeSearch(Shapes shapes, Meter& meter)
      : shapes_(std::move(shapes)),
        meter_(meter),
        table_(meter, Word{1} << bits_),
        options_(meter) {}

  const Shapes& shapes() const { return shapes_; }
  Word value(Word cells);
  bool has_value(Word cells, Word value);

 private:
  /// A bit for each value that the shape may still have. No value reaches 64.
  struct Entry {
    Word shape;
    Word possible;
  };
  struct Option {
    Word cells;
    Word weight;
  };

  Word home(Word shape) const { return (shape ^ shape >> 29) * 0x9E3779B97F4A7C15 >> (64 - bits_); }
  Entry& slot(Word shape) const;
  Word possible(Word shape) const;
  void narrow(Word shape, Word possible);
  Word value_of(Word shape);
  bool has(Word shape, Word value);
  Word list_options(Word shape, Word value);

  Shapes shapes_;
  Meter& meter_;
  unsigned bits_ = 6;
  Word size_ = 0;
  Buffer<Entry> table_;
  std::vector<Word> parts_;  // scratch: each option's components, then 0, then its cells
  Buffer<Option> options_;   // of each shape on the path
};

}  // namespace nimber
