// Positions from a file or a pipe, handed on heap by heap.
#pragma once

#include <span>
#include <string>

#include "model/definition.hpp"
#include "read/source.hpp"
#include "rule/bindings.hpp"

namespace nimber {

class HeapSink {
 public:
  virtual ~HeapSink() = default;

  /// Drops any position that was not ended. `game` is null if it depends on numbers still to come.
  virtual void begin(const GamePtr& game) = 0;
  /// It may change the numbers.
  virtual void add(std::span<Word> heaps) = 0;
  virtual void add(const Natural& heap) = 0;
  /// Throws an Error if the position is bad.
  virtual void end(const GamePtr& game) = 0;
  /// Stands in the place of a bad position.
  virtual void fail(const Error& error) = 0;
  virtual void note(const std::string& text) = 0;
};

struct InputPlan {
  std::string game;
  Bindings names;
  std::string layout;  ///< lines, all, contest, or a template
};

/// Throws an Error if the rest of the input cannot be understood, or if it holds no position.
void read_positions(Source source, const InputPlan& plan, HeapSink& sink);

}  // namespace nimber
