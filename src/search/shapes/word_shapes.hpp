// Shapes that fit one word, with a bit for each cell.
//
// Shapes that are the same graph are the same game. To find such twins, each cell starts with one
// colour, and then takes a new one from its own and its neighbours', a few times over (colour
// refinement). The colours give a hash that does not depend on how the graph is drawn. A walk
// through both shapes then confirms the match, so that a false twin cannot change an answer.
#pragma once

#include <array>

#include "search/shapes/shapes.hpp"

namespace nimber {

struct Colouring {
  alignas(64) std::array<std::uint16_t, 64> of;
  std::uint32_t hash;
};

/// A cell's colour after one more round, from its own and the sum of its neighbours'.
[[gnu::always_inline]] inline std::uint16_t next_colour(std::uint16_t own, std::uint16_t around) {
  const std::uint16_t sum = own * 3 + around;
  const std::uint16_t mixed = static_cast<std::uint16_t>(sum ^ sum >> 8) * 0x6A59U;
  return mixed ^ mixed >> 7;
}
/// The hash of a graph is the sum of this over its cells' colours.
[[gnu::always_inline]] inline std::uint32_t hash_of_colour(std::uint32_t colour) {
  const std::uint32_t mixed = colour * 0x9E3779B1;
  return (mixed ^ mixed >> 15) * 0x85EBCA6B;
}

class WordShapes : public CellShapes {
 public:
  unsigned size(Shape shape) final;
  Shape twin(Shape shape, ShapeTable& table) final;
  bool allows_threads(Shape /*shape*/) const final { return true; }
  void split(std::span<const Cell> cells, Buffer<ShapeLeft>& left) final;

  /// Adds the shapes that a set of cells falls into, as what this option leaves.
  virtual void split_word(Word cells, std::uint32_t option, Buffer<ShapeLeft>& left) const = 0;

 protected:
  virtual Colouring colouring(Shape shape) const = 0;

  std::array<Word, 64> neighbours_{};

 private:
  bool is_same_graph(Shape a, const Colouring& colours_a, Shape b) const;
};

/// The cells are the vertices of any graph of up to 64.
class GraphShapes final : public WordShapes {
 public:
  GraphShapes(Taken taken, const Neighbours& neighbours);

  std::size_t list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) override;
  void split_word(Word cells, std::uint32_t option, Buffer<ShapeLeft>& left) const override;

 private:
  Colouring colouring(Shape shape) const override;

  Taken taken_;
};

}  // namespace nimber
