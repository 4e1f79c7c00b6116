// Finds the value of one part of a user's game by asking "has it this value?", as shape_search.hpp
// describes. That skips most states of a game like Cram, where values are small and lines of play
// are short. In other games it gives up or gets little time, and the plain search answers.
#include "search/memo.hpp"
#include "search/shapes/shape_search.hpp"
#include "techniques/planner.hpp"

namespace nimber {
namespace {

/// A shape is the entry of a state in a store.
class StateShapes final : public Shapes {
 public:
  StateShapes(const Rules& rules, Meter& meter) : rules_(rules), meter_(meter) {
    options_.cancels_pairs = true;
  }

  Shape shape_of(Numbers state) { return store_.find(rules_.packed(state)); }

  std::size_t list_options(Shape shape, Buffer<ShapeLeft>& left, Meter& /*meter*/) override {
    list(shape);
    std::uint32_t option = 0;
    for (const auto [state, more] : options_) {
      if (!state.empty()) left.push_back({store_.find(state), option});
      option += more ? 0 : 1;
    }
    ++listings_;
    moves_listed_ += option;
    return option;
  }

  /// Whether the search skips many of the states that it meets. In a game with hundreds of moves it
  /// seems to at first, but nearly always comes back to them.
  bool is_pruning() const {
    constexpr Word most_moves = 64;
    // Cram has 1.5, and games that gain nothing have 1.1.
    constexpr double fewest_met_per_listing = 1.3;
    const auto met = static_cast<double>(store_.size());
    return met > fewest_met_per_listing * static_cast<double>(listings_) &&
           moves_listed_ < most_moves * listings_;
  }

  /// Nothing is known about a state but its moves, so their number must serve as its size.
  unsigned size(Shape shape) override {
    if (store_.result(shape) == Memo::unknown) list(shape);
    return store_.result(shape);
  }

  /// States that were searched before come first. To ask every candidate for its size would list
  /// the moves of many states that are not needed.
  void estimate(std::span<Candidate> candidates) override {
    constexpr float cost_if_new = 150;  // That is as much as about 7 moves cost after a look.
    for (Candidate& candidate : candidates) {
      candidate.cost = candidate.possible == any_value ? cost_if_new : 0;
    }
  }
  LookAhead look_ahead(Shape /*shape*/) const override {
    return {.fewest_moves = 30, .moves = 20, .open_share = 1000};
  }

 private:
  void list(Shape shape) {
    options_.clear();
    rules_.list_options(store_.state(shape), options_, meter_);
    meter_.tick(2 * options_.words() + 8);
    Memo::Result moves = 0;
    for (const auto [state, more] : options_) moves += more ? 0 : 1;
    store_.set(shape, moves);
  }

  const Rules& rules_;
  Meter& meter_;
  Memo store_{meter_};  // Its result for a state is the number of moves.
  OptionList options_{meter_};
  Word listings_ = 0;
  Word moves_listed_ = 0;
};

class ByPrunedSearch final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    const bool is_named = !query.only.empty();  // No other technique may then answer.
    return query.is_met_by_value() && (!is_stuck_ || is_named) ? Fit::by_turns : Fit::no;
  }

  /// Whatever stops this search is left for the plain search to meet, and to report.
  Finding find(const Query& query) override {
    Finding found;
    const auto search = [&] { found = answer(query); };
    const bool is_brief = is_a_long_shot(query) && !has_answered_;
    try {
      meter_.for_a_while(is_brief ? steps_to_search_a_long_shot : largest_word, search);
      has_answered_ = has_answered_ || found.basis != Basis::none;
      return found;
    } catch (const ShapeSearch::Stuck&) {
      is_stuck_ = true;
    } catch (const BadInput&) {
      is_stuck_ = true;
    }
    work_.reset();
    return {};
  }

  /// While it prunes well, it gets four times the turn of the plain search, and not a sixteenth.
  double promise(const Query& /*query*/) const override {
    return work_ && work_->shapes.is_pruning() ? 64 : 1;
  }

 private:
  struct Work {
    Work(const Rules& rules, Meter& meter) : shapes(rules, meter), search(shapes, meter) {}
    StateShapes shapes;
    ShapeSearch search;
  };

  Finding answer(const Query& query) {
    if (!work_) work_ = std::make_unique<Work>(*cache_.game->rules, meter_);
    const Shape shape = work_->shapes.shape_of(query.parts[0].state);
    if (query.want != Want::winner) {
      return Finding::of_value(query, work_->search.value(shape), Basis::pruned_search);
    }
    const bool is_lost = work_->search.has_value(shape, clamp_to_word(query.rest));
    return Finding::of_winner(query, !is_lost, Basis::pruned_search);
  }

  std::unique_ptr<Work> work_;
  bool is_stuck_ = false;      // Once it has been stuck, it leaves the game to the others.
  bool has_answered_ = false;  // Once it has answered, it may take its time even at a vast state.
};

}  // namespace

/// The games that come with nimber have better ways.
TechniquePtr make_pruned_search(GameCache& cache) {
  return cache.game->rules->is_users() ? std::make_shared<ByPrunedSearch>(cache) : nullptr;
}

}  // namespace nimber
