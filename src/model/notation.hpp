// How people write a game's states and moves. Unless a game says otherwise, they are heaps of
// stones, and a move takes some.
#pragma once

#include <optional>

#include <nimber/answer.hpp>

#include "model/sketch.hpp"

namespace nimber {

class Notation {
 public:
  /// `width` is the number of heaps in a part, or 0 where all the heaps of a term are one part.
  explicit Notation(std::size_t width = 1, std::vector<std::string> columns = {});
  virtual ~Notation() = default;

  std::size_t width() const { return width_; }
  /// Names for the heaps of a part.
  const std::vector<std::string>& columns() const { return columns_; }

  /// The state that the heaps of a part stand for at the start of play.
  virtual State start(State heaps) const { return heaps; }
  /// The numbers of a state that are written as heaps.
  virtual Numbers heaps(Numbers state) const { return state; }
  /// If `start` does not give this state: a name of the game under which it would.
  virtual std::optional<std::string> own_name(Numbers /*state*/) const { return std::nullopt; }
  /// "5", or "(3, 4)".
  virtual std::string text_of(Numbers state) const { return state_text(state); }
  /// False where a number only stands for a state, which `text_of` shows.
  virtual bool is_numeric() const { return true; }
  /// What a player must know of a state beside its heaps: "take at most 4".
  virtual std::string remark(Numbers /*state*/) const { return ""; }

  /// An option as the public sees it, for a part whose heaps are numbered from `first_heap`.
  virtual Move move(Numbers state, std::size_t first_heap, const States& option) const;
  /// The way back. It need not be legal.
  virtual States option(Numbers state, std::size_t first_heap, const Move& move) const;
  /// "take 2 from heap 1".
  virtual std::string describe(const Move& move) const;

  /// Whether the numbers count stones, which can be drawn and taken.
  virtual bool counts_stones() const { return true; }
  /// What a person means by taking these amounts, one for each heap and none larger than it.
  virtual State after_taking(Numbers state, Numbers amounts) const;

  /// The parts of a term as one drawing, in the frame of those that the game began with.
  virtual std::optional<Sketch> sketch(const States& /*parts*/, const States& /*start*/) const {
    return std::nullopt;
  }
  /// The places to pick in it, for an option of one of those parts.
  virtual States places(const States& /*parts*/, Numbers /*state*/, const States& option) const {
    return option;
  }

 private:
  std::size_t width_;
  std::vector<std::string> columns_;
};

}  // namespace nimber
