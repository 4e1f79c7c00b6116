#include "drawing.hpp"

namespace nimber::web {

std::size_t Drawing::add(const State& place, double x, double y, const std::string& look,
                         const std::string& text, const std::string& label) {
  Json& spots = json["spots"];
  if (!place.empty()) spots_.emplace(place, spots.size());
  spots.push_back({{"x", x}, {"y", y}, {"look", look}, {"text", text}, {"label", label}});
  return spots.size() - 1;
}

std::vector<std::vector<std::size_t>> Drawing::ways_to_pick(const States& places) const {
  std::vector<std::vector<std::size_t>> ways{{}};
  for (const State& place : places) {
    std::vector<std::vector<std::size_t>> longer;
    for (auto [spot, end] = spots_.equal_range(place); spot != end; ++spot) {
      for (std::vector<std::size_t> way : ways) {
        if (std::count(way.begin(), way.end(), spot->second) == 0) way.push_back(spot->second);
        longer.push_back(std::move(way));
      }
    }
    ways = std::move(longer);
  }
  return ways;
}

Drawing heap_drawing(const std::string& label, Word size, bool as_pins) {
  Drawing drawing(as_pins ? "pins" : "stones",
                  as_pins ? "Pick neighbouring pins, and then make the move."
                          : "Click a stone to take it and all after it.",
                  as_pins);
  const char* look = as_pins ? "pin" : "stone";
  for (Word place = 0; place < size; ++place) {
    drawing.add({place}, 0, 0, look, "", fmt::format("{}, {} {}", label, look, place + 1));
  }
  return drawing;
}

Drawing board_drawing(const Sketch& sketch) {
  const std::map<char, std::pair<const char*, const char*>> cells{
      {'.', {"free", ""}},    {'x', {"covered", ""}}, {'o', {"chocolate", ""}},
      {'P', {"poison", "☠"}}, {'H', {"head", "H"}},   {'T', {"tail", "T"}},
      {'Q', {"queen", "♛"}},  {' ', {"eaten", ""}}};
  Drawing drawing("board", sketch.help, sketch.confirms);
  const auto height = static_cast<int>(sketch.rows.size());
  const auto width = static_cast<int>(sketch.rows[0].size());
  const bool from_corner = sketch.counts_from_corner;
  for (int x = 0; x < width; ++x) {
    drawing.add({}, x + 1, from_corner ? height + 1 : 0, "axis",
                std::to_string(from_corner ? x : x + 1), "");
  }
  for (int y = 0; y < height; ++y) {
    const int row = from_corner ? height - 1 - y : y + 1;
    if (height > 1) drawing.add({}, 0, y + 1, "axis", std::to_string(row), "");
    for (int x = 0; x < width; ++x) {
      const auto [look, text] = cells.at(sketch.rows[y][x]);
      const std::string name = from_corner   ? fmt::format("Square {} {}", x, row)
                               : height == 1 ? fmt::format("Place {}", x + 1)
                                             : fmt::format("Row {}, column {}", row, x + 1);
      drawing.add(from_corner ? State{x, row} : State{row, x + 1}, x + 1, y + 1,
                  fmt::format("cell {}{}", look, (x + y) % 2 == 0 ? "" : " odd"), text,
                  fmt::format("{}, {}", name, look));
    }
  }
  return drawing;
}

}  // namespace nimber::web
