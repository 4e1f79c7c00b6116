#include "solve/lost_rows.hpp"

#include "techniques/selection_automata.hpp"

namespace nimber {
namespace {

using VisitRow = std::function<void(Numbers)>;

/// The rows from `first` on make up one box for each number: those that first differ from it there.
void visit_members(const Dfa& rows, const SizeLists& sizes, const State& first,
                   const VisitRow& visit) {
  for (std::size_t differing = sizes.size(); differing-- > 0;) {
    SizeLists later = sizes;
    bool is_empty = false;
    for (std::size_t i = 0; i <= differing; ++i) {
      Range& range = later[i][0];
      const bool is_past = i == differing && differing + 1 != sizes.size();
      range.first = std::max(range.first, first[i] + (is_past ? 1 : 0));
      if (i < differing) range.last = std::min(range.last, first[i]);
      is_empty = is_empty || range.first > range.last;
    }
    if (is_empty) continue;
    each_member_in(rows, box_of(later), [&](Numbers row) {
      visit(row);
      return true;
    });
  }
}

/// Goes by turns to the next lost heap, and to the next that is allowed.
void visit_periodic(const PeriodicSet& lost, const std::optional<Dfa>& allowed, const Range& heaps,
                    const VisitRow& visit) {
  std::optional<Natural> heap = lost.first_from(heaps.first);
  while (heap && *heap <= heaps.last) {
    Natural next = *heap + 1;
    if (!allowed || has(*allowed, {{0, *heap}})) {
      visit({&*heap, 1});
    } else if (each_member_in(*allowed, {{0, {{*heap, heaps.last}}}}, [&](Numbers first) {
                 next = first[0];
                 return false;
               })) {
      return;
    }
    heap = lost.first_from(next);
  }
}

/// The rows to visit lie in the automaton if there is one, and among the heaps if those are given.
struct RowSets {
  std::optional<Dfa> automaton;
  const PeriodicSet* heaps = nullptr;
};

void visit_rows(const RowSets& sets, const SizeLists& sizes, const State& first,
                const VisitRow& visit) {
  if (sets.heaps == nullptr) return visit_members(*sets.automaton, sizes, first, visit);
  visit_periodic(*sets.heaps, sets.automaton,
                 {std::max(first[0], sizes[0][0].first), sizes[0][0].last}, visit);
}

RowSets row_sets(Selection selection, GamePatterns& patterns, Planner& planner,
                 const Query& query) {
  const bool has_period = patterns.lost_heaps() && !selection.game.start;
  const auto lost_and_allowed = [&](SelectionAutomata automata) {
    const Dfa lost = automata.lost_among(constant(automata.system(), true), planner, query);
    // A table solves each row before it tests the condition, so a failing rule counts everywhere.
    // The call of `chosen` then adds the rows where the condition fails, which count only if lost.
    const Dfa failing = automata.doubtful();
    const Dfa chosen = automata.chosen();
    return RowSets{failing | (lost & (chosen | automata.doubtful()))};
  };
  const auto just_allowed = [&](SelectionAutomata automata) {
    const Dfa chosen = automata.chosen();
    return RowSets{chosen | automata.doubtful(), &*patterns.lost_heaps()};
  };
  const auto attempt = [&](const auto& work) -> std::optional<RowSets> {
    try {
      return in_some_numeration(selection, patterns, work);
    } catch (const NotLinear&) {
      return std::nullopt;
    }
  };
  // Each way that fails leaves more of the rows to be visited.
  if (selection.condition) {
    if (const auto sets = attempt(lost_and_allowed)) return *sets;
    if (const auto sets = has_period ? attempt(just_allowed) : std::nullopt) return *sets;
    selection.condition.reset();
  }
  if (has_period) return {{}, &*patterns.lost_heaps()};
  return in_some_numeration(selection, patterns, lost_and_allowed);
}

}  // namespace

LostRows::LostRows(Planner& planner, Selection selection, Play play)
    : planner_(planner), selection_(std::move(selection)), play_(play) {
  const std::size_t width = played_game(selection_.game).width();
  if (width == 0 || width > widest_state) steps_until_attempt_ = largest_word;
}

bool LostRows::try_the_rest(const State& next, const VisitRow& visit) {
  const Word worked = planner_.meter.worked() - worked_before_;
  if (worked < steps_until_attempt_) return false;
  steps_until_attempt_ = largest_word;
  if (!selection_.narrow(planner_.meter)) return true;
  const Query query{.convention = {play_}, .parts = {}};
  const Word heaps = clamp_to_word(largest_of(selection_.largest()));
  std::optional<GamePatterns> patterns;
  std::optional<RowSets> sets;
  Shortfall ignored;  // If the time is up, the table's next row will meet that limit too.
  try {
    const auto seek = [&] {
      patterns.emplace(planner_, played_game(selection_.game), query, heaps);
      sets = row_sets(selection_, *patterns, planner_, query);
    };
    // The rows of a vast table could never all be visited, so there the attempt gets most of the
    // time.
    const State largest = selection_.largest();
    const Part part{&selection_.game, largest};
    const Word steps = is_vast({&part, 1}) ? 2 * worked : worked / 8;
    within_budget(ignored, [&] {
      if (planner_.meter.for_a_while(steps, seek)) return;
      // The start is moved on by the attempt's own steps, so that they do not count as the table's.
      worked_before_ = planner_.meter.worked() - worked;
      steps_until_attempt_ = 2 * worked;
    });
  } catch (const NotLinear&) {
    return false;
  } catch (const BadInput&) {
    return false;  // The rule fails at a constant part, as it will in a row of the table too.
  }
  if (!sets) return false;
  try {
    // The caller may change its state as it visits, so the first row is copied.
    visit_rows(*sets, selection_.sizes, State(next), visit);
  } catch (const TooLarge&) {
    planner_.meter.out_of_memory();  // The automaton exists already, so only memory can be short.
  }
  return true;
}

}  // namespace nimber
