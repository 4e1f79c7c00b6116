// How many starting positions each player wins, or what an expression comes to over them. A plain
// count of independent parts needs only a census of their values, and so may have any number of
// parts. Every other question is about a selection, whose positions have names for their numbers.
#include "algebra/census.hpp"
#include "core/numerals.hpp"
#include "solve/solver.hpp"
#include "techniques/selection.hpp"

namespace nimber {
namespace {

constexpr std::string_view names_of_heaps = "abcdefghijklmnopqrstuvwxyz";

Range numbers_of_heaps(const CountOptions& options) {
  return {options.heaps, options.most_heaps.value_or(options.heaps)};
}

/// The sizes of one state, in order and without overlaps. Bad options are refused.
SizeLists checked_sizes(const Definition& game, const CountOptions& options) {
  SizeLists lists = options.size_lists.empty() ? SizeLists{{options.sizes}} : options.size_lists;
  if (game.width() == 0) {
    refuse("{} is played on all its heaps at once, so they cannot be counted: use solve",
           quote(game.name));
  }
  if (lists.size() == 1) lists.resize(game.width(), SizeLists::value_type(lists[0]));
  if (lists.size() != game.width()) {
    refuse("a state of {} has {}: give the sizes once{}, not {}{}", quote(game.name),
           counted(game.width(), "number"), game.width() > 1 ? ", or once for each" : "",
           counted(lists.size(), "time"),
           game.width() > 1 ? ""
                            : ". For heaps of different sizes, add a start such as (a,b) -> [a,b]");
  }
  const Range heaps = numbers_of_heaps(options);
  if (game.start && game.start->joins_states() && heaps.last > 1) {
    refuse("{} is played on all its heaps at once: name them in the start, as in (a,b) -> [a,b]",
           quote(game.name));
  }
  if (heaps.last < heaps.first) refuse("the range of heaps is empty: put its smaller end first");
  for (std::vector<Range>& ranges : lists) {
    if (ranges.empty() ||
        any_of(ranges, [](const Range& range) { return range.first > range.last; })) {
      refuse("a range of sizes is empty: put its smaller end first");
    }
    ranges = merged(std::move(ranges));
  }
  return lists;
}

void check_options(const Definition& game, const CountOptions& options,
                   const std::optional<Measure>& measure) {
  if (options.modulus == Natural(0)) refuse("the modulus is 0: give one from 1 up");
  if (options.modulus && measure && measure->reduction != Reduction::sum) {
    refuse("a modulus is for a count or a sum: leave it out for the least or the greatest");
  }
  const auto has_one_range = [](const std::vector<Range>& ranges) { return ranges.size() == 1; };
  const StateKind* list = game.notation->list_kind();
  if (options.step == 0) refuse("the step of the sizes is 0: give one from 1 up");
  if (options.step != 1 && (list != nullptr || !all_of(options.size_lists, has_one_range))) {
    refuse("a step is for one range of sizes, in a game on numbers: list the sizes instead");
  }
  if (list != nullptr && options.sorted && !list->is_bag()) {
    refuse("the order of a row or a word matters, so each order is counted: leave out sorted");
  }
}

/// Whether a plain count is better made as a selection. A census tallies values, which is no good
/// for rows, bags and words, as those are no sums; for one state of a start, or of a game such as
/// Wythoff's, where only the winners have an automaton; or for Nim heaps in steps, whose values are
/// too many to list.
bool counts_by_selection(const Definition& game, const CountOptions& options) {
  if (game.notation->list_kind() != nullptr) return true;
  const Range heaps = numbers_of_heaps(options);
  if (heaps.first != heaps.last || heaps.last == 0) return false;
  const std::optional<Period> period = game.theory->period();
  if (options.step != 1 && period && period->saltus != 0) {
    return heaps.last <= names_of_heaps.size() && (heaps.last > 1 || options.play == Play::misere);
  }
  return heaps.last == 1 &&
         (game.start || !(game.on_single_heaps() || game.theory->seeks_a_pattern()));
}

/// Sets the selection's sizes, and returns the names of a position's numbers.
formula::Variables set_sizes(Selection& selection, const CountOptions& options) {
  const Definition& game = selection.game;
  const Range heaps = numbers_of_heaps(options);
  if (const StateKind* list = game.notation->list_kind()) {
    const bool has_one_range = options.size_lists.empty() && !list->is_word();
    selection.sizes = has_one_range ? SizeLists{{options.sizes}} : options.size_lists;
    selection.lengths = heaps;
    return {*list, game.notation->columns()};
  }
  selection.sizes = checked_sizes(game, options);
  if (heaps.first != heaps.last || heaps.last == 0 || heaps.last > names_of_heaps.size()) {
    refuse(
        "a condition or an expression needs a name for each heap: give one number of heaps from 1 "
        "to 26, which are then a, b, c and so on");
  }
  if (heaps.last == 1) return {{.numbers = game.width()}, game.notation->columns()};
  if (game.width() != 1) {
    refuse(
        "a condition or an expression is for one state of {}: leave out the number of heaps, or "
        "name all the numbers in a start, as in (a,b,c,d) -> [(a,b),(c,d)]",
        quote(game.name));
  }
  formula::Variables variables{{.numbers = static_cast<std::size_t>(*heaps.last.word())}, {}};
  selection.sizes.resize(variables.kind.numbers, SizeLists::value_type(selection.sizes[0]));
  selection.is_sorted = options.sorted;
  for (const char name : names_of_heaps.substr(0, variables.kind.numbers)) {
    variables.names.emplace_back(1, name);
  }
  return variables;
}

Selection selection_of(const Definition& game, const CountOptions& options, const Bindings& names,
                       const std::optional<Measure>& measure) {
  Selection selection{.game = game, .sizes = {}, .step = options.step};
  formula::Variables variables = set_sizes(selection, options);
  // A game that is given as a function has names for two numbers at most.
  for (auto& own = variables.names; own.size() < variables.kind.numbers;) {
    own.emplace_back(names_of_heaps.substr(std::min(own.size(), names_of_heaps.size()), 1));
  }
  ExtraNames extras{{"value", Extra::value}, {"length", Extra::length}};
  const bool is_one_heap = selection.sizes.size() == 1 && game.width() == 1 && !game.start &&
                           !game.theory->seeks_a_pattern();
  // The name n always means one heap of a built-in game. The others give way to a bound name.
  if (is_one_heap) extras.emplace_back("a", Extra::heap);
  std::erase_if(extras, [&](const auto& extra) { return names.contains(extra.first); });
  if (is_one_heap) extras.emplace_back("n", Extra::heap);
  if (!options.where.empty()) {
    selection.condition.emplace(options.where, "condition", variables, extras, names);
  }
  if (measure) {
    selection.amount.emplace(measure->expression, "expression", variables, extras, names);
    selection.reduction = measure->reduction;
  }
  if (options.play == Play::misere && selection.uses(Extra::value)) {
    refuse("misère play has no Grundy values: leave 'value' out of the question");
  }
  return selection;
}

/// Tries again where earlier questions hold the memory that this one lacks.
Finding find_or_throw(Planner& planner, const std::function<Finding()>& find) {
  Finding found;
  if (const Shortfall shortfall = planner.with_room([&] { found = find(); })) {
    throw OutOfBudget(*shortfall);
  }
  return found;
}

WinnerAggregates count_selection(Planner& planner, Selection& selection,
                                 const CountOptions& options) {
  if (!selection.narrow(planner.meter)) return {};
  const State largest = selection.game.width() != 0 ? selection.largest() : State();
  const Part part{&selection.game, largest};
  const Query query{.convention = {options.play},
                    .parts = {&part, 1},
                    .want = Want::aggregates,
                    .may_guess = options.guess,
                    .selection = &selection};
  return *find_or_throw(planner, [&] { return planner.find(query); }).aggregates;
}

WinnerAggregates count_census(Planner& planner, const Definition& game,
                              const CountOptions& options) {
  const Tuples tuples{numbers_of_heaps(options), options.sorted, !options.modulus, planner.meter};
  Census census{checked_sizes(game, options), 1, tuples, 0, options.step};
  State largest;
  for (const std::vector<Range>& ranges : census.sizes) {
    Natural listed = 0;
    for (const Range& range : ranges) {
      listed = listed + (range.last - range.first) / census.step + 1;
    }
    census.states = census.states * listed;
    largest.push_back(ranges.back().last);
  }
  largest = game.notation->start(largest);
  const Part part{&game, largest};
  Query query{.convention = {options.play}, .parts = {&part, 1}, .want = Want::lost_count};
  query.may_guess = options.guess;
  query.census = &census;
  Natural all;
  const Natural lost = find_or_throw(planner, [&] {
                         all = tuples.weight(census.states, census.states, options.modulus);
                         // An exact count is a count modulo any number above it.
                         census.modulus = options.modulus.value_or(Natural(1) << all.bit_width());
                         return planner.find(query);
                       }).number;
  return {{(all + census.modulus - lost) % census.modulus}, {lost}};
}

}  // namespace

CountFindings Solver::count(const GamePtr& game, const CountOptions& options, const Bindings& names,
                            const std::optional<Measure>& measure) {
  planner_.restart();
  check_options(*game, options, measure);
  std::optional<Selection> selection;
  if (measure || !options.where.empty() || counts_by_selection(*game, options)) {
    selection.emplace(selection_of(*game, options, names, measure));
  }
  const WinnerAggregates found = selection ? count_selection(planner_, *selection, options)
                                           : count_census(planner_, *game, options);
  const auto amount = [&](const Aggregate& positions) -> std::optional<Totals::Amount> {
    if (measure && measure->reduction != Reduction::sum && positions.count == 0) return {};
    Signed number = measure ? positions.amount : positions.count;
    if (options.modulus) number = number % *options.modulus;
    if (has_too_many_digits(number.size)) refuse_long_count();
    return {{number.size, number.negative}};
  };
  CountFindings findings{{amount(found.first), amount(found.second), !planner_.guesses.empty()},
                         planner_.guesses};
  if (selection && selection->amount) findings.note = selection->amount->note;
  if (selection && selection->condition && findings.note.empty()) {
    findings.note = selection->condition->note;
  }
  return findings;
}

}  // namespace nimber
