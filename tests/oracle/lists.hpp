// Games on rows, bags and words straight from their rules, and a matcher that tries everything.
#pragma once

#include <set>

#include "oracle/oracle.hpp"

namespace oracle {

struct ListGame : Game {
  enum class Kind { row, bag, number_and_bag };

  Kind kind = Kind::row;
  std::string letters = {};  // A game on words has these, and its states hold their codes.
};

/// Each name is the rule as the library reads it. Bags in its options ascend.
std::vector<ListGame> list_games();

/// What each name of a head stands for. A name without a star stands for one number.
using Match = std::map<std::string, State>;

/// All matches of a head, whose items are digits, names such as "x", or starred names such as "*R".
std::set<Match> row_matches(const std::vector<std::string>& head, const State& row);
/// A bag matches in every way that one of its orders does, if each starred name then ascends.
std::set<Match> bag_matches(const std::vector<std::string>& head, State bag);

}  // namespace oracle
