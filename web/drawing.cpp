#include "drawing.hpp"

namespace nimber::web {
namespace {

struct CellLook {
  const char* look;
  const char* text;
  const char* words;
};

const CellLook& look_of(char cell) {
  static const std::map<char, CellLook> looks{{'.', {"free", "", "free"}},
                                              {'x', {"covered", "", "taken"}},
                                              {'#', {"blocked", "", "taken from the start"}},
                                              {'o', {"chocolate", "", "chocolate"}},
                                              {'P', {"poison", "☠", "poison"}},
                                              {'H', {"head", "H", "head"}},
                                              {'T', {"tail", "T", "tail"}},
                                              {'Q', {"queen", "♛", "queen"}},
                                              {' ', {"eaten", "", "eaten"}}};
  return looks.at(cell);
}

/// Lays a piece on the cells of each move: a domino, or in Node Kayles a counter. The first
/// player's have one colour, and the second player's another.
void add_pieces(Drawing& drawing, const std::vector<PastMove>& past) {
  for (const PastMove& move : past) {
    const States& cells = move.view.picks;
    const Word row = clamp_to_word(cells[0][0]);
    const Word column = clamp_to_word(cells[0][1]);
    const std::string look =
        fmt::format("{} player-{}", cells.size() == 2 ? "domino" : "counter", move.turn % 2 + 1);
    Json& piece =
        drawing.add({}, static_cast<double>(column), static_cast<double>(row), look, "", "");
    piece["down"] = clamp_to_word(cells.back()[0]) - row + 1;
    piece["across"] = clamp_to_word(cells.back()[1]) - column + 1;
    piece["isLast"] = move.is_last;
  }
}

}  // namespace

Json& Drawing::add(const State& place, double x, double y, const std::string& look,
                   const std::string& text, const std::string& label) {
  Json spot{{"x", x}, {"y", y}, {"look", look}, {"text", text}, {"label", label}};
  if (!place.empty()) spot["place"] = numbers_.emplace(place, numbers_.size()).first->second;
  return json["spots"].emplace_back(std::move(spot));
}

std::vector<std::size_t> Drawing::numbers_of(const States& places) const {
  std::vector<std::size_t> numbers;
  for (const State& place : places) {
    const auto known = numbers_.find(place);
    if (known == numbers_.end()) return {};
    numbers.push_back(known->second);
  }
  return numbers;
}

void Drawing::mark_as_last(const States& places) {
  for (const std::size_t number : numbers_of(places)) {
    for (Json& spot : json["spots"]) {
      if (!spot.contains("place") || spot["place"] != number || spot.contains("isLast")) continue;
      spot["isLast"] = true;
      break;
    }
  }
}

Drawing heap_drawing(const std::string& label, Word size, Word just_taken, bool as_pins) {
  Drawing drawing(as_pins ? "pins" : "stones",
                  as_pins ? "Pick neighbouring pins, and then make the move."
                          : "Click a stone to take it and all after it.",
                  as_pins);
  const char* look = as_pins ? "pin" : "stone";
  for (Word place = 0; place < size; ++place) {
    drawing.add({place}, 0, 0, look, "", fmt::format("{}, {} {}", label, look, place + 1));
  }
  for (Word i = 0; i < just_taken; ++i) drawing.add({}, 0, 0, "outline", "", "")["isLast"] = true;
  return drawing;
}

Drawing board_drawing(const Sketch& sketch, const std::vector<PastMove>& past) {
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
      const auto [look, text, words] = look_of(sketch.rows[y][x]);
      const std::string name = from_corner   ? fmt::format("Square {} {}", x, row)
                               : height == 1 ? fmt::format("Place {}", x + 1)
                                             : fmt::format("Row {}, column {}", row, x + 1);
      drawing.add(from_corner ? State{x, row} : State{row, x + 1}, x + 1, y + 1,
                  fmt::format("cell {}{}", look, (x + y) % 2 == 0 ? "" : " odd"), text,
                  fmt::format("{}, {}", name, words));
    }
  }
  if (sketch.has_pieces) {
    add_pieces(drawing, past);
  } else if (!past.empty() && past.back().is_last) {
    const MoveView& last = past.back().view;
    drawing.mark_as_last(last.covers.empty() ? last.picks : last.covers);
    if (from_corner) drawing.mark_as_last({last.from});
  }
  return drawing;
}

}  // namespace nimber::web
