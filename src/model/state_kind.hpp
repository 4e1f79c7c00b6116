// What the states of a rule are made of: a fixed count of numbers, a row, a bag, or a word.
#pragma once

#include "model/state.hpp"

namespace nimber {

/// A State holds the leading numbers first, and then the items of any list. A bag's items ascend,
/// so that each bag has one State. A word is the list of its letters' code points.
struct StateKind {
  enum class List { none, row, bag };

  /// How many numbers stand before the list: 2 for (a,b), 1 for (m,{*A}), and 0 for (*A).
  std::size_t numbers = 1;
  List list = List::none;
  /// The letters of a game on words, ascending. Any other game has none.
  std::u32string letters = {};

  bool has_list() const { return list != List::none; }
  bool is_bag() const { return list == List::bag; }
  bool is_word() const { return !letters.empty(); }
  bool has_letter(Word code) const {
    return std::binary_search(letters.begin(), letters.end(), code);
  }

  /// Makes the items of a bag ascend, and leaves any other state as it is.
  void sort_bag(State& state) const {
    if (is_bag()) std::sort(state.begin() + static_cast<std::ptrdiff_t>(numbers), state.end());
  }
  /// Refuses a code that is no letter of the game. `place` is its place in its word, from 0.
  void check_letter(const Natural& code, Word place) const;
  /// Sorts a bag. It refuses items that are too few for the leading numbers, or are no letters.
  State checked(State items) const;
  /// Writes a list so that it reads back: 3 4 5, () or ++-. A word gets quotes if it needs them.
  std::string text_of(Numbers state) const;
  /// Writes several lists so that they read back: (1 2) (3), or ++ "" -+.
  std::string text_of_parts(const States& parts) const;
  /// Writes a state for a sentence. It shortens a long one, and sets a bag apart: 3 {1 2}.
  std::string brief_text(Numbers state) const;
  std::string brief_text_of_parts(const States& parts) const;
};

/// This stands for no part at all, since () and [] are a part: the empty list.
inline constexpr std::string_view no_parts = "(none)";

/// The letters of a word, without quotes.
std::string spelled(Numbers word);

}  // namespace nimber
