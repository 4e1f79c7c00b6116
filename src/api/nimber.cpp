// Games, positions and the free functions. Each of those has a context of its own, so that calls
// share nothing.
#include <nimber/context.hpp>

#include "games/catalogue.hpp"
#include "games/users_game.hpp"
#include "play/moves.hpp"
#include "read/input.hpp"
#include "read/position_text.hpp"
#include "read/source.hpp"

namespace nimber {
const std::string& Game::name() const { return definition_->name; }
const std::string& Game::rule() const { return definition_->rule; }
std::size_t Game::state_size() const { return definition_->width(); }

std::size_t Position::terms() const { return sum_->terms.size(); }
Game Position::game(std::size_t term) const { return Access::game(sum_->terms.at(term).game); }
std::vector<Natural> Position::heaps(std::size_t term) const {
  return sum_->terms.at(term).heaps();
}

Game parse_game(std::string_view text) { return parse_game(text, {}); }

Game parse_game(std::string_view text, const Names& names) {
  std::string game = plain_text(text);
  // Edges on several lines are a file's text, with any header and comments.
  if (Meter meter(no_limits()); game.starts_with("graph:") && contains(game, "\n")) {
    game = "graph:" + read_edge_file(std::string_view(game).substr(6), show_nothing, meter);
  }
  return Access::game(read_game(game, bindings_of(names)));
}

Game make_game(std::string name, std::size_t size, OptionFunction options) {
  return Access::game(make_function_game(std::move(name), size, std::move(options)));
}

Position parse_position(std::string_view text) { return parse_position(text, {}); }

Position parse_position(std::string_view text, const Names& names) {
  return Access::position(read_position(split_position({std::string(text)}), bindings_of(names)));
}

Position make_position(const Game& game, const std::vector<Natural>& heaps) {
  Meter meter(no_limits());
  return Access::position({{term_of_numbers(Access::definition(game), heaps, meter)}});
}

Position operator+(const Position& left, const Position& right) {
  Sum sum = Access::sum(left);
  for (const Term& term : Access::sum(right).terms) sum.terms.push_back(term);
  return Access::position(std::move(sum));
}

std::string to_string(const Position& position) { return to_text(Access::sum(position)); }

std::string describe(const Position& position, const Move& move) {
  const Parts parts = parts_of(Access::sum(position));
  return describe(Access::sum(position), parts, to_choice(parts, move));
}

Answer solve(const Position& position, const SolveOptions& options, const Budget& budget) {
  return Context(budget).solve(position, options);
}

std::vector<Step> explain(const Position& position, Play play, const Budget& budget) {
  return Context(budget).explain(position, play);
}

void table(const Game& game, const std::vector<Range>& ranges,
           const std::function<void(const Row&)>& visit, const TableOptions& options,
           const Budget& budget) {
  Context(budget).table(game, ranges, visit, options);
}

PeriodReport period(const Game& game, const PeriodOptions& options, const Budget& budget) {
  return Context(budget).period(game, options);
}

Count count(const Game& game, const CountOptions& options, const Budget& budget) {
  return Context(budget).count(game, options);
}

}  // namespace nimber
