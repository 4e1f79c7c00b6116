// The lost states of a pattern, in the plainest words that are true.
#pragma once

#include "model/pattern.hpp"

namespace nimber {

struct LostWords {
  std::string text;  ///< This is such as "lost exactly when n mod 7 is 0 or 2".
  bool is_plain;     ///< If it is not, the text only says that some automaton accepts the digits.
};

/// It speaks only of the states in the domain.
LostWords lost_in_words(const Dfa& lost, const Dfa& domain, const std::vector<std::string>& names);
/// "(0, 0), (1, 2), and so on": the first few members of a set.
std::string first_members(const Dfa& set, std::size_t width);

}  // namespace nimber
