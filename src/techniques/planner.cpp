#include "techniques/planner.hpp"

#include "techniques/runs.hpp"

namespace nimber {

Parts live_parts(PartSpan parts, Meter& meter) {
  Parts live;
  live.reserve(parts.size());
  for (const Part& part : parts) {
    meter.tick(16 + arithmetic_cost(part.state));
    try {
      if (!part.has_move(meter)) continue;
    } catch (const Error& error) {
      // A part whose moves cannot be listed stays. A pattern may answer it, and if none does, its
      // technique meets the same error.
      if (error.kind == Error::Kind::cancelled) throw;
    }
    live.push_back(part);
  }
  return live;
}

Finding Planner::find(const Query& query) {
  // The states of a game with a start only stand for a position, which is answered in their place.
  if (!query.parts.empty() && query.parts[0].game->start && query.census == nullptr &&
      query.selection == nullptr) {
    return find_through_starts(query);
  }
  // One part is left as it is, even if it is dead, which keeps a row of a table cheap.
  if (query.parts.size() == 1) return fetch(query.parts[0].game).find(query);
  const Parts live = live_parts(query.parts, meter);
  return cache_for(live).find(query.about(live, query.only));
}

Finding Planner::find_through_starts(const Query& query) {
  const bool may_shorten = query.is_met_by_value() && query.only.empty();
  Sum position;
  Natural left_out = 0;  // This is the value of the heaps that `position` does not have.
  for (PartSpan parts = query.parts; !parts.empty();) {
    const Start& start = *parts[0].game->start;
    States states;
    for (; !parts.empty() && parts[0].game->start.get() == &start; parts = parts.subspan(1)) {
      states.emplace_back(parts[0].state.begin(), parts[0].state.end());
    }
    if (const auto runs = may_shorten ? start.runs(states, meter) : std::nullopt) {
      ShortenedRuns few = shortened(*this, query, start.game(), *runs);
      position.terms.push_back(make_term(start.game().shared_from_this(), std::move(few.heaps)));
      left_out = left_out ^ few.nim_sum;
    } else {
      for (Term& term : start.position(states, meter).terms) {
        position.terms.push_back(std::move(term));
      }
    }
  }
  const Parts parts = parts_of(position);
  Query inner = query.about(parts, query.only);
  inner.rest = inner.rest ^ left_out;
  Finding found = find(inner);
  if (found.value) found.value = *found.value ^ left_out;
  return found;
}

Natural Planner::value(const Definition& game, Numbers state) {
  const Part part{&game, state};
  return *find({.parts = {&part, 1}, .want = Want::value}).value;
}

void Planner::good_moves(const Query& query, const VisitGood& visit) {
  const Parts parts =
      query.parts.size() == 1 ? Parts{query.parts[0]} : live_parts(query.parts, meter);
  const Query live = query.about(parts, query.only);
  // Each technique is held here, so that it outlives a lack of memory in a query that it makes.
  for (const GameCache::Entry& entry : cache_for(parts).techniques) {
    const TechniquePtr technique = entry.technique;
    if (entry.fit(live, scope_of(live)) != Fit::no && technique->good_moves(live, visit)) return;
  }
  try_every_move(live, visit);
}

/// Asks who wins after each move. For one part in normal play, its theory may know which moves are
/// worth trying.
void Planner::try_every_move(const Query& query, const VisitGood& visit) {
  const bool goes_by_value = !query.is_misere() && query.parts.size() == 1;
  bool goes_on = true;
  for (const Part& part : query.parts) {
    const Definition& game = *part.game;
    const auto value_of = [&](Numbers state) { return *valued(query, {&game, state}).value; };
    const Visit hits = [&](Pieces move) {
      meter.tick(16);
      const States left = part.play(move, meter);
      if (!goes_by_value || left.size() == 1) {
        return find(query.about(parts_after(query.parts, part, left))).winner == Winner::second;
      }
      Natural sum = 0;
      for (const State& state : left) sum = sum ^ value_of(state);
      return sum == query.rest;
    };
    const MoveSearch search{query.rest, *game.rules, value_of, hits, cache(game).period(), meter};
    const Visit pass_on = [&](Pieces move) { return goes_on = visit({part, move}); };
    (goes_by_value ? *game.theory : no_theory).moves_to(part.state, search, pass_on);
    if (!goes_on) return;
  }
}

std::optional<Choice> Planner::best_move(Query query) {
  query.any_move_will_do = true;
  std::optional<Choice> best;
  std::int64_t lowest = INT64_MAX;
  good_moves(query, [&](const GoodMove& move) {
    if (move.rank < lowest) best = {move.part.place, copy_of(move.pieces)};
    lowest = std::min(lowest, move.rank);
    return lowest != GoodMove::sure_progress;
  });
  return best;
}

void Planner::restart() {
  constexpr std::size_t most_caches = 500;  // A template can name a new game in each position.
  meter.restart();
  ++questions_;
  guesses.clear();
  if (caches_.size() <= most_caches) return;
  // The cache of mixed sums holds on to every game that it has met, so it goes too.
  caches_.remove_if([](const GameCache& cache) { return !cache.game; });
  while (caches_.size() > most_caches) caches_.pop_back();
}

GameCache& Planner::fetch(const Definition* game) {
  const auto found = find_if(caches_, [&](const GameCache& cache) {
    const Definition* known = cache.last_asked.get();
    return known == game || (known != nullptr && game != nullptr && known->is_same_game(*game));
  });
  if (found == caches_.end()) {
    caches_.emplace_front(*this, game != nullptr ? game->shared_from_this() : nullptr).made_in =
        questions_;
  } else if (found != caches_.begin()) {
    caches_.splice(caches_.begin(), caches_, found);
  }
  GameCache& cache = caches_.front();
  if (cache.last_asked.get() != game) cache.last_asked = game->shared_from_this();
  cache.used_in = questions_;
  return cache;
}

GameCache& Planner::cache_for(PartSpan parts) {
  // Each game of a mixed sum gets its own cache too, which pays for the game's memory.
  GameCache* shared = parts.empty() ? nullptr : &fetch(parts[0].game);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (&fetch(parts[i].game) != shared) shared = nullptr;
  }
  return shared != nullptr ? *shared : fetch(nullptr);
}

void Planner::forget(const Definition& game) {
  fetch(&game);
  caches_.pop_front();
}

bool Planner::make_room_after(const Shortfall& shortfall) {
  if (!shortfall || shortfall->limit != Limit::memory) return false;
  const auto is_old = [&](const GameCache& cache) { return cache.made_in != questions_; };
  if (!any_of(caches_, is_old)) return false;
  guesses.clear();
  if (caches_.back().used_in != questions_) {
    caches_.pop_back();
    caches_.remove_if([](const GameCache& cache) { return cache.has_a_starved_prover(); });
  } else {
    // This question uses every cache, so its work begins again, and so does its time.
    caches_.clear();
    meter.restart();
  }
  return true;
}

}  // namespace nimber
