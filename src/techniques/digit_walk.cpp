// Answers for all positions of a selection at once, where the game's pattern and the question are
// automata. The lost positions that meet the condition are then an automaton too, and a walk along
// the digits counts or sums its members. So the time depends on the digits, and not on the range.
#include "techniques/each_position.hpp"
#include "techniques/selection_automata.hpp"

namespace nimber {
namespace {

/// Three heaps of up to 1,000 make 10^9 positions. So a period pays even if it shows only far past
/// the largest size.
constexpr Word least_heaps_to_seek_a_period = 1 << 18;

class ByDigitWalk final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    const Definition& game = played_game(query.selection->game);
    const bool has_numbers = game.width() != 0 && game.notation->is_on_heaps() &&
                             query.selection->game.width() != 0 && !query.parts[0].state.empty();
    return has_numbers && game.width() <= widest_state ? Fit::by_turns : Fit::no;
  }

  Finding find(const Query& query) override {
    const Selection& selection = *query.selection;
    const Word heaps =
        std::max(clamp_to_word(largest_of(query.parts[0].state)), least_heaps_to_seek_a_period);
    try {
      GamePatterns patterns(planner_, played_game(selection.game), query, heaps);
      const auto work = [&](SelectionAutomata automata) {
        const std::optional<WinnerAggregates> found = by_period(automata, patterns, selection);
        return found ? *found : by_automata(automata, query);
      };
      const auto found =
          std::make_shared<WinnerAggregates>(in_some_numeration(selection, patterns, work));
      return {.basis = Basis::count, .aggregates = found};
    } catch (const NotLinear& fault) {
      throw OutOfBudget("automata could not answer for all at once, as " + fault.reason);
    }
  }

 private:
  /// With one heap, no condition and one linear form, a period needs no automaton, and so may be of
  /// any length.
  std::optional<WinnerAggregates> by_period(SelectionAutomata& automata,
                                            const GamePatterns& patterns,
                                            const Selection& selection) {
    if (!patterns.lost_heaps() || selection.game.start || selection.sizes.size() != 1 ||
        selection.condition || selection.step != 1 || selection.uses(Extra::value)) {
      return std::nullopt;
    }
    const rule::Cases amounts = automata.amounts();
    if (amounts.size() != 1 || !automata.doubtful().is_empty()) return std::nullopt;
    const Linear& form = amounts[0].numbers[0];
    Signed factor;
    for (const auto& [track, times] : form.terms) {
      if (track >= first_spare_track) return std::nullopt;
      factor = factor + times;  // All other tracks are names of the one heap.
    }
    const auto aggregate = [&](const PeriodicSet& heaps) {
      Aggregate all;
      for (const Range& sizes : selection.sizes[0]) {
        all.add(heaps.aggregate(sizes, factor, form.constant, selection.reduction, meter_),
                selection.reduction);
      }
      return all;
    };
    return {{aggregate(patterns.lost_heaps()->complement()), aggregate(*patterns.lost_heaps())}};
  }

  WinnerAggregates by_automata(SelectionAutomata& automata, const Query& query) {
    const Selection& selection = *query.selection;
    const Box box = box_of(selection.sizes);
    const Dfa chosen = automata.chosen();
    const rule::Cases amounts = automata.amounts();
    const Dfa lost = automata.lost_among(chosen, planner_, query);
    // To solve a doubtful position by itself gives the user the error that belongs to it.
    each_member_in(automata.doubtful(), box, [&](Numbers numbers) -> bool {
      WinnerAggregates ignored;
      add_position(planner_, query, {numbers.begin(), numbers.end()}, ignored);
      throw NotLinear{fmt::format("they do not cover the position {}", brief(numbers))};
    });
    const auto aggregate = [&](const Dfa& positions) {
      Aggregate all;
      for (const rule::Case& each : amounts) {
        all.add(aggregate_in(positions & each.guard, box, each.numbers[0], selection.reduction),
                selection.reduction);
      }
      return all;
    };
    const Aggregate second = aggregate(lost);
    if (selection.reduction != Reduction::sum) return {aggregate(chosen - lost), second};
    // The chosen positions have a far smaller automaton than the won ones.
    const Aggregate all = aggregate(chosen);
    assert(all.count == count_in(chosen, box));  // Each position is in just one case of the amount.
    return {{all.count - second.count, all.amount - second.amount}, second};
  }
};

}  // namespace

TechniquePtr make_digit_walk(GameCache& cache) { return std::make_shared<ByDigitWalk>(cache); }

}  // namespace nimber
