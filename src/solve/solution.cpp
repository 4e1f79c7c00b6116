#include "solve/solution.hpp"

#include "search/sum_search.hpp"

namespace nimber {
namespace {

/// One question about one position. The winner comes first, so that it stands if the rest fails.
class Inquiry {
 public:
  Inquiry(Solver& solver, const Sum& sum, Parts parts, const Question& question)
      : solver_(solver),
        sum_(sum),
        question_(question),
        parts_(std::move(parts)),
        held_(solver.meter()) {}

  bool wins_beside(NimSum others) {
    values_ = std::move(others);
    return add_values();
  }

  Solution run() {
    const bool searched = question_.brute_force || !values_decide(parts_, question_.play);
    const bool decided = attempt([&] {
      for (const Term& term : sum_.terms) solver_.admit(term.game);
      const bool wins = searched ? solver_.sum_search().wins(parts_, question_.play) : add_values();
      solution_.winner = wins ? Winner::first : Winner::second;
    });
    if (decided && solution_.winner == Winner::first) list_moves(searched);
    if (decided && question_.play == Play::normal) attempt([&] { find_value(searched); });
    solution_.method = solver_.method();
    if (decided && question_.length) {
      attempt([&] { solution_.length = solver_.sum_search().length(parts_, question_.play); });
    }
    if (solution_.shortfall) solution_.reason = solution_.shortfall->what();
    return std::move(solution_);
  }

 private:
  template <class Work>
  bool attempt(Work work) {
    return within_budget(solution_.shortfall, work);
  }

  Natural value(std::size_t place) {
    return solver_.value(*parts_[place].game, parts_[place].state);
  }

  /// A won part has some value other than 0. If all else cancels, that is enough to know.
  bool add_values() {
    std::vector<std::size_t> won;
    const bool alone = parts_.size() == 1 && values_.sum() == 0;
    for (std::size_t place = 0; place < parts_.size(); ++place) {
      const Part& part = parts_[place];
      const auto wins = question_.play == Play::misere ? std::nullopt
                        : alone                        ? solver_.outcome(*part.game, part.state)
                                : solver_.wins_by_theorem(*part.game, part.state);
      if (!wins) values_.add(value(place));
      if (wins.value_or(false)) won.push_back(place);
    }
    if (won.size() == 1 && values_.sum() == 0) {
      unvalued_ = won[0];
      return true;
    }
    for (const std::size_t place : won) values_.add(value(place));
    return values_.wins(question_.play);
  }

  void value_the_last_part() {
    if (!unvalued_) return;
    values_.add(value(*unvalued_));
    unvalued_.reset();
  }

  void find_value(bool searched) {
    if (solution_.winner == Winner::second) {
      solution_.value = 0;
    } else if (searched) {
      if (question_.value) solution_.value = solver_.sum_search().value(parts_);
    } else {
      if (question_.value && unvalued_ &&
          !solver_.wins_by_theorem(*parts_[*unvalued_].game, parts_[*unvalued_].state)) {
        value_the_last_part();
      }
      if (!unvalued_) solution_.value = values_.sum();
    }
  }

  void list_moves(bool searched) {
    if (question_.moves == 0) {  // a won position has a winning move, unless play is over
      solution_.more_moves = true;
      if (question_.play == Play::misere) {
        attempt([&] { solution_.more_moves = has_move(parts_, solver_.meter()); });
      }
      return;
    }
    bool complete = true;
    for (std::size_t place = 0; place < parts_.size() && !solution_.more_moves; ++place) {
      // After a part has used up the budget, one by theorem can still give a move to play.
      if (!complete && (searched || !solution_.moves.empty())) break;
      if (!complete && unvalued_ && unvalued_ != place) continue;
      const Visit record = [&](Numbers option) { return add_move(place, option); };
      complete &=
          attempt([&] { searched ? search_moves(place, record) : value_moves(place, record); });
    }
    solution_.more_moves |= !complete;
  }

  void value_moves(std::size_t place, const Visit& record) {
    const Part& part = parts_[place];
    if (unvalued_ == place) return solver_.moves_to(part, 0, record);
    if (unvalued_ && !has_option(*part.game, part.state, solver_.meter())) return;
    value_the_last_part();
    solver_.moves_to(part, values_.without(value(place)).losing_complement(question_.play), record);
  }

  void search_moves(std::size_t place, const Visit& record) {
    const Visit try_option = [&](Numbers option) {
      return solver_.sum_search().wins(parts_after(parts_, place, option), question_.play) ||
             record(option);
    };
    parts_[place].game->options(parts_[place].state, try_option, solver_.meter());
  }

  bool add_move(std::size_t place, Numbers option) {
    solution_.more_moves = solution_.moves.size() == question_.moves;
    if (solution_.more_moves) return false;
    const Word cost = arithmetic_cost(option) + arithmetic_cost(parts_[place].state);
    solver_.meter().tick(256 + cost);
    Choice choice{place, State(option.begin(), option.end())};
    std::string text =
        question_.write_move != nullptr ? question_.write_move(sum_, parts_, choice) : "";
    solver_.meter().tick(16 * text.size());
    // Generous, since lists that grow hold two copies, and so does the output.
    held_.add(768 + 128 * option.size() + cost / 2 + 4 * text.size());
    solution_.moves.push_back(to_move(parts_[place], option));
    solution_.choices.push_back(std::move(choice));
    solution_.move_texts.push_back(std::move(text));
    return true;
  }

  Solver& solver_;
  const Sum& sum_;
  const Question& question_;
  Parts parts_;
  NimSum values_;
  std::optional<std::size_t> unvalued_;  // the one won part that `values_` leaves out
  Charge held_;
  Solution solution_;
};

}  // namespace

void NimSum::add(Words values) {
  Word sum = 0;
  Word bits = 0;
  for (const Word value : values) {
    sum ^= value;
    bits |= value;
  }
  sum_ = sum_ ^ sum;
  large_ += bits > 1 ? 1 : 0;
}

NimSum NimSum::without(const Natural& value) const {
  NimSum rest;
  rest.sum_ = sum_ ^ value;
  rest.large_ = large_ - (value > 1 ? 1 : 0);
  return rest;
}

bool wins_beside(Solver& solver, const Parts& parts, Play play, NimSum others) {
  return Inquiry(solver, {}, parts, {{.play = play}}).wins_beside(std::move(others));
}

bool values_decide(const Parts& parts, Play play) {
  return play == Play::normal ||
         std::all_of(parts.begin(), parts.end(), [](const Part& part) { return part.game->tame; });
}

Solution solve(Solver& solver, const Sum& sum, const Question& question) {
  solver.restart();
  return solve_on(solver, sum, question);
}

Solution solve_on(Solver& solver, const Sum& sum, const Question& question) {
  while (true) {
    Solution solution = Inquiry(solver, sum, parts_of(sum), question).run();
    const bool full = solution.shortfall && solution.shortfall->limit == Limit::memory;
    if (!full || !solver.make_room()) return solution;
  }
}

}  // namespace nimber
