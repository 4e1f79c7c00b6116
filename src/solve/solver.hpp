// Values and outcomes of parts, each by the best means that its game offers. It owns the tables and
// searches, which last across the positions of a batch.
#pragma once

#include <map>
#include <memory>

#include "model/sum.hpp"
#include "sequence/heap_table.hpp"

namespace nimber {

class PartSearch;
class SumSearch;

class Solver {
 public:
  explicit Solver(Budget budget = {});
  ~Solver();

  /// Starts the clock for a new question.
  void restart();
  /// Drops caches that earlier questions left, so that this one can be tried again with all the
  /// memory. Returns false if there are none.
  bool make_room();
  /// Runs `work`, and again while it runs out of memory that earlier questions hold.
  template <class Work>
  Shortfall with_room(Work work) {
    while (true) {
      Shortfall shortfall;
      within_budget(shortfall, work);
      if (!shortfall || shortfall->limit != Limit::memory || !make_room()) return shortfall;
    }
  }
  /// Keeps the game alive for as long as anything is cached about it. Call it before the rest.
  void admit(const GamePtr& game);

  /// These throw OutOfBudget.
  Natural value(const Ruleset& game, Numbers state);
  bool wins(const Ruleset& game, Numbers state);
  /// The winner by the game's theorem, if it has one that gives no value.
  std::optional<bool> wins_by_theorem(const Ruleset& game, Numbers state);
  /// The winner alone, if that is easier to find than the value.
  std::optional<bool> outcome(const Ruleset& game, Numbers state);
  /// Visits the options of that value, in order.
  void moves_to(const Part& part, const Natural& target, const Visit& visit);
  SumSearch& sum_search();

  /// For a game on single heaps. One without a sequence of its own is asked heap by heap.
  HeapTable& table(const Ruleset& game);
  bool has_sequence(const Ruleset& game) { return cache(game).has_sequence; }
  /// Says that no heap past `last` will be asked for.
  void expect(const Ruleset& game, const Natural& last);
  /// From a closed form, or from the values computed so far. May be null.
  const Period* period(const Ruleset& game);

  /// The costliest means used since `restart`.
  Method method() const { return method_; }
  Meter& meter() { return meter_; }

 private:
  struct Cache {
    GamePtr game;
    Word made_in = 0;  // these count questions
    Word used_in = 0;
    bool has_sequence = false;
    std::optional<Period> period;
    std::unique_ptr<HeapTable> values;
    std::unique_ptr<HeapTable> outcomes;
    std::unique_ptr<PartSearch> search;
  };

  Cache& cache(const Ruleset& game) { return caches_.at(&game); }
  Natural look_up(HeapTable& table, const Natural& heap);

  Meter meter_;
  Method method_ = Method::theorem;
  Word question_ = 0;
  Word sum_search_made_in_ = 0;
  std::map<const Ruleset*, Cache> caches_;
  std::unique_ptr<SumSearch> sum_search_;
};

}  // namespace nimber
