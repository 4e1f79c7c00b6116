// The terms that all others are made from: the state's numbers and list, and some constants.
#pragma once

#include "formula/formula.hpp"
#include "formula/text.hpp"
#include "formula/values.hpp"

namespace nimber::formula {

/// A table to find a formula for.
struct Table {
  Variables variables;
  Aim aim;
  Examples examples = {};
  /// The numbers that the game's rule names, which its formula may well name too.
  State constants = {};
};

struct Leaf {
  enum class Kind {
    plain,
    constant,
    place,        ///< This stands for the place of an item. Only a mapping can use it.
    sorted_list,  ///< This is sorted(text), or just the text where the order does not matter.
    letter,       ///< This says for each letter of the word A whether it equals the text.
  };

  Kind kind;
  std::string text;
  int cost;
  Values values;
};

/// Whether the numbers of the example are small enough, and few enough, for a sample.
bool is_small_enough(const Example& example);
/// The sample has `sample_size` examples of the table.
std::vector<Leaf> leaves_of(const Table& table, std::span<const Example* const> sample);

}  // namespace nimber::formula
