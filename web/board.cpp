// A game in play, as the page draws it.
#include "core/text.hpp"
#include "play/moves.hpp"
#include "play/typed_move.hpp"
#include "read/source.hpp"
#include "replies.hpp"
#include "write/prose.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t most_parts = 100;
constexpr Word most_stones = 60;  // drawn in one heap
constexpr std::size_t most_listed = 30;

Json texts(Numbers numbers) {
  Json list = Json::array();
  for (const Natural& number : numbers) list.push_back(brief(number));
  return list;
}

Json move_json(const Sum& sum, const Choice& choice) {
  return {{"text", describe(sum, parts_of(sum), choice)},
          {"position", to_text(after(sum, choice))},
          {"to", texts(choice.option)}};
}

bool is_drawn(const Part& part) {
  return part.heaps().size() == 1 && part.game->heaps == 1 && !part.game->users_own &&
         part.state[0] <= most_stones;
}

/// Adds the move once for each run of neighbouring stones whose removal makes it.
void add_placed(Json& moves, const Sum& sum, const Part& part, Choice choice) {
  const State left = to_move(part, choice.option).to;
  if (!is_drawn(part) || left.size() > 2 || total(left) == part.state[0]) {
    return moves.push_back(move_json(sum, choice));
  }
  const auto add = [&](const Natural& first) {
    moves.push_back(move_json(sum, choice));
    moves.back()["stones"] = {{"first", clamp_to_word(first)},
                              {"count", clamp_to_word(part.state[0] - total(left))}};
  };
  add(left[0]);
  const Natural other_side = total(left) - left[0];
  if (!part.game->splits || other_side == left[0]) return;
  std::reverse(choice.option.begin(), choice.option.end());
  add(other_side);
}

Json part_json(const Sum& sum, const Parts& parts, std::size_t place, Meter& meter) {
  const Part& part = parts[place];
  const bool small = total(part.heaps()) <= most_stones && part.heaps().size() <= 2;
  const Choices choices = moves_in(parts, place, small ? 2 * most_stones : most_listed, meter);
  Json moves = Json::array();
  for (const Choice& choice : choices.list) add_placed(moves, sum, part, choice);
  return {{"game", part.game->name},
          {"title", sum.terms.size() > 1 ? part.game->title : ""},
          {"label", capitalised(part.label())},
          {"heaps", texts(part.heaps())},
          {"limit", part.game->has_limit ? brief(part.state.back()) : ""},
          {"drawn", is_drawn(part)},
          {"splits", part.game->splits},
          {"moves", moves},
          {"more", choices.more}};
}

}  // namespace

Json board(const TypedLine& line, const Json& /*request*/) {
  const Sum sum = line.position();
  const Parts parts = parts_of(sum);
  if (parts.size() > most_parts) refuse("the page plays up to {} heaps: give fewer", most_parts);
  Solver solver(line.budget);
  const Solution solution = advise(solver, sum, line.question.play);
  if (solution.winner == Winner::unknown) throw OutOfBudget(verdict(solution));

  Json list = Json::array();
  solver.restart();
  for (std::size_t place = 0; place < parts.size(); ++place) {
    list.push_back(part_json(sum, parts, place, solver.meter()));
  }
  return {{"position", to_text(sum)},
          {"misere", line.question.play == Play::misere},
          {"rules", position_text(sum, line.question.play)},
          {"parts", list},
          {"over", !has_move(parts, solver.meter())},
          {"won", solution.winner == Winner::first}};
}

Json taking(const TypedLine& line, const Json& request) {
  const Sum sum = line.position();
  Meter meter(line.budget);
  const Choices choices =
      typed_moves(sum, plain_text(request.at("move").get<std::string>()), most_listed, meter);
  Json moves = Json::array();
  for (const Choice& choice : choices.list) moves.push_back(move_json(sum, choice));
  return moves;
}

Json computers_move(const TypedLine& line, const Json& request) {
  const Sum sum = line.position();
  Solver solver(line.budget);
  std::mt19937_64 random(request.at("seed").get<Word>());
  const Level level = parse_level(request.at("level").get<std::string>());
  return move_json(sum, computer_move(solver, sum, line.question.play, level, random));
}

/// A winning move, for a position from which a win was let slip.
Json review(const TypedLine& line, const Json& /*request*/) {
  const Sum sum = line.position();
  Solver solver(line.budget);
  const Solution advice = advise(solver, sum, line.question.play);
  return advice.choices.empty() ? Json() : move_json(sum, advice.choices[0]);
}

}  // namespace nimber::web
