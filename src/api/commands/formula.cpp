// nimber formula GAME, and nimber formula --input FILE
#include "api/commands/commands.hpp"
#include "explain/formula_report.hpp"
#include "games/start.hpp"
#include "read/result_table.hpp"

namespace nimber {
namespace {

bool seeks_value(const Arguments& arguments) {
  const std::string aim = lower_case(arguments.of.value_or("lost"));
  if (aim != "lost" && aim != "value") refuse("--of is lost or value, and not {}", quote(aim));
  return aim == "value";
}

FormulaFindings formula_of_text(std::string_view bytes, bool of_value, Solver& solver) {
  const formula::Aim aim = of_value ? formula::Aim::value : formula::Aim::lost;
  return solver.formula(read_result_table(plain_text(bytes), aim, solver.meter()));
}

FormulaFindings formula_of_input(const Arguments& arguments, Solver& solver) {
  if (arguments.misere || arguments.start || arguments.heaps || arguments.where ||
      !arguments.sizes.empty()) {
    refuse("a table is taken as it is: leave out --misere, --start, --heaps, --sizes and --where");
  }
  const bool of_value = seeks_value(arguments);
  const std::string path = arguments.input.value_or("-") == "-" ? "/dev/stdin" : *arguments.input;
  return formula_of_text(read_file(path, solver.meter()), of_value, solver);
}

}  // namespace

FormulaReport formula_of_table(std::string_view text, bool of_value, const Budget& budget) {
  Solver solver(budget);
  return report_of(formula_of_text(text, of_value, solver));
}

Status run_formula(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  if (words.size() > 1 ||
      (words.empty() ? !arguments.input && shell.is_interactive() : arguments.input.has_value())) {
    refuse(
        "formula takes one game and no heaps, as in: nimber formula 'n -> n-1; n-3; n-4'. Or it "
        "takes your own table, by --input FILE");
  }
  const GamePtr game = words.empty() ? nullptr : noted_game(words[0], arguments, shell);
  Solver solver(shell.watch(arguments.budget()));
  FormulaFindings found;
  within_budget(found.shortfall, [&] {
    const FormulaOptions options{arguments.play(), seeks_value(arguments),
                                 state_choice(arguments, names_of(arguments, shell))};
    found = game ? solver.formula(as_list_game(game, options.states), options,
                                  names_of(arguments, shell))
                 : formula_of_input(arguments, solver);
  });
  const FormulaReport report = report_of(found);
  if (game && !arguments.json) shell.print(rule_text(*game, arguments.play()));
  if (found.first_row && !arguments.json) {
    shell.print(wrapped(
        table_reading(found, seeks_value(arguments) ? formula::Aim::value : formula::Aim::lost)));
  }
  shell.print(arguments.json ? formula_json(report) + "\n" : formula_text(report));
  if (found.shortfall) shell.note("unknown: " + with_advice(*found.shortfall));
  return report.formula.empty() ? unknown : answered;
}

}  // namespace nimber
