// Fits the order in which the search of a grid tries its options, and prints the numbers for
// `fitted_order` in src/search/shapes/grid.cpp. It starts from those that are there.
//
// Each trial solves a random board twice, with all weights nudged one way and then the opposite
// way, and moves them towards the side that listed fewer shapes (Spall, "Multivariate stochastic
// approximation using a simultaneous perturbation gradient approximation", 1992).
//
// usage: fit_order cram|node-kayles TRIALS
#include <cmath>
#include <random>

#include <fmt/ranges.h>

#include "search/shapes/grid.hpp"
#include "search/shapes/shape_search.hpp"

namespace {

using namespace nimber;
using Weights = std::vector<double>;

/// The size of a nudge for each weight, which is smaller where its feature varies more.
const Weights nudges{8,  6,  8,  8,  8,  8,  8,  10, 6, 40, 50,  15,  30,
                     30, 25, 25, 30, 50, 25, 25, 25, 6, 6,  400, 0.3, 150};

Weights weights_of(const GridOrder& order) {
  Weights weights(order.weights.begin(), order.weights.end());
  const LookAhead& look = order.look_ahead;
  weights.insert(weights.end(), {look.moves, look.open_share, look.mean_cost, look.not_alone});
  return weights;
}

void set_weights(GridOrder& order, const Weights& weights) {
  auto next = weights.begin();
  for (int& weight : order.weights) weight = static_cast<int>(std::lround(*next++));
  LookAhead& look = order.look_ahead;
  for (float* weight : {&look.moves, &look.open_share, &look.mean_cost, &look.not_alone}) {
    *weight = static_cast<float>(*next++);
  }
}

/// A full board, less a few random cells. It takes a few hundredths of a second to solve.
Word random_board(const Grid& grid, std::mt19937& random) {
  const unsigned size = (grid.taken == Taken::pair ? 30 : 40) + random() % 4;
  const unsigned columns = (size + grid.rows) / grid.rows;
  Word cells = (Word{1} << grid.rows * columns) - 1;
  while (std::popcount(cells) > static_cast<int>(size)) cells &= ~(Word{1} << random() % 64);
  return cells;
}

double log_of_work(Grid grid, const Weights& weights, Word cells) {
  set_weights(grid.order, weights);
  Meter meter({.seconds = 0, .threads = 1});
  GridShapes shapes(std::move(grid));
  Buffer<ShapeLeft> parts(meter);
  shapes.split_word(cells, 0, parts);
  ShapeSearch search(shapes, meter);
  for (const ShapeLeft& part : parts) search.value(part.shape);
  // The constant keeps a lucky board, which takes no time either way, from counting for much.
  return std::log(static_cast<double>(meter.progress().done + 2000));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "usage: fit_order cram|node-kayles TRIALS\n");
    return 2;
  }
  const Taken taken = argv[1] == std::string_view("cram") ? Taken::pair : Taken::neighbourhood;
  const int trials = std::stoi(argv[2]);
  GridOrder order = fitted_order(taken);
  Weights weights = weights_of(order);
  std::mt19937 random(trials);
  for (int trial = 0; trial < trials; ++trial) {
    const Grid grid(taken, Play::normal, 3 + random() % 4);
    const Word cells = random_board(grid, random);
    Weights up = weights;
    Weights down = weights;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const double nudge = random() % 2 == 0 ? nudges[i] : -nudges[i];
      up[i] += nudge;
      down[i] -= nudge;
    }
    const double gain = log_of_work(grid, down, cells) - log_of_work(grid, up, cells);
    const double pace = 0.2 * (trials - trial) / trials;
    for (std::size_t i = 0; i < weights.size(); ++i)
      weights[i] += pace * gain * (up[i] - weights[i]);
  }
  set_weights(order, weights);
  fmt::print("{{{{{}}}, {{{}, {:.4g}}}}}\n", fmt::join(order.weights, ", "),
             order.look_ahead.fewest_moves,
             fmt::join(std::span(weights).subspan(order.weights.size()), ", "));
}
