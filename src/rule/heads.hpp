// The heads of a rule: what they say of its states, and how each is matched.
#pragma once

#include "rule/typer.hpp"

namespace nimber::rule {

/// The kind of state that all the heads describe. Heads that disagree are refused.
StateKind kind_of_states(const Syntax& syntax, const Tokens& tokens);
/// The letters of all the strings, with those between the ends of a range such as "a".."z".
std::u32string letters_in(const Tokens& tokens);
/// The names by which tables and formulas call the numbers of a state, and then A for any list.
std::vector<std::string> names_in_heads(const Syntax& syntax, const Tokens& tokens,
                                        const StateKind& kind);

/// Declares the head's names, and gives the loops that run through every way of matching it.
Loops match_head(const Node& head, const StateKind& kind, Typer& typer);

}  // namespace nimber::rule
