#include "algebra/list_census.hpp"
#include "algebra/nim_sum.hpp"
#include "core/file.hpp"
#include "solve/lost_rows.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

/// Moves the heaps on to the next row like an odometer, and returns false after the last state.
bool advance(State& heaps, const std::vector<Range>& ranges) {
  for (std::size_t i = heaps.size(); i-- > 0;) {
    const bool carry = heaps[i] == ranges[i].last;
    heaps[i] = carry ? ranges[i].first : heaps[i] + 1;
    if (!carry) return true;
  }
  return false;
}

/// Answers a query about one heap whose Grundy value decides it. No query is planned if the cache
/// has that value at hand.
Finding find_by_value(GameCache& cache, const Query& query) {
  std::optional<Word> word = query.parts[0].state[0].word();  // The heap's value overwrites it.
  if (!word || !cache.try_to_values({&*word, 1})) return cache.planner.find(query);
  NimSum sum;  // This knows the winner of a tame game in misère play too.
  sum.add(*word);
  return {.winner = sum.winner(query.convention.play), .value = sum.value};
}

/// Attaches any checkpoint to the game's table. The result is null unless values must go to it.
HeapTable* table_to_save(GameCache& cache, const std::string& checkpoint) {
  if (checkpoint.empty()) return nullptr;
  cache.table().attach_checkpoint(checkpoint, cache.game->identity);
  if (!cache.game->theory->period()) return &cache.table();
  cache.table().detach_checkpoint();  // A closed form has nothing to save.
  return nullptr;
}

SizeLists lists_of(const std::vector<Range>& ranges) {
  SizeLists sizes;
  for (const Range& range : ranges) sizes.push_back({range});
  return sizes;
}

ListCensus census_of(const StateKind& kind, const std::vector<Range>& ranges,
                     const TableOptions& options) {
  if (!options.heaps) {
    throw Remediable("a table of rows, bags or words needs their lengths", Remedy::lengths);
  }
  return {kind, *options.heaps, lists_of(ranges)};
}

void check_ranges(const Definition& game, const std::vector<Range>& ranges,
                  const TableOptions& options) {
  if (!game.notation->is_on_heaps()) {
    refuse("{} is not played on heaps, so it has no table: solve a position instead", game.name);
  }
  if (game.width() == 0) {
    refuse(
        "{} is played on any number of heaps at once, so it has no table: solve one position, "
        "as in '{} 3 4 5'",
        game.name, game.name);
  }
  if (ranges.size() != game.width()) {
    refuse("a table of {} takes {}, not {}: write {}", quote(game.name),
           counted(game.width(), "range"), ranges.size(),
           join(std::vector<std::string>(game.width(), "0..20"), " "));
  }
  for (const Range& range : ranges) {
    if (range.first > range.last) refuse("a range is empty: put its smaller end first");
  }
  if (options.heaps) {
    refuse(
        "a table of {} has one state in each row: leave out the number of heaps, or name them in a "
        "start such as (a,b) -> [a,b]",
        quote(game.name));
  }
}

/// Solves the rows of a table, and hands them on.
class RowSolver {
 public:
  RowSolver(GameCache& cache, const Definition& game, const TableOptions& options, HeapTable* saved,
            const std::function<void(const Row&)>& visit)
      : cache_(cache), options_(options), saved_(saved), visit_(visit), part_{&game, {}} {
    if (options.values && !query_.is_misere() && !query_.may_draw()) query_.want = Want::value;
    goes_by_value_ = game.on_single_heaps() && (!query_.is_misere() || cache.is_tame());
    state_is_heaps_ = game.notation->start(State(game.width())).size() == game.width();
  }

  /// Gives the row whose numbers are in `row.heaps`.
  void give() {
    Planner& planner = cache_.planner;
    planner.meter.progress(done, total, "row");
    planner.meter.tick(8 + arithmetic_cost(row.heaps));
    if (!state_is_heaps_) state_ = part_.game->notation->start(row.heaps);
    part_.state = state_is_heaps_ ? row.heaps : state_;
    // This puts the value into `saved`, and so into the checkpoint, whichever technique answers.
    if (saved_ != nullptr) saved_->value(row.heaps[0]);
    Finding found = goes_by_value_ ? find_by_value(cache_, query_) : planner.find(query_);
    row.winner = found.winner;
    if (query_.want != Want::winner) row.value = std::move(found.value);
    if (options_.length) {
      row.length = planner.find({query_.convention, query_.parts, Want::length}).number;
    }
    visit_(row);
    ++done;
  }
  void give(Numbers heaps) {
    row.heaps.assign(heaps.begin(), heaps.end());
    give();
  }
  bool may_draw() const { return query_.may_draw(); }
  /// Where play may loop, a row has no value unless this is called.
  void keep_finite_values() { query_.want = Want::cheap_value; }

  Row row;
  Word done = 0;
  Word total = 0;  ///< The progress bar takes 0 for an unknown total.

 private:
  GameCache& cache_;
  const TableOptions& options_;
  HeapTable* saved_;
  const std::function<void(const Row&)>& visit_;
  State state_;
  Part part_;
  Query query_{.convention = Convention::of_options(options_.play, options_.draws),
               .parts = {&part_, 1}};
  bool goes_by_value_;
  bool state_is_heaps_;
};

}  // namespace

std::optional<Cycle> short_cycle(const Definition& game, Word longest) {
  constexpr Word heaps_to_tabulate = 4096;
  // The look has a planner of its own, so that it leaves the table's budget and checkpoint alone.
  Planner scout({.seconds = 0.2, .threads = 1});
  std::optional<Cycle> cycle;
  Shortfall ignored;
  within_budget(ignored, [&] {
    GameCache& cache = scout.cache(game);
    const Period* period = cache.seek_period(heaps_to_tabulate, largest_word);
    if (period == nullptr) return;
    cycle = {*period, cache.first_values(
                          period->length <= longest ? period->preperiod + period->length : 0)};
  });
  return cycle;
}

void check_table(const Definition& game, const std::vector<Range>& ranges,
                 const TableOptions& options) {
  if (const StateKind* list = game.notation->list_kind()) {
    census_of(*list, ranges, options);
  } else {
    check_ranges(game, ranges, options);
  }
  checked_path(options.checkpoint);
  if (!options.checkpoint.empty() && (!game.on_single_heaps() || options.play == Play::misere)) {
    refuse(
        "a checkpoint holds the Grundy values of single heaps in normal play: leave it out here");
  }
  if (Convention::of_options(options.play, options.draws).may_draw(game) &&
      (options.length || !options.checkpoint.empty())) {
    refuse("where play may loop, a table has no lengths and no checkpoint: leave them out");
  }
}

void Solver::tabulate_each(const GamePtr& game, const std::function<bool(State&)>& next,
                           const TableOptions& options,
                           const std::function<void(const Row&)>& visit) {
  planner_.restart();
  RowSolver rows(planner_.cache(*game), *game, options, nullptr, visit);
  if (rows.may_draw() && options.values) rows.keep_finite_values();
  while (next(rows.row.heaps)) rows.give();
}

std::optional<Period> Solver::tabulate(const GamePtr& game, const std::vector<Range>& ranges,
                                       const TableOptions& options,
                                       const std::function<void(const Row&)>& visit,
                                       const RowsWanted& wanted) {
  planner_.restart();
  check_table(*game, ranges, options);
  if (!options.checkpoint.empty()) planner_.forget(*game);
  GameCache& cache = planner_.cache(*game);
  if (game->on_single_heaps()) cache.table().expect(ranges[0].last);
  HeapTable* saved = table_to_save(cache, options.checkpoint);
  RowSolver rows(cache, *game, options, saved, visit);
  std::optional<LostRows> lost_rows;
  std::optional<State> last_lost;  // This is the last row given since rows began to be skipped.
  const auto give_lost = [&](Numbers heaps) {
    rows.total = 0;
    rows.give(heaps);
    last_lost = rows.row.heaps;
  };
  Shortfall shortfall;
  saving_afterwards(saved, shortfall, [&] {
    if (const StateKind* list = game->notation->list_kind()) {
      const auto give = [&](const State& next) { rows.give(next); };
      return census_of(*list, ranges, options).each_state(meter(), give);
    }
    if (wanted.only_lost && saved == nullptr && !rows.may_draw()) {
      const Selection selection{*game, lists_of(ranges), {}, 1, false, wanted.condition};
      lost_rows.emplace(planner_, selection, options.play);
    }
    Natural total = 1;
    for (const Range& range : ranges) {
      rows.row.heaps.push_back(range.first);
      total = total * (range.last - range.first + 1);
    }
    rows.total = clamp_to_word(total);
    do {
      if (lost_rows && lost_rows->try_the_rest(rows.row.heaps, give_lost)) return;
      rows.give();
    } while (advance(rows.row.heaps, ranges));
  });
  if (shortfall) {
    // A format that leaves rows out would not show how far its list is complete.
    const std::string how_far =
        last_lost ? "the rows up to " + brief(*last_lost) : counted(rows.done, "row");
    throw OutOfBudget(shortfall->what() + (rows.done != 0 ? "; the output covers " + how_far : ""),
                      shortfall->limit);
  }
  return cache.period() != nullptr ? std::optional(*cache.period()) : std::nullopt;
}

}  // namespace nimber
