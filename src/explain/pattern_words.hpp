// What an automaton says, for people.
#pragma once

#include "model/definition.hpp"
#include "model/pattern.hpp"

namespace nimber {

/// "lost exactly when n mod 7 is 0 or 2", or the plainest that is true.
std::string lost_in_words(const Dfa& lost, const Dfa& domain,
                          const std::vector<std::string>& names);
/// "(0, 0), (1, 2), ...": the first few members of a set.
std::string first_members(const Dfa& set, std::size_t width);
/// How a pattern is known, and the digits of the state walking through its automaton.
Steps walk_through(const Pattern& pattern, Numbers state, const std::vector<std::string>& names);
/// For Graphviz.
std::string as_dot(const Dfa& lost);

}  // namespace nimber
