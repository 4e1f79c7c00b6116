// The rows, bags or words that a table or a count goes through.
#pragma once

#include "model/state_kind.hpp"
#include "model/tally.hpp"

namespace nimber {

class ListCensus {
 public:
  /// `sizes` has one list for all numbers, or one for each number before a bag and one for the bag.
  /// Words have none, as they go through the game's letters. Anything else is refused.
  ListCensus(const StateKind& kind, Range lengths, SizeLists sizes);

  /// Visits shorter lists first, and those of one length in ascending order. Each bag comes once.
  void each_state(Meter& meter, const std::function<void(const State&)>& visit) const;

 private:
  const std::vector<Range>& sizes_at(std::size_t place) const {
    return sizes_[std::min(place, sizes_.size() - 1)];
  }
  bool advance(State& state) const;

  const StateKind& kind_;
  Range lengths_;
  SizeLists sizes_;
};

}  // namespace nimber
