// The rows of a table that the search computes with. A row on which some formula has failed takes
// the place of an ordinary one, so that no formula fails in that way again.
#pragma once

#include "formula/leaves.hpp"

namespace nimber::formula {

class Sample {
 public:
  /// The examples must be small ones first, and some must fit a sample. They may grow later.
  explicit Sample(const Examples& examples);

  /// Takes in the example at this place, and returns whether that changed the sample.
  bool learn(std::size_t place);
  std::vector<const Example*> rows() const;

 private:
  bool is_eligible(const Example& example) const;

  const Examples& examples_;
  bool takes_only_small_numbers_;
  std::vector<std::size_t> places_;
  std::size_t learned_ = 0;
};

}  // namespace nimber::formula
