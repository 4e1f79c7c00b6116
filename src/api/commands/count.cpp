// nimber count GAME --sizes A..B
#include "api/commands/commands.hpp"

namespace nimber {
namespace {

/// A number alone is 0 to that number, as in a table.
std::vector<Range> read_sizes(const std::string& text, const Files& files) {
  if (!text.starts_with("@") && text.find_first_of(" \t\r\n,;[{\"#") == text.npos) {
    return {parse_range(text)};
  }
  Meter meter(files.budget);
  const std::string list = text.starts_with("@") ? read_named_file(text.substr(1), read_list, files)
                                                 : read_list(text, files.note, meter);
  constexpr Word bytes_for_a_size = 128;  // its text, and its range in each list on the way
  const Charge room(meter, bytes_for_a_size * std::count(list.begin(), list.end(), ','));
  std::vector<Range> ranges;
  for (const std::string_view item : split(list, ',')) {
    ranges.push_back(range_ends(item) ? parse_range(item)
                                      : Range{parse_number(item), parse_number(item)});
  }
  return ranges;
}

void read_and_count(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  const GamePtr game = words.size() == 1 ? noted_game(words[0], arguments, shell) : nullptr;
  if (!game || (arguments.sizes.empty() && !game->notation->form().is_on_words())) {
    refuse(
        "count takes one game and the sizes of its heaps, as in 'nimber count kayles --heaps 3 "
        "--sizes 1..10'");
  }
  CountOptions options{.sizes = {}, .play = arguments.play(), .sorted = arguments.sorted};
  for (const std::string& sizes : arguments.sizes) {
    options.size_lists.push_back(read_sizes(sizes, files_of(arguments, shell)));
  }
  if (arguments.heaps) options.heaps = lengths_of(arguments).first;
  if (arguments.heaps && range_ends(*arguments.heaps)) {
    options.most_heaps = lengths_of(arguments).last;
  }
  options.guess = arguments.guess;
  if (arguments.modulus) options.modulus = option_number("--mod", *arguments.modulus);

  Solver solver(shell.watch(arguments.budget()));
  const CountFindings count = solver.count(game, options);
  shell.print(arguments.json ? count_json(count) + "\n" : count_text(*game, options, count));
  note_guesses(count.guesses, shell);
}

}  // namespace

Status run_count(const Arguments& arguments, Shell& shell) {
  Shortfall shortfall;
  if (within_budget(shortfall, [&] { read_and_count(arguments, shell); })) return answered;
  if (arguments.json) shell.print(unknown_count_json(shortfall->what()) + "\n");
  throw OutOfBudget(*shortfall);
}

}  // namespace nimber
