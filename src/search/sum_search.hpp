// Search over whole positions, for the questions that values do not decide. A position is the
// multiset of its parts that still have a move, so the order of heaps costs nothing.
#pragma once

#include "model/sum.hpp"
#include "search/judges.hpp"
#include "search/labels.hpp"
#include "search/search.hpp"

namespace nimber {

class SumSearch {
 public:
  explicit SumSearch(Meter& meter);

  bool wins(PartSpan parts, Play play) { return outcomes_[index(play)].result(key(parts)) != 0; }
  Word length(PartSpan parts, Play play) { return lengths_[index(play)].result(key(parts)); }
  /// Finds the value of the whole position straight from the definition, with no nim-sums.
  Value value(PartSpan parts) { return values_.result(key(parts)); }

  /// Labels a position where play may loop, by retrograde analysis. Only the label's winner and its
  /// rank mean anything.
  Label label(PartSpan parts, Play play) { return labels_[index(play)].of(key(parts)); }

  // These four make the class a graph for `Search`.
  static bool is_slow_to_list() { return false; }
  void list(Words position, OptionList& options);
  Word stones(Words position) const;
  [[noreturn]] void loop(Words position) const;

 private:
  static std::size_t index(Play play) { return play == Play::misere ? 1 : 0; }
  std::vector<Word> key(PartSpan parts);
  /// Adds the number of this part to `position`, unless it has no move.
  void add_part(Word game, Words state, std::vector<Word>& position);

  Meter& meter_;
  std::vector<GamePtr> games_;
  // This maps a game's index and a state to whether that part has a move. Its entries number the
  // parts, and a position is the ascending list of those numbers.
  Memo parts_;
  OptionList part_options_;
  std::vector<Word> part_;
  std::vector<Word> added_;
  // Each array has one search for normal play, and one for misère play.
  Search<SumSearch, OutcomeJudge> outcomes_[2];
  Search<SumSearch, LengthJudge> lengths_[2];
  Search<SumSearch, MexJudge> values_;
  Labels labels_[2];
};

}  // namespace nimber
