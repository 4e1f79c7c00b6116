// How many starting positions each player wins.
#include "algebra/census.hpp"
#include "algebra/list_census.hpp"
#include "core/numerals.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

/// The sizes that the options list, in order and without overlaps. Bad options are refused.
SizeLists checked_sizes(const GamePtr& game, const CountOptions& options) {
  SizeLists lists = options.size_lists.empty() ? SizeLists{{options.sizes}} : options.size_lists;
  if (game->width() == 0) {
    refuse("{} is played on all its heaps at once, so they cannot be counted: use solve",
           quote(game->name));
  }
  if (lists.size() != game->width()) {
    refuse("a state of {} has {}: give the sizes once for each, not {}", quote(game->name),
           counted(game->width(), "number"), counted(lists.size(), "time"));
  }
  const bool joins_parts = game->start && game->start->joins_states();
  if (joins_parts && options.most_heaps.value_or(options.heaps) > 1) {
    refuse("{} is played on all its heaps at once: name them in the start, as in (a,b) -> [a,b]",
           quote(game->name));
  }
  if (options.most_heaps.value_or(options.heaps) < options.heaps) {
    refuse("the range of heaps is empty: put its smaller end first");
  }
  for (std::vector<Range>& ranges : lists) {
    if (ranges.empty() ||
        any_of(ranges, [](const Range& range) { return range.first > range.last; })) {
      refuse("a range of sizes is empty: put its smaller end first");
    }
    ranges = merged(std::move(ranges));
  }
  return lists;
}

/// The heaps of a row or a bag are no sum, so each state is solved on its own.
Count count_lists(Planner& planner, const Definition& game, const CountOptions& options,
                  const Range& lengths) {
  const StateKind& kind = *game.notation->list_kind();
  if (options.sorted && !kind.is_bag()) {
    refuse("the order of a row or a word matters, so each order is counted: leave out sorted");
  }
  const bool has_one_range = options.size_lists.empty() && !kind.is_word();
  const ListCensus census(kind, lengths,
                          has_one_range ? SizeLists{{options.sizes}} : options.size_lists);
  Count count;
  const Shortfall shortfall = planner.with_room([&] {
    count = {};
    census.each_state(planner.meter, [&](const State& state) {
      const Part part{&game, state};
      const Finding found = planner.find(
          {.convention = {options.play}, .parts = {&part, 1}, .may_guess = options.guess});
      Natural& tally = found.winner == Winner::first ? count.first : count.second;
      tally = tally + 1;
    });
  });
  if (shortfall) throw OutOfBudget(*shortfall);
  if (options.modulus) count = {count.first % *options.modulus, count.second % *options.modulus};
  count.is_guessed = !planner.guesses.empty();
  return count;
}

}  // namespace

CountFindings Solver::count(const GamePtr& game, const CountOptions& options) {
  planner_.restart();
  if (options.modulus == Natural(0)) refuse("the modulus is 0: give one from 1 up");
  const Range lengths{options.heaps, options.most_heaps.value_or(options.heaps)};
  if (game->notation->list_kind() != nullptr) {
    const Count count = count_lists(planner_, *game, options, lengths);
    return {count, planner_.guesses};
  }
  Census census{
      checked_sizes(game, options), 1, {lengths, options.sorted, !options.modulus, meter()}, 0};
  State largest;
  for (const std::vector<Range>& ranges : census.sizes) {
    Natural listed = 0;
    for (const Range& range : ranges) listed = listed + range.last - range.first + 1;
    census.states = census.states * listed;
    largest.push_back(ranges.back().last);
  }
  largest = game->notation->start(largest);
  const Part part{game.get(), largest};
  Query query{.convention = {options.play}, .parts = {&part, 1}, .want = Want::lost_count};
  query.may_guess = options.guess;
  query.census = &census;
  Natural all;
  Natural lost;
  const Shortfall shortfall = planner_.with_room([&] {
    all = census.tuples.weight(census.states, census.states, options.modulus);
    // An exact count is a count modulo any number above it.
    census.modulus = options.modulus.value_or(Natural(1) << all.bit_width());
    lost = planner_.find(query).number;
  });
  if (shortfall) throw OutOfBudget(*shortfall);
  const Natural won = (all + census.modulus - lost) % census.modulus;
  if (has_too_many_digits(std::max(won, lost))) refuse_long_count();
  return {{won, lost, !planner_.guesses.empty()}, planner_.guesses};
}

}  // namespace nimber
