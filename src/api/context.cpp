#include <nimber/context.hpp>

#include "core/nim_product.hpp"
#include "explain/explanation.hpp"
#include "explain/misere.hpp"
#include "explain/period_proof.hpp"
#include "explain/proof_report.hpp"
#include "play/moves.hpp"
#include "solve/counting.hpp"
#include "solve/tabulate.hpp"

namespace nimber {

Context::Context(Budget budget) : solver_(std::make_unique<Solver>(std::move(budget))) {}
Context::Context(Context&& other) noexcept = default;
Context& Context::operator=(Context&& other) noexcept = default;
Context::~Context() = default;

void Context::limit_time(double seconds) { solver_->meter().limit_time(seconds); }

Solver& Context::restarted() {
  solver_->restart();
  return *solver_;
}

Answer Context::solve(const Position& position, const SolveOptions& options) {
  return solve_on(restarted(), Access::sum(position), {options});
}

std::vector<Step> Context::explain(const Position& position, Play play, bool draws) {
  return nimber::explain(restarted(), Access::sum(position), play, draws);
}

void Context::table(const Game& game, const std::vector<Range>& ranges,
                    const std::function<void(const Row&)>& visit, const TableOptions& options) {
  tabulate(restarted(), Access::definition(game), ranges, options, visit);
}

PeriodReport Context::period(const Game& game, const PeriodOptions& options) {
  return report_of(search_period(restarted(), Access::definition(game), options));
}

Count Context::count(const Game& game, const CountOptions& options) {
  Count count;
  const Shortfall shortfall = restarted().with_room(
      [&] { count = count_positions(*solver_, Access::definition(game), options); });
  if (shortfall) throw OutOfBudget(*shortfall);
  return count;
}

ProofReport Context::prove(const Game& game, const ProofOptions& options) {
  return prove_game(restarted(), Access::definition(game), options, bindings_of(options.names));
}

QuotientReport Context::quotient(const Game& game, std::optional<std::uint64_t> max_heap) {
  Shortfall ignored;  // the report has its words
  return find_quotient(*Access::definition(game), max_heap, restarted().meter(), ignored);
}

std::vector<Move> Context::moves(const Position& position, std::size_t most) {
  const Parts parts = parts_of(Access::sum(position));
  return to_moves(parts, legal_moves(parts, most, restarted().meter()).list);
}

Natural nim_product(const Natural& a, const Natural& b) { return nim_times(a, b); }

Position Context::play(const Position& position, const Move& move) {
  const Sum& sum = Access::sum(position);
  return Access::position(after(sum, legal_choice(parts_of(sum), move, restarted().meter())));
}

}  // namespace nimber
