#include "techniques/runs.hpp"

#include "algebra/census.hpp"

namespace nimber {
namespace {

/// The sum of floor((first + step * i) / divisor) for i below `count`. It counts the grid points
/// under a line, and swaps the two axes as Euclid's algorithm would.
Natural sum_of_quotients(Natural first, Natural step, Natural count, Natural divisor) {
  Natural sum;
  while (count != 0) {
    sum = sum + count * (count - 1) / 2 * (step / divisor) + count * (first / divisor);
    step = step % divisor;
    const Natural top = step * count + first % divisor;
    count = top / divisor;
    first = top % divisor;
    std::swap(step, divisor);
  }
  return sum;
}

Natural nim_sum_of_progression(const Natural& first, const Natural& step, const Natural& count,
                               Meter& meter) {
  if ((step & (step - 1)) == 0) {
    // With a power of 2 as the step, the low bits stay and the high bits count up.
    const Natural high = nim_sum_below(first / step + count) ^ nim_sum_below(first / step);
    return high * step + (count.bit(0) ? first % step : 0);
  }
  const Word bits = (first + step * count).bit_width();
  Natural sum;
  for (Word bit = 0; bit < bits; ++bit) {
    meter.tick(256 + bits * bits / 256);
    const Natural place = Natural(1) << bit;
    if (sum_of_quotients(first, step, count, place).bit(0)) sum = sum + place;
  }
  return sum;
}

/// The nim-sum of the values of the heaps below `end`, in a game with a period or a table.
Natural nim_sum_of_heaps_below(GameCache& cache, const Natural& end) {
  const Period* period = cache.period();
  const auto tabulated = [&](const Natural& heaps) -> Natural {
    return cache.nim_sum_of_first(clamp_to_word(heaps));
  };
  if (period == nullptr || end <= period->preperiod) return tabulated(end);
  const Natural& start = period->preperiod;
  const Natural rounds = (end - start) / period->length;
  const Natural last_round_end = period->first_like(end);
  if (period->saltus == 0) {
    const Natural of_rounds =
        rounds.bit(0) ? tabulated(start + period->length) ^ tabulated(start) : 0;
    return tabulated(last_round_end) ^ of_rounds;
  }
  Natural sum = tabulated(start);
  for (Natural heap = start; heap < start + period->length; heap = heap + 1) {
    const Natural value = cache.planner.value(*cache.game, {&heap, 1});
    const Natural count = rounds + (heap < last_round_end ? 1 : 0);
    sum = sum ^ nim_sum_of_progression(value, period->saltus, count, cache.planner.meter);
  }
  return sum;
}

Natural nim_sum_of_range(Planner& planner, const Query& query, const Definition& game,
                         const Range& heaps) {
  GameCache& cache = planner.cache(planner.cache(game).seek_same_game());
  if (const auto tally = cache.game->theory->tally(heaps)) return tally->nim_sum();
  const State last = game.notation->start({heaps.last});
  const Part part{cache.game.get(), last};
  // To ask for the last heap proves a period, if one is within reach.
  if (cache.has_sequence && cache.period() == nullptr) planner.valued(query, part);
  if (cache.has_sequence || cache.period() != nullptr) {
    return nim_sum_of_heaps_below(cache, heaps.last + 1) ^
           nim_sum_of_heaps_below(cache, heaps.first);
  }
  const Census census{
      {{heaps}}, heaps.last - heaps.first + 1, {{1, 1}, false, false, planner.meter}, 1};
  Query of_values = query.about_part(part, Want::value_tally);
  of_values.census = &census;
  return planner.find(of_values).tally->nim_sum();
}

}  // namespace

ShortenedRuns shortened(Planner& planner, const Query& query, const Definition& game,
                        const Runs& runs) {
  assert(!query.is_misere());
  constexpr Word longest_range_to_list = 16;
  ShortenedRuns found;
  Charge held(planner.meter);
  for (const Run& run : runs) {
    planner.meter.tick(16 + arithmetic_cost(run.heaps));
    // Where play may loop, a pair of equal parts is an error or a draw, so one pair must stay.
    const bool keeps_a_pair = run.copies > 1 && game.rules->loops() != Rules::Loops::none;
    const Word copies = (run.copies.bit(0) ? 1 : 0) + (keeps_a_pair ? 2 : 0);
    const auto add = [&](Numbers heaps) {
      planner.meter.tick(8);
      held.add(copies * heaps.size() * bytes_to_work_on_a_number);
      for (Word i = 0; i < copies; ++i) {
        found.heaps.insert(found.heaps.end(), heaps.begin(), heaps.end());
      }
    };
    if (copies == 0) continue;
    if (!run.is_range) {
      add(run.heaps);
    } else if (run.heaps[1] - run.heaps[0] < longest_range_to_list ||
               query.convention.may_draw(game)) {
      for (Natural heap = run.heaps[0]; heap <= run.heaps[1]; heap = heap + 1) add({&heap, 1});
    } else {
      const Natural sum = nim_sum_of_range(planner, query, game, {run.heaps[0], run.heaps[1]});
      if (copies % 2 == 1) found.nim_sum = found.nim_sum ^ sum;
    }
  }
  return found;
}

}  // namespace nimber
