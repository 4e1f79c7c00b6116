#include "api/fold.hpp"

namespace nimber {
namespace {

constexpr std::size_t fold_heaps = 1024;

}  // namespace

template <class Work>
void Fold::unless_failed(Work work) {
  if (error_ || !reason_.empty()) return;
  try {
    within_budget(reason_, work);
  } catch (const Error& error) {
    if (error.kind != Error::Kind::input) throw;
    error_ = error;
  }
}

void Fold::begin(const GamePtr& game) {
  kept_.clear();
  if (kept_.capacity() > 2 * fold_heaps) kept_.shrink_to_fit();
  held_.clear();
  reason_.clear();
  error_.reset();
  total_ = {};
  folded_ = false;
  fold_at_ = fold_heaps;
  if (game_ != game) game_ = game;
  folds_ = winner_only_ && game && !question_.brute_force &&
           (question_.play == Play::normal || game->tame);
  solver_.restart();
  if (folds_) unless_failed([&] { solver_.admit(game); });
}

void Fold::add(std::span<Word> heaps) {
  if (folds_ && game_->to_values(heaps)) {
    folded_ = true;
    return total_.add(heaps);
  }
  unless_failed([&] {
    for (const Word heap : heaps) keep(heap);
  });
}

void Fold::add(const Natural& heap) {
  unless_failed([&] { keep(heap); });
}

void Fold::keep(const Natural& heap) {
  // For the heap, its part, and its text in the answer; a list that grows holds two copies.
  held_.add(144 + heap.bit_width());
  kept_.push_back(heap);
  if (folds_ && kept_.size() >= fold_at_) fold_kept();
}

void Fold::fold_kept() {
  const std::size_t size = game_->heaps;
  if (size == Traits::whole_term) {
    game_->condense(kept_);
    fold_at_ = fold_heaps + 2 * kept_.size();
    if (kept_.size() < fold_heaps) held_.clear();
    return;
  }
  const std::size_t whole = kept_.size() - kept_.size() % size;
  if (whole == 0) return;
  if (game_->wins(game_->start(Numbers(kept_).first(size)))) {
    folds_ = false;  // its values may be out of reach where the winner of the sum is not
    return;
  }
  for (std::size_t at = 0; at < whole; at += size) {
    total_.add(solver_.value(*game_, Numbers(kept_).subspan(at, size)));
  }
  kept_.erase(kept_.begin(), kept_.begin() + static_cast<std::ptrdiff_t>(whole));
  held_.clear();
  folded_ = true;
}

Fold::Result Fold::end(const GamePtr& game) {
  Result result;
  unless_failed([&] {
    if (folded_) {
      fold_kept();
      if (!kept_.empty()) make_term(game, kept_);  // refuses the heaps that are left over
      result.solution.winner = total_.wins(question_.play) ? Winner::first : Winner::second;
    } else {
      result.sum.emplace().terms.push_back(make_term(game, std::move(kept_)));
      result.solution = solve_on(solver_, *result.sum, question_);
    }
  });
  if (error_) throw Error(*error_);
  if (!reason_.empty()) result.solution.reason = reason_;
  return result;
}

}  // namespace nimber
