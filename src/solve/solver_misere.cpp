// Misère play where no algebra adds the parts. A quick search should not wait for a quotient, nor a
// quick quotient for a hopeless search, so they take turns, and each keeps what it has found.
#include "search/sum_search.hpp"
#include "solve/misere_quotient.hpp"
#include "solve/solver.hpp"

namespace nimber {

const MisereQuotient* Solver::quotient_of(const Parts& parts) {
  return quotient_ && quotient_->covers(parts) ? quotient_.get() : nullptr;
}

const MisereQuotient* Solver::race_to_quotient(const Parts& parts,
                                               const std::function<void()>& search) {
  if (quotient_of(parts) != nullptr) return quotient_.get();
  Shortfall search_failed;
  Shortfall quotient_failed;
  const auto take_turn = [&](Shortfall& failed, Word steps, const std::function<void()>& work) {
    bool ended = false;
    if (!failed) within_budget(failed, [&] { ended = meter_.for_a_while(steps, work); });
    if (failed && failed->limit == Limit::time) throw OutOfBudget(*failed);
    return ended;
  };
  const auto grow = [&] {
    if (!quotient_ || !quotient_->aims_at(parts)) {
      quotient_ = std::make_unique<MisereQuotient>(parts, meter_);
      quotient_made_in_ = question_;
    }
    if (quotient_->obstacle()) throw OutOfBudget(*quotient_->obstacle());
    quotient_->grow(parts);
  };
  const bool is_huge = std::any_of(parts.begin(), parts.end(),
                                   [](const Part& part) { return !fits_a_search(part.state); });
  for (Word steps = 1 << 18; !search_failed || !quotient_failed;
       steps = std::min(2 * steps, largest_word / 32)) {
    if (quotient_failed && !search_failed) {
      search();
      return nullptr;
    }
    if (!is_huge && take_turn(search_failed, steps, search)) return nullptr;
    if (search_failed) sum_search_.reset();
    if (take_turn(quotient_failed, search_failed ? largest_word : 2 * steps, grow)) {
      return quotient_.get();
    }
  }
  throw OutOfBudget(*search_failed);
}

Shown<bool> Solver::misere_wins(const Parts& parts) {
  if (const auto wins =
          parts.size() == 1 ? parts[0].game->theory->wins_misere(parts[0].state) : std::nullopt) {
    meter_.tick(arithmetic_cost(parts[0].state));
    return {*wins, ByTheorem{}};
  }
  Study* learning = parts.size() == 1 ? study(*parts[0].game, Play::misere) : nullptr;
  Shown<bool> wins{false, BySearch{}};
  const auto search = [&] { wins.fact = sum_search().wins(parts, Play::misere); };
  if (learning != nullptr) {
    const auto is_learnt = [&] { return learning->outcome(parts[0].state).has_value(); };
    if (is_learnt() || !learning->race({parts[0].state, true, is_learnt}, search)) {
      return *learning->outcome(parts[0].state);
    }
  } else if (!MisereQuotient::applies_to(parts)) {
    search();
  } else if (const MisereQuotient* found = race_to_quotient(parts, search)) {
    return {!found->monoid().lost[found->element(parts)], ByQuotient{}};
  }
  return wins;
}

bool Solver::misere_moves(const Parts& parts, std::size_t place, const Visit& visit) {
  if (const MisereQuotient* found = quotient_of(parts)) {
    found->winning_moves(parts, place, visit);
    return true;
  }
  const Part& part = parts[place];
  if (parts.size() != 1) return false;
  if (part.game->theory->wins_misere(part.state)) {
    part.game->theory->misere_moves(part.state, visit);
    return true;
  }
  Study* learning = study(*part.game, Play::misere);
  return learning != nullptr && learning->outcome(part.state) && has_many_options(part) &&
         learning->moves_to(part.state, 0, visit);
}

}  // namespace nimber
