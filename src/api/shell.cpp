#include "api/commands/commands.hpp"
#include "explain/explanation.hpp"
#include "read/source.hpp"
#include "write/table.hpp"

namespace nimber {
namespace {

std::string read_rule_file(const std::string& path) {
  // Room for the longest rule in any encoding, and enough more for a longer one to be refused.
  std::string text(4 * most_characters + 16, '\0');
  const std::size_t size = InputFile(path).read(text.data(), text.size());
  if (size == text.size()) {
    refuse("the rule in {} has more than 10,000 characters, which is the limit", quote(path));
  }
  text.resize(size);
  return text;
}

ReadRule rule_reader(const Arguments& arguments) {
  return arguments.command == "page" ? ReadRule() : read_rule_file;
}

}  // namespace

Bindings names_of(const Arguments& arguments) {
  Bindings bindings;
  for (const std::string& let : arguments.lets) add_binding(bindings, let);
  return bindings;
}

std::vector<std::string> words_of(const Arguments& arguments) {
  return game_words(arguments.words, rule_reader(arguments));
}

PositionText terms_of(const Arguments& arguments) {
  return split_position(arguments.words, rule_reader(arguments));
}

Question question_of(const Arguments& arguments) {
  Question question{{arguments.play(), 10, arguments.length, arguments.brute_force},
                    arguments.json};
  question.write_move = arguments.json ? move_json : static_cast<decltype(&move_json)>(describe);
  if (arguments.moves) {
    const Word moves = lower_case(*arguments.moves) == "all"
                           ? largest_word
                           : clamp_to_word(option_number("--moves", *arguments.moves));
    question.moves = static_cast<std::size_t>(std::min<Word>(moves, SIZE_MAX));
  }
  return question;
}

Status run_command(const Arguments& arguments, Shell& shell) {
  const std::map<std::string, Status (*)(const Arguments&, Shell&)> commands{{"solve", run_solve},
                                                                             {"table", run_table},
                                                                             {"period", run_period},
                                                                             {"count", run_count},
                                                                             {"games", run_games}};
  return commands.at(arguments.command)(arguments, shell);
}

std::string with_advice(const Error& error) {
  std::string advice;
  if (const auto* shortfall = dynamic_cast<const OutOfBudget*>(&error)) {
    advice = shortfall->limit == Limit::time
                 ? "Allow more time with --time-limit SECONDS, or 0 for no limit"
             : shortfall->limit == Limit::memory
                 ? "Allow more with --memory-limit SIZE, or try smaller heaps"
                 : "Try smaller heaps: 'nimber games' says how far each game reaches";
  } else if (const auto* fault = dynamic_cast<const Remediable*>(&error)) {
    advice = fault->remedy == Remedy::binding
                 ? fmt::format("Add --let {}=3, say", fault->subject.substr(0, 40))
             : fault->remedy == Remedy::modulus ? "Add --mod 1000000007, say"
                                                : "Give --checkpoint another file";
  }
  return error.what() +
         (advice.empty() ? "" : (contains(error.what(), "\n") ? "\n" : ". ") + advice);
}

Position position_of(const Arguments& arguments) {
  return Access::position(read_position(terms_of(arguments), names_of(arguments)));
}

Game game_of(const Arguments& arguments) {
  const std::vector<std::string> words = words_of(arguments);
  if (words.size() != 1) refuse("give one game without heaps, such as kayles or take:1,3,4");
  return Access::game(read_game(words[0], names_of(arguments)));
}

AnswerView answer_view(const Arguments& arguments, const Budget& budget) {
  const Sum sum = Access::sum(position_of(arguments));
  Question question = question_of(arguments);
  question.value = true;
  question.moves = std::min<std::size_t>(question.moves, 1000);
  question.write_move = static_cast<decltype(&move_json)>(describe);
  Solver solver(budget);
  Solution solution = solve(solver, sum, question);
  AnswerView view{position_text(sum, question.play),
                  verdict(solution),
                  answer_text(solution).substr(verdict(solution).size()) + single_heap_hint(sum),
                  {},
                  ""};
  if (solution.winner != Winner::unknown) view.steps = explain(solver, sum, solution, question);
  const Parts parts = parts_of(sum);
  for (std::size_t i = 0; i < solution.choices.size(); ++i)
    solution.move_texts[i] = move_json(sum, parts, solution.choices[i]);
  view.json = answer_json(to_text(sum), question, solution);
  return view;
}

std::string game_text(const Game& game, Play play) {
  const Definition& definition = *Access::definition(game);
  return rule_text(definition, play) + (play == Play::normal ? definition.result : "");
}

std::string plot_view(const Game& game, const Range& range, Play play, const Budget& budget) {
  Solver solver(budget);
  std::string svg;
  write_table(solver,
              {Access::definition(game), std::vector(game.state_size(), range), {play}, "svg"}, svg,
              [] {});
  return svg;
}

std::string period_view(const Game& game, const Budget& budget) {
  if (!Access::definition(game)->on_single_heaps()) return "";
  Solver solver(budget);
  return period_text(search_period(solver, Access::definition(game), {.max_heap = 1'000'000}));
}

std::string as_typed(std::string_view text) { return std::string(trimmed(plain_text(text))); }

Range range_of(std::string_view text) { return parse_range(trimmed(text)); }

}  // namespace nimber
