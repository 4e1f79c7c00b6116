#include "techniques/planner.hpp"

namespace nimber {

Technique::Technique(GameCache& cache)
    : cache_(cache), planner_(cache.planner), meter_(cache.planner.meter) {}

bool Technique::has_many_moves(const Part& part) {
  // Each move that is tried needs an answer of its own, which costs more at a vast state.
  constexpr Word many = 20'000;
  constexpr Word many_if_vast = 200;
  constexpr Word steps_to_count = 1 << 24;
  Word left = is_vast({&part, 1}) ? many_if_vast : many;
  Shortfall shortfall;  // One move may leave more parts than the memory holds.
  const auto count = [&] {
    part.game->rules->moves(part.state, [&](Pieces) { return --left != 0; }, meter_);
  };
  const bool ended = meter_.for_a_while(steps_to_count, [&] { within_budget(shortfall, count); });
  return !ended || left == 0;
}

Word bits_in(PartSpan parts) {
  Word bits = 0;
  for (const Part& part : parts) {
    for (const Natural& number : part.state) bits += number.bit_width();
  }
  return bits;
}

bool fits_signed_words(PartSpan parts) {
  return all_of(parts, [](const Part& part) { return fits_signed_words(part.state); });
}

}  // namespace nimber
