#include "solve/fold.hpp"

#include "techniques/runs.hpp"

namespace nimber {
namespace {

constexpr std::size_t heaps_in_a_fold = 1024;
constexpr Word usual_heap_bytes = 256;  // Heaps that take more memory are folded sooner.
constexpr std::size_t most_unvalued = 32;

}  // namespace

void Fold::unless_failed(auto work) {
  if (error_ || shortfall_) return;
  try {
    shortfall_ = planner_.with_room(work);
  } catch (const BadInput& error) {
    error_ = error;
  }
}

void Fold::begin(const GamePtr& game) {
  stored_.clear();
  lists_ = {};
  if (stored_.capacity() > 2 * heaps_in_a_fold) stored_.shrink_to_fit();
  held_.clear();
  unvalued_.clear();
  shortfall_.reset();
  error_.reset();
  folded_ = {};
  has_folded_ = false;
  fold_at_ = heaps_in_a_fold;
  planner_.restart();
  if (game_ == game) return;
  game_ = game;
  const SolveOptions& options = question_.options;
  // Heaps that form one part are only condensed, which keeps their winner but not their value.
  folds_game_ = may_fold_ && game && game->notation->is_on_heaps() && !game->start &&
                !options.brute_force && !options.guess &&
                (!question_.wants_value || game->width() != 0);
  if (!folds_game_ || options.play == Play::normal) return;
  // In misère play only a tame game folds. If the budget ends before that is known, none does.
  folds_game_ = false;
  unless_failed([&] { folds_game_ = planner_.cache(*game).is_tame(); });
}

void Fold::add(std::span<Word> heaps) {
  bool has_values = false;
  // The cache is used only if it has a period. To fold some heaps means that all the others need
  // values too, and without a period "grundy 5 10^18 10^18" has none for its equal heaps.
  unless_failed([&] {
    GameCache* cache = folds_game_ ? &planner_.cache(*game_) : nullptr;
    has_values = cache != nullptr && cache->period() != nullptr && cache->try_to_values(heaps);
  });
  if (!has_values) return store(heaps);
  has_folded_ = true;
  folded_.add_all(heaps);
}

void Fold::add(const Natural& heap) { store(Numbers(&heap, 1)); }

void Fold::add_runs(const Runs& runs) {
  assert(takes_runs());
  ShortenedRuns few;
  unless_failed([&] { few = shortened(planner_, question_.query({}), *game_, runs); });
  has_folded_ = true;
  folded_.add(few.nim_sum);
  for (const Natural& heap : few.heaps) add(heap);
}

void Fold::store(const auto& heaps) {
  unless_failed([&] {
    Word bits = 0;
    for (const auto& heap : heaps) bits += std::max<Word>(64, Natural(heap).bit_width());
    planner_.meter.tick(bits / 64);
    // This pays for the heap, its part and its text in the answer, each in a list that grows.
    held_.add(160 * heaps.size() + bits);
    stored_.insert(stored_.end(), heaps.begin(), heaps.end());
  });
  if (folds_game_ && (stored_.size() >= fold_at_ || held_.bytes() >= fold_at_ * usual_heap_bytes)) {
    unless_failed([&] { fold_stored(); });
  }
}

/// Folding changes nothing until all values are known, so that it can be tried again.
void Fold::fold_stored() {
  const std::size_t size = game_->width();
  if (size == 0) {
    State condensed = stored_;
    game_->theory->condense(condensed, planner_.meter);
    stored_ = std::move(condensed);
    fold_at_ = heaps_in_a_fold + 2 * stored_.size();
    if (stored_.size() < heaps_in_a_fold) held_.clear();
    return;
  }
  const auto whole = stored_.end() - static_cast<std::ptrdiff_t>(stored_.size() % size);
  const Query query = question_.query({});
  NimSum folded = folded_;
  std::multiset<State> unvalued = unvalued_;
  const auto add = [&](const State& state) {
    const std::optional<Natural> value = planner_.valued(query, {game_.get(), state}).value;
    if (value) folded.add(*value);
    // A part without a value has an infinite label, and two of those draw whatever else there is.
    if (!value && unvalued.size() < 2) unvalued.insert(state);
  };
  State state;
  for (auto at = stored_.begin(); at != whole; at += static_cast<std::ptrdiff_t>(size)) {
    state.assign(at, at + static_cast<std::ptrdiff_t>(size));
    state = game_->notation->start(std::move(state));
    // Where a theorem names the winner, a lost part adds nothing, and two equal won parts cancel.
    const std::optional<bool> wins = game_->theory->wins(state, planner_.meter);
    planner_.meter.tick(arithmetic_cost(state));
    if (!wins) add(state);
    if (wins == true && unvalued.erase(state) == 0) unvalued.insert(state);
  }
  for (; unvalued.size() > most_unvalued; unvalued.erase(unvalued.begin())) add(*unvalued.begin());
  folded_ = std::move(folded);
  unvalued_ = std::move(unvalued);
  stored_.erase(stored_.begin(), whole);
  held_.clear();
  has_folded_ = true;
}

void Fold::decide(Solution& solution) {
  if (!stored_.empty()) fold_stored();
  if (!stored_.empty()) make_term(game_, stored_);  // This refuses the heaps that are left over.
  const Play play = question_.options.play;
  Finding found{.winner = folded_.winner(play), .value = 0};
  if (!unvalued_.empty()) {
    Parts parts;
    for (const State& state : unvalued_) parts.push_back({game_.get(), state});
    Query query = question_.query(parts);
    query.rest = folded_.value;
    if (query.may_draw()) query.want = Want::value;
    found = planner_.find(query);
  }
  solution.winner = found.winner;
  if (question_.wants_value && play == Play::normal && found.value) {
    solution.value = *found.value ^ folded_.value;
  }
}

void Fold::end_part() {
  unless_failed([&] {
    held_.add(256);  // This pays for the list, and for its Part in the answer.
    lists_.push_back(std::exchange(stored_, {}));
  });
}

void Fold::set(const std::function<State(Meter&)>& read) {
  shortfall_ = planner_.with_room([&] { stored_ = read(planner_.meter); });
}

Fold::Result Fold::end(const GamePtr& game) {
  Result result;
  unless_failed([&] {
    if (has_folded_) {
      decide(result.solution);
    } else {
      Term term = game->notation->list_kind() != nullptr
                      ? make_term_of_lists(game, std::move(lists_))
                      : make_term(game, std::move(stored_));
      result.sum = started(std::move(term), planner_.meter, defers_start());
      result.solution = solve_with(planner_, *result.sum, question_);
    }
  });
  if (error_) throw BadInput(*error_);
  if (shortfall_) {
    result.solution.shortfall = shortfall_;
    result.solution.reason = shortfall_->what();
  }
  return result;
}

}  // namespace nimber
