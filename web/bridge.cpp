// The page's one way into the library: a request and its reply, both as JSON.
#include "replies.hpp"

namespace nimber::web {
namespace {

Json answer(const TypedLine& line) {
  struct Notes final : Shell {
    void note(std::string_view message) override {
      text.append("\nNote: ").append(message).append(".");
    }
  } notes;
  const AnswerView view = answer_view(line.with_heaps(), line.budget, notes);
  return {{"rules", view.rules + notes.text},
          {"verdict", view.verdict},
          {"moves", view.moves},
          {"steps", steps_json(view.steps)},
          {"json", view.json}};
}

Json plot(const TypedLine& line, const std::string& heaps) {
  constexpr int longest_strip = 240;
  const Game game = game_of(line.arguments);
  const Range range = range_of(heaps);
  const std::string svg = plot_view(game, range, line.arguments.play(), line.budget);

  Json strip = Json::array();
  const auto add = [&](const Row& row) {
    strip.push_back({{"heap", brief(row.heaps[0])},
                     {"won", row.winner == Winner::first},
                     {"value", row.value ? brief(*row.value) : ""}});
  };
  const Range start{range.first, std::min(range.last, range.first + (longest_strip - 1))};
  if (game.state_size() == 1) {
    Context(line.budget).table(game, {start}, add, {line.arguments.play()});
  }
  return {{"rules", game_text(game, line.arguments.play())}, {"strip", strip}, {"svg", svg}};
}

Json period(const TypedLine& line) {
  if (line.arguments.misere) return "";
  Budget budget = line.budget;
  budget.seconds /= 5;  // nobody asked for it in particular
  return period_view(game_of(line.arguments), budget);
}

Json reply_to(const Json& request) {
  try {
    const TypedLine line(request.at("text").get<std::string>(), request.at("misere").get<bool>());
    const auto command = request.at("command").get<std::string>();
    return {{"result", command == "solve"    ? answer(line)
                       : command == "plot"   ? plot(line, request.at("heaps").get<std::string>())
                       : command == "period" ? period(line)
                                             : match_reply(command, line, request)}};
  } catch (const Remediable& error) {
    return {{"error", capitalised(with_advice(error))}};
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
