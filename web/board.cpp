#include "board.hpp"

#include "drawing.hpp"

namespace nimber::web {
namespace {

constexpr Word most_stones = 60;  // That many are drawn in one heap, and as many tiles in a list.
constexpr std::size_t most_listed = 12;
constexpr std::size_t most_of_a_heap = 4 * most_stones;
constexpr std::size_t most_sketched = 5000;

class Box {
 public:
  Box(Match& match, const PartView& part, std::optional<Drawing> drawing)
      : match_(match), drawing_(std::move(drawing)) {
    const char* gap = part.title.empty() || part.remark.empty() ? "" : ", ";
    json_ = {{"label", capitalised(part.label)},
             {"size", part.heaps.empty() ? part.text : brief(part.heaps)},
             {"remark", part.title + gap + part.remark},
             {"moves", Json::array()},
             {"typing", ""}};
  }

  /// Without picks, the move is listed.
  void add(const Move& move, const States& picks = {}, const States& covers = {}) {
    Json& offer = json_["moves"].emplace_back(move_json(match_, move));
    offer["picks"] = drawing_ ? drawing_->numbers_of(picks) : std::vector<std::size_t>();
    if (drawing_ && covers.size() > picks.size()) offer["covers"] = drawing_->numbers_of(covers);
  }
  /// Says how to type a move, if not all are offered.
  void explain_typing(const PartView& part, const Moves& offered) {
    if (!offered.more) return;
    const std::string example = match_.text_to_type(offered.list.back());
    const char* form = part.list != nullptr ? "what a part becomes"
                       : part.heaps.empty() ? "its name"
                       : contains(example, "->") || !part.counts_stones
                           ? "the heap and what it becomes"
                       : part.heaps.size() > 1 ? "each heap with its amount"
                                               : "the heap and the amount";
    json_["typing"] = example.empty() ? form : fmt::format("{}, as in {}", form, example);
  }
  Json& operator[](const char* name) { return json_[name]; }
  Json finished() {
    if (drawing_) json_["drawing"] = drawing_->json;
    return json_;
  }

 private:
  Match& match_;
  std::optional<Drawing> drawing_;
  Json json_;
};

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

/// Adds the move once for each way to pick it. The library offers two parts in one order only, so
/// the other order is added where it fits as well: ++++ is split into "" ++, or into ++ "".
void add_on_tiles(Box& box, const PartView& part, Move move, const States& left) {
  const std::vector<States> ways = changed_tiles(*part.list, part.state, left);
  for (const States& picks : ways) box.add(move, picks);
  if (left.size() != 2 || left[0] == left[1] || part.list->is_bag()) return;
  const States mirrored{left[1], left[0]};
  move.name = part.list->text_of_parts(mirrored);
  for (const States& picks : changed_tiles(*part.list, part.state, mirrored)) {
    if (picks.size() == ways[0].size() && !has_item(ways, picks)) box.add(move, picks);
  }
}

class BoxMaker {
 public:
  BoxMaker(Match& match, const Twins& twins) : match_(match), twins_(twins) {
    if (turn_ != 0) last_ = match.view(match.played().back(), turn_ - 1);
  }

  Json all() {
    Json boxes = Json::array();
    for (std::size_t first = 0, end = 0; first < parts_.size(); first = end) {
      while (end < parts_.size() && parts_[end].term == parts_[first].term) ++end;
      if (const auto sketch = match_.sketch(parts_[first].term)) {
        boxes.push_back(term_box(first, end, *sketch));
        continue;
      }
      for (std::size_t place = first; place < end; ++place) {
        const PartView& part = parts_[place];
        boxes.push_back(part.list != nullptr && part.state.size() <= most_stones ? list_box(place)
                                                                                 : heap_box(place));
        boxes.back()["isLast"] = is_new(place);
      }
    }
    return boxes;
  }

 private:
  /// Whether the part is one that the last move left.
  bool is_new(std::size_t place) const {
    if (!last_ || place < last_->place || parts_[place].term != last_->term) return false;
    const bool is_a_structure = parts_[place].heaps.empty() && parts_[place].list == nullptr;
    return is_a_structure || place < last_->place + last_->left.size();
  }

  /// This is also the box of any part that cannot be drawn.
  Json heap_box(std::size_t place) {
    const PartView& part = parts_[place];
    const bool is_small = total(part.heaps) <= most_stones && part.heaps.size() <= 2;
    const bool has_picture = is_small && part.game.state_size() == 1 && part.counts_stones;
    std::optional<Drawing> drawing;
    if (has_picture) {
      const Move* move = is_new(place) && place == last_->place ? &match_.played().back() : nullptr;
      const Word taken = move != nullptr ? clamp_to_word(total(move->from) - total(move->to)) : 0;
      drawing = heap_drawing(capitalised(part.label), clamp_to_word(part.heaps[0]),
                             taken <= most_stones ? taken : 0, part.splits);
    }
    Box box(match_, part, drawing);
    const Moves offered =
        match_.moves(is_small && part.list == nullptr ? most_of_a_heap : most_listed, place);
    for (const Move& move : offered.list) {
      has_picture ? add_on_stones(box, part, move) : box.add(move);
    }
    box.explain_typing(part, offered);
    return box.finished();
  }

  Json list_box(std::size_t place) {
    const PartView& part = parts_[place];
    const bool is_alone = parts_.size() == 1;
    const std::string label = match_.position().terms() > 1 ? capitalised(part.label)
                              : is_alone                    ? "Position"
                                                            : fmt::format("Part {}", place + 1);
    Drawing drawing = list_drawing(label, *part.list, part.state);
    if (is_new(place) && last_->left.size() == 1) {
      drawing.mark_as_last(changed_tiles(*part.list, part.state, {last_->from}).at(0));
    }
    Box box(match_, part, drawing);
    box["label"] = label;
    box["size"] = part.state.empty() ? "empty" : "";
    const Moves offered = match_.moves(most_of_a_heap, place);
    for (const Move& move : offered.list) {
      add_on_tiles(box, part, move, match_.view(move, turn_).left);
    }
    box.explain_typing(part, offered);
    return box.finished();
  }

  /// The term's parts are those from `first` up to `end`.
  Json term_box(std::size_t first, std::size_t end, const Sketch& sketch) {
    const std::size_t term = parts_[first].term;
    std::vector<PastMove> past;
    for (std::size_t turn = 0; turn < turn_; ++turn) {
      const Move& move = match_.played()[turn];
      const bool is_last = turn + 1 == turn_;
      if (move.term != term && (!is_last || last_->term != term)) continue;
      past.push_back({match_.view(move, turn), turn, is_last, twins_.at(turn)});
    }
    Box box(match_, parts_[first],
            sketch.rows.empty() ? graph_drawing(sketch, past) : board_drawing(sketch, past));
    box["label"] = match_.position().terms() > 1 ? fmt::format("Term {}", term) : "";
    box["size"] = sketch.counts_from_corner ? brief(parts_[first].heaps) : "";
    box["remark"] = parts_[first].title;
    for (std::size_t place = first; place < end; ++place) {
      const Moves offered = match_.moves(most_sketched, place);
      for (const Move& move : offered.list) {
        MoveView view = match_.view(move, turn_);
        if (sketch.ground) std::sort(view.picks[0].begin(), view.picks[0].end());
        // A run of one coin, or a loop at a token, has both its ends in one place.
        view.picks.erase(std::unique(view.picks.begin(), view.picks.end()), view.picks.end());
        box.add(move, view.picks, view.covers);
      }
      box.explain_typing(parts_[place], offered);
    }
    return box.finished();
  }

  Match& match_;
  const Twins& twins_;
  std::vector<PartView> parts_ = match_.board();
  std::size_t turn_ = match_.played().size();
  std::optional<MoveView> last_;
};

}  // namespace

Json move_json(const Match& match, const Move& move) {
  return {{"text", capitalised(match.in_words(move, match.played().size()))},
          {"code", move_code(move)}};
}

Json boxes_json(Match& match, const Twins& twins) { return BoxMaker(match, twins).all(); }

}  // namespace nimber::web
