// nimber prove GAME
#include "api/commands/commands.hpp"
#include "explain/proof_report.hpp"

namespace nimber {

StateChoice state_choice(const Arguments& arguments, const Bindings& names) {
  StateChoice choice{.where = as_typed(arguments.where.value_or(""))};
  if (arguments.heaps) choice.heaps = lengths_of(arguments, names);
  for (const std::string& sizes : arguments.sizes) {
    if (contains(sizes, ",")) {
      refuse("a formula takes a range of sizes, as in 1..9: pick among them with --where");
    }
    choice.sizes.push_back(range_with_names(names, sizes));
  }
  return choice;
}

ProofOptions proof_options(const Arguments& arguments, const Bindings& names) {
  return {arguments.play(),
          as_typed(arguments.lost.value_or("")),
          as_typed(arguments.value.value_or("")),
          {},
          state_choice(arguments, names)};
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
  const ProofOptions options = proof_options(arguments, names_of(arguments, shell));
  const WordedProof report = prove_in_words(solver, game, options, names_of(arguments, shell));
  shell.print(arguments.json ? proof_json(*game, report) + "\n"
                             : rule_text(*game, options.play) + proof_report_text(report));
  if (report.has_only_an_automaton && !arguments.json) {
    shell.print("'nimber formula' looks longer for a short formula, and among more kinds.\n");
  }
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
