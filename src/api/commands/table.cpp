// nimber table GAME RANGE...
#include "write/table.hpp"

#include "api/commands/commands.hpp"

namespace nimber {
namespace {

RowFilter read_filter(const Arguments& arguments, const Bindings& names, const Definition& game) {
  ExtraNames extras{{"value", Extra::value}, {"length", Extra::length}};
  if (game.width() == 1) extras.insert(extras.end(), {{"heap", Extra::heap}, {"n", Extra::heap}});
  // In a rule with its own name for the heap, the layout may well read n.
  std::erase_if(extras, [&](const auto& extra) {
    const bool is_own = extra.first == "n" && game.notation->columns()[0] == "heap";
    return arguments.layout && names.contains(extra.first) && !is_own;
  });
  const StateKind* list = game.notation->list_kind();
  const formula::Variables own{list != nullptr ? *list : StateKind{game.width()},
                               game.notation->columns()};
  const PositionExpression condition(as_typed(*arguments.where), "condition", own, extras, names);
  if (condition.uses(Extra::value) && arguments.misere) {
    refuse("misère play has no Grundy values for --where: use length, or --format losing");
  }
  return {[=](const Row& row, Meter& meter) { return condition.at(row, meter).size != 0; },
          condition.uses(Extra::value), condition.uses(Extra::length), condition};
}

/// The OEIS takes a b-file only if its heaps follow one another.
void watch_for_gap(RowFilter& filter, Shell& shell) {
  filter.keeps = [keeps = filter.keeps, &shell, next = std::optional<Natural>(), noted = false](
                     const Row& row, Meter& meter) mutable {
    if (!keeps(row, meter)) return false;
    if (next && *next != row.heaps[0] && !std::exchange(noted, true)) {
      shell.note(fmt::format("--where leaves a gap at heap {}, which a b-file may not have",
                             brief(*next)));
    }
    next = row.heaps[0] + 1;
    return true;
  };
}

void read_format(const Arguments& arguments, TablePlan& plan) {
  if (arguments.format) {
    plan.format = lower_case(*arguments.format);
    if (arguments.json && plan.format != "json") {
      refuse("--json and --format ask for two formats: keep one");
    }
  } else if (arguments.json || arguments.say || arguments.output) {
    plan.format = arguments.json  ? "json"
                  : arguments.say ? "outcomes"
                                  : format_for_file(*arguments.output);
  }
  if (!arguments.say) return;
  if (plan.format != "outcomes") {
    refuse("--say gives the letters of --format outcomes: use that format, or leave --say out");
  }
  const std::vector<std::string> letters = said_words(arguments);
  std::copy(letters.begin(), letters.end(), plan.letters.begin());
}

TablePlan read_plan(GamePtr game, std::span<const std::string> ranges, const Bindings& names,
                    const Arguments& arguments, Shell& shell) {
  TablePlan plan{std::move(game), {}, {}, "text"};
  // A table whose names leave a range empty is still checked, though it will not be written.
  const auto read_range = [&](const std::string& text) {
    return is_empty_range(names, text) ? Range{0, 0} : range_with_names(names, text);
  };
  for (const std::string& word : ranges) plan.ranges.push_back(read_range(word));
  if (!plan.ranges.empty() && !arguments.sizes.empty()) {
    refuse("the sizes are given both after the game and by --sizes: keep one");
  }
  for (const std::string& sizes : arguments.sizes) {
    if (contains(sizes, ",") && !contains(sizes, "(")) {
      refuse("a table takes a range of sizes, as in 1..9: pick among them with --where");
    }
    plan.ranges.push_back(read_range(sizes));
  }
  if (arguments.sizes.size() == 1 && plan.game->width() > 1) {
    plan.ranges.assign(plan.game->width(), Range(plan.ranges[0]));
  }
  plan.options = {.play = arguments.play(),
                  .length = arguments.length,
                  .checkpoint = arguments.checkpoint.value_or(""),
                  .draws = arguments.draws};
  if (arguments.heaps) plan.options.heaps = lengths_of(arguments, names);
  read_format(arguments, plan);
  check_plan(plan);
  if (arguments.where) plan.filter = read_filter(arguments, names, *plan.game);
  if (plan.filter && plan.format == "bfile") watch_for_gap(*plan.filter, shell);
  return plan;
}

void check_output(const Arguments& arguments) {
  if (arguments.checkpoint && same_file(*arguments.output, *arguments.checkpoint)) {
    refuse("--output would overwrite the checkpoint: give it a file of its own");
  }
  if (arguments.input && same_file(*arguments.output, *arguments.input)) {
    refuse("--output would overwrite the input: give it a file of its own");
  }
}

}  // namespace

Status run_table(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  if (words.empty()) refuse("table needs a game and a range, as in 'nimber table kayles 0..30'");
  if (arguments.output) check_output(arguments);
  const bool goes_to_a_file = arguments.output && *arguments.output != "-";
  std::optional<OutputFile> file;  // It is opened late, so that bad input leaves it alone.
  std::string text_for_file;
  const auto drain = [&] { file ? file->write(std::exchange(text_for_file, {})) : shell.flush(); };
  Budget budget = shell.watch(arguments.budget(0));
  // The file may be a pipe, whose reader should not wait for rows that are few and far between.
  budget.progress = [&, show = budget.progress](Word done, Word total) {
    if (file) drain();
    if (show) show(done, total);
  };
  Solver solver(budget);
  for_each_pass(words, arguments, shell, [&](const Bindings& names, Word pass) {
    try {
      const TablePlan plan = read_plan(game_of_pass(words[0], names, pass, arguments, shell),
                                       std::span(words).subspan(1), names, arguments, shell);
      if (plan.filter && !plan.filter->condition->note.empty() && pass == 1) {
        shell.note(plan.filter->condition->note);
      }
      if (goes_to_a_file && !file) file.emplace(*arguments.output);
      std::string& text = file ? text_for_file : shell.text;
      const auto is_empty = [&](const std::string& range) { return is_empty_range(names, range); };
      if (!any_of(std::span(words).subspan(1), is_empty) && !any_of(arguments.sizes, is_empty)) {
        write_table(solver, plan, text, drain);
      } else if (plan.format == "outcomes" || plan.format == "values") {
        text += '\n';
      }
    } catch (const BadInput& error) {
      if (!arguments.layout) throw;
      refuse("case {}: {}", pass, with_advice(error));
    }
  });
  if (file) {
    drain();
    file->commit();
  }
  return answered;
}

}  // namespace nimber
