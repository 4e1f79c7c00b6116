// The replies to the page's requests. Their shapes are in page/protocol.ts.
#pragma once

#include <nlohmann/json.hpp>

#include "typed_line.hpp"

namespace nimber::web {

using Json = nlohmann::json;

inline Json steps_json(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back({{"text", step.text}, {"rows", step.rows}});
  return list;
}

/// For a game in play. Nothing is kept between requests, so each brings the moves made so far.
Json match_reply(const std::string& command, const TypedLine& line, const Json& request);

}  // namespace nimber::web
