
#include "core/nim_product.hpp"
#include "explain/explanation.hpp"
#include "explain/formula_report.hpp"
#include "explain/misere.hpp"
#include "explain/period_proof.hpp"
#include "explain/proof_report.hpp"
#include "games/start.hpp"
#include "play/moves.hpp"
#include "solve/solver.hpp"

namespace nimber {

Context::Context(Budget budget) : solver_(std::make_unique<Solver>(std::move(budget))) {}
Context::Context(Context&& other) noexcept = default;
Context& Context::operator=(Context&& other) noexcept = default;
Context::~Context() = default;

void Context::limit_time(double seconds) { solver_->meter().limit_time(seconds); }

Answer Context::solve(const Position& position, const SolveOptions& options) {
  return solver_->solve(Access::sum(position), {options});
}

std::vector<Step> Context::explain(const Position& position, Play play, bool draws) {
  const Question question = question_to_explain(play, draws);
  const Sum& sum = Access::sum(position);
  return nimber::explain(sum, question, solver_->solve(sum, question), solver_->meter());
}

void Context::table(const Game& game, const std::vector<Range>& ranges,
                    const std::function<void(const Row&)>& visit, const TableOptions& options) {
  solver_->tabulate(Access::definition(game), ranges, options, visit);
}

PeriodReport Context::period(const Game& game, const PeriodOptions& options) {
  return report_of(solver_->period(Access::definition(game), options));
}

Count Context::count(const Game& game, const CountOptions& options) {
  const Totals found =
      solver_->count(Access::definition(game), options, bindings_of(options.names), {});
  return {found.first->size, found.second->size, found.is_guessed};
}

Totals Context::totals(const Game& game, Reduction reduction, std::string_view expression,
                       const CountOptions& options) {
  return solver_->count(Access::definition(game), options, bindings_of(options.names),
                        Measure{reduction, std::string(expression)});
}

ProofReport Context::prove(const Game& game, const ProofOptions& options) {
  return prove_in_words(*solver_, Access::definition(game), options, bindings_of(options.names));
}

FormulaReport Context::formula(const Game& game, const FormulaOptions& options) {
  const GamePtr on_lists = as_list_game(Access::definition(game), options.states);
  return report_of(solver_->formula(on_lists, options, bindings_of(options.names)));
}

QuotientReport Context::quotient(const Game& game, std::optional<std::uint64_t> max_heap) {
  return report_of(solver_->quotient(Access::definition(game), max_heap));
}

std::vector<Move> Context::moves(const Position& position, std::size_t most) {
  const Parts parts = parts_of(Access::sum(position));
  return to_moves(parts, legal_moves(parts, most, solver_->meter().restart()).list);
}

Natural nim_product(const Natural& a, const Natural& b) { return nim_times(a, b); }

Position Context::play(const Position& position, const Move& move) {
  const Sum& sum = Access::sum(position);
  return Access::position(
      after(sum, legal_choice(parts_of(sum), move, solver_->meter().restart())));
}

}  // namespace nimber
