// The techniques by name, with the share of the time that each one gets.
#pragma once

#include "techniques/technique.hpp"

namespace nimber {

/// The positions that a technique may be asked about. Each scope includes those before it.
enum class Scope { one_part, sums, sums_that_may_draw };

inline Scope scope_of(const Query& query) {
  if (query.may_draw()) return Scope::sums_that_may_draw;
  return query.parts.size() == 1 ? Scope::one_part : Scope::sums;
}

struct RosterRow {
  std::string_view name;
  MakeTechnique* make;
  Scope scope;
  /// What the reason for an unknown answer says of it. The {} stands for the progress that it last
  /// gave the meter, such as "1000 heaps".
  std::string_view report = {};
  /// The length of its turn, as a multiple of a search's turn.
  double share = 1;
  /// The length of its turn where the position is so vast that a search has little hope.
  double share_if_vast = 1;
  bool can_guess = false;  ///< Whether it may answer by an unproved pattern, if the query allows.
  bool is_for_selections = false;  ///< Whether it answers for a selection, and for nothing else.
};

/// The name of the technique that uses no theory at all, which `--brute-force` asks for.
inline constexpr std::string_view brute_force_technique = "position search";

/// Of the techniques that fit a query in the same way, the earlier one is tried first.
std::span<const RosterRow> roster();

}  // namespace nimber
