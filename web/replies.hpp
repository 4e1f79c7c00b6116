// The replies to the page's requests. Their shapes are in page/protocol.ts.
#pragma once

#include <nlohmann/json.hpp>

#include "typed_line.hpp"

namespace nimber::web {

using Json = nlohmann::json;

inline Json steps_json(const Steps& steps) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back({{"text", step.text}, {"rows", step.rows}});
  return list;
}

// A game in play. Nothing is kept between requests: each move comes with the position that it
// leaves.
Json board(const TypedLine& line, const Json& request);
Json taking(const TypedLine& line, const Json& request);
Json computers_move(const TypedLine& line, const Json& request);
Json review(const TypedLine& line, const Json& request);

}  // namespace nimber::web
