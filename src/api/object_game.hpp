// A game on the objects of another language. The shell numbers them, and nimber sees the numbers.
#pragma once

#include <span>

#include <nimber/nimber.hpp>

namespace nimber {

class Objects {
 public:
  virtual ~Objects() = default;

  /// For each option, how many parts it leaves, and then their numbers. It lasts until the next
  /// call. A search asks for the same state more than once.
  virtual std::span<const std::uint32_t> options(std::uint32_t state) = 0;
  virtual std::string text(std::uint32_t state) = 0;
};

/// Its positions must hold only numbers that `objects` knows.
Game make_object_game(std::string name, std::shared_ptr<Objects> objects);

}  // namespace nimber
