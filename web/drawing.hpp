// What the page draws and clicks: spots, and lines between them. It knows nothing of their games.
#pragma once

#include <map>

#include "replies.hpp"

namespace nimber::web {

struct Drawing {
  Drawing(const char* kind, std::string help, bool confirms)
      : json{{"kind", kind},
             {"help", std::move(help)},
             {"confirms", confirms},
             {"spots", Json::array()},
             {"lines", Json::array()}} {}

  /// A spot without a place cannot be picked. Returns its number.
  std::size_t add(const State& place, double x, double y, const std::string& look,
                  const std::string& text, const std::string& label);
  /// The spots at these places. Parallel edges give several ways.
  std::vector<std::vector<std::size_t>> ways_to_pick(const States& places) const;

  Json json;

 private:
  std::multimap<State, std::size_t> spots_;
};

/// The places are the stones, from 0. Pins are stones that a move may take from the middle.
Drawing heap_drawing(const std::string& label, Word size, bool as_pins);
Drawing board_drawing(const Sketch& sketch);
Drawing graph_drawing(const Sketch& sketch);

}  // namespace nimber::web
