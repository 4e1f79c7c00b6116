// Searches the game tree of a whole position, with no theory at all. It serves wherever values do
// not decide: in misère play, for the length of a game, and for the winner where play may loop.
#include "algebra/census.hpp"
#include "search/sum_search.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

class ByPositions final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    // Values answer all other queries much faster, so those fit only if they name this technique.
    const bool is_needed =
        query.is_misere() || query.want == Want::length || !query.only.empty() || query.may_draw();
    return is_needed && query.rest == 0 && !query.wants_tally() ? Fit::by_turns : Fit::no;
  }

  Finding find(const Query& query) override {
    Finding found{Basis::position_search, Method::search};
    if (query.want == Want::length) {
      if (query.may_draw() && has_move(query.parts, meter_)) {
        throw OutOfBudget("the length is not found where play may loop");
      }
      found.number = search().length(query.parts, query.convention.play);
    } else if (query.want == Want::lost_count) {
      found.number = count_lost(query);
    } else if (query.want == Want::winner || query.is_misere() || query.may_draw()) {
      found.winner = judge(query, query.parts).winner();
    } else {
      found = Finding::of_value(query, search().value(query.parts), found.basis);
    }
    return found;
  }

  bool good_moves(const Query& query, const VisitGood& visit) override {
    // Where other techniques are allowed, one of them may answer a move that this one cannot.
    if (!query.may_draw() && query.only.empty()) return false;
    const Winner wanted =
        judge(query, query.parts).winner() == Winner::draw ? Winner::draw : Winner::second;
    const bool needs_ranks = query.may_draw() && wanted == Winner::second;
    each_move(query.parts, meter_, [&](const Part& part, Pieces move) {
      const Label next = judge(query, parts_after(query.parts, part, part.play(move, meter_)));
      const std::int64_t rank = needs_ranks ? next.rank : GoodMove::sure_progress;
      return next.winner() != wanted || visit({part, move, rank});
    });
    return true;
  }

 private:
  /// Where play cannot loop, the label 0 stands for a loss and 1 for a win.
  Label judge(const Query& query, PartSpan parts) {
    if (query.may_draw()) return search().label(parts, query.convention.play);
    return {search().wins(parts, query.convention.play) ? 1 : 0, {}};
  }

  /// Goes through the multisets of states, each as the ascending list of its states' indices.
  Natural count_lost(const Query& query) {
    const Census& census = *query.census;
    const Range& lengths = census.tuples.lengths;
    Charge held(meter_, clamp_to_word(lengths.last * 128));
    States states;
    const auto add = [&](const State& state) {
      held.add(96 + 16 * state.size());
      meter_.tick(16);
      states.push_back(state);
    };
    each_state(*cache_.game, census.sizes, add, census.step);
    Natural lost = 0;
    for (Word length = clamp_to_word(lengths.first); length <= lengths.last; ++length) {
      for (std::vector<std::size_t> indices(length);;) {
        Parts parts;
        for (const std::size_t index : indices) parts.push_back({cache_.game.get(), states[index]});
        // The states of a start have no moves, so the planner must say what they stand for.
        const bool is_lost = cache_.game->start
                                 ? planner_.find({query.convention, parts}).winner == Winner::second
                                 : judge(query, parts).value == 0;
        if (is_lost) lost = lost + census.tuples.orderings(indices);
        const auto at_the_end = std::find(indices.begin(), indices.end(), states.size() - 1);
        if (at_the_end == indices.begin()) break;
        std::fill(at_the_end - 1, indices.end(), *(at_the_end - 1) + 1);
      }
    }
    return lost % census.modulus;
  }

  SumSearch& search() {
    if (!search_) search_ = std::make_unique<SumSearch>(meter_);
    return *search_;
  }

  std::unique_ptr<SumSearch> search_;
};

}  // namespace

TechniquePtr make_position_search(GameCache& cache) { return std::make_shared<ByPositions>(cache); }

}  // namespace nimber
