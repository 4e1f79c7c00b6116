// nimber table GAME RANGE...
#include "write/table.hpp"

#include "api/commands/commands.hpp"
#include "rule/expression.hpp"

namespace nimber {
namespace {

void read_filter(const Arguments& arguments, Shell& shell, TablePlan& plan) {
  const rule::Expression condition(as_typed(*arguments.where), "condition");
  std::vector<std::string> names = plan.game->notation->columns();
  const std::size_t width = plan.game->width();
  const auto uses = [&](const char* name) {
    return condition.mentions(name) && !has_item(names, name);
  };
  plan.filter = {nullptr, uses("value"), uses("length")};
  if (plan.filter->needs_value && arguments.misere) {
    refuse("misère play has no Grundy values for --where: use length, or --format losing");
  }
  const std::size_t aliases = width == 1 ? 2 : 0;
  if (width == 1) names.insert(names.begin(), {"heap", "n"});
  names.insert(names.begin(), {"value", "length"});  // a later name hides an earlier one
  // The variables are a state of their own, whose numbers stand before any list of the row.
  const bool has_list = plan.game->notation->list_kind() != nullptr;
  const StateKind variables{names.size() - (has_list ? 1 : 0),
                            has_list ? StateKind::List::row : StateKind::List::none};
  const rule::Program program =
      rule::compile(condition.typed(variables, names, names_of(arguments, shell)));
  plan.filter->keeps = [=](const Row& row, Meter& meter) {
    State numbers{row.value.value_or(0), row.length.value_or(0)};
    if (aliases != 0) numbers.insert(numbers.end(), aliases, row.heaps[0]);
    numbers.insert(numbers.end(), row.heaps.begin(), row.heaps.end());
    const std::vector<Signed> result = rule::evaluate(program, numbers, meter);
    if (result.size() != 1) refuse("--where must give one truth value, as in 'value==0'");
    return result[0].size != 0;
  };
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

TablePlan read_plan(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  if (words.empty()) refuse("table needs a game and a range, as in 'nimber table kayles 0..30'");
  TablePlan plan{noted_game(words[0], arguments, shell), {}, {}, "text"};
  for (const std::string& word : std::span(words).subspan(1)) {
    plan.ranges.push_back(parse_range(word));
  }
  if (!plan.ranges.empty() && !arguments.sizes.empty()) {
    refuse("the sizes are given both after the game and by --sizes: keep one");
  }
  for (const std::string& sizes : arguments.sizes) {
    if (contains(sizes, ",")) {
      refuse("a table takes a range of sizes, as in 1..9: pick among them with --where");
    }
    plan.ranges.push_back(parse_range(sizes));
  }
  if (arguments.sizes.size() == 1 && plan.game->width() > 1) {
    plan.ranges.assign(plan.game->width(), Range(plan.ranges[0]));
  }
  plan.options = {.play = arguments.play(),
                  .length = arguments.length,
                  .checkpoint = arguments.checkpoint.value_or(""),
                  .draws = arguments.draws};
  if (arguments.heaps) plan.options.heaps = lengths_of(arguments);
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
  if (arguments.where) read_filter(arguments, shell, plan);
  if (plan.filter && plan.format == "bfile") watch_for_gap(*plan.filter, shell);
  return plan;
}

}  // namespace

Status run_table(const Arguments& arguments, Shell& shell) {
  const TablePlan plan = read_plan(arguments, shell);
  Budget budget = shell.watch(arguments.budget(0));
  if (!arguments.output || *arguments.output == "-") {
    Solver solver(budget);
    write_table(solver, plan, shell.text, [&] { shell.flush(); });
    return answered;
  }
  OutputFile file(*arguments.output);
  std::string text;
  const auto drain = [&] { file.write(std::exchange(text, {})); };
  // The file may be a pipe, whose reader should not wait for rows that are few and far between.
  budget.progress = [&, show = budget.progress](Word done, Word total) {
    drain();
    if (show) show(done, total);
  };
  Solver solver(budget);
  write_table(solver, plan, text, drain);
  drain();
  file.commit();
  return answered;
}

}  // namespace nimber
