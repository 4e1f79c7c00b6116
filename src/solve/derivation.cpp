#include "solve/derivation.hpp"

#include "core/words.hpp"

namespace nimber {
namespace {

constexpr std::size_t most_options = 16;

std::string value_name(Numbers state) { return fmt::format("g({})", brief(state, ",")); }

/// g(6) = mex{1,2,0} = 3, with the options that those values come from.
Step by_mex(Solver& solver, const Ruleset& game, Numbers state) {
  Step step{"", {{"a move leaves", "value"}}};
  State values;
  bool more = false;
  const Visit add = [&](Numbers option) {
    more = values.size() == most_options;
    if (more) return false;
    std::vector<std::string> states;
    State terms;
    values.emplace_back();
    for (std::size_t at = 0; at < option.size(); at += state.size()) {
      states.push_back(state_text(option.subspan(at, state.size())));
      terms.push_back(solver.value(game, option.subspan(at, state.size())));
      values.back() = values.back() ^ terms.back();
    }
    if (states.size() > 8) states = {counted(states.size(), "part")};
    const std::string sum = terms.size() > 1 ? brief(terms, " xor ") + " = " : "";
    step.rows.push_back(
        {states.empty() ? "nothing" : join(states, " + "), sum + brief(values.back())});
    return true;
  };
  game.options(state, add, solver.meter());
  if (values.empty()) return {fmt::format("there is no move, so {} = 0.", value_name(state))};
  if (more) step.rows.push_back({"...", "..."});
  step.text =
      fmt::format("{} = mex{{{}{}}} = {}, the least value that no move leaves.", value_name(state),
                  brief(values, ","), more ? ",..." : "", brief(solver.value(game, state)));
  return step;
}

Steps by_period(Solver& solver, const Part& part, const Period& period) {
  const Natural past = part.state[0] - period.preperiod;
  const Natural same = period.preperiod + past % period.length;
  const std::string rise = period.saltus == 0 ? "" : fmt::format(" + {}", period.saltus);
  const std::string rises =
      rise.empty() ? "" : fmt::format("{} * {}", rise, brief(past / period.length));
  Step base = by_mex(solver, *part.game, {&same, 1});
  base.text = "In turn, " + base.text;
  return {{fmt::format(
              "g(n+{}) = g(n){} for every n from {} on. This is proved: {}. So {} = g({}){} = {}.",
              period.length, rise, period.preperiod, period.proof, value_name(part.state), same,
              rises, brief(solver.value(*part.game, part.state)))},
          base};
}

}  // namespace

Steps derive_value(Solver& solver, const Part& part) {
  const Ruleset& game = *part.game;
  const Natural value = solver.value(game, part.state);
  if (game.value(part.state) || (value == 0 && game.wins(part.state)))
    return game.derivation(part.state);
  const Period* period = solver.period(game);
  if (period != nullptr && part.state[0] >= period->preperiod + period->length) {
    return by_period(solver, part, *period);
  }
  return {by_mex(solver, game, part.state)};
}

}  // namespace nimber
