#include "automata/box_walk.hpp"

#include "automata/queries.hpp"

namespace nimber {
namespace {

/// No fence agrees any more, and an odd count lies below. So every way to go on is in a range.
constexpr std::uint32_t surely_inside = 1;

Dfa with_tracks_of(const Dfa& set, const Box& box) {
  Tracks tracks;
  for (const auto& side : box) tracks.push_back(side.first);
  return set & constant(*set.system, true, tracks);
}

}  // namespace

BoxWalk::BoxWalk(const Dfa& set, const Box& box)
    : set_(with_tracks_of(set, box)), fences_(set_.tracks.size()) {
  const Numeration& system = *set_.system;
  while (letters_.size() < set_.letters) letters_.push_back(set_.digits_of(letters_.size()));
  Assignment corner;
  for (const auto& [track, ranges] : box) {
    corner[track] = ranges.back().last;
    length_ = std::max(length_, system.write(ranges.back().last + 1).size());
  }
  length_ += most_extra_digits(set_, corner);
  std::vector<Dfa::Node> first_spot{0};
  for (std::size_t place = 0; place < fences_.size(); ++place) {
    const auto side = box.find(set_.tracks[place]);
    if (side == box.end()) {
      first_spot.insert(first_spot.end(), {surely_inside, surely_inside});
      continue;
    }
    for (const Range& range : side->second) {
      held_for_fences_.add(2 * (length_ + 64));
      for (const Natural& fence : {range.first, range.last + 1}) {
        Digits& digits = fences_[place].emplace_back(system.write(fence));
        digits.insert(digits.begin(), length_ - digits.size(), 0);
      }
    }
    first_spot.insert(first_spot.end(), {0, static_cast<Dfa::Node>(fences_[place].size())});
  }
  spots_.number(first_spot);
}

/// There is no result if the number is now sure to lie outside the ranges.
std::optional<BoxWalk::Agreeing> BoxWalk::after_digit(std::size_t track, Agreeing fences,
                                                      unsigned digit) const {
  if (fences.first == fences.end) return fences;
  const auto all = fences_[track].begin();
  const auto first_from = [&](unsigned least) {
    const auto is_lower = [&](const Digits& fence) { return fence[digits_read_] < least; };
    return static_cast<std::uint32_t>(
        std::partition_point(all + fences.first, all + fences.end, is_lower) - all);
  };
  const Agreeing rest{first_from(digit), first_from(digit + 1)};
  if (rest.first != rest.end) return rest;
  if (rest.first % 2 == 0) return std::nullopt;
  return Agreeing{surely_inside, surely_inside};
}

void BoxWalk::add_steps(Spot from, NodeNumbering& next) {
  const NodeNumbering::Nodes spot = spots_[from];
  std::vector<Dfa::Node> to(spot.size());
  for (std::uint32_t letter = 0; letter < set_.letters; ++letter) {
    to[0] = set_.step(spot[0], letter);
    bool goes_on = to[0] != dead_;
    for (std::size_t track = 0, at = 1; goes_on && track < fences_.size(); ++track, at += 2) {
      const auto fences = after_digit(track, {spot[at], spot[at + 1]}, letters_[letter][track]);
      goes_on = fences.has_value();
      if (fences) std::tie(to[at], to[at + 1]) = std::pair(fences->first, fences->end);
    }
    if (goes_on) steps_.push_back({from, letter, next.number(to)});
  }
}

const std::vector<BoxWalk::Step>& BoxWalk::advance() {
  assert(digits_read_ < length_);
  // These sizes allow for lists that double, and for what a caller keeps for each spot.
  constexpr Word bytes_for_a_step = 3 * sizeof(Step);
  const Word bytes_for_a_spot = 256 + 48 * fences_.size() + length_;
  NodeNumbering next;
  steps_.clear();
  for (Spot from = 0; from < spots_.size(); ++from) {
    set_.system->meter.tick(set_.letters * (4 + fences_.size()));
    add_steps(from, next);
    const Word bytes = steps_.size() * bytes_for_a_step + next.size() * bytes_for_a_spot;
    if (bytes > held_for_steps_.bytes()) held_for_steps_.add(bytes - held_for_steps_.bytes());
  }
  spots_ = std::move(next);
  ++digits_read_;
  return steps_;
}

bool BoxWalk::accepts(Spot spot) const {
  assert(digits_read_ == length_);
  const NodeNumbering::Nodes numbers = spots_[spot];
  // A number that equals a fence has that one at or below it too, so `end` is the count.
  for (std::size_t end = 2; end < numbers.size(); end += 2) {
    if (numbers[end] % 2 == 0) return false;
  }
  return set_.accepts[numbers[0]] != 0;
}

}  // namespace nimber
