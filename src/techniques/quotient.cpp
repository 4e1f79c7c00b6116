// Answers misère play of single heaps by their misère quotient, which grows until it covers them.
// src/algebra/quotient/ finds and verifies the quotient.
#include "algebra/census.hpp"
#include "algebra/quotient/misere_quotient.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

class ByQuotient final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    // A quotient counts ordered tuples, and cannot tell which of them are one multiset.
    const bool can_count = query.want == Want::lost_count &&
                           (!query.census->tuples.sorted || query.census->tuples.lengths.last <= 1);
    const auto is_a_heap = [](const Part& part) {
      return part.game->on_single_heaps() && !part.game->start;
    };
    if (!query.is_misere() || (query.want != Want::winner && !can_count)) return Fit::no;
    if (quotient_ && quotient_->covers(query.parts)) return Fit::at_once;
    return !query.parts.empty() && all_of(query.parts, is_a_heap) ? Fit::by_turns : Fit::no;
  }

  Finding find(const Query& query) override {
    if (stays_one_heap(query)) return {};
    if (!quotient_ ||
        (!quotient_->covers(query.parts) && !quotient_->should_grow_for(query.parts))) {
      quotient_ = std::make_unique<MisereQuotient>(query.parts, meter_);
    }
    if (!quotient_->could_cover(query.parts)) {
      throw OutOfBudget("no theorem here can prove a period of this game's misère quotient");
    }
    quotient_->grow(query.parts);
    if (query.census != nullptr) {
      return {.basis = Basis::count, .number = quotient_->count_lost(*cache_.game, *query.census)};
    }
    QuotientProof proof = quotient_->proof(query.parts);
    const Winner winner = proof.monoid->lost[proof.product] ? Winner::second : Winner::first;
    const Method method = proof.period ? Method::period : Method::table;
    return {Basis::quotient, method, winner, {}, std::make_shared<Proof>(std::move(proof))};
  }

  bool good_moves(const Query& query, const VisitGood& visit) override {
    if (fit(query) != Fit::at_once) return false;
    quotient_->good_moves(query.parts, visit);
    return true;
  }

 private:
  /// Whether the position is a rule's lone heap that no early move splits. A search then has just
  /// one state for each heap, and a quotient could only slow it down. A query that asks for the
  /// quotient by name gets it all the same.
  bool stays_one_heap(const Query& query) {
    constexpr Word moves_to_look_at = 1000;
    const bool counts_sums = query.census != nullptr && query.census->tuples.lengths.last > 1;
    if (query.parts.size() > 1 || counts_sums || !query.only.empty()) return false;
    if (!cache_.game->theory->seeks_a_pattern()) return false;
    Word seen = 0;
    bool splits = false;
    const Visit look = [&](Pieces move) {
      return !(splits = move.size() > 1) && ++seen < moves_to_look_at;
    };
    cache_.game->rules->moves(query.parts[0].state, look, meter_);
    return !splits;
  }

  std::unique_ptr<MisereQuotient> quotient_;
};

}  // namespace

TechniquePtr make_quotient(GameCache& cache) { return std::make_shared<ByQuotient>(cache); }

}  // namespace nimber
