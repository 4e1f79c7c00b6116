// A game on a structure, such as a board, a graph or a row of coins. Its term is one part, and is
// written in its own way. A move is the numbers in its name, and not the state after it, because
// that state may be huge and two moves may lead to the same one.
#pragma once

#include "games/builtin.hpp"

namespace nimber {

class StructureGame : public Rules, public Theory, public Notation {
 public:
  /// `verb` stands before a move's name.
  StructureGame(std::string verb, Form form)
      : Notation(0), verb_(std::move(verb)), form_(std::move(form)) {
    form_.holds_numbers = false;
    form_.is_ordered = form_.item_size > 1;
  }

  States play(Numbers state, Pieces move, Meter& meter) const final;
  void list_options(Words state, OptionList& list, Meter& meter) const final;
  std::optional<State> find_move(Numbers state, const State& numbers, Meter& meter) const override;
  bool is_legal(Numbers state, States pieces, Meter& meter) const final {
    return pieces.size() == 1 && find_move(state, pieces[0], meter) == pieces[0];
  }

  bool is_on_heaps() const final { return false; }
  bool counts_stones() const final { return false; }
  Form form() const final { return form_; }
  Numbers heaps(Numbers /*state*/) const final { return {}; }
  Move move(Numbers /*state*/, std::size_t /*first_heap*/, const States& pieces) const final {
    return {{}, {}, {}, {}, name(pieces[0])};
  }
  std::string describe(const Move& move) const final { return verb_ + " " + move.name; }

 protected:
  std::size_t item_size() const { return form_.item_size; }
  virtual std::string name(Numbers move) const = 0;
  /// The state after a legal move. `play` has paid for the time and the memory that this takes.
  virtual State played(Numbers state, Numbers move) const = 0;
  /// How many numbers `played` goes through, beside those of the state.
  virtual Word move_size(Numbers /*move*/) const { return 0; }

 private:
  std::string verb_;
  Form form_;
};

}  // namespace nimber
