#include "techniques/selection_automata.hpp"

namespace nimber {
namespace {

/// Cuts the numbers of a start's case into its parts.
std::vector<LinearPart> linear_parts(const rule::Case& result, std::size_t width) {
  std::vector<LinearPart> parts;
  for (std::span<const Linear> rest = result.numbers; !rest.empty();
       rest = rest.subspan(width + 1)) {
    parts.push_back({{rest.data(), rest.data() + width}, rest[width].constant.size});
  }
  return parts;
}

/// The translator's reasons speak of a rule.
rule::Results results_of(const rule::Source& source, const char* what, Numeration& system) {
  try {
    return rule::translate_results(source, system);
  } catch (const NotLinear&) {
    throw NotLinear{fmt::format("{} is not linear in {}", what, system.name())};
  }
}

}  // namespace

SelectionAutomata::SelectionAutomata(const Selection& selection, GamePatterns& patterns,
                                     Numeration& system)
    : selection_(selection), patterns_(patterns), system_(system) {
  if (variables_ > most_variables) throw TooLarge{};
}

std::vector<unsigned> SelectionAutomata::liked_bases(const Selection& selection) {
  for (const auto* expression : {&selection.condition, &selection.amount}) {
    // Every base can do sums, products and remainders, but only base 10 can do `digits`.
    if (*expression && (*expression)->source().tokens.mentions("digits")) return {10};
  }
  return {2};
}

Dfa SelectionAutomata::only_variables(const Dfa& set) const {
  return exists(set, [&](Track track) { return track >= variables_; });
}

Dfa SelectionAutomata::meaning_of(Extra extra, Track track) {
  if (extra == Extra::heap) return equal(system_, Linear::of(track), Linear::of(0));
  const std::vector<Placing> all = placings(constant(system_, false));
  if (extra == Extra::length) throw NotLinear{"they do not know the length of play"};
  if (selection_.game.start || all[0].parts.size() != 1) {
    throw NotLinear{"they know the value of just one heap, with no start"};
  }
  const Dfa values = value_automaton(all[0].parts[0], patterns_, system_);
  doubtful_ = doubtful_ | ~only_variables(values);
  return renamed(values, {value_track}, {track});
}

rule::Results SelectionAutomata::translated(const PositionExpression& expression) {
  const std::string what = quote(expression.source().tokens.one_line());
  rule::Results results = results_of(expression.source(), what.c_str(), system_);
  Dfa extras = constant(system_, true);
  for (Track track = variables_; const Extra extra : expression.extras()) {
    extras = extras & meaning_of(extra, track++);
  }
  for (rule::Case& each : results.cases) {
    if (each.numbers.size() != 2 || each.numbers[1] != Linear::number(1)) {
      throw NotLinear{what + " is not one number"};
    }
    each.guard = each.guard & extras;
  }
  results.faulty = only_variables(results.faulty & extras);
  return results;
}

Dfa SelectionAutomata::chosen() {
  if (chosen_) return *chosen_;
  Dfa listed = stepped_states(system_, selection_.sizes, selection_.step);
  for (Track track = 1; selection_.is_sorted && track < variables_; ++track) {
    listed = listed & at_most(system_, Linear::of(track - 1), Linear::of(track));
  }
  if (!selection_.condition) return chosen_.emplace(listed);
  const rule::Results results = translated(*selection_.condition);
  Dfa holds = constant(system_, false);
  for (const rule::Case& each : results.cases) {
    holds = holds | only_variables(each.guard - equal(system_, each.numbers[0], {}));
  }
  doubtful_ = listed & (doubtful_ | results.faulty);
  return chosen_.emplace(listed & holds);
}

rule::Cases SelectionAutomata::amounts() {
  if (!selection_.amount) return {{constant(system_, true), {Linear{}}}};
  const Dfa positions = chosen();
  const Dfa before = std::exchange(doubtful_, constant(system_, false));
  rule::Results results = translated(*selection_.amount);
  doubtful_ = before | (positions & (doubtful_ | results.faulty));
  return std::move(results.cases);
}

/// Gives the parts that the variables stand for. A start may have several cases.
std::vector<SelectionAutomata::Placing> SelectionAutomata::placings(const Dfa& positions) {
  const Definition& game = selection_.game;
  const std::size_t width = patterns_.game().width();
  if (!game.start) {
    std::vector<LinearPart> parts(variables_ / width);
    for (Track track = 0; track < variables_; ++track) {
      parts[track / width].numbers.push_back(Linear::of(track));
    }
    return {{positions, parts}};
  }
  if (game.start->source() == nullptr || selection_.sizes.size() != game.width()) {
    throw NotLinear{"they read just one state of a start, which must give numbers"};
  }
  const rule::Results results = results_of(*game.start->source(), "the start", system_);
  std::vector<Placing> all;
  Dfa covered = constant(system_, false);
  Dfa unclear = results.faulty;
  for (const rule::Case& each : results.cases) {
    all.push_back({positions & each.guard, linear_parts(each, width)});
    const Dfa applies = only_variables(each.guard);
    unclear = unclear | (covered & applies);
    covered = covered | applies;
  }
  doubtful_ = doubtful_ | (positions & unclear) | (positions - covered);
  return all;
}

Dfa SelectionAutomata::lost_among(const Dfa& positions, Planner& planner, const Query& query) {
  Dfa lost = constant(system_, false);
  for (const Placing& placing : placings(positions)) {
    const SumAutomata sum =
        automata_of_sum(placing.parts, placing.guard, patterns_, planner, query);
    doubtful_ = doubtful_ | only_variables(placing.guard - sum.domain);
    lost = lost | only_variables(sum.lost);
  }
  return lost;
}

}  // namespace nimber
