// A game in play, as the page draws it.
#pragma once

#include "replies.hpp"

namespace nimber::web {

/// For each move so far, which of several parallel edges it cut, from 1; or 0.
using Twins = std::vector<std::size_t>;

Json move_json(const Match& match, const Move& move);

/// A box for each term that has a sketch, and for each other part. Each has its moves.
Json boxes_json(Match& match, const Twins& twins);

}  // namespace nimber::web
