// nimber table GAME RANGE...
#include "write/table.hpp"

#include "api/commands/commands.hpp"

namespace nimber {
namespace {

TablePlan read_plan(const Arguments& arguments) {
  const std::vector<std::string> words = words_of(arguments);
  if (words.empty()) refuse("table needs a game and a range, as in 'nimber table kayles 0..30'");
  TablePlan plan{read_game(words[0], names_of(arguments)), {}, {}, "text"};
  for (const std::string& word : std::span(words).subspan(1)) {
    plan.ranges.push_back(parse_range(word));
  }
  plan.options = {.play = arguments.play(),
                  .length = arguments.length,
                  .checkpoint = arguments.checkpoint.value_or("")};
  if (arguments.format) {
    plan.format = lower_case(*arguments.format);
    if (arguments.json && plan.format != "json") {
      refuse("--json and --format ask for two formats: keep one");
    }
  } else if (arguments.json || arguments.output) {
    plan.format = arguments.json ? "json" : format_for_file(*arguments.output);
  }
  if (arguments.output && arguments.checkpoint &&
      same_file(*arguments.output, *arguments.checkpoint)) {
    refuse("--output would overwrite the checkpoint: give it a file of its own");
  }
  check_plan(plan);
  return plan;
}

}  // namespace

Status run_table(const Arguments& arguments, Shell& shell) {
  const TablePlan plan = read_plan(arguments);
  Solver solver(shell.watch(arguments.budget(0)));
  if (!arguments.output || *arguments.output == "-") {
    write_table(solver, plan, shell.text, [&] { shell.flush(); });
    return answered;
  }
  OutputFile file(*arguments.output);
  std::string text;
  const auto drain = [&] { file.write(std::exchange(text, {})); };
  write_table(solver, plan, text, drain);
  drain();
  file.commit();
  return answered;
}

}  // namespace nimber
