#include "search/sum_search.hpp"

#include "search/part_search.hpp"

namespace nimber {

SumSearch::SumSearch(Meter& meter)
    : meter_(meter),
      parts_(meter),
      part_options_(meter),
      outcomes_{{*this, OutcomeJudge(Play::normal), meter},
                {*this, OutcomeJudge(Play::misere), meter}},
      lengths_{{*this, LengthJudge(Play::normal), meter},
               {*this, LengthJudge(Play::misere), meter}},
      values_(*this, MexJudge(meter), meter),
      labels_{{std::bind_front(&SumSearch::list, this), Labels::Aim::winners, meter},
              {std::bind_front(&SumSearch::list, this), Labels::Aim::misere_winners, meter}} {}

std::vector<Word> SumSearch::key(PartSpan parts) {
  std::vector<Word> position;
  for (const Part& part : parts) {
    meter_.tick(16);
    const auto game =
        find_if(games_, [&](const GamePtr& known) { return known->is_same_game(*part.game); }) -
        games_.begin();
    if (games_.begin() + game == games_.end()) games_.push_back(part.game->shared_from_this());
    add_part(game, part.game->rules->packed(part.state), position);
  }
  std::sort(position.begin(), position.end());
  return position;
}

void SumSearch::add_part(Word game, Words state, std::vector<Word>& position) {
  if (state.empty()) return;
  part_.assign(1, game);
  for (const Word number : state) part_.push_back(number);
  const Memo::Entry part = parts_.find(Words(part_));
  if (parts_.result(part) == Memo::unknown) {
    const Rules& rules = *games_[game]->rules;
    parts_.set(part, rules.has_move(rules.unpacked(state), meter_) ? 1 : 0);
  }
  if (parts_.result(part) != 0) position.push_back(part);
}

void SumSearch::list(Words position, OptionList& options) {
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (i > 0 && position[i] == position[i - 1]) continue;
    const Words part = parts_.state(position[i]);
    const Word game = part[0];
    part_options_.clear();
    games_[game]->rules->list_options(part.subspan(1), part_options_, meter_);
    added_.clear();
    for (const auto [state, more] : part_options_) {
      meter_.tick(position.size() + 4 * state.size());
      add_part(game, state, added_);
      if (more) continue;
      std::sort(added_.begin(), added_.end());
      Word* to = options.add(position.size() - 1 + added_.size());
      const auto here = position.begin() + static_cast<std::ptrdiff_t>(i);
      const auto later = std::lower_bound(added_.begin(), added_.end(), *here);
      to = std::merge(position.begin(), here, added_.begin(), later, to);
      std::merge(here + 1, position.end(), later, added_.end(), to);
      added_.clear();
    }
  }
}

Word SumSearch::stones(Words position) const {
  Word sum = 0;
  for (const Word part : position) {
    const Words state = parts_.state(part).subspan(1);
    sum = std::accumulate(state.begin(), state.end(), sum);
  }
  return sum;
}

void SumSearch::loop(Words position) const {
  std::vector<std::string> states;
  for (const Word part : position) {
    const Words state = parts_.state(part);
    const Definition& game = *games_[state[0]];
    states.push_back(game.notation->short_text_of(game.rules->unpacked(state.subspan(1))));
  }
  refuse_loop(join(states, " + "));
}

}  // namespace nimber
