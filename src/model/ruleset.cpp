#include "model/ruleset.hpp"

#include "core/text.hpp"

namespace nimber {

Ruleset::Ruleset(Traits traits) : Traits(std::move(traits)) {
  if (title.empty()) title = name;
  if (identity.text.empty()) identity.text = name;
  if (columns.empty() && heaps == 1) columns = {"heap"};
  if (columns.empty() && heaps == 2) columns = {"a", "b"};
}

void Ruleset::list_options(Words state, OptionList& list, Meter& meter) const {
  const Visit add = [&](Numbers option) {
    meter.tick(4 + option.size());
    Word* to = list.add(option.size());
    for (const Natural& number : option) {
      if (!number.word()) throw OutOfBudget("a heap of 2^64 or more is too large to search");
      *to++ = clamp_to_word(number);
    }
    return true;
  };
  options(State(state.begin(), state.end()), add, meter);
}

void Ruleset::moves_to(Numbers state, const Natural& /*target*/, const Known& known,
                       const Visit& visit) const {
  options(state, [&](Numbers option) { return !known.hits(option) || visit(option); }, known.meter);
}

std::string Ruleset::describe(const Move& move) const {
  if (heaps == 1) {
    const std::string taking = fmt::format("heap {}", move.heaps[0]);
    const Natural left = total(move.to);
    if (left == move.from[0]) {
      return fmt::format("split {} into {}", taking, brief(move.to, " and "));
    }
    return fmt::format(
        "take {} from {}{}", brief(move.from[0] - left), taking,
        move.to.size() > 1 ? " and split the rest into " + brief(move.to, " and ") : "");
  }
  std::vector<std::string> takings;
  for (std::size_t i = 0; i < move.heaps.size(); ++i) {
    if (move.from[i] == move.to[i]) continue;
    takings.push_back(
        fmt::format("{} from heap {}", brief(move.from[i] - move.to[i]), move.heaps[i]));
  }
  return "take " + join(takings, " and ");
}

State Ruleset::after_taking(Numbers state, Numbers amounts) const {
  State option(state.begin(), state.end());
  for (std::size_t i = 0; i < amounts.size(); ++i) option[i] = state[i] - amounts[i];
  return option;
}

bool Ruleset::allows(Numbers state, Numbers option, Meter& meter) const {
  bool found = false;
  const Visit compare = [&](Numbers other) {
    meter.tick(8);
    found = std::equal(option.begin(), option.end(), other.begin(), other.end());
    return !found;
  };
  options(state, compare, meter);
  return found;
}

std::vector<Word> to_words(const Ruleset& game, Numbers state) {
  std::vector<Word> words;
  for (const Natural& number : state) {
    if (game.users_own && number > largest_word / 2) {
      refuse(
          "overflow: the state {} does not fit the 64-bit integers of a rule. Use numbers below "
          "2^63, or a built-in game",
          state_text(state));
    }
    if (!number.word()) {
      throw OutOfBudget(
          fmt::format("this needs a search, and a heap of {} is too large for one", brief(number)));
    }
    words.push_back(clamp_to_word(number));
  }
  return words;
}

std::string state_text(Numbers state) {
  return state.size() == 1 ? brief(state[0]) : fmt::format("({})", brief(state, ", "));
}

}  // namespace nimber
