#include "games/users_game.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "search/memo.hpp"

namespace nimber {
namespace {

std::vector<Word> with_states_ascending(Words option, std::size_t size) {
  std::vector<Words> states;
  for (std::size_t at = 0; at < option.size(); at += size) {
    states.push_back(option.subspan(at, size));
  }
  std::sort(states.begin(), states.end(), [](Words a, Words b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
  });
  std::vector<Word> sorted;
  for (const Words state : states) sorted.insert(sorted.end(), state.begin(), state.end());
  return sorted;
}

class FunctionGame final : public UsersGame {
 public:
  FunctionGame(Traits traits, OptionFunction function)
      : UsersGame(std::move(traits)), function_(std::move(function)) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    for (const Option& option : function_({state.begin(), state.end()})) {
      meter.tick(16);
      if (option.size() % heaps != 0) {
        refuse("an option of the state {} in {} has {}: give {} for each state that it leaves",
               state_text(State(state.begin(), state.end())), quote(name),
               counted(option.size(), "number"), heaps);
      }
      if (std::any_of(option.begin(), option.end(), [](std::int64_t n) { return n < 0; })) continue;
      std::copy(option.begin(), option.end(), list.add(option.size()));
    }
  }

 private:
  OptionFunction function_;
};

}  // namespace

UsersGame::UsersGame(Traits traits) : Ruleset(std::move(traits)) { users_own = splits = true; }

void UsersGame::options(Numbers state, const Visit& visit, Meter& meter) const {
  OptionList list(meter);
  list_options(to_words(*this, state), list, meter);
  Memo seen(meter);
  for (const Words option : list) {
    meter.tick(32 + 8 * option.size());
    const Charge held(meter, Word{64} * option.size());
    const std::vector<Word> sorted = with_states_ascending(option, heaps);
    const Word before = seen.size();
    seen.find(Words(sorted));
    if (seen.size() > before && !visit(State(sorted.begin(), sorted.end()))) return;
  }
}

std::string UsersGame::describe(const Move& move) const {
  std::vector<std::string> states;
  for (std::size_t at = 0; at < move.to.size(); at += heaps) {
    states.push_back(state_text(Numbers(move.to).subspan(at, heaps)));
  }
  if (states.size() > 8) states = {counted(states.size(), "part")};
  const std::string place = heaps == 1
                                ? fmt::format("heap {}", move.heaps[0])
                                : fmt::format("heaps {}-{}", move.heaps[0], move.heaps.back());
  return fmt::format("turn {} from {} into {}", place, state_text(move.from),
                     states.empty() ? "nothing" : join(states, " and "));
}

GamePtr make_function_game(std::string name, std::size_t size, OptionFunction options) {
  if (size == 0) refuse("a state needs at least one number: give a size of 1 or more");
  if (!options) refuse("the game {} has no function for its options: give one", quote(name));
  return std::make_shared<FunctionGame>(Traits{.name = std::move(name),
                                               .rule = "move as its function allows",
                                               .identity = {"", false},
                                               .heaps = size},
                                        std::move(options));
}

}  // namespace nimber
