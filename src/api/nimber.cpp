// The public functions. Each has a solver of its own, so that calls share nothing.
#include <nimber/nimber.hpp>

#include "explain/explanation.hpp"
#include "games/catalogue.hpp"
#include "games/users_game.hpp"
#include "read/position_text.hpp"
#include "read/source.hpp"
#include "solve/counting.hpp"
#include "solve/period_search.hpp"
#include "solve/tabulate.hpp"

namespace nimber {

struct Access {
  static Game game(GamePtr rules) { return Game(std::move(rules)); }
  static Position position(Sum sum) { return Position(std::make_shared<Sum>(std::move(sum))); }
  static const GamePtr& rules(const Game& game) { return game.rules_; }
  static const Sum& sum(const Position& position) { return *position.sum_; }
};

Game parse_game(std::string_view text) { return Access::game(read_game(plain_text(text))); }

Game make_game(std::string name, std::size_t size, OptionFunction options) {
  return Access::game(make_function_game(std::move(name), size, std::move(options)));
}

Position parse_position(std::string_view text) {
  return Access::position(read_position(split_position({std::string(text)})));
}

Position make_position(const Game& game, const std::vector<Natural>& heaps) {
  return Access::position({{make_term(Access::rules(game), heaps)}});
}

Position operator+(const Position& left, const Position& right) {
  Sum sum = Access::sum(left);
  sum.terms.insert(sum.terms.end(), Access::sum(right).terms.begin(),
                   Access::sum(right).terms.end());
  return Access::position(std::move(sum));
}

std::string to_string(const Position& position) { return to_text(Access::sum(position)); }

Answer solve(const Position& position, const SolveOptions& options, const Budget& budget) {
  Solver solver(budget);
  return solve(solver, Access::sum(position), {options});
}

std::vector<Step> explain(const Position& position, Play play, const Budget& budget) {
  Solver solver(budget);
  return explain(solver, Access::sum(position), play);
}

void table(const Game& game, const std::vector<Range>& ranges,
           const std::function<void(const Row&)>& visit, const TableOptions& options,
           const Budget& budget) {
  Solver solver(budget);
  tabulate(solver, Access::rules(game), ranges, options, visit);
}

PeriodReport period(const Game& game, const PeriodOptions& options, const Budget& budget) {
  Solver solver(budget);
  return search_period(solver, Access::rules(game), options);
}

Count count(const Game& game, const CountOptions& options, const Budget& budget) {
  Solver solver(budget);
  return count_positions(solver, Access::rules(game), options);
}

}  // namespace nimber
