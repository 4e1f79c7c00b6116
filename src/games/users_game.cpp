#include "games/users_game.hpp"

#include "search/memo.hpp"

namespace nimber {
namespace {

class FunctionGame final : public UsersGame {
 public:
  FunctionGame(std::size_t size, OptionFunction function)
      : UsersGame(size), function_(std::move(function)) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    for (const Option& option : function_({state.begin(), state.end()})) {
      meter.tick(16);
      if (option.size() % width() != 0) {
        refuse("an option of the state {} has {}: give {} for each state that it leaves",
               state_text(State(state.begin(), state.end())), counted(option.size(), "number"),
               width());
      }
      list.add_signed(option.size(), width(), [&](std::size_t i) { return option[i]; });
    }
  }

 private:
  OptionFunction function_;
};

}  // namespace

void UsersGame::moves(Numbers state, const Visit& visit, Meter& meter) const {
  OptionList list(meter);
  list_options(packed(state), list, meter);
  Memo seen(meter);
  Charge held(meter);
  States option;
  for (const auto [part, more] : list) {
    meter.tick(32 + 8 * part.size());
    held.add(128 + Word{64} * part.size());
    if (!part.empty()) option.emplace_back(part.begin(), part.end());
    if (more) continue;
    std::sort(option.begin(), option.end());
    const Word before = seen.size();
    seen.find(Rules::packed(flattened(option)));
    if (seen.size() > before && !visit(view_of(option))) return;
    option.clear();
    held.clear();
  }
}

std::vector<Word> UsersGame::packed(Numbers state) const {
  if (fits_signed_words(state)) return Rules::packed(state);
  throw NumberTooLarge(fmt::format(
      "overflow: the state {} does not fit the 64-bit integers of a function. Use numbers below "
      "2^63, or write the game as a rule",
      state_text(state)));
}

std::string UsersGame::describe(const Move& move) const {
  std::vector<std::string> states;
  for (const State& state : grouped(move.to, width())) states.push_back(text_of(state));
  if (states.size() > 8) states = {counted(states.size(), "part")};
  const std::string place = width() == 1
                                ? fmt::format("heap {}", move.heaps[0])
                                : fmt::format("heaps {}-{}", move.heaps[0], move.heaps.back());
  return fmt::format("turn {} from {} into {}", place, text_of(move.from),
                     states.empty() ? "nothing" : join(states, " and "));
}

GamePtr define_by_function(std::string name, const std::shared_ptr<const UsersGame>& rules) {
  return define(
      {.name = std::move(name), .rule = "move as its function allows", .identity = {"", false}},
      rules);
}

GamePtr make_function_game(std::string name, std::size_t size, OptionFunction options) {
  if (size == 0) refuse("a state needs at least one number: give a size of 1 or more");
  if (!options) refuse("the game {} has no function for its options: give one", quote(name));
  return define_by_function(std::move(name),
                            std::make_shared<FunctionGame>(size, std::move(options)));
}

}  // namespace nimber
