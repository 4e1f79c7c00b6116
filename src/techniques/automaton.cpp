// Answers one part of a rule by a pattern: an automaton that reads the digits of a state. The
// prover in src/prove/ guesses the pattern from a table and has it verified. Where the query allows
// it, a pattern that has only passed its tests serves too, and the finding is then labelled a
// guess.
//
// Automata can decide such statements by Büchi, "Weak second-order arithmetic and finite automata"
// (1960).
#include <set>

#include "algebra/census.hpp"
#include "prove/verifier.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

bool needs_values(const Query& query) {
  return query.rest != 0 || query.want == Want::value || query.want == Want::cheap_value ||
         query.want == Want::value_tally;
}

class ByAutomaton final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    // In normal play the nim-sum counts. In misère play a pattern can count parts that stand alone.
    const bool can_count =
        query.is_misere() && query.census != nullptr && query.census->tuples.lengths.last == 1;
    if (query.want == Want::lost_count ? !can_count : query.want == Want::length) return Fit::no;
    return pattern_for(query) != nullptr || is_a_long_shot(query) ? Fit::at_once : Fit::by_turns;
  }

  Finding find(const Query& query) override {
    if (query.census != nullptr) return count(query);
    const Numbers state = query.parts[0].state;
    // A lost state has the value 0, so a pattern of the winners may be enough.
    const Query of_winner = query.about_part(query.parts[0], Want::winner);
    const Pattern* winners = needs_values(query) ? pattern_for(of_winner) : nullptr;
    const bool is_lost =
        winners != nullptr && !winners->values && winners->covers(state) && !winners->wins(state);
    const PatternPtr pattern = obtain(is_lost ? of_winner : query);
    if (!pattern || !pattern->covers(state)) return {};
    Finding found =
        needs_values(query)
            ? Finding::of_value(query, is_lost ? 0 : pattern->value(state), Basis::pattern)
            : Finding::of_winner(query, pattern->wins(state), Basis::pattern);
    if (pattern->guessed_from != 0) found.method = Method::guess;
    found.proof = std::make_shared<Proof>(pattern);
    return found;
  }

  bool good_moves(const Query& query, const VisitGood& visit) override {
    const Part& part = query.parts[0];
    const Pattern* pattern = prover(query).proved();
    if (pattern == nullptr || !pattern->covers(part.state) || !has_many_moves(part)) return false;
    if (query.rest != 0 && is_vast(query.parts)) advance(query, steps_for_values);
    if (query.rest != 0 && !prover(query).proved()->values) return false;
    walk_moves(query, *prover(query).proved(), in_part(part, visit));
    return true;
  }

 private:
  Prover& prover(const Query& query) { return *cache_.prover(query.convention.play); }

  /// The best pattern so far that would answer the query, or null.
  const Pattern* pattern_for(const Query& query) {
    for (const Pattern* pattern :
         {prover(query).proved(), query.may_guess ? prover(query).guessed() : nullptr}) {
      if (pattern != nullptr && (pattern->values || !needs_values(query))) return pattern;
    }
    return nullptr;
  }
  void advance(const Query& query, Word steps) {
    const auto has_pattern = [&] { return pattern_for(query) != nullptr; };
    meter_.for_a_while(steps, [&] { prover(query).advance_until(query.may_guess, has_pattern); });
  }

  /// Has the prover work until it has a pattern for the query. The result is null if that has
  /// become needless: the rule turned out to be a built-in game, or the query can do without an
  /// answer.
  PatternPtr obtain(const Query& query) {
    advance(query, is_a_long_shot(query) ? steps_for_values : largest_word);
    PatternPtr pattern(cache_.prover(query.convention.play), pattern_for(query));
    if (pattern) {
      if (pattern->guessed_from != 0) planner_.note_guess(pattern);
      return pattern;
    }
    if (is_a_long_shot(query) || prover(query).same_game_if_known()) return nullptr;
    if (prover(query).lacked_memory()) meter_.out_of_memory();
    throw OutOfBudget("automata gave no proof, as " + prover(query).obstacle());
  }

  Finding count(const Query& query) {
    const PatternPtr pattern = obtain(query);
    const Census& census = *query.census;
    std::shared_ptr<Tally> tally;
    try {
      if (pattern) tally = pattern->tally(census.sizes, census.step, needs_values(query));
    } catch (const TooLarge&) {
      return {};
    }
    if (!tally) return {};
    const Natural lost = tally->heaps_with(0) % census.modulus;
    return {.basis = Basis::count, .number = lost, .tally = tally};
  }

  /// Visits the moves to the query's `rest`, without going through the others. They are the members
  /// of an automaton, of which there is one for each relation that the rule's moves make up.
  void walk_moves(const Query& query, const Pattern& pattern, const Visit& visit) {
    const Numbers state = query.parts[0].state;
    // A value that grows as a logarithm is written as a power of 2, which would be huge here.
    const Word longest_value = arithmetic_cost(state) + 64 * state.size();
    if (pattern.is_logarithmic && query.rest > longest_value + pattern.values->size()) return;
    Assignment given = assigned(state);
    given[value_track] = pattern.code(query.rest);
    std::set<States> seen;
    Charge held(meter_);
    for (const Relation& relation : prover(query).relations().list) {
      const auto offer_member = [&](const Assignment& member) {
        held.add(clamp_to_word((total(relation.copies) + 1) * (256 + arithmetic_cost(state) / 8)));
        const States move = relation.pieces(member, pattern.width);
        return !seen.insert(move).second || visit(view_of(move));
      };
      if (!each_member(good_moves_in(relation, pattern, query), given, offer_member)) return;
    }
  }

  const Dfa& good_moves_in(const Relation& relation, const Pattern& pattern, const Query& query) {
    const bool by_values = pattern.values && (query.rest != 0 || relation.copies.size() > 1);
    const std::pair key(&relation, by_values);
    try {
      if (!good_moves_.contains(key)) {
        good_moves_.emplace(key, by_values ? valued(relation, pattern, true)
                                           : to_a_loss(relation, pattern, query.convention.play));
      }
    } catch (const TooLarge&) {
      throw OutOfBudget("the automaton of the winning moves is too large");
    }
    return good_moves_.at(key);
  }

  std::map<std::pair<const Relation*, bool>, Dfa> good_moves_;
};

}  // namespace

TechniquePtr make_automaton(GameCache& cache) {
  return cache.game->theory->seeks_a_pattern() ? std::make_shared<ByAutomaton>(cache) : nullptr;
}

}  // namespace nimber
