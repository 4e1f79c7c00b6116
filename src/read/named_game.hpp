// The values that a template has read into its names, and the game, which changes with those that
// stand in it. Names go by their index in the layout.
#pragma once

#include "read/input.hpp"
#include "read/layout.hpp"

namespace nimber {

/// Whether the name stands in the game, as in take:1..K, or in the start; or for a table or a
/// count, in its ranges or options.
bool is_used_by(const InputPlan& plan, std::string_view name);

class NamedGame {
 public:
  NamedGame(const Layout& layout, const InputPlan& plan, Meter& meter);

  const Bindings& names() const { return names_; }
  bool is_in_game(std::size_t name) const { return slots_[name].is_in_game; }
  bool is_needed(std::size_t name) const { return slots_[name].binding != nullptr; }
  const Form& form() const { return form_; }
  const std::string& note() const { return note_; }
  /// The number that was last read into a name that is needed.
  const Natural& last_number(std::size_t name) const { return slots_[name].last; }

  // These two return false if the name has grown too large.

  /// Begins a new list that lies within so many others. With 0, the name begins anew.
  bool open_list(std::size_t name, unsigned within);
  bool add(std::size_t name, const Natural& value);

  const GamePtr& game();

 private:
  struct Slot {
    Binding* binding;  ///< This is null for a name that nothing uses.
    bool is_in_game;
    Natural last = 1;
    Word numbers = 0;
    Word lists = 0;
    Word bytes_charged = 0;
  };
  bool has_room(Slot& slot);

  std::string text_;
  std::string start_;
  Bindings names_;
  Meter& meter_;
  Charge held_;
  std::vector<Slot> slots_;
  Form form_;
  std::string note_;
  GamePtr game_;
};

}  // namespace nimber
