// nimber count GAME --sizes A..B
#include "api/commands/commands.hpp"
#include "solve/counting.hpp"

namespace nimber {

Status run_count(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments);
  if (words.size() != 1 || !arguments.sizes) {
    refuse(
        "count takes one game and the sizes of its heaps, as in 'nimber count kayles --heaps 3 "
        "--sizes 1..10'");
  }
  const GamePtr game = read_game(words[0], names_of(arguments));
  CountOptions options{
      .sizes = parse_range(*arguments.sizes), .play = arguments.play(), .sorted = arguments.sorted};
  if (arguments.heaps) options.heaps = option_number("--heaps", *arguments.heaps);
  if (arguments.modulus) options.modulus = option_number("--mod", *arguments.modulus);

  Solver solver(shell.watch(arguments.budget()));
  Shortfall shortfall;
  Count count;
  if (!within_budget(shortfall, [&] { count = count_positions(solver, game, options); })) {
    if (arguments.json) shell.print(unknown_count_json(shortfall->what()) + "\n");
    throw OutOfBudget(*shortfall);
  }
  shell.print(arguments.json ? count_json(count) + "\n" : count_text(*game, options, count));
  return answered;
}

}  // namespace nimber
