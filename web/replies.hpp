// The replies to the page's requests. Their shapes are in page/protocol.ts.
#pragma once

#include <nlohmann/json.hpp>

#include "batch.hpp"

namespace nimber::web {

using Json = nlohmann::json;

/// A request, and what comes back beside its result.
class Request final : public Shell {
 public:
  explicit Request(Json fields) : fields_(std::move(fields)) {}

  /// A missing field is empty.
  std::string field(const char* name) const { return fields_.value(name, ""); }
  /// The text as one command, read with the settings beside it.
  const TypedLine& line();
  /// Makes this item of a batch what `line` gives. It throws the item's fault, if it has one.
  void choose(const BatchItem& item);

  void note(std::string_view message) override { notes.push_back(std::string(message) + "."); }
  /// Says that the result is not whole. If time ran out, the page offers more.
  void fell_short(const Shortfall& shortfall) {
    needs_time = needs_time || (shortfall && shortfall->limit == Limit::time);
  }

  std::vector<std::string> notes;
  bool needs_time = false;

 private:
  Json fields_;
  std::optional<TypedLine> line_;
};

inline Json steps_json(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back({{"text", step.text}, {"rows", step.rows}});
  return list;
}

Json plot_reply(Request& request);
Json table_reply(Request& request);
Json pattern_reply(Request& request);
Json formula_reply(Request& request);
Json verdict_reply(Request& request);

/// For a game in play. Nothing is kept between requests, so each brings the moves made so far.
Json match_reply(Request& request);

}  // namespace nimber::web
