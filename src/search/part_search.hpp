// Searches the states of one game, each part on its own.
#pragma once

#include <numeric>

#include "model/definition.hpp"
#include "search/judges.hpp"
#include "search/search.hpp"

namespace nimber {

/// Throws the error for a loop of moves through the state that is written here.
[[noreturn]] inline void refuse_loop(std::string_view state) {
  constexpr auto fault =
      "a loop of moves leads from the state {} back to it, so play might never end";
  throw Remediable(fmt::format(fault, state), Remedy::draws);
}

/// The moves of one game, in the form that `Search` needs.
struct PartGraph {
  const Definition& game;
  Meter& meter;

  void list(Words state, OptionList& options) const {
    options.cancels_pairs = true;
    if (!state.empty()) game.rules->list_options(state, options, meter);
  }
  bool is_slow_to_list() const { return game.notation->list_kind() != nullptr; }
  static Word stones(Words state) { return std::accumulate(state.begin(), state.end(), Word{0}); }
  [[noreturn]] void loop(Words state) const {
    refuse_loop(game.notation->short_text_of(game.rules->unpacked(state)));
  }
};

/// Finds the Grundy values of a game's states.
class PartSearch {
 public:
  PartSearch(const Definition& game, Meter& meter)
      : graph_{game, meter}, search_(graph_, MexJudge(meter), meter) {}

  Value value(Numbers state) { return search_.result(graph_.game.rules->packed(state)); }
  bool is_mostly_finished() const { return search_.is_mostly_finished(); }
  /// Takes over the values of the first heaps, in a game on single heaps.
  void assume(const Values& values) {
    for (; assumed_ < values.size(); ++assumed_) search_.assume(assumed_, values[assumed_]);
  }

 private:
  Word assumed_ = 0;
  PartGraph graph_;
  Search<PartGraph, MexJudge> search_;
};

}  // namespace nimber
