#include "techniques/sum_automata.hpp"

#include "algebra/nim_sum.hpp"

namespace nimber {
namespace {

constexpr Track sum_so_far = value_track + 1;
constexpr Track next_sum = value_track + 2;
constexpr Track first_part_track = value_track + 3;
static_assert(first_part_track + widest_state <= first_spare_track);

/// Turns a set of states into the set of variables at which the part is one of them.
Dfa with_part(const Dfa& states, const LinearPart& part) {
  Tracks tracks = state_tracks(part.numbers.size());
  for (Track& track : tracks) track += first_part_track;
  Dfa set = renamed(states, state_tracks(tracks.size()), tracks);
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const Linear& form = part.numbers[i];
    set = exists(set & equal(*set.system, Linear::of(tracks[i]), form), Tracks{tracks[i]});
  }
  return set;
}

/// Where values are bounded, each of their binary digits is a set of states in its own right. The
/// nim-sum then needs no track, and works in any base.
Dfa nim_sum_by_bits(const Dfa& values, const std::vector<LinearPart>& parts, const Natural& target,
                    Dfa set) {
  Numeration& system = *values.system;
  State all;
  each_member(only(values, {value_track}), {}, [&](const Assignment& member) {
    all.push_back(member.at(value_track));
    return true;
  });
  for (Word bit = 0; bit < std::max(largest_of(all), target).bit_width(); ++bit) {
    State with_bit = all;
    std::erase_if(with_bit, [&](const Natural& value) { return !value.bit(bit); });
    const Dfa has_bit = exists(values & one_of(system, value_track, with_bit), Tracks{value_track});
    Dfa differs = constant(system, target.bit(bit));
    for (const LinearPart& part : parts) differs = differs ^ (set & with_part(has_bit, part));
    set = set - differs;
  }
  return set;
}

/// Values without a bound are added digit by digit, on a track.
Dfa nim_sum_on_a_track(const Dfa& values, const std::vector<LinearPart>& parts,
                       const Natural& target, const Dfa& among) {
  Numeration& system = *values.system;
  if (system.base != 2) throw NotLinear{"large values add up only in base 2"};
  const Dfa adds = digitwise(system, {sum_so_far, value_track, next_sum},
                             [](const Digits& bits) { return (bits[0] ^ bits[1]) == bits[2]; });
  Dfa sums = one_of(system, sum_so_far, {0});
  for (const LinearPart& part : parts) {
    const Dfa adds_part = exists(adds & with_part(values, part), Tracks{value_track});
    sums = renamed(exists(sums & adds_part, Tracks{sum_so_far}), {next_sum}, {sum_so_far});
  }
  return among & exists(sums & one_of(system, sum_so_far, {target}), Tracks{sum_so_far});
}

/// The members of `among` at which the parts' values have the nim-sum `target`.
Dfa with_nim_sum(const Dfa& values, std::vector<LinearPart> parts, const Natural& target,
                 const Dfa& among) {
  std::erase_if(parts, [](const LinearPart& part) { return !part.copies.bit(0); });
  return is_finite(only(values, {value_track})) ? nim_sum_by_bits(values, parts, target, among)
                                                : nim_sum_on_a_track(values, parts, target, among);
}

/// Takes the constant parts out of the list, and returns their values.
NimSum without_constants(std::vector<LinearPart>& parts, const Definition& game, Planner& planner,
                         const Query& query) {
  NimSum sum;
  std::erase_if(parts, [&](const LinearPart& part) {
    const auto is_heap = [](const Linear& n) { return n.is_constant() && !n.constant.negative; };
    if (!all_of(part.numbers, is_heap)) return false;
    State heaps;
    for (const Linear& number : part.numbers) heaps.push_back(number.constant.size);
    const State state = game.notation->start(std::move(heaps));
    const Natural value = *planner.valued(query, {&game, state}).value;
    sum.add(value);
    // An even count cancels, but misère play must still know whether the value was large.
    if (!part.copies.bit(0)) sum.add(value);
    return true;
  });
  return sum;
}

}  // namespace

SumAutomata automata_of_sum(const std::vector<LinearPart>& all_parts, const Dfa& among,
                            GamePatterns& patterns, Planner& planner, const Query& query) {
  Numeration& system = *among.system;
  std::vector<LinearPart> parts = all_parts;
  const auto is_one_part = [&] { return parts.size() == 1 && parts[0].copies == 1; };
  const NimSum constants =
      is_one_part() ? NimSum() : without_constants(parts, patterns.game(), planner, query);
  const bool can_drop_constants = query.is_misere() ? all_parts.size() == 1 : constants.value == 0;
  if (is_one_part() && can_drop_constants) {
    const Pattern pattern = patterns.winners(system);
    return {with_part(pattern.domain, parts[0]), among & with_part(pattern.lost, parts[0])};
  }
  const Pattern pattern = patterns.values(system);
  Dfa domain = constant(system, true);
  for (const LinearPart& part : parts) domain = domain & with_part(pattern.domain, part);
  const Dfa balanced = with_nim_sum(*pattern.values, parts, constants.value, among);
  if (!query.is_misere() || constants.large_values != 0) return {domain, balanced};
  // Misère play changes the winner of just those positions in which no value is above 1.
  const Dfa small =
      exists(*pattern.values & one_of(system, value_track, {0, 1}), Tracks{value_track});
  Dfa all_small = among;
  for (const LinearPart& part : parts) all_small = all_small & with_part(small, part);
  return {domain, balanced ^ all_small};
}

Dfa value_automaton(const LinearPart& part, GamePatterns& patterns, Numeration& system) {
  return with_part(*patterns.values(system).values, part);
}

}  // namespace nimber
