// Random states, of the kinds at which formulas break: with equal numbers, close ones, small ones
// beside large ones, and those next to a power of 2. The dice always fall in the same way.
#pragma once

#include <random>

#include "formula/domain.hpp"

namespace nimber::formula {

class StateDice {
 public:
  StateDice(const Domain& domain, Meter& meter) : domain_(domain), meter_(meter) {}

  /// A state whose list has up to `longest` items, and whose numbers lie up to `span` above their
  /// least. There is none if the domain's condition seems to allow no such state.
  std::optional<State> draw(Word longest, Word span);
  /// A short state that has this number, and otherwise small or equal ones.
  std::optional<State> draw_with(const Natural& number);
  /// A state whose list has just `length` items, which are small.
  std::optional<State> draw_long(Word length);
  Word below(Word end) { return random_() % end; }

 private:
  std::optional<State> draw(const std::function<Word()>& length, Word span);
  Word draw_length(Word longest);
  Word draw_offset(Word span, std::span<const Word> earlier);
  std::optional<State> first_covered(const std::function<State()>& draw);

  const Domain& domain_;
  Meter& meter_;
  std::mt19937_64 random_;
};

}  // namespace nimber::formula
