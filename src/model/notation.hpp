// How people write a game's states and moves, and how its theory is taught. Unless a game says
// otherwise, its states are heaps of stones, and a move takes some.
#pragma once

#include <nimber/answer.hpp>

#include "model/fields.hpp"
#include "model/sketch.hpp"

namespace nimber {

using Steps = std::vector<Step>;

class Notation {
 public:
  /// `width` is the number of heaps in a part, or 0 where that is not fixed.
  explicit Notation(std::size_t width = 1, std::vector<std::string> columns = {});
  virtual ~Notation() = default;

  std::size_t width() const { return width_; }
  /// The names of a part's heaps, which head the columns of a table.
  const std::vector<std::string>& columns() const { return columns_; }

  /// This is false for a game on a board, edges, coins or lists. Its moves have names.
  virtual bool is_on_heaps() const { return true; }
  /// This is null unless the game is a rule on rows, bags or words.
  virtual const StateKind* list_kind() const { return nullptr; }
  virtual Form form() const {
    return {.item_size = std::max<std::size_t>(width_, 1), .is_ordered = width_ > 1};
  }
  /// Reads a term of a game on a board, edges or coins. It uses every field, or refuses.
  virtual State read(const Fields& /*fields*/, Meter& /*meter*/) const { return {}; }

  /// The state that the heaps of a part stand for at the start of play. Fibonacci Nim, for one,
  /// adds the limit on the first move.
  virtual State start(State heaps) const { return heaps; }
  /// The numbers of a state that are written as heaps.
  virtual Numbers heaps(Numbers state) const { return state; }
  /// If `start` does not give this state, a name of the game under which it would: "fibonacci:4".
  virtual std::optional<std::string> own_name(Numbers /*state*/) const { return std::nullopt; }
  /// Writes a state: "5", "(3, 4)", or a whole board in the form that `read` takes.
  virtual std::string text_of(Numbers state) const { return state_text(state); }
  /// The same for a sentence, which a long list would swamp.
  std::string short_text_of(Numbers state) const {
    return list_kind() != nullptr ? list_kind()->brief_text(state) : text_of(state);
  }
  /// This is false where a number only stands for an object, which `text_of` shows.
  virtual bool is_numeric() const { return true; }
  /// What a player must know of a state beside its heaps: "take at most 4".
  virtual std::string remark(Numbers /*state*/) const { return ""; }

  /// A move as the public interface shows it, in a part whose heaps are numbered from `first_heap`.
  virtual Move move(Numbers state, std::size_t first_heap, const States& pieces) const;
  /// The pieces of a public move on heaps. The move need not be legal.
  virtual States pieces(Numbers state, std::size_t first_heap, const Move& move) const;
  /// Puts a move into words: "take 2 from heap 1".
  virtual std::string describe(const Move& move) const;

  /// Whether the numbers count stones, which can be drawn and taken.
  virtual bool counts_stones() const { return true; }
  /// What a person means by taking these amounts, one for each heap and none larger than it.
  virtual State after_taking(Numbers state, Numbers amounts) const;

  /// The rows of a board, for a person to look at. There are none if `text_of` says it as well.
  virtual std::vector<std::string> picture(Numbers /*state*/) const { return {}; }
  /// The parts of a term as one drawing, in the frame of the parts that the game began with.
  virtual std::optional<Sketch> sketch(const States& /*parts*/, const States& /*start*/) const {
    return std::nullopt;
  }
  /// The places to pick in that drawing, to make a move in the part that has this state.
  virtual States places(const States& /*parts*/, Numbers /*state*/, const States& pieces) const {
    return pieces;
  }
  /// All the places that the move acts on, if they are more than those to pick: in Ruler, the
  /// whole run of coins.
  virtual States places_covered(const States& /*pieces*/) const { return {}; }

  /// Says why the game's theorem holds.
  virtual Steps lesson() const { return {}; }
  /// Says why the game's theorem on misère play holds, if it has one of its own.
  virtual Steps misere_lesson() const { return {}; }
  /// Applies the theorem to this state, whose heaps are numbered from `first_heap`.
  virtual Steps derivation(Numbers /*state*/, std::size_t /*first_heap*/, Meter& /*meter*/) const {
    return {};
  }

 private:
  std::size_t width_;
  std::vector<std::string> columns_;
};

/// The numbers in the name of a move: {1, 2, 2, 2} for "r1c2-r2c2".
State numbers_in_name(std::string_view name);

}  // namespace nimber
