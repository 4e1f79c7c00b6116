#include "techniques/subject.hpp"

namespace nimber {

std::vector<std::string> state_names(const Definition& game) {
  return game.notation->counts_stones() && game.width() == 1 ? std::vector<std::string>{"n"}
                                                             : game.notation->columns();
}

formula::Subject subject_of(Planner& planner, const Definition& game, Play play, formula::Aim aim,
                            const StateChoice& states, const Bindings& names) {
  constexpr std::size_t options_from_each_end = 64;
  const StateKind* list = game.notation->list_kind();
  const StateKind kind = list != nullptr ? *list : StateKind{.numbers = game.width()};
  const auto solve = [&planner, &game, play, aim](Numbers heaps) {
    const State state = game.notation->start({heaps.begin(), heaps.end()});
    const Part part{&game, state};
    const Want want = aim == formula::Aim::value ? Want::value : Want::winner;
    const Finding found = planner.find({{play}, {&part, 1}, want});
    return want == Want::value ? *found.value : Natural(found.winner == Winner::first ? 1 : 0);
  };
  // A state of Fibonacci Nim holds more than its heap, so its options are no states of a formula.
  const bool has_own_options =
      !game.start && game.notation->start(State(kind.numbers)).size() == kind.numbers;
  const auto sampler = [&](std::size_t from_each_end) {
    return has_own_options ? game.rules->sampler(from_each_end, play, planner.meter) : nullptr;
  };
  return {formula::Domain({kind, state_names(game)}, states, names),
          aim,
          play,
          solve,
          sampler(options_from_each_end),
          sampler(options_from_each_end * 2 * formula::thoroughness),
          game.rules->constants(planner.meter)};
}

}  // namespace nimber
