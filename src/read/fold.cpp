#include "read/fold.hpp"

namespace nimber {
namespace {

constexpr std::size_t fold_heaps = 1024;
constexpr std::size_t most_unvalued = 32;

}  // namespace

template <class Work>
void Fold::unless_failed(Work work) {
  if (error_ || shortfall_) return;
  try {
    shortfall_ = solver_.with_room(work);
  } catch (const Error& error) {
    if (error.kind != Error::Kind::input) throw;
    error_ = error;
  }
}

void Fold::begin(const GamePtr& game) {
  kept_.clear();
  if (kept_.capacity() > 2 * fold_heaps) kept_.shrink_to_fit();
  held_.clear();
  won_.clear();
  shortfall_.reset();
  error_.reset();
  total_ = {};
  folded_ = false;
  fold_at_ = fold_heaps;
  if (game_ != game) game_ = game;
  folds_ = winner_only_ && game && !question_.brute_force &&
           (question_.play == Play::normal || game->tame);
  solver_.restart();
}

void Fold::add(std::span<Word> heaps) {
  if (folds_ && game_->to_values(heaps)) {
    folded_ = true;
    return total_.add(heaps);
  }
  keep(heaps);
}

void Fold::add(const Natural& heap) { keep(Numbers(&heap, 1)); }

template <class Heaps>
void Fold::keep(const Heaps& heaps) {
  unless_failed([&] {
    Word bits = 0;
    for (const Natural heap : heaps) bits += heap.word() ? 64 : heap.bit_width();
    solver_.meter().tick(bits / 64);
    // For the heap, its part, and its text in the answer; a list that grows holds two copies.
    held_.add(112 * heaps.size() + bits);
    kept_.insert(kept_.end(), heaps.begin(), heaps.end());
  });
  if (folds_ && (kept_.size() >= fold_at_ || held_.bytes() >= fold_at_ * 256)) {
    unless_failed([&] { fold_kept(); });
  }
}

/// It changes nothing until all is known, so that it can be tried again.
void Fold::fold_kept() {
  const std::size_t size = game_->heaps;
  if (size == Traits::whole_term) {
    State condensed = kept_;
    game_->condense(condensed, solver_.meter());
    kept_ = std::move(condensed);
    fold_at_ = fold_heaps + 2 * kept_.size();
    if (kept_.size() < fold_heaps) held_.clear();
    return;
  }
  solver_.admit(game_);
  const auto whole = kept_.end() - static_cast<std::ptrdiff_t>(kept_.size() % size);
  const Sum sum{{make_term(game_, State(kept_.begin(), whole))}};
  NimSum total = total_;
  std::set<State> won = won_;
  for (const Part& part : parts_of(sum)) {
    const auto wins = solver_.wins_by_theorem(*game_, part.state);
    if (!wins) total.add(solver_.value(*game_, part.state));
    if (wins != true) continue;
    const auto [place, is_new] = won.emplace(part.state.begin(), part.state.end());
    if (!is_new) won.erase(place);
  }
  for (; won.size() > most_unvalued; won.erase(won.begin())) {
    total.add(solver_.value(*game_, *won.begin()));
  }
  total_ = std::move(total);
  won_ = std::move(won);
  kept_.erase(kept_.begin(), whole);
  held_.clear();
  folded_ = true;
}

bool Fold::wins() {
  fold_kept();
  if (!kept_.empty()) make_term(game_, kept_);  // refuses the heaps that are left over
  Parts parts;
  for (const State& state : won_) parts.push_back({game_.get(), state, 0});
  return wins_beside(solver_, parts, question_.play, total_);
}

Fold::Result Fold::end(const GamePtr& game) {
  Result result;
  unless_failed([&] {
    if (folded_) {
      const bool plain = kept_.empty() && won_.empty();
      result.solution.winner =
          (plain ? total_.wins(question_.play) : wins()) ? Winner::first : Winner::second;
    } else {
      result.sum.emplace().terms.push_back(make_term(game, std::move(kept_)));
      result.solution = solve_on(solver_, *result.sum, question_);
    }
  });
  if (error_) throw Error(*error_);
  if (shortfall_) {
    result.solution.shortfall = shortfall_;
    result.solution.reason = shortfall_->what();
  }
  return result;
}

}  // namespace nimber
