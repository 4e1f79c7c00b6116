// The page's one way into the library: a request and its reply, both as JSON.
#include "replies.hpp"

namespace nimber::web {
namespace {

Json answer_reply(Request& request) {
  request.choose({request.field("text"), {request.field("position")}});
  const AnswerView view = answer_view(request.line().with_heaps(), request.line().budget, request);
  request.fell_short(view.shortfall);
  return {{"rules", view.rules},
          {"verdict", view.verdict},
          {"moves", view.moves},
          {"steps", steps_json(view.steps)},
          {"json", view.json}};
}

Json games_reply() {
  Json list = Json::array();
  for (const GameView& game : catalogue_view()) {
    list.push_back({{"usage", game.usage},
                    {"rule", capitalised(game.rule) + "."},
                    {"example", game.example},
                    {"table", game.table}});
  }
  return list;
}

/// Unlike the command line's, it names only what the page has.
std::string advice_on(const Error& error) {
  const auto* fault = dynamic_cast<const Remediable*>(&error);
  if (fault == nullptr) return "";
  return fault->remedy == Remedy::binding
             ? fmt::format("Add --let {}=3 at the end, say", fault->subject.substr(0, 40))
         : fault->remedy == Remedy::draws
             ? "Rule that move out with 'if', or add --draws to call endless play a draw"
         : fault->remedy == Remedy::catalogue ? "The games are listed at the foot of the page"
                                              : "";
}

/// A caret under a line would go astray where that wraps, so the line is cut in three at it.
Json fault_json(const Error& error) {
  std::vector<std::string_view> lines = split(error.what(), '\n');
  Json place = Json::array();
  if (lines.size() >= 3 && trimmed(lines.back()) == "^") {
    const std::string shown = std::string(lines[lines.size() - 2]) + " ";
    const std::size_t at = std::min(lines.back().size(), shown.size()) - 1;
    std::size_t end = at + 1;
    while (end < shown.size() && !begins_character(shown[end])) ++end;
    place = {shown.substr(0, at).erase(0, 2), shown.substr(at, end - at), shown.substr(end)};
    lines.resize(lines.size() - 2);
  }
  return {{"text", capitalised(followed_by(join(lines, "\n"), advice_on(error)))},
          {"place", place}};
}

Json batch_reply(Request& request) {
  Json list = Json::array();
  for (const auto& [command, input] : batch_in(request.field("text"), request)) {
    list.push_back({{"text", command}, {"position", input.text}});
    if (input.fault) list.back()["fault"] = fault_json(*input.fault);
  }
  return list;
}

Json result_of(Request& request) {
  const std::string command = request.field("command");
  if (command == "batch") return batch_reply(request);
  if (command == "solve") return answer_reply(request);
  if (command == "games") return games_reply();
  if (command == "plot") return plot_reply(request);
  if (command == "table") return table_reply(request);
  if (command == "pattern") return pattern_reply(request);
  if (command == "formula") return formula_reply(request);
  if (command == "verdict") return verdict_reply(request);
  return match_reply(request);
}

Json reply_to(Request& request) {
  Json reply;
  try {
    reply["result"] = result_of(request);
  } catch (const OutOfBudget& shortfall) {
    request.fell_short(shortfall);
    reply["fault"] = fault_json(shortfall);
  } catch (const Error& error) {
    reply["fault"] = fault_json(error);
  } catch (const std::exception& error) {
    reply["fault"] = fault_json(Error(error.what()));
  }
  reply["notes"] = request.notes;
  reply["longer"] = request.needs_time ? std::max(10.0, 6 * request.line().budget.seconds) : 0;
  return reply;
}

}  // namespace

const TypedLine& Request::line() {
  if (!line_) choose({field("text")});
  return *line_;
}

void Request::choose(const BatchItem& item) {
  if (item.input.fault) throw Error(*item.input.fault);
  line_.emplace(item.command, !field("misere").empty());
  if (!item.input.text.empty()) line_->take_position(item.input.text);
  if (const double seconds = fields_.value("seconds", 0.0); seconds > 0) {
    line_->budget.seconds = seconds;
  }
}

}  // namespace nimber::web

/// The reply lasts until the next call.
extern "C" const char* ask(const char* fields) {
  using nimber::web::Json;
  static std::string reply;
  nimber::web::Request request(Json::parse(fields, nullptr, false));
  reply = nimber::web::reply_to(request).dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
