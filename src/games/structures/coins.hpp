// Games of turning coins, where the last coin turned must be a head. A position is the sum of its
// heads, each alone: turning a coin twice is like adding it twice, and the two cancel.
#pragma once

#include "games/structures/structure_game.hpp"

namespace nimber {

/// A state is the places of the heads, ascending. A move ends with the place of its head.
class CoinGame : public StructureGame {
 public:
  /// A place has `numbers` numbers.
  CoinGame(std::size_t numbers, std::string formula)
      : StructureGame("turn", {.item_size = numbers, .letters = "ht/"}),
        formula_(std::move(formula)) {}

  State read(const Fields& fields, Meter& meter) const final;
  std::string text_of(Numbers state) const final;
  std::vector<std::string> picture(Numbers state) const final;
  std::optional<Sketch> sketch(const States& parts, const States& start) const final;
  States places(const States& parts, Numbers state, const States& option) const final;
  States places_covered(const States& pieces) const final;
  std::string name(Numbers move) const override;

  void moves(Numbers state, const Visit& visit, Meter& meter) const final {
    merge(state, std::nullopt, visit, meter);
  }
  std::optional<State> find_move(Numbers state, const State& numbers, Meter& meter) const final;
  State played(Numbers state, Numbers move) const final;

  std::optional<Natural> value(Numbers state, Meter& meter) const final;
  void moves_to(Numbers state, const MoveSearch& search, const Visit& visit) const final;
  Steps lesson() const final;
  Steps derivation(Numbers state, std::size_t first_heap, Meter& meter) const final;

 protected:
  /// What a move must XOR to the value. None for any move.
  using Change = std::optional<Natural>;

  virtual Natural value_at(Numbers place) const = 0;
  /// The least such move with this head that comes after `last`, which is empty at first.
  virtual std::optional<State> next_move(Numbers head, const Change& change, Numbers last,
                                         Meter& meter) const = 0;
  /// As `moves` would give it, if the numbers have the form of a move. None of them is 0.
  virtual std::optional<State> as_move(State numbers) const = 0;
  /// Which coins to pick for a move.
  virtual const char* picked() const { return "the coins to turn"; }
  virtual States turned(Numbers move) const { return grouped(move, 1); }

  /// For games where a move is up to `most` different coins.
  static std::optional<State> as_coins(State numbers, std::size_t most);

 private:
  void merge(Numbers state, const Change& change, const Visit& visit, Meter& meter) const;

  std::string formula_;
};

}  // namespace nimber
