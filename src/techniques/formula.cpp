// Answers one part of a rule by a formula that is tested but not proved, and so only where the
// query allows a guess. src/formula/ finds it.
#include <set>

#include "formula/game_formula.hpp"
#include "formula/large_states.hpp"
#include "formula/python.hpp"
#include "techniques/subject.hpp"

namespace nimber {
namespace {

class ByFormula final : public Technique {
 public:
  using Technique::Technique;

  Fit fit(const Query& query) override {
    if (!query.may_guess || query.want > Want::cheap_value) return Fit::no;
    const auto known = outcomes_.find(topic_of(query));
    if (known == outcomes_.end()) return is_a_long_shot(query) ? Fit::no : Fit::by_turns;
    // A small state is left to a search, which is exact.
    return known->second.guess && is_vast(query.parts) ? Fit::at_once : Fit::by_turns;
  }

  Finding find(const Query& query) override {
    const Numbers state = query.parts[0].state;
    auto& [subject, result, guess, states_checked] = outcome_for(topic_of(query));
    // The user's own states may be unlike any that were tested, so the first few are tested too.
    if (guess && states_checked < most_states_checked) {
      if (fails_around({state.begin(), state.end()}, *result.formula, subject, meter_)) guess = {};
      ++states_checked;
    }
    if (!guess) throw OutOfBudget("no short formula fits the game");
    const bool may_be_left_out = result.survey.left_out && has_item(state, 0);
    if (may_be_left_out || !subject.domain.covers(state, meter_)) return {};
    const std::optional<Natural> claim = result.formula->claim(state, meter_);
    if (!claim) return {};
    planner_.note_guess(guess);
    Finding found = guess->is_of_values ? Finding::of_value(query, *claim, Basis::formula)
                                        : Finding::of_winner(query, *claim != 0, Basis::formula);
    found.proof = std::make_shared<Proof>(guess);
    return found;
  }

  /// A formula does not say which move wins. Where the moves are too many to try, this tries those
  /// at the ends of the rule's loops, for a short while.
  bool good_moves(const Query& query, const VisitGood& visit) override {
    constexpr std::size_t from_each_end = 1000;
    constexpr Word steps_to_try_moves = 1 << 27;
    const Part& part = query.parts[0];
    if (fit(query) != Fit::at_once || !has_many_moves(part)) return false;
    // A sampler for misère play leaves no equal parts out.
    const OptionSampler sampler = part.game->rules->sampler(from_each_end, Play::misere, meter_);
    std::set<States> seen;
    Charge held(meter_);
    bool wants_more = true;
    const Visit try_move = [&](Pieces move) {
      const States left = copy_of(move);
      if (planner_.find(query.about(parts_after(query.parts, part, left))).winner !=
          Winner::second) {
        return true;
      }
      held.add(bytes_to_work_on_a_number * (flattened(left).size() + 1));
      return wants_more = !seen.insert(left).second || visit({part, move});
    };
    bool has_tried_all = false;
    meter_.for_a_while(steps_to_try_moves, [&] { has_tried_all = sampler(part.state, try_move); });
    if (wants_more && !has_tried_all) throw OutOfBudget("the moves are too many to try them all");
    return true;
  }

 private:
  static constexpr int most_states_checked = 4;

  /// What a formula must be about to answer a query.
  struct Topic {
    Play play;
    formula::Aim aim;
    bool has_zeros;  ///< Lists with zeros get their own formula, which is often harder.
    auto operator<=>(const Topic&) const = default;
  };
  struct Outcome {
    formula::Subject subject;
    formula::GameFormula result;
    GuessedFormulaPtr guess;  ///< This is null if no formula was found, or if it has failed since.
    int states_checked = 0;
  };

  Topic topic_of(const Query& query) const {
    const bool needs_value = !query.is_misere() && !query.is_met_by_winner();
    const bool is_list = cache_.game->notation->list_kind() != nullptr;
    return {query.convention.play, needs_value ? formula::Aim::value : formula::Aim::lost,
            is_list && has_item(query.parts[0].state, 0)};
  }

  Outcome& outcome_for(const Topic& topic) {
    if (const auto known = outcomes_.find(topic); known != outcomes_.end()) return known->second;
    formula::Subject subject = subject_of(planner_, *cache_.game, topic.play, topic.aim);
    if (topic.has_zeros) subject.domain.allow_zeros();
    Outcome outcome{subject, formula::find_formula_of_game(subject, nullptr, meter_), nullptr};
    outcome.subject.has_left_out_states = outcome.result.survey.left_out.has_value();
    if (const formula::FormulaPtr& found = outcome.result.formula) {
      outcome.guess = std::make_shared<GuessedFormula>(
          GuessedFormula{found->text(), topic.aim == formula::Aim::value,
                         evidence_in_words(outcome.result.survey, subject.domain.variables.kind),
                         glossary_of(*found)});
    }
    return outcomes_.emplace(topic, std::move(outcome)).first->second;
  }

  std::map<Topic, Outcome> outcomes_;
};

}  // namespace

TechniquePtr make_formula(GameCache& cache) {
  const Definition& game = *cache.game;
  const bool is_rule = game.theory->seeks_a_pattern() || game.notation->list_kind() != nullptr;
  return is_rule && !game.start ? std::make_shared<ByFormula>(cache) : nullptr;
}

}  // namespace nimber
