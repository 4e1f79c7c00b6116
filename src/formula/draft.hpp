// The text of a formula that is still to be checked on the whole table.
#pragma once

#include "formula/leaves.hpp"

namespace nimber::formula {

struct Draft {
  Text text;
  int cost;  ///< This is in the units of the grammar.
  /// For a chain, these are its conditions and outcomes, in the order that evidence.hpp describes.
  std::vector<Draft> links = {};
};

}  // namespace nimber::formula
