// A game in play, as the page draws it.
#pragma once

#include "replies.hpp"

namespace nimber::web {

Json move_json(const Match& match, const Move& move);

/// A box for each term that has a sketch, and for each other part. Each has its moves.
Json boxes_json(Match& match);

}  // namespace nimber::web
