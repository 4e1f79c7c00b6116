// A game on the objects of another language. That language's binding gives each object a number,
// and nimber sees only the numbers.
#pragma once

#include <span>

#include <nimber/context.hpp>

#include "core/meter.hpp"

namespace nimber {

class Objects {
 public:
  virtual ~Objects() = default;

  /// For each option, how many parts it leaves, and then their numbers. It lasts until the next
  /// call. A search asks for the same state more than once.
  virtual std::span<const std::uint32_t> options(std::uint32_t state, Meter& meter) = 0;
  virtual std::string text(std::uint32_t state) = 0;
};

/// Its positions must hold only numbers that `objects` knows. With `has_a_cycle`, endless play is a
/// draw without being asked for, as on a graph.
Game make_object_game(std::string name, std::shared_ptr<Objects> objects, bool has_a_cycle);

/// Visits a row for each state that `next` gives, until it gives none. The rows share one budget.
void table_of_objects(Context& context, const Game& game,
                      const std::function<std::optional<std::uint32_t>()>& next,
                      const TableOptions& options, const std::function<void(const Row&)>& visit);

}  // namespace nimber
