// The page's one way into the library: a request and its reply, both as JSON.
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "explain/explanation.hpp"
#include "play/moves.hpp"
#include "replies.hpp"
#include "solve/tabulate.hpp"
#include "write/json.hpp"
#include "write/prose.hpp"
#include "write/table.hpp"

namespace nimber::web {
namespace {

Json answer(const TypedLine& line, const Json& /*request*/) {
  const Sum sum = line.position();
  Solver solver(line.budget);
  Question question = line.question;
  question.write_move = describe;
  const Solution solution = solve(solver, sum, question);
  Solution for_json = solution;
  const Parts parts = parts_of(sum);
  std::transform(solution.choices.begin(), solution.choices.end(), for_json.move_texts.begin(),
                 [&](const Choice& choice) { return move_json(sum, parts, choice); });
  const bool known = solution.winner != Winner::unknown;
  return {{"rules", position_text(sum, line.question.play)},
          {"verdict", verdict(solution)},
          {"moves", answer_text(solution).substr(verdict(solution).size()) + single_heap_hint(sum)},
          {"steps", steps_json(known ? explain(solver, sum, solution, line.question) : Steps())},
          {"json", answer_json(to_text(sum), line.question, for_json)}};
}

Json why(const TypedLine& line, const Json& /*request*/) {
  Solver solver(line.budget);
  return steps_json(explain(solver, line.position(), line.question.play));
}

Json advice(const TypedLine& line, const Json& /*request*/) {
  Solver solver(line.budget);
  return hint(solver, line.position(), line.question.play);
}

Json plot(const TypedLine& line, const Json& request) {
  constexpr int longest_strip = 240;
  const GamePtr game = line.game();
  const Range range = parse_range(trimmed(request.at("heaps").get<std::string>()));
  const TablePlan plan{game, std::vector(game->heaps, range), {.play = line.question.play}, "svg"};
  Solver solver(line.budget);
  std::string svg;
  write_table(solver, plan, svg, [] {});

  Json strip = Json::array();
  const auto add = [&](const Row& row) {
    strip.push_back({{"heap", brief(row.heaps[0])},
                     {"won", row.winner == Winner::first},
                     {"value", row.value ? brief(*row.value) : ""}});
  };
  const Range start{range.first, std::min(range.last, range.first + (longest_strip - 1))};
  if (game->heaps == 1) tabulate(solver, game, {start}, plan.options, add);
  const bool normal = line.question.play == Play::normal;
  return {{"rules", rule_text(*game, line.question.play) + (normal ? game->result : "")},
          {"strip", strip},
          {"svg", svg},
          {"periodic", normal && game->on_single_heaps()}};
}

Json period(const TypedLine& line, const Json& /*request*/) {
  const GamePtr game = line.game();
  Budget budget = line.budget;
  budget.seconds /= 5;  // nobody asked for it in particular
  Solver solver(budget);
  return period_text(*game, search_period(solver, game, {.max_heap = 1'000'000}))
      .substr(rule_text(*game, Play::normal).size());
}

Json reply_to(const Json& request) {
  const std::map<std::string, Json (*)(const TypedLine&, const Json&)> commands{
      {"solve", answer}, {"why", why},       {"hint", advice},
      {"plot", plot},    {"period", period}, {"board", board},
      {"take", taking},  {"review", review}, {"computer", computers_move}};
  try {
    const TypedLine line(request.at("text").get<std::string>(), request.at("misere").get<bool>());
    return {{"result", commands.at(request.at("command").get<std::string>())(line, request)}};
  } catch (const std::exception& error) {
    return {{"error", capitalised(error.what())}};
  }
}

}  // namespace
}  // namespace nimber::web

/// The reply lasts until the next call.
extern "C" const char* ask(const char* request) {
  using nimber::web::Json;
  static std::string reply;
  reply = nimber::web::reply_to(Json::parse(request, nullptr, false))
              .dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
