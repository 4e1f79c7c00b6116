// nimber prove GAME
#include "api/commands/commands.hpp"
#include "explain/proof_report.hpp"

namespace nimber {

ProofOptions proof_options(const Arguments& arguments) {
  return {arguments.play(), as_typed(arguments.lost.value_or("")),
          as_typed(arguments.value.value_or(""))};
}

Status run_prove(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  if (words.size() != 1) {
    refuse("prove takes one game and no heaps, as in: nimber prove take:1..3 --lost 'n%4==0'");
  }
  if (arguments.output && !lower_case(*arguments.output).ends_with(".dot") &&
      !arguments.output->starts_with("/dev/")) {
    refuse("--output draws the automaton for Graphviz: end the name in .dot");
  }
  const GamePtr game = noted_game(words[0], arguments, shell);
  Solver solver(shell.watch(arguments.budget()));
  const ProofOptions options = proof_options(arguments);
  const ProofReport report =
      report_of(solver.prove(game, options, names_of(arguments, shell)), *game, options);
  shell.print(arguments.json ? proof_json(*game, report) + "\n"
                             : rule_text(*game, options.play) + proof_report_text(report));
  if (arguments.output && report.dot.empty()) shell.note("there is no automaton to draw");
  if (arguments.output && !report.dot.empty()) {
    shell.flush();
    OutputFile file(*arguments.output);
    file.write(report.dot);
    file.commit();
  }
  return report.status == ProofReport::Status::proved    ? answered
         : report.status == ProofReport::Status::refuted ? refuted
                                                         : unknown;
}

}  // namespace nimber
