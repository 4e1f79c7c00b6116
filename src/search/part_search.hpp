// The Grundy values of one game's states, by search.
#pragma once

#include "model/definition.hpp"
#include "search/judges.hpp"
#include "search/search.hpp"
#include "sequence/values.hpp"

namespace nimber {

[[noreturn]] void refuse_loop(std::string_view state);

/// How far apart two states are in stones.
Word stones_between(Words state, Words other);

class PartSearch {
 public:
  PartSearch(const Definition& game, Meter& meter)
      : graph_{*game.rules, *game.notation, meter}, search_(graph_, MexJudge(meter), meter) {}

  Value value(Numbers state) { return search_.result(graph_.rules.packed(state)); }
  /// Takes over the values of the first heaps, in a game on single heaps.
  void assume(const Values& values) {
    for (; assumed_ < values.size(); ++assumed_) search_.assume(assumed_, values[assumed_]);
  }

 private:
  struct Graph {
    const Rules& rules;
    const Notation& notation;
    Meter& meter;

    void list(Words state, OptionList& options) const {
      options.cancels_pairs = true;
      if (!state.empty()) rules.list_options(state, options, meter);
    }
    static Word distance(Words state, Words child) { return stones_between(state, child); }
    [[noreturn]] void loop(Words state) const {
      refuse_loop(notation.text_of(State(state.begin(), state.end())));
    }
  };

  Word assumed_ = 0;
  Graph graph_;
  Search<Graph, MexJudge> search_;
};

}  // namespace nimber
