#include "search/shapes/word_shapes.hpp"

#include "search/shapes/table.hpp"

namespace nimber {
namespace {

void each_cell(Word cells, auto visit) {
  for (; cells != 0; cells &= cells - 1) visit(static_cast<Cell>(std::countr_zero(cells)));
}

}  // namespace

/// Without the processor's instruction, std::popcount would be a call.
unsigned WordShapes::size(Shape shape) {
  shape -= shape >> 1 & 0x5555555555555555;
  shape = (shape & 0x3333333333333333) + (shape >> 2 & 0x3333333333333333);
  return ((shape + (shape >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
}

void WordShapes::split(std::span<const Cell> cells, Buffer<ShapeLeft>& left) {
  Word bits = 0;
  for (const Cell cell : cells) bits |= Word{1} << cell;
  split_word(bits, 0, left);
}

Shape WordShapes::twin(Shape shape, ShapeTable& table) {
  const Colouring colours = colouring(shape);
  return table.twin(shape, colours.hash,
                    [&](Shape other) { return is_same_graph(shape, colours, other); });
}

/// Walks through `a`, and gives each cell an image in `b`: the first free one of its colour beside
/// its neighbour's image. It never takes a choice back, so it may miss a twin. It accepts only if
/// each cell's neighbours go to just the neighbours of its image.
bool WordShapes::is_same_graph(Shape a, const Colouring& colours_a, Shape b) const {
  const Colouring colours_b = colouring(b);
  std::array<Cell, 64> image;
  Word unpaired = a;
  Word free = b;
  Word waiting = 0;  // These cells have an image, and their neighbours are yet to be checked.
  const auto pair = [&](Cell cell, Word among) {
    while (among != 0 && colours_b.of[std::countr_zero(among)] != colours_a.of[cell]) {
      among &= among - 1;
    }
    image[cell] = std::countr_zero(among) % 64;
    unpaired ^= Word{1} << cell;
    waiting |= Word{1} << cell;
    free ^= among & -among;
    return among != 0;
  };
  if (!pair(std::countr_zero(a), b)) return false;
  while (waiting != 0) {
    const Cell cell = std::countr_zero(waiting);
    waiting &= waiting - 1;
    const Word around_image = neighbours_[image[cell]] & b;
    for (Word next = neighbours_[cell] & unpaired; next != 0; next &= next - 1) {
      if (!pair(std::countr_zero(next), around_image & free)) return false;
    }
    Word images = 0;
    each_cell(neighbours_[cell] & a, [&](Cell other) { images |= Word{1} << image[other]; });
    if (images != around_image) return false;
  }
  assert(unpaired == 0);
  return free == 0;
}

GraphShapes::GraphShapes(Taken taken, const Neighbours& neighbours) : taken_(taken) {
  assert(neighbours.size() <= 64);
  for (Cell cell = 0; cell < neighbours.size(); ++cell) {
    for (const Cell other : neighbours[cell]) neighbours_[cell] |= Word{1} << other;
  }
}

std::size_t GraphShapes::list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& meter) {
  std::uint32_t options = 0;
  each_cell(shape, [&](Cell cell) {
    const Word rest = shape ^ Word { 1 } << cell;
    if (taken_ == Taken::neighbourhood) {
      return split_word(rest & ~neighbours_[cell], options++, left);
    }
    const Word later = neighbours_[cell] & rest >> cell << cell;
    each_cell(later, [&](Cell other) { split_word(rest ^ Word{1} << other, options++, left); });
  });
  meter.tick(Word{options} * size(shape));
  return options;
}

void GraphShapes::split_word(Word cells, std::uint32_t option, Buffer<ShapeLeft>& left) const {
  while (cells != 0) {
    Word shape = cells & -cells;
    for (Word done = 0; done != shape && shape != cells;) {
      const Word added = shape ^ done;
      done = shape;
      each_cell(added, [&](Cell cell) { shape |= neighbours_[cell] & cells; });
    }
    cells ^= shape;
    // A lone cell is in no pair.
    if (taken_ == Taken::neighbourhood || (shape & (shape - 1)) != 0) {
      left.push_back({shape, option});
    }
  }
}

Colouring GraphShapes::colouring(Shape shape) const {
  constexpr int rounds = 3;
  Colouring colours{};
  colours.of.fill(1);
  for (int round = 0; round < rounds; ++round) {
    const auto before = colours.of;
    each_cell(shape, [&](Cell cell) {
      std::uint16_t around = 0;
      each_cell(neighbours_[cell] & shape, [&](Cell other) { around += before[other]; });
      colours.of[cell] = next_colour(before[cell], around);
    });
  }
  each_cell(shape, [&](Cell cell) { colours.hash += hash_of_colour(colours.of[cell]); });
  return colours;
}

}  // namespace nimber
