#include "sequence/period.hpp"

#include "sequence/repeats.hpp"

namespace nimber {
namespace {

/// A pattern with a saltus is a plain repeat of the differences between neighbours.
std::optional<ApparentPeriod> find_with_saltus(const Values& values, Meter& meter) {
  const Word size = values.size() - 1;
  Buffer<Value> steps(meter, size);
  for (Word heap = 0; heap < size; ++heap) steps[heap] = values[heap + 1] - values[heap];
  const auto repeat = find_repeat({steps.data(), sizeof(Value)}, size, size / 2, size / 4, meter);
  if (!repeat) return std::nullopt;
  const Value before = values[repeat->start];
  const Value after = values[repeat->start + repeat->shift];
  if (after < before) return std::nullopt;
  return ApparentPeriod{repeat->start, repeat->shift, after - before};
}

/// All that the values from `heap` on depend on in an all-but game. Every heap more than `last_gap`
/// back is an option, and together those hold each value below `floor`. That leaves the last
/// `last_gap` values, as far as they reach the floor.
struct AllButState {
  Word floor = 0;
  Buffer<Value> recent;

  AllButState(const Values& values, Word heap, Word last_gap, Meter& meter) : recent(meter) {
    for (Word old = 0; old < heap - last_gap; ++old) floor = std::max(floor, Word{values[old]} + 1);
    for (Word near = heap - last_gap; near < heap; ++near) {
      recent.push_back(values[near] < floor ? 0 : values[near] - floor + 1);
    }
  }
};

}  // namespace

std::optional<Period> prove_bounded(const Values& values, Word most_taken, Word most_heaps,
                                    Meter& meter) {
  // The proof needs most_heaps * (start + period) + most_taken values, with start >= 1: then the
  // largest heap that any later move leaves can grow or shrink by a period without vanishing.
  const Word size = values.size();
  most_taken = std::max<Word>(most_taken, 1);
  if (size <= most_taken) return std::nullopt;
  const Word room = (size - most_taken) / most_heaps;
  // Every value, the largest too, first shows in the preperiod or the first period.
  if (room < 2 || values.largest_at() >= room) return std::nullopt;
  const auto repeat = find_repeat(values.array(), size, size - room, room - 1, meter);
  if (!repeat) return std::nullopt;
  const Word start = std::max<Word>(repeat->start, 1);
  const Word last = most_heaps * (start + repeat->shift) + most_taken - repeat->shift - 1;
  return Period{repeat->start, repeat->shift, 0, CheckedStretch{start, last, most_heaps}};
}

std::optional<Period> prove_all_but(const Values& values, Word last_gap, Meter& meter) {
  const Word size = values.size();
  if (size < 8 || size / 2 <= last_gap) return std::nullopt;
  const auto pattern = find_with_saltus(values, meter);
  if (!pattern) return std::nullopt;
  const AllButState early(values, size - pattern->length, last_gap, meter);
  const AllButState late(values, size, last_gap, meter);
  if (late.floor != early.floor + pattern->saltus ||
      !std::equal(late.recent.begin(), late.recent.end(), early.recent.begin())) {
    return std::nullopt;
  }
  return Period{pattern->preperiod, pattern->length, pattern->saltus,
                RepeatedState{size - pattern->length, size}};
}

std::optional<ApparentPeriod> find_apparent_period(const Values& values, Meter& meter) {
  const Word size = values.size();
  if (size < 16) return std::nullopt;
  if (const auto repeat = find_repeat(values.array(), size, size / 2, size / 4, meter)) {
    return ApparentPeriod{repeat->start, repeat->shift, 0};
  }
  // A saltus that shows three times leaves the largest value near the end.
  if (values.largest_at() < size / 2) return std::nullopt;
  return find_with_saltus(values, meter);
}

}  // namespace nimber
