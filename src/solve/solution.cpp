#include "solve/solver.hpp"

namespace nimber {
namespace {

/// Asks the planner for each thing that a question wants. The winner comes first, so that it stands
/// if the budget ends during the rest.
class SolutionBuilder {
 public:
  SolutionBuilder(Planner& planner, const Sum& sum, const Question& question)
      : planner_(planner), sum_(sum), question_(question) {}

  Solution run() {
    solution_.method = Method::search;
    if (attempt([&] { find_winner(); })) {
      const bool has_valued_all_parts = solution_.winner != Winner::second && list_moves();
      if (!solution_.value && question_.wants_value && !query_.is_misere()) {
        attempt([&] { find_value(has_valued_all_parts ? Want::value : Want::cheap_value); });
      }
      solution_.guesses = planner_.guesses;
      if (!solution_.guesses.empty()) solution_.method = Method::guess;
      if (options_.length) attempt([&] { solution_.length = ask(Want::length).number; });
      if (question_.wants_working) {
        solution_.working = gather_working(planner_, sum_, question_, solution_, finding_);
      }
    }
    if (solution_.shortfall) solution_.reason = solution_.shortfall->what();
    return std::move(solution_);
  }

 private:
  /// Of several shortfalls, one that a larger budget would mend is the one to report.
  bool attempt(auto work) {
    Shortfall latest;
    if (within_budget(latest, work)) return true;
    const bool is_graver = !solution_.shortfall || (solution_.shortfall->limit == Limit::reach &&
                                                    latest->limit != Limit::reach);
    if (is_graver) solution_.shortfall = latest;
    return false;
  }
  Finding ask(Want want) {
    Query query = query_;
    query.want = want;
    return planner_.find(query);
  }

  void find_winner() {
    for (const Part& part : parts_) {
      const bool is_on_heaps = part.game->notation->is_on_heaps();
      if (!is_on_heaps) held_.add(bytes_to_work_on_a_number * part.state.size());
    }
    // For a part that may loop, the search for the value names the winner too. To ask for the
    // winner first would list all its states twice.
    const bool is_one_loopy_part = parts_.size() == 1 && query_.may_draw();
    if (question_.wants_value && is_one_loopy_part) query_.want = Want::cheap_value;
    finding_ = planner_.find(query_);
    solution_.winner = finding_.winner;
    solution_.method = finding_.method;
    solution_.value = finding_.value;
    if (finding_.winner == Winner::second && !query_.is_misere()) solution_.value = 0;
  }

  void find_value(Want want) {
    const Finding found = ask(want);
    solution_.value = found.value;
    if (found.value) solution_.method = std::max(solution_.method, found.method);
  }

  /// Returns whether the listing has gone past the first part of a sum. The moves of one part
  /// depend on the values of all the others, so the value of the sum then costs nothing more.
  bool list_moves() {
    if (options_.moves == 0 && question_.listing != Listing::count_all) {
      // A won position has a winning move, unless misère play is already over.
      solution_.more_moves = true;
      if (query_.is_misere()) {
        attempt([&] { solution_.more_moves = has_move(parts_, planner_.meter); });
      }
      return false;
    }
    const bool is_complete = attempt([&] {
      if (question_.listing != Listing::best_move) {
        planner_.good_moves(query_, [&](const GoodMove& move) { return add_move(move); });
      } else if (const std::optional<Choice> best = planner_.best_move(query_)) {
        add_move({parts_[best->place], view_of(best->pieces)});
      }
    });
    solution_.more_moves = solution_.more_moves || !is_complete;
    return is_complete && finding_.basis == Basis::sum && !solution_.choices.empty() &&
           (!solution_.more_moves || solution_.choices.back().place != 0);
  }

  /// Returns whether the question wants another move.
  bool add_move(const GoodMove& move) {
    const Part& part = move.part;
    ++solution_.moves_counted;
    if (solution_.moves.size() == options_.moves) {
      planner_.meter.tick(16 + arithmetic_cost(part.heaps()) / 16);
      solution_.more_moves = question_.listing != Listing::count_all;
      return !solution_.more_moves;
    }
    // A move on heaps repeats their sizes, and a move with a name does not repeat its board.
    Word cost = arithmetic_cost(part.heaps());
    Word numbers = 0;
    for (const Numbers piece : move.pieces) {
      cost += arithmetic_cost(piece);
      numbers += piece.size() + 1;
    }
    Choice choice{part.place, copy_of(move.pieces)};
    std::string text = question_.write_move ? question_.write_move(sum_, parts_, choice) : "";
    // The charge is generous, since lists that grow hold two copies, and so does the output.
    held_.add(768 + 64 * numbers + cost / 2 + 5 * text.size());
    solution_.moves.push_back(to_move(parts_, choice));
    solution_.choices.push_back(std::move(choice));
    solution_.move_texts.push_back(std::move(text));
    planner_.meter.tick(256 + cost + 16 * solution_.move_texts.back().size());
    solution_.more_moves =
        question_.listing == Listing::first_only && solution_.moves.size() == options_.moves;
    return !solution_.more_moves;
  }

  Planner& planner_;
  const Sum& sum_;
  const Question& question_;
  const SolveOptions& options_ = question_.options;
  Parts parts_ = parts_of(sum_);
  Query query_ = question_.query(parts_);
  Charge held_{planner_.meter};
  Finding finding_;
  Solution solution_;
};

}  // namespace

Solution solve_with(Planner& planner, const Sum& sum, const Question& question) {
  while (true) {
    Solution solution = SolutionBuilder(planner, sum, question).run();
    if (!planner.make_room_after(solution.shortfall)) return solution;
  }
}

Solution Solver::solve(const Sum& sum, const Question& question) {
  planner_.restart();
  return solve_with(planner_, sum, question);
}

}  // namespace nimber
