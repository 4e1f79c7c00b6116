#include "solve/tabulate.hpp"

#include "core/text.hpp"
#include "search/sum_search.hpp"
#include "solve/solution.hpp"

namespace nimber {
namespace {

/// Counts on like an odometer, and returns false after the last state.
bool advance(State& heaps, const std::vector<Range>& ranges) {
  for (std::size_t i = heaps.size(); i-- > 0;) {
    const bool carry = heaps[i] == ranges[i].last;
    heaps[i] = carry ? ranges[i].first : heaps[i] + 1;
    if (!carry) return true;
  }
  return false;
}

/// `saved` is the table to read values from, if they must go through a checkpoint.
void fill(Row& row, Solver& solver, const Ruleset& game, const TableOptions& options,
          HeapTable* saved) {
  const State with_limit = game.has_limit ? game.start(row.heaps) : State();
  const Numbers state = game.has_limit ? with_limit : row.heaps;
  bool wins = false;
  if (options.play == Play::misere) {
    wins = game.tame ? solver.value(game, state) != 1
                     : solver.sum_search().wins({{&game, state, 1}}, options.play);
  } else if (options.values || saved != nullptr) {
    Natural value = saved != nullptr ? saved->value(state[0]) : solver.value(game, state);
    wins = value != 0;
    if (options.values) row.value = std::move(value);
  } else {
    wins = solver.wins(game, state);
  }
  row.winner = wins ? Winner::first : Winner::second;
  if (options.length) row.length = solver.sum_search().length({{&game, state, 1}}, options.play);
}

}  // namespace

void check_table(const Ruleset& game, const std::vector<Range>& ranges,
                 const TableOptions& options) {
  if (game.heaps == Traits::whole_term) {
    refuse(
        "{} is played on any number of heaps at once, so it has no table: solve one position, "
        "as in 'nimber {} 3 4 5'",
        game.name, game.name);
  }
  if (ranges.size() != game.heaps) {
    refuse("a table of {} takes {}, not {}: write {}", quote(game.name),
           counted(game.heaps, "range"), ranges.size(),
           join(std::vector<std::string>(game.heaps, "0..20"), " "));
  }
  for (const Range& range : ranges) {
    if (range.first > range.last) refuse("a range is empty: put its smaller end first");
  }
  if (!options.checkpoint.empty() && (!game.on_single_heaps() || options.play == Play::misere)) {
    refuse(
        "a checkpoint holds the Grundy values of single heaps in normal play: leave it out here");
  }
}

void tabulate(Solver& solver, const GamePtr& game, const std::vector<Range>& ranges,
              const TableOptions& options, const std::function<void(const Row&)>& visit) {
  check_table(*game, ranges, options);
  solver.admit(game);
  if (game->on_single_heaps()) solver.expect(*game, ranges[0].last);
  HeapTable* saved = nullptr;
  if (!options.checkpoint.empty()) {
    saved = &solver.table(*game);
    saved->attach_checkpoint(options.checkpoint, game->identity);
    if (game->period()) saved = nullptr;  // a closed form has nothing to save
  }
  Row row;
  Natural rows = 1;
  for (const Range& range : ranges) {
    row.heaps.push_back(range.first);
    rows = rows * (range.last - range.first + 1);
  }
  saving_afterwards(saved, [&] {
    Word done = 0;
    do {
      solver.meter().progress(done++, clamp_to_word(rows), "rows");
      solver.meter().tick(8 + arithmetic_cost(row.heaps));
      fill(row, solver, *game, options, saved);
      visit(row);
    } while (advance(row.heaps, ranges));
  });
}

}  // namespace nimber
