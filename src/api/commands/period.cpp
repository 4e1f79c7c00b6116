// nimber period GAME...
#include "api/commands/commands.hpp"
#include "explain/misere.hpp"
#include "write/quotient.hpp"

namespace nimber {
namespace {

/// Returns whether the quotient's period is proved.
bool print_quotient(const Definition& game, const QuotientFindings& found, bool json,
                    Shell& shell) {
  const QuotientReport quotient = report_of(found);
  shell.print(json ? quotient_json(game, quotient) + "\n"
                   : rule_text(game, Play::misere) + quotient_text(quotient));
  if (found.shortfall && !json) {
    shell.print(wrapped(capitalised(with_advice(*found.shortfall)) + "."));
  }
  return quotient.period.status == PeriodReport::Status::proved;
}

}  // namespace

Status run_period(const Arguments& arguments, Shell& shell) {
  std::vector<GamePtr> games;
  for (const std::string& word : words_of(arguments, shell)) {
    if (is_digits(word)) {
      refuse("period takes games, not heaps: to stop at a heap, write --max-heap {}",
             word.substr(0, 40));
    }
    games.push_back(noted_game(word, arguments, shell));
    require_single_heaps(*games.back());
  }
  if (games.empty()) refuse("period needs a game, as in 'nimber period kayles'");
  if (arguments.checkpoint && games.size() > 1) {
    refuse("a checkpoint holds one game: give each game a run of its own");
  }
  if (arguments.checkpoint && arguments.misere) {
    refuse("a checkpoint holds values of normal play: leave it out here");
  }
  PeriodOptions options{.checkpoint = arguments.checkpoint.value_or("")};
  if (arguments.max_heap) {
    options.max_heap = clamp_to_word(option_number("--max-heap", *arguments.max_heap));
  }
  const Budget budget = shell.watch(arguments.budget(arguments.max_heap ? 0 : 10));

  Status status = answered;
  for (const GamePtr& game : games) {
    if (!arguments.json && game != games[0]) shell.print("\n");
    Solver solver(budget);
    if (arguments.misere) {
      if (!print_quotient(*game, solver.quotient(game, options.max_heap), arguments.json, shell)) {
        status = unknown;
      }
      shell.flush();
      continue;
    }
    const PeriodFindings found = solver.period(game, options);
    shell.print(arguments.json ? period_json(*game, found) + "\n"
                               : rule_text(*game, Play::normal) + period_text(found));
    shell.flush();
    if (found.proved) continue;
    status = unknown;
    if (arguments.json) continue;
    shell.print(wrapped(found.shortfall ? capitalised(with_advice(*found.shortfall)) + "."
                                        : "A larger --max-heap looks further."));
  }
  return status;
}

}  // namespace nimber
