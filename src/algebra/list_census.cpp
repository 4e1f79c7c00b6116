#include "algebra/list_census.hpp"

#include "core/numerals.hpp"
#include "core/text.hpp"

namespace nimber {
namespace {

/// The least size in the ranges that is above this one.
std::optional<Natural> size_after(const Natural& size, const std::vector<Range>& ranges) {
  const auto range = std::partition_point(ranges.begin(), ranges.end(),
                                          [&](const Range& each) { return each.last <= size; });
  return range != ranges.end() ? std::optional(std::max(size + 1, range->first)) : std::nullopt;
}

}  // namespace

ListCensus::ListCensus(const StateKind& kind, Range lengths, SizeLists sizes)
    : kind_(kind), lengths_(std::move(lengths)), sizes_(std::move(sizes)) {
  if (kind.is_word()) {
    if (!sizes_.empty()) refuse("words go through the game's letters: leave out the sizes");
    sizes_.emplace_back();
    for (const Word letter : kind.letters) sizes_[0].push_back({letter, letter});
  }
  if (sizes_.size() != 1 && sizes_.size() != kind.numbers + 1) {
    refuse("give the sizes of the heaps once{}, as in 1..9",
           kind.numbers != 0 ? ", or once for each number and then for the bag" : "");
  }
  const auto is_empty = [](const Range& range) { return range.first > range.last; };
  for (std::vector<Range>& ranges : sizes_) {
    if (is_empty(lengths_) || ranges.empty() || any_of(ranges, is_empty)) {
      refuse("a range is empty: put its smaller end first");
    }
    ranges = merged(std::move(ranges));
  }
}

/// Moves on like an odometer, and returns false after the last state of this length.
bool ListCensus::advance(State& state) const {
  for (std::size_t place = state.size(); place-- > 0;) {
    const std::optional<Natural> next = size_after(state[place], sizes_at(place));
    if (!next) continue;
    const bool must_ascend = kind_.is_bag() && place >= kind_.numbers;
    state[place] = *next;
    while (++place < state.size()) state[place] = must_ascend ? *next : sizes_at(place)[0].first;
    return true;
  }
  return false;
}

void ListCensus::each_state(Meter& meter, const std::function<void(const State&)>& visit) const {
  for (Natural length = lengths_.first; length <= lengths_.last; length = length + 1) {
    const Natural size = length + kind_.numbers;
    const Charge held(meter, clamp_to_word(size * bytes_to_work_on_a_number));
    State state;
    while (state.size() < size) state.push_back(sizes_at(state.size())[0].first);
    do {
      meter.tick(8 + state.size());
      visit(state);
    } while (advance(state));
  }
}

}  // namespace nimber
