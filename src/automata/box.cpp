#include "automata/box_walk.hpp"

namespace nimber {
namespace {

/// For each digit, the steps of a walk, in the order of the spots that they come from.
using StepLayers = std::vector<std::vector<BoxWalk::Step>>;

/// Drops the steps from which no path leads on to a step of the last layer.
StepLayers without_dead_ends(StepLayers layers) {
  const auto by_source = [](const BoxWalk::Step& a, const BoxWalk::Step& b) {
    return a.from < b.from;
  };
  for (std::size_t at = layers.size() - 1; at > 0; --at) {
    std::erase_if(layers[at - 1], [&](const BoxWalk::Step& step) {
      const BoxWalk::Step next{step.to, 0, 0};
      return !std::binary_search(layers[at].begin(), layers[at].end(), next, by_source);
    });
  }
  return layers;
}

/// Lists members in a table's order. Every step that it is given lies on the way to a member, so it
/// never follows a digit in vain.
class MemberLister {
 public:
  MemberLister(const Dfa& set, const Box& box, const std::function<bool(Numbers)>& visit)
      : system_(*set.system), visit_(visit), member_(box.size()) {
    assert(box.size() == set.tracks.size());
    for (const auto& side : box) {
      const auto place = std::find(set.tracks.begin(), set.tracks.end(), side.first);
      Digits& digits = digit_in_letter_.emplace_back();
      while (digits.size() < set.letters) {
        digits.push_back(set.digits_of(digits.size())[place - set.tracks.begin()]);
      }
    }
  }

  /// Goes through the numbers of one track. For each it keeps the steps that spell that number,
  /// and lists the later tracks within those.
  bool list(const StepLayers& all, std::size_t track) {
    if (track == member_.size()) return visit_(member_);
    StepLayers chosen(all.size());
    Digits next_digits(all.size());
    std::vector<Numeration::Prefix<Natural>> prefixes(all.size() + 1);
    for (std::size_t at = 0;;) {
      if (at == all.size()) {
        member_[track] = prefixes[at].high + prefixes[at].low;
        const bool is_last = track + 1 == member_.size();
        if (!list(is_last ? StepLayers() : without_dead_ends(chosen), track + 1)) return false;
        --at;
      } else if (next_digits[at] < system_.digits()) {
        const std::uint8_t digit = next_digits[at]++;
        choose(all, chosen, at, digit_in_letter_[track], digit);
        if (chosen[at].empty()) continue;
        prefixes[at + 1] = system_.extended<Natural>(prefixes[at], digit);
        ++at;
      } else {
        next_digits[at] = 0;
        if (at-- == 0) return true;
      }
    }
  }

 private:
  /// Sets `chosen[at]` to the steps that follow those chosen before, and have this digit.
  void choose(const StepLayers& all, StepLayers& chosen, std::size_t at, const Digits& digit_of,
              std::uint8_t digit) {
    spots_.assign(at == 0 ? 1 : 0, 0);
    if (at != 0) {
      for (const BoxWalk::Step& step : chosen[at - 1]) spots_.push_back(step.to);
    }
    std::sort(spots_.begin(), spots_.end());
    spots_.erase(std::unique(spots_.begin(), spots_.end()), spots_.end());
    system_.meter.tick(8 + spots_.size() * digit_of.size());
    chosen[at].clear();
    for (const BoxWalk::Spot spot : spots_) {
      const auto is_earlier = [&](const BoxWalk::Step& step) { return step.from < spot; };
      auto step = std::partition_point(all[at].begin(), all[at].end(), is_earlier);
      for (; step != all[at].end() && step->from == spot; ++step) {
        if (digit_of[step->letter] == digit) chosen[at].push_back(*step);
      }
    }
  }

  const Numeration& system_;
  const std::function<bool(Numbers)>& visit_;
  std::vector<Digits> digit_in_letter_;  // For each track of the box, this has its digit by letter.
  std::vector<Natural> member_;
  std::vector<BoxWalk::Spot> spots_;
};

/// What each letter adds to a form, in units of the letter's place value.
std::vector<Signed> letter_weights(const Dfa& set, const Linear& form) {
  std::vector<Signed> weights(set.letters);
  for (const auto& [track, factor] : form.terms) {
    const auto place = std::find(set.tracks.begin(), set.tracks.end(), track);
    assert(place != set.tracks.end());
    for (std::size_t letter = 0; letter < set.letters; ++letter) {
      const Natural digit = set.digits_of(letter)[place - set.tracks.begin()];
      weights[letter] = weights[letter] + factor * digit;
    }
  }
  return weights;
}

}  // namespace

void Aggregate::add(const Aggregate& more, Reduction reduction) {
  if (more.count == 0) return;
  if (reduction == Reduction::sum) {
    amount = amount + more.amount;
  } else if (count == 0 || (more.amount < amount) == (reduction == Reduction::min)) {
    amount = more.amount;
  }
  count = count + more.count;
}

// A linear form is the sum of what each letter adds at its place. So each spot needs only the
// aggregate of the ways that lead to it.
Aggregate aggregate_in(const Dfa& set, const Box& box, const Linear& form, Reduction reduction) {
  BoxWalk walk(set, box);
  Meter& meter = set.system->meter;
  const std::vector<Signed> weights = letter_weights(walk.set(), form);
  const std::size_t places_needed = form.is_constant() ? 0 : walk.length();
  const Charge held(meter, Word{places_needed} * (64 + places_needed / 4));
  const std::vector<Natural> places = set.system->places(places_needed);
  std::vector<Aggregate> ways{{1, form.constant}};
  for (std::size_t left = walk.length(); left > 0; --left) {
    const std::vector<BoxWalk::Step>& steps = walk.advance();
    std::vector<Signed> gains = weights;
    for (Signed& gain : gains) gain = gain.size == 0 ? gain : gain * places[left];
    const std::vector<Aggregate> before = std::exchange(ways, std::vector<Aggregate>(walk.spots()));
    for (const BoxWalk::Step& step : steps) {
      const auto& [count, amount] = before[step.from];
      const Signed& gain = gains[step.letter];
      meter.tick(16 + count.bit_width() / 64 * (1 + gain.size.bit_width() / 256));
      ways[step.to].add({count, amount + (reduction == Reduction::sum ? gain * count : gain)},
                        reduction);
    }
  }
  Aggregate members;
  for (BoxWalk::Spot spot = 0; spot < ways.size(); ++spot) {
    if (walk.accepts(spot)) members.add(ways[spot], reduction);
  }
  return members;
}

bool each_member_in(const Dfa& set, const Box& box, const std::function<bool(Numbers)>& visit) {
  BoxWalk walk(set, box);
  Charge held(set.system->meter);
  StepLayers layers;
  while (layers.size() < walk.length()) {
    const std::vector<BoxWalk::Step>& steps = walk.advance();
    // The lister may hold two more copies for each track, and a number for each layer.
    held.add((2 * box.size() + 1) * (steps.size() * sizeof(steps[0]) + 64 + walk.length() / 8));
    layers.push_back(steps);
  }
  std::erase_if(layers.back(), [&](const BoxWalk::Step& step) { return !walk.accepts(step.to); });
  return layers.back().empty() ||
         MemberLister(walk.set(), box, visit).list(without_dead_ends(std::move(layers)), 0);
}

}  // namespace nimber
