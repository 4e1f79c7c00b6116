// Positions from a file or a pipe. Every file goes one way: text, records, fields, and then the
// game's notation. reading.hpp has the steps.
#pragma once

#include "model/definition.hpp"
#include "read/source.hpp"
#include "rule/bindings.hpp"

namespace nimber {

class HeapSink {
 public:
  virtual ~HeapSink() = default;

  /// Drops any position that was not ended. `game` is null if it depends on numbers still to come.
  virtual void begin(const GamePtr& /*game*/) {}
  /// The sink may overwrite these numbers, to save a copy.
  virtual void add(std::span<Word> heaps) {
    for (const Word heap : heaps) add(heap);
  }
  virtual void add(const Natural& /*heap*/) {}
  /// Whether the position under way may come as runs, in the place of all its heaps.
  virtual bool takes_runs() const { return false; }
  virtual void add_runs(const Runs& /*runs*/) {}
  /// Says that the heaps of the position under way could not be made within the budget.
  virtual void give_up(const OutOfBudget& shortfall) { throw OutOfBudget(shortfall); }
  /// In a rule on rows, bags or words, the numbers since the last call are one part.
  virtual void end_part() {}
  /// Stands for all heaps, in a game on a structure. Reading them is a part of the position's work,
  /// so the sink gives the meter. Throws an Error if the text is bad.
  virtual void set(const std::function<State(Meter&)>& read) {
    Meter meter;
    for (const Natural& number : read(meter)) add(number);
  }
  /// Throws an Error if the position is bad.
  virtual void end(const GamePtr& /*game*/) {}
  /// Says that the template's group of positions has had its last repeat, for now.
  virtual void end_group() {}
  /// Stands in the place of a position, where the plan is for passes. They count from 1.
  virtual void end_pass(const Bindings& /*names*/, Word /*pass*/) {}
  /// Stands in the place of a bad position.
  virtual void fail(const Error& error) = 0;
  virtual void note(const std::string& text) = 0;
};

struct InputPlan {
  std::string game;
  Bindings names;
  std::string layout;        ///< lines, all, contest, or a template
  std::string columns = {};  ///< names, numbers and ranges between commas; empty for the usual ones
  Budget budget = {};        ///< for reading the game, and for each expression of a template
  std::string start = {};    ///< the rule of --start, if there is one
  /// With this, the template reads no heaps, and each pass gives the names that this text uses.
  std::optional<std::string> passes_for = {};
};

/// Throws an Error if the rest of the input cannot be understood, or if it holds no position.
void read_positions(Source source, const InputPlan& plan, HeapSink& sink);

/// Reads the edges of graph:@FILE, and gives their fields as the setting of that game.
std::string read_edge_file(std::string_view bytes, const Note& note, Meter& meter);
/// Reads a list of numbers and ranges, and gives it as it would be typed: "1,8,27..30".
std::string read_list(std::string_view bytes, const Note& note, Meter& meter);

}  // namespace nimber
