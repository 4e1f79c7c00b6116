#include "board.hpp"

#include "drawing.hpp"

namespace nimber::web {
namespace {

constexpr Word most_stones = 60;  // drawn in one heap
constexpr std::size_t most_listed = 12;
constexpr std::size_t most_sketched = 5000;

class Box {
 public:
  Box(const Match& match, const PartView& part, std::optional<Drawing> drawing)
      : match_(match), drawing_(std::move(drawing)) {
    const char* gap = part.title.empty() || part.remark.empty() ? "" : ", ";
    json_ = {{"label", capitalised(part.label)},
             {"size", part.heaps.empty() ? part.text : brief(part.heaps)},
             {"remark", part.title + gap + part.remark},
             {"moves", Json::array()},
             {"typing", ""}};
  }

  /// Without places, the move is listed.
  void add(const Move& move, const States& places = {}) {
    std::vector<std::vector<std::size_t>> ways;
    if (drawing_) ways = drawing_->ways_to_pick(places);
    if (ways.empty()) ways.emplace_back();
    for (const std::vector<std::size_t>& way : ways) {
      json_["moves"].push_back(move_json(match_, move));
      json_["moves"].back()["picks"] = way;
    }
  }
  Json& operator[](const char* name) { return json_[name]; }
  Json finished(const States& last = {}) {
    if (!drawing_) return json_;
    json_["drawing"] = drawing_->json;
    const auto ways = drawing_->ways_to_pick(last);
    json_["drawing"]["last"] = ways.size() == 1 ? ways[0] : std::vector<std::size_t>();
    return json_;
  }

 private:
  const Match& match_;
  std::optional<Drawing> drawing_;
  Json json_;
};

/// How to type a move, where not all are offered.
std::string typing_help(const PartView& part, const Move& example) {
  if (example.term != 0) return "its name, as in " + example.name;
  if (part.splits || !part.counts_stones) {
    return fmt::format("the heap and what it becomes, as in {} -> {}", example.heaps[0],
                       brief(example.to));
  }
  return fmt::format("the heap and the amount, as in {} 1{}", example.heaps[0],
                     part.heaps.size() > 1 ? ", and then the same for any other heap" : "");
}

/// Adds the move once for each run of neighbouring stones whose removal makes it.
void add_on_stones(Box& box, const PartView& part, Move move) {
  const Word taken = clamp_to_word(part.heaps[0] - total(move.to));
  if (move.to.size() > 2 || taken == 0) return box.add(move);
  const auto add = [&](const Natural& first) {
    States places;
    for (Word i = 0; i < (part.splits ? taken : 1); ++i) places.push_back({first + i});
    box.add(move, places);
  };
  const Natural left = move.to.empty() ? 0 : move.to[0];
  const Natural right = total(move.to) - left;
  add(left);
  if (!part.splits || right == left) return;
  std::reverse(move.to.begin(), move.to.end());
  add(right);
}

Json part_box(Match& match, const PartView& part, std::size_t place) {
  const bool small = total(part.heaps) <= most_stones && part.heaps.size() <= 2;
  const bool is_drawn = small && part.game.state_size() == 1 && part.counts_stones;
  std::optional<Drawing> drawing;
  if (is_drawn) {
    drawing = heap_drawing(capitalised(part.label), clamp_to_word(part.heaps[0]), part.splits);
  }
  Box box(match, part, drawing);
  const Moves offered = match.moves(small ? 4 * most_stones : most_listed, place);
  for (const Move& move : offered.list) is_drawn ? add_on_stones(box, part, move) : box.add(move);
  if (offered.more) box["typing"] = typing_help(part, offered.list.back());
  return box.finished();
}

/// The term's parts are those from `first` up to `end`.
Json term_box(Match& match, const std::vector<PartView>& parts, std::size_t first, std::size_t end,
              const Sketch& sketch) {
  const std::size_t term = parts[first].term;
  Box box(match, parts[first], sketch.rows.empty() ? graph_drawing(sketch) : board_drawing(sketch));
  box["label"] = match.position().terms() > 1 ? fmt::format("Term {}", term) : "";
  box["size"] = sketch.counts_from_corner ? brief(parts[first].heaps) : "";
  box["remark"] = parts[first].title;
  for (std::size_t place = first; place < end; ++place) {
    const Moves offered = match.moves(most_sketched, place);
    for (const Move& move : offered.list) {
      States places = match.places(move);
      if (sketch.ground) std::sort(places[0].begin(), places[0].end());
      box.add(move, places);
    }
    if (offered.more) box["typing"] = typing_help(parts[place], offered.list.back());
  }
  States last = match.last_places(term);
  if (sketch.ground && !last.empty()) std::sort(last[0].begin(), last[0].end());
  return box.finished(last);
}

}  // namespace

Json move_json(const Match& match, const Move& move) {
  return {{"text", capitalised(describe(match.position(), move))}, {"code", move_code(move)}};
}

Json boxes_json(Match& match) {
  const std::vector<PartView> parts = match.board();
  Json boxes = Json::array();
  for (std::size_t first = 0, end = 0; first < parts.size(); first = end) {
    while (end < parts.size() && parts[end].term == parts[first].term) ++end;
    if (const auto sketch = match.sketch(parts[first].term)) {
      boxes.push_back(term_box(match, parts, first, end, *sketch));
      continue;
    }
    for (std::size_t place = first; place < end; ++place) {
      boxes.push_back(part_box(match, parts[place], place));
    }
  }
  return boxes;
}

}  // namespace nimber::web
