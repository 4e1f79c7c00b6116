// nimber games
#include "api/commands/commands.hpp"

namespace nimber {

Status run_games(const Arguments& arguments, Shell& shell) {
  if (!arguments.words.empty()) refuse("games takes no arguments: write just 'nimber games'");
  for (const CatalogueRow& row : catalogue()) {
    const std::string rule = row.rule_in_words();
    if (arguments.json) {
      shell.print(catalogue_json(row.usage, rule, row.example, row.reach) + "\n");
      continue;
    }
    shell.print(fmt::format("{}\n{}    Example: nimber {}\n{}\n", shell.emphasised(row.usage),
                            wrapped(capitalised(rule) + ".", 4), row.example,
                            wrapped(fmt::format("Heaps: {}.", row.reach), 4)));
  }
  if (!arguments.json) shell.print("Or write your own rule: nimber 'n -> n-1; n/2 if n>0' 20\n");
  return answered;
}

}  // namespace nimber
