// nimber count GAME --sizes A..B
#include "commands.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "read/position_text.hpp"
#include "solve/counting.hpp"
#include "write/json.hpp"
#include "write/prose.hpp"

namespace nimber::cli {

Status run_count(const Arguments& arguments, Console& console) {
  const std::vector<std::string> words = game_words(arguments.words, read_rule_file);
  if (words.size() != 1 || !arguments.sizes) {
    refuse(
        "count takes one game and the sizes of its heaps, as in 'nimber count kayles --heaps 3 "
        "--sizes 1..10'");
  }
  const GamePtr game = read_game(words[0], arguments.names());
  CountOptions options{
      .sizes = parse_range(*arguments.sizes), .play = arguments.play(), .sorted = arguments.sorted};
  if (arguments.heaps) options.heaps = option_number("--heaps", *arguments.heaps);
  if (arguments.modulus) options.modulus = option_number("--mod", *arguments.modulus);

  Solver solver(console.watch(arguments.budget()));
  Shortfall shortfall;
  Count count;
  if (!within_budget(shortfall, [&] { count = count_positions(solver, game, options); })) {
    if (arguments.json) console.print(unknown_count_json(shortfall->what()) + "\n");
    throw OutOfBudget(*shortfall);
  }
  console.print(arguments.json ? count_json(count) + "\n" : count_text(*game, options, count));
  return answered;
}

}  // namespace nimber::cli
