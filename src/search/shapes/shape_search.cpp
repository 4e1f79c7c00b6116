#include "search/shapes/shape_search.hpp"

#include "core/crew.hpp"
#include "search/shapes/descent.hpp"

namespace nimber {

Word ShapeSearch::value(Shape shape) { return std::countr_zero(decide(shape, which_value)); }

bool ShapeSearch::has_value(Shape shape, Word value) {
  const auto asked = static_cast<unsigned>(std::min<Word>(value, large_value));
  return decide(shape, asked) == ValueBits{1} << asked;
}

ValueBits ShapeSearch::decide(Shape shape, unsigned value) {
  constexpr Word steps_before_threads = 1 << 20;  // That is about two milliseconds.
  ValueBits possible = 0;
  const auto alone = [&] { possible = decide_with(1, shape, value); };
  const Word steps = shapes_.allows_threads(shape) ? steps_before_threads : largest_word;
  if (meter_.for_a_while(steps, alone)) return possible;
  return decide_with(meter_.threads(), shape, value);
}

/// The table cannot grow while it is in use, so the search goes in rounds. A round ends when one
/// thread has the answer or finds the table crowded, and the next begins at the top again.
ValueBits ShapeSearch::decide_with(unsigned threads, Shape shape, unsigned value) {
  Crew crew;
  crew.hire(threads);
  std::atomic<ValueBits> answer = 0;
  while (answer == 0) {
    table_.grow();
    Round round(crew.has_helpers());
    const auto search = [&](Meter& meter) {
      Descent descent(shapes_, table_, round, meter);
      if (const auto found = descent.run(shape, value)) answer = *found;
    };
    crew.share(threads, [&](std::size_t thread) {
      if (thread == 0) return search(meter_);
      Meter own(no_limits());  // The caller watches the clock for all.
      search(own);
    });
  }
  return answer;
}

}  // namespace nimber
