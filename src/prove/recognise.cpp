#include "prove/recognise.hpp"

#include <numeric>

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr Track amount_track = value_track;
constexpr std::size_t longest_code = 1000;

Tracks part_tracks(std::size_t count) {
  Tracks tracks;
  while (tracks.size() < count) tracks.push_back(state_tracks(1, tracks.size() + 1)[0]);
  return tracks;
}

/// By the number of heaps that are left and not empty, and with those in every order.
std::vector<Dfa> by_heaps_left(const Relations& relations) {
  Numeration& system = *relations.faulty.system;
  std::vector<Dfa> sorted(most_pieces + 1, constant(system, false));
  for (const Relation& relation : relations.list) {
    const Tracks parts = part_tracks(relation.copies.size());
    for (unsigned empty = 0; empty < 1U << parts.size(); ++empty) {
      Dfa moves = relation.moves;
      Tracks filled;
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const Dfa zero = one_of(system, parts[i], {0});
        moves = (empty >> i & 1) != 0 ? exists(moves & zero, Tracks{parts[i]}) : moves - zero;
        if ((empty >> i & 1) == 0) filled.push_back(parts[i]);
      }
      Tracks order = part_tracks(filled.size());
      do {
        sorted[filled.size()] = sorted[filled.size()] | renamed(moves, filled, order);
      } while (std::next_permutation(order.begin(), order.end()));
    }
  }
  return sorted;
}

State members_of(const Dfa& amounts) {
  State members;
  each_member(amounts, {}, [&](const Assignment& member) {
    members.push_back(member.at(amount_track));
    return true;
  });
  return members;
}

/// Where its runs begin, or with a step of 1 where they end.
State edges_of(const Dfa& amounts, const Signed& step) {
  const Dfa beside = renamed(amounts, {amount_track}, {0}) &
                     equal(*amounts.system, Linear::of(0), Linear::of(amount_track) + Linear{step});
  const Dfa edges = amounts - exists(beside, Tracks{0});
  if (count_in(edges, {{amount_track, {{0, Natural(1) << edges.size()}}}}) > 100'000) {
    throw TooLarge{};
  }
  return members_of(edges);
}

}  // namespace

std::optional<std::string> built_in_name(const Relations& relations) {
  const auto repeats = [](const Relation& relation) {
    return total(relation.copies) != relation.copies.size();
  };
  if (relations.width != 1 || !relations.faulty.is_empty() || any_of(relations.list, repeats)) {
    return std::nullopt;
  }
  Numeration& system = *relations.faulty.system;
  std::vector<Dfa> amounts;
  for (const Dfa& moves : by_heaps_left(relations)) {
    const Tracks parts = part_tracks(amounts.size());
    Dfa takes = equal(system, Linear::of(0), sum_of(parts) + Linear::of(amount_track));
    for (const Track part : parts) takes = takes - one_of(system, part, {0});
    amounts.push_back(only(moves & takes, {amount_track}));
    if (!is_finite(amounts.back()) ||
        !(exists(takes & amounts.back(), Tracks{amount_track}) ^ moves).is_empty()) {
      return std::nullopt;
    }
    if (parts.size() < 2 && has(amounts.back(), {{amount_track, 0}})) return std::nullopt;
  }
  if (amounts[2].is_empty() && amounts[3].is_empty() && !amounts[1].is_empty() &&
      (amounts[0] ^ amounts[1]).is_empty()) {
    const State firsts = edges_of(amounts[1], {1, true});
    const State lasts = edges_of(amounts[1], {1});
    std::string name = "take:";
    for (std::size_t i = 0; i < firsts.size(); ++i) {
      name += fmt::format("{}{}..{}", i == 0 ? "" : ",", firsts[i], lasts[i]);
    }
    return name;
  }
  std::vector<unsigned> digits(2);
  for (unsigned heaps = 0; heaps < amounts.size(); ++heaps) {
    if (!(amounts[heaps] & less(system, Linear::number(longest_code), Linear::of(amount_track)))
             .is_empty()) {
      return std::nullopt;
    }
    for (const Natural& taken : members_of(amounts[heaps])) {
      digits.resize(std::max<std::size_t>(digits.size(), clamp_to_word(taken) + 1));
      digits[clamp_to_word(taken)] |= 1U << heaps;
    }
  }
  return fmt::format("{:X}.{:X}", digits[0], fmt::join(digits.begin() + 1, digits.end(), ""));
}

}  // namespace nimber
