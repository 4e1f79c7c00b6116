// Takes a table from one lost row to the next, without visiting those between. That needs a period
// or an automaton, which may be long in coming or may not exist. So the table goes row by row at
// first, and now and then tries to get one, for a share of the steps that its rows have taken.
#pragma once

#include "techniques/planner.hpp"
#include "techniques/selection.hpp"

namespace nimber {

class LostRows {
 public:
  /// The selection has one range for each number, and no amount.
  LostRows(Planner& planner, Selection selection, Play play);

  /// If it is time for another attempt and that succeeds, this visits the rows from `next` on that
  /// are lost and meet the condition, and returns true. It visits the rows where the rule or the
  /// condition fails too, and may visit lost rows that do not meet the condition.
  bool try_the_rest(const State& next, const std::function<void(Numbers)>& visit);

 private:
  Planner& planner_;
  Selection selection_;
  Play play_;
  Word worked_before_ = planner_.meter.worked();
  Word steps_until_attempt_ = 1 << 18;
};

}  // namespace nimber
