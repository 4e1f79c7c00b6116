// The inner loops of the search on a grid. All the options of a shape are split into shapes
// together, with one option in each lane of a vector. The file includes itself once for each kind
// of vector, and most functions work on a single word as well.
#include <cstring>

#include "core/vector_targets.hpp"
#include "search/shapes/grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/shapes/grid_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimber::HWY_NAMESPACE {
namespace {

constexpr std::size_t words_in_vector = HWY_TARGET == HWY_AVX3 ? 8 : HWY_TARGET == HWY_AVX2 ? 4 : 2;
using WordVector = Word __attribute__((vector_size(8 * words_in_vector)));

/// The places that have one of the cells above them, below them, and so on.
template <class Cells>
struct Sides {
  HWY_INLINE Sides(const Grid& grid, Cells cells)
      : above(cells << 1 & ~grid.top),
        below((cells & ~grid.top) >> 1),
        left(cells << grid.rows),
        right(cells >> grid.rows) {}

  /// The places with a cell on one side or more, on two or more, and so on.
  HWY_INLINE Cells one() const { return above | below | left | right; }
  HWY_INLINE Cells two() const {
    return (above & below) | (left & right) | ((above | below) & (left | right));
  }
  HWY_INLINE Cells three() const {
    return (above & below & (left | right)) | (left & right & (above | below));
  }
  HWY_INLINE Cells four() const { return above & below & left & right; }

  Cells above;
  Cells below;
  Cells left;
  Cells right;
};

/// Removes cells that cannot matter where a move takes a pair. Call a cell a stem if a dead end
/// hangs on it. A move that takes a stem may as well take its dead end. So one dead end for each
/// stem is enough, and any other cell is spare if all its neighbours are stems, or if it has none.
HWY_INLINE WordVector without_spare(const Grid& grid, WordVector cells) {
  const Sides sides(grid, cells);
  const WordVector ends = cells & sides.one() & ~sides.two();
  // These are the stems with a dead end to their right, to their left, and so on.
  const WordVector by_right = (ends & sides.left) >> grid.rows;
  const WordVector by_left = (ends & sides.right) << grid.rows;
  const WordVector by_below = (ends & sides.above) >> 1;
  const WordVector by_above = (ends & sides.below) << 1;
  const WordVector stems = by_right | by_left | by_below | by_above;
  const WordVector spare_ends = (by_right & (by_left | by_below | by_above)) << grid.rows |
                                (by_left & (by_below | by_above)) >> grid.rows |
                                (by_below & by_above) << 1;
  return cells & (ends | Sides(grid, cells & ~stems).one()) & ~spare_ends;
}

HWY_INLINE WordVector slid(const GridAxis& axis, WordVector cells) {
  for (const GridAxis::Step& step : axis.slides) {
    cells = (cells & step.cells) == 0 ? cells >> step.distance : cells;
  }
  return cells;
}

HWY_INLINE WordVector flipped(const GridAxis& axis, WordVector cells) {
  for (const GridAxis::Step& step : axis.flips) {
    const WordVector differing = (cells ^ cells >> step.distance) & step.cells;
    cells ^= differing ^ differing << step.distance;
  }
  return slid(axis, cells);
}

HWY_INLINE WordVector lesser(WordVector a, WordVector b) { return a < b ? a : b; }

/// Sets of cells that wait to be split, each with the option that left it.
class Splitter {
 public:
  explicit Splitter(const Grid& grid) : grid_(grid) {}

  HWY_INLINE void add(Word cells) {
    cells_[count_] = cells;
    options_[count_] = count_;
    ++count_;
  }
  std::size_t count() const { return count_; }

  HWY_INLINE void finish(Buffer<ShapeLeft>& left) {
    store(count_, WordVector{});
    for (std::size_t at = 0; grid_.taken == Taken::pair && at < count_; at += words_in_vector) {
      store(at, without_spare(grid_, load(at)));
    }
    separate();
    store(count_, WordVector{});
    std::fill_n(options_ + count_, words_in_vector, 0);
    ShapeLeft* next = left.extend(count_ + words_in_vector);
    for (std::size_t at = 0; at < count_; at += words_in_vector) next = write_least_forms(at, next);
    left.resize(next - left.begin());
  }

 private:
  static constexpr std::size_t most_moves = 112;  // That is on 8x8.
  static constexpr std::size_t most_shapes = 32 * most_moves + 4 * words_in_vector;

  HWY_INLINE WordVector load(std::size_t at) const {
    WordVector cells;
    std::memcpy(&cells, cells_ + at, sizeof(cells));
    return cells;
  }
  HWY_INLINE void store(std::size_t at, WordVector cells) {
    std::memcpy(cells_ + at, &cells, sizeof(cells));
  }

  /// Leaves in each place the cells that hang together with its lowest, and adds any others to the
  /// end of the list. Two vectors go side by side, as each step must wait for the one before.
  HWY_INLINE void separate() {
    for (std::size_t at = 0; at < count_;) {
      store(count_, WordVector{});
      store(count_ + words_in_vector, WordVector{});
      const WordVector all[] = {load(at), load(at + words_in_vector)};
      WordVector reached[] = {all[0] & -all[0], all[1] & -all[1]};
      const auto step = [&]() HWY_ATTR {
        reached[0] |= Sides(grid_, reached[0]).one() & all[0];
        reached[1] |= Sides(grid_, reached[1]).one() & all[1];
      };
      // It looks for the end only now and then, as a mispredicted branch costs more than a step.
      for (Word grown = 1; grown != 0;) {
        for (int i = 0; i < 5; ++i) step();
        const WordVector before[] = {reached[0], reached[1]};
        step();
        const WordVector added = (before[0] ^ reached[0]) | (before[1] ^ reached[1]);
        grown = 0;
        for (std::size_t i = 0; i < words_in_vector; ++i) grown |= added[i];
      }
      Word firsts[2 * words_in_vector];
      std::memcpy(firsts, reached, sizeof(firsts));
      const std::size_t size = std::min(2 * words_in_vector, count_ - at);
      for (std::size_t i = 0; i < size; ++i, ++at) {
        const Word others = cells_[at] ^ firsts[i];
        cells_[at] = firsts[i];
        cells_[count_] = others;
        options_[count_] = options_[at];
        count_ += others != 0 ? 1 : 0;
      }
    }
  }

  /// In normal play this leaves out shapes where each move can be answered by its image under a
  /// half turn, as those have the value 0. The turn must leave the shape as it is, and no cell may
  /// be its own image or touch it. Cells and neighbouring pairs then both come in even numbers.
  HWY_INLINE ShapeLeft* write_least_forms(std::size_t at, ShapeLeft* next) const {
    const WordVector shapes = slid(grid_.down, slid(grid_.across, load(at)));
    const WordVector mirrored = flipped(grid_.across, shapes);
    const WordVector turned = flipped(grid_.down, mirrored);
    const WordVector least =
        lesser(lesser(shapes, flipped(grid_.down, shapes)), lesser(mirrored, turned));
    const Sides sides(grid_, shapes);
    // Upright and level pairs that start at one cell cancel here, which keeps the parity of their
    // sum.
    const WordVector pairs = shapes & (sides.below ^ sides.right);
    // Misère play keeps every shape but the empty one, so there it is compared with that.
    const WordVector asymmetry = grid_.play == Play::normal ? shapes ^ turned : shapes;
    for (std::size_t i = 0; i < words_in_vector; ++i) {
      const Word is_odd = (std::popcount(least[i]) | std::popcount(pairs[i])) & 1;
      *next = {least[i], options_[at + i]};
      next += (asymmetry[i] | is_odd) != 0 ? 1 : 0;
    }
    return next;
  }

  const Grid& grid_;
  std::size_t count_ = 0;
  alignas(64) Word cells_[most_shapes];
  std::uint16_t options_[most_shapes];
};

std::size_t list_options(const Grid& grid, Shape shape, Buffer<ShapeLeft>& left) {
  Splitter splitter(grid);
  const auto add_moves = [&](Word cells, auto taken_with) HWY_ATTR {
    for (; cells != 0; cells &= cells - 1) {
      const Word cell = cells & -cells;
      splitter.add(shape & ~(cell | taken_with(cell)));
    }
  };
  if (grid.taken == Taken::pair) {
    add_moves(shape & Sides(grid, shape).below, [](Word cell) { return cell << 1; });
    add_moves(shape & Sides(grid, shape).right, [&](Word cell) { return cell << grid.rows; });
  } else {
    add_moves(shape, [&](Word cell) HWY_ATTR { return Sides(grid, cell).one(); });
  }
  const std::size_t moves = splitter.count();
  splitter.finish(left);
  return moves;
}

void split(const Grid& grid, Word cells, std::uint32_t option, Buffer<ShapeLeft>& left) {
  const std::size_t first = left.size();
  Splitter splitter(grid);
  splitter.add(cells);
  splitter.finish(left);
  for (std::size_t i = first; i < left.size(); ++i) left[i].option = option;
}

/// The cost weighs how much work a candidate is likely to take against how likely it is to hold.
void estimate(const Grid& grid, std::span<Candidate> candidates) {
  const auto weights = grid.order.weights;
  for (Candidate& candidate : candidates) {
    const auto count = [&](Word cells) HWY_ATTR { return std::popcount(cells & candidate.shape); };
    const Sides sides(grid, candidate.shape);
    const Word ends = candidate.shape & ~sides.two();
    const int cells = count(largest_word);
    const int is_alone = candidate.unknown == 1 ? 1 : 0;
    const auto value = static_cast<int>(candidate.needed);
    const int smaller_values = is_alone * std::popcount(candidate.possible & ((1U << value) - 1));
    // If dominoes were to cover all cells, the value would be the parity of their number.
    const int is_unlikely = is_alone & (cells / 2 + value);
    const int features[] = {
        cells,
        count(sides.below) + count(sides.right),                      // neighbouring pairs
        count(ends),                                                  // dead ends
        count(sides.four()),                                          // crossings
        count(sides.three()),                                         // forks and crossings
        count(sides.below & sides.right & sides.below >> grid.rows),  // squares of four
        std::abs(2 * count(grid.black) - cells),                      // the excess of one colour
        count(Sides(grid, ends).one() & sides.three()),               // dead ends on a fork
        std::max(cells - 16, 0),                                      // cells past the 16th
        candidate.possible != any_value,                              // it was searched before
        1 - is_alone,                 // other shapes must be valued first
        std::min(smaller_values, 4),  // smaller values yet to rule out
        smaller_values > 0,
        is_alone & (value == 0),
        is_unlikely,
        is_alone & ((cells + 1) / 2 + value),  // the same, rounded up
        is_alone & (value == 1),
        is_alone & (candidate.possible >> value == 1),  // no larger value is possible
        cells & 1,
        // The last three let `is_unlikely` count for more in some shapes than in others.
        is_unlikely & (value < 2),
        is_unlikely & cells,
        is_unlikely * count(ends),
    };
    static_assert(std::size(features) == weights.size());
    int cost = 0;
#pragma GCC unroll 32
    for (std::size_t i = 0; i < weights.size(); ++i) cost += weights[i] * features[i];
    candidate.cost = static_cast<float>(cost);
  }
}

Colouring colouring(const Grid& grid, Shape shape) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr int rounds = 4;
  constexpr std::size_t margin = 32;  // A step off the board lands here, on the colour 0.
  const hn::ScalableTag<std::uint16_t> tag;
  // Each array is all ones at the cells of a set, and 0 elsewhere.
  const auto spread = [&](Word cells) HWY_ATTR {
    std::array<std::uint16_t, 64> lanes;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
      const Word bits = cells >> at;
      const auto mask = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
      hn::StoreU(hn::VecFromMask(tag, mask), tag, &lanes[at]);
    }
    return lanes;
  };
  const auto is_cell = spread(shape);
  const auto has_above = spread(~grid.top);
  const auto has_below = spread(~grid.top >> 1);
  alignas(64) std::uint16_t padded[margin + 64 + margin] = {};
  const std::uint16_t* before = padded + margin;
  const std::uint16_t* left = before - grid.rows;
  const std::uint16_t* right = before + grid.rows;
  Colouring colours;
  colours.of = is_cell;
  for (int round = 0; round < rounds; ++round) {
    std::memcpy(padded + margin, &colours.of, sizeof(colours.of));
    for (int i = 0; i < 64; ++i) {
      const std::uint16_t around =
          left[i] + right[i] + (before[i - 1] & has_above[i]) + (before[i + 1] & has_below[i]);
      colours.of[i] = next_colour(before[i], around) & is_cell[i];
    }
  }
  std::uint32_t hash = 0;
  for (const std::uint16_t colour : colours.of) hash += hash_of_colour(colour);
  colours.hash = hash;
  return colours;
}

}  // namespace

constexpr GridKernel grid_kernel{list_options, split, estimate, colouring};

}  // namespace nimber::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimber {

std::vector<const GridKernel*> supported_grid_kernels() {
  return NIMBER_SUPPORTED_COPIES(grid_kernel);
}

}  // namespace nimber
#endif
