#include "api/views.hpp"

#include "api/commands/commands.hpp"
#include "explain/explanation.hpp"
#include "explain/formula_report.hpp"
#include "explain/glossary.hpp"
#include "explain/proof_report.hpp"
#include "write/table_writer.hpp"

namespace nimber {

Game game_of(const Arguments& arguments, Shell& shell) {
  const std::vector<std::string> words = words_of(arguments, shell);
  if (words.size() != 1) refuse("give one game without heaps, such as kayles or take:1,3,4");
  return Access::game(noted_game(words[0], arguments, shell));
}

std::string game_text(const Game& game, Play play) {
  const Definition& definition = *Access::definition(game);
  return rule_text(definition, play) + (play == Play::normal ? definition.result : "");
}

std::vector<GameView> catalogue_view() {
  std::vector<GameView> views;
  for (const CatalogueRow& row : catalogue()) {
    const std::string_view game = row.example_game();
    views.push_back({row.usage, row.rule_in_words(), row.example,
                     read_game(game)->width() != 0 ? game : "", row.reach});
  }
  return views;
}

std::vector<Position> written_terms(const Position& position, std::size_t term) {
  const Term& whole = Access::sum(position).terms.at(term);
  const auto has_own_name = [&](const State& state) {
    return whole.game->notation->own_name(state).has_value();
  };
  Sum sum{{whole}};
  if (any_of(whole.parts, has_own_name)) sum = read_position(split_position({to_text(sum)}));
  std::vector<Position> terms;
  terms.reserve(sum.terms.size());
  for (const Term& each : sum.terms) terms.push_back(Access::position({{each}}));
  return terms;
}

std::optional<Sketch> sketch_of(const Position& position, std::size_t term) {
  const auto& [game, parts] = Access::sum(position).terms.at(term);
  return parts.empty() ? std::nullopt : game->notation->sketch(parts, parts);
}

AnswerView answer_view(const Arguments& arguments, const Budget& budget, Shell& shell) {
  const Sum sum = Access::sum(position_of(arguments, shell));
  Question question = question_of(arguments);
  question.wants_value = true;
  question.wants_working = true;
  question.options.moves = std::min<std::size_t>(question.options.moves, 1000);
  question.write_move = static_cast<decltype(&move_json)>(describe);
  Solver solver(budget);
  Solution solution = solver.solve(sum, question);
  AnswerView view{position_text(sum, question.options.play),
                  verdict(solution),
                  moves_text(solution) + single_heap_hint(sum),
                  {},
                  "",
                  solution.shortfall};
  if (solution.winner != Winner::unknown) {
    view.steps = explain(sum, question, solution, solver.meter());
  }
  const Parts parts = parts_of(sum);
  for (std::size_t i = 0; i < solution.choices.size(); ++i) {
    solution.move_texts[i] = move_json(sum, parts, solution.choices[i]);
  }
  view.json = answer_json(to_text(sum), question, solution);
  return view;
}

TableView table_view(const Game& game, const Arguments& arguments, const TableExtent& extent,
                     const std::string& format, const Budget& budget,
                     const std::function<void(const Row&)>& visit) {
  Solver solver(budget);
  const StateKind kind = state_kind_of(game);
  const std::vector<Range> ranges(kind.is_word()    ? 0
                                  : kind.has_list() ? 1
                                                    : kind.numbers,
                                  extent.sizes);
  TableOptions options{.play = arguments.play(), .draws = arguments.draws};
  if (kind.has_list()) options.heaps = extent.lengths;
  TablePlan plan{Access::definition(game), ranges, options, format};
  const bool is_blank = format == "svg" && (kind.has_list() || kind.numbers > 2 || plan.may_draw());
  if (is_blank) plan.format = "outcomes";
  const auto tap = [&](const Row& row, Meter& /*meter*/) {
    visit(row);
    return !is_blank;
  };
  if (visit) plan.filter = {tap, false, false};
  TableView view;
  const auto limit_size = [&] {
    if (view.text.size() > 100'000'000) refuse("that table would pass 100 MB: give fewer heaps");
  };
  within_budget(view.shortfall, [&] { write_table(solver, plan, view.text, limit_size); });
  return view;
}

std::string plot_of_rows(const std::string& title, const std::vector<std::string>& names,
                         const std::vector<Range>& ranges, Play play,
                         const std::vector<Row>& rows) {
  // The writer needs no more of a game than its title and the names of its numbers.
  const auto game = std::make_shared<Definition>();
  game->title = title;
  game->notation = std::make_shared<Notation>(names.size(), names);
  const bool has_values = all_of(rows, [](const Row& row) { return row.value.has_value(); });
  const TablePlan plan{game, ranges, {play, has_values}, "svg"};
  std::string text;
  const std::unique_ptr<TableWriter> writer = svg_writer(plan, text);
  for (const Row& row : rows) {
    writer->add({row.heaps, row.winner, has_values ? row.value : std::nullopt, {}});
  }
  writer->finish();
  return text;
}

std::vector<std::string> column_names(const Game& game) {
  return Access::definition(game)->notation->columns();
}

StateKind state_kind_of(const Game& game) {
  const StateKind* list = Access::definition(game)->notation->list_kind();
  return list != nullptr ? *list : StateKind{.numbers = game.state_size()};
}

std::vector<std::string> formula_names(const Game& game) {
  return state_names(*Access::definition(game));
}

std::vector<std::string> definitions_in(std::string_view text) { return definitions_for(text); }

bool is_a_rule(const Game& game) { return is_rule(game.name()); }

bool can_prove(const Game& game) { return is_provable(*Access::definition(game)); }

PatternView period_view(const Game& game, const Budget& budget) {
  Solver solver(budget);
  PeriodFindings found = solver.period(Access::definition(game), {.max_heap = 10'000'000});
  found.rare.reset();
  return {period_text(found), found.proved.has_value()};
}

PatternView proof_view(const Game& game, const Arguments& arguments, const Budget& budget) {
  Solver solver(budget);
  Shell shell;
  const GamePtr& definition = Access::definition(game);
  const ProofOptions options = proof_options(arguments, names_of(arguments, shell));
  const ProofReport report =
      prove_in_words(solver, definition, options, names_of(arguments, shell));
  return {proof_report_text(report), report.status == ProofReport::Status::proved ||
                                         report.status == ProofReport::Status::refuted};
}

FormulaView formula_view(const Game& game, const Arguments& arguments, bool of_value,
                         const Budget& budget) {
  Solver solver(budget);
  Shell shell;
  const FormulaFindings found = solver.formula(
      Access::definition(game), {arguments.play(), of_value}, names_of(arguments, shell));
  return {report_of(found), found.shortfall};
}

}  // namespace nimber
