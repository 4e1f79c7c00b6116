#include "rule/options.hpp"

#include <set>

namespace nimber::rule {
namespace {

/// The result at this place in the rule's order, with none of its parts cancelled.
States in_full(const Program& program, Numbers state, Word place, Meter& meter) {
  States option;
  const auto take = [&](const Result& result) {
    if (place == 0) option = *result.states(program.to);
    return place-- != 0;
  };
  run_exactly(program, state, {take, [&] { return place != 0; }}, meter);
  return option;
}

}  // namespace

void each_option(const Program& program, Numbers state, const Visit& hits, const Visit& visit,
                 Meter& meter) {
  std::set<States> seen;
  Charge held(meter);
  Word results = 0;
  bool cancelled = false;
  const auto consider = [&](const Result& result) {
    std::optional<States> option = result.states(program.to);
    const Word place = results++;
    const bool shortened = std::exchange(cancelled, false);
    if (!option || (hits && !hits(view_of(*option)))) return true;
    if (shortened) option = in_full(program, state, place, meter);
    States ascending = program.to.has_list() ? *option : std::exchange(*option, {});
    std::sort(ascending.begin(), ascending.end());
    const auto [kept, is_new] = seen.insert(std::move(ascending));
    if (!is_new) return true;
    for (const State& part : *kept) held.add(64 + 16 * part.size());
    held.add(128 + arithmetic_cost(state) / 8);
    return visit(view_of(program.to.has_list() ? *option : *kept));
  };
  run_exactly(program, state, {consider, [&] { return cancelled = hits != nullptr; }}, meter);
}

OptionSampler sampler_of(const TypedRule& rule, std::size_t from_each_end, Play play,
                         Meter& meter) {
  Program program = compile(rule, {.from_each_end = from_each_end});
  return [program = std::move(program), play, &meter](Numbers state, const Visit& visit) {
    bool is_whole = true;
    const auto emit = [&](const Result& result) {
      std::optional<States> option = result.states(program.to);
      if (option && !program.to.has_list()) std::sort(option->begin(), option->end());
      const bool goes_on = !option || visit(view_of(*option));
      is_whole = is_whole && goes_on;
      return goes_on;
    };
    run_exactly(program, state,
                {.emit = emit,
                 .cancels_pairs = [play] { return play == Play::normal; },
                 .on_skip = [&] { is_whole = false; }},
                meter);
    return is_whole;
  };
}

bool has_option(const Program& program, Numbers state, Meter& meter) {
  bool found = false;
  const auto look = [&](const Result& result) {
    found = !any_of(result.numbers, std::mem_fn(&Signed::negative));
    return !found;
  };
  run_exactly(program, state, {look, [] { return true; }}, meter);
  return found;
}

}  // namespace nimber::rule
