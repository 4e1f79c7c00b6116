// What the page draws and clicks: spots, and lines between them. It knows nothing of their games.
#pragma once

#include <map>

#include "replies.hpp"

namespace nimber::web {

/// A move that was made in the term that is drawn.
struct PastMove {
  MoveView view;
  std::size_t turn;
  bool is_last;      ///< Whether it is the last move of the whole game.
  std::size_t twin;  ///< Which of several parallel edges was clicked, from 1; or 0 if that is open.
};

/// A move is made by picking places. Each spot stands for a place, and several may stand for the
/// same: parallel edges, or equal numbers in a bag.
class Drawing {
 public:
  Drawing(const char* kind, std::string help, bool confirms)
      : json{{"kind", kind},
             {"help", std::move(help)},
             {"confirms", confirms},
             {"spots", Json::array()},
             {"lines", Json::array()}} {}

  /// The `look` is the spot's CSS classes. A spot without a place cannot be picked. The reference
  /// lasts until the next spot is added.
  Json& add(const State& place, double x, double y, const std::string& look,
            const std::string& text, const std::string& label);
  /// The numbers by which the page knows these places.
  std::vector<std::size_t> numbers_of(const States& places) const;
  /// Marks a spot for each of these places as a part of the last move.
  void mark_as_last(const States& places);

  Json json;

 private:
  std::map<State, std::size_t> numbers_;
};

/// The places are the stones, from 0. Pins are stones that a move may take from the middle. After
/// them stand the outlines of those that the last move took.
Drawing heap_drawing(const std::string& label, Word size, Word just_taken, bool as_pins);
Drawing board_drawing(const Sketch& sketch, const std::vector<PastMove>& past);
/// The place of an edge is its two ends, the smaller first.
Drawing graph_drawing(const Sketch& sketch, const std::vector<PastMove>& past);

/// A tile for each item of a row, a bag or a word.
Drawing list_drawing(const std::string& label, const StateKind& kind, Numbers state);
/// The places of the tiles that a move changes, when it turns the state into the lists in `left`.
/// There may be several ways to see that: from 1 1 1 to 1, either the first two or the last two go.
std::vector<States> changed_tiles(const StateKind& kind, Numbers state, const States& left);

}  // namespace nimber::web
