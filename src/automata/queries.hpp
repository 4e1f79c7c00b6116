// Questions about given numbers. Each is a walk along their digits, since an automaton for a huge
// number would be huge itself.
#pragma once

#include "automata/dfa.hpp"

namespace nimber {

using Assignment = std::map<Track, Natural>;

/// The numbers go on the tracks from `first` up.
Assignment assigned(Numbers numbers, Track first = 0);

/// The letters that spell the numbers, with `zeros` leading ones. Other tracks hold 0.
std::vector<std::size_t> spelt(const Dfa& set, const Assignment& given, std::size_t zeros = 0);
/// The way back: adds to `numbers` what the word spells on each track that is not among them.
Assignment read_back(const Dfa& set, Assignment numbers, const std::vector<std::size_t>& word);
/// Every track must be given.
bool has(const Dfa& set, const Assignment& given);
/// Visits the members that agree with `given`, which must be finitely many, while `visit` says so.
bool each_member(const Dfa& set, const Assignment& given,
                 const std::function<bool(const Assignment&)>& visit);
/// The number on the one track that is not given, in a member that agrees with `given`. There must
/// be exactly one such member.
Natural only_completion(const Dfa& set, const Assignment& given);
/// How many more digits than the given numbers a member can have on its other tracks. Only finitely
/// many members may agree on the given tracks.
std::size_t most_extra_digits(const Dfa& set, const Assignment& given);

bool is_finite(const Dfa& set);
/// The least member, by its number on the first track, then on the second, and so on.
Assignment least_member(Dfa set, const Tracks& order);

}  // namespace nimber
