// Finds the Grundy value of one part by a memoised search. It needs nothing but the game's moves.
#include "search/part_search.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

class BySearch final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    // A table finds the same values faster. With one, a query fits only if it names the search.
    if (!query.is_met_by_value() || (cache_.has_sequence && query.only.empty())) return Fit::no;
    // Of the games with such large numbers, only a rule can be searched.
    const bool is_too_large = !fits_signed_words(query.parts) && !cache_.game->rules->is_users();
    return is_a_long_shot(query) && is_too_large ? Fit::no : Fit::by_turns;
  }

  Finding find(const Query& query) override {
    if (!search_) search_ = std::make_unique<PartSearch>(*cache_.game, meter_);
    // The table may hold values from a checkpoint.
    if (const Values* values = cache_.tabulated()) search_->assume(*values);
    Value value = 0;
    const auto search = [&] { value = search_->value(query.parts[0].state); };
    const Word steps = is_a_long_shot(query) ? steps_to_search_a_long_shot : largest_word;
    if (!meter_.for_a_while(steps, search)) return {};
    return Finding::of_value(query, value, Basis::search);
  }

  /// A search from such huge numbers mostly runs down one endless line of play. If it keeps coming
  /// back with results, the moves must shrink the numbers fast, as division does.
  double promise(const Query& query) const override {
    constexpr Word fewest_bits = 48;
    const bool has_few_states = search_ && cache_.game->theory->seeks_a_pattern() &&
                                bits_in(query.parts) >= fewest_bits &&
                                search_->is_mostly_finished();
    return has_few_states ? 64 : 1;  // That is twice the turn of a proof at a vast state.
  }

 private:
  std::unique_ptr<PartSearch> search_;
};

}  // namespace

TechniquePtr make_search(GameCache& cache) { return std::make_shared<BySearch>(cache); }

}  // namespace nimber
