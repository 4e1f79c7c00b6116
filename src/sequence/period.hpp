// Finding periods in Grundy values, and proving that they last.
#pragma once

#include <variant>

#include "sequence/values.hpp"

namespace nimber {

/// G(n + length) = G(n) was checked for n from `first` to `last`. That is enough for a game whose
/// moves leave at most `most_heaps` heaps.
struct CheckedStretch {
  Word first;
  Word last;
  Word most_heaps;
};
/// The computation is in the same state at two heaps, but for the saltus.
struct RepeatedState {
  Word first;
  Word second;
};
/// An automaton has shown that each value of the continued table is the mex of its options.
struct CheckedSaltus {};
/// The game's own theorem.
struct ClosedForm {
  const char* statement;
};

/// G(n + length) = G(n) + saltus for every n >= preperiod. There is no Period without its proof.
struct Period {
  Natural preperiod;
  Natural length;
  Natural saltus;
  std::variant<CheckedStretch, RepeatedState, CheckedSaltus, ClosedForm> proof;

  /// The heap of the first round that has the same place in the period. `heap` must not lie before
  /// that round.
  Natural first_like(const Natural& heap) const { return preperiod + (heap - preperiod) % length; }
};

/// A pattern that fits the computed values. It must never answer a position.
struct ApparentPeriod {
  Word preperiod;
  Word length;
  Word saltus;
  bool operator==(const ApparentPeriod&) const = default;
};

/// For a game whose moves take at most `most_taken` stones and leave at most `most_heaps` heaps,
/// with no rule against equal heaps.
std::optional<Period> prove_bounded(const Values& values, Word most_taken, Word most_heaps,
                                    Meter& meter);

/// For a game that allows taking any amount above `last_gap` from a heap, and never splits one.
std::optional<Period> prove_all_but(const Values& values, Word last_gap, Meter& meter);

/// A pattern that holds for the later half of the values and shows at least three times.
std::optional<ApparentPeriod> find_apparent_period(const Values& values, Meter& meter);

}  // namespace nimber
