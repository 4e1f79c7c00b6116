#include "api/commands/commands.hpp"
#include "explain/pattern_words.hpp"
#include "games/start.hpp"

namespace nimber {
namespace {

bool looks_like_file(const std::string& word) {
  const std::size_t point = word.rfind('.');
  const bool has_extension =
      point != word.npos && word.size() > point + 2 && !looks_like_code(word) &&
      !contains(word, ":") &&
      std::all_of(word.begin() + static_cast<std::ptrdiff_t>(point) + 1, word.end(), is_letter);
  return !is_game_name(word) && (has_extension || file_exists(word));
}

}  // namespace

Files files_of(const Arguments& arguments, Shell& shell) {
  if (arguments.command == "page") return {};
  const auto read = [&arguments](const std::string& path) {
    if (arguments.output && same_file(*arguments.output, path)) {
      refuse("--output would overwrite {}, which the game is read from: give it a file of its own",
             quote(path));
    }
    Meter meter(arguments.budget());
    return read_file(path, meter);
  };
  return {read, [&shell](const std::string& note) { shell.note(note); },
          shell.watch(arguments.budget())};
}

Bindings names_of(const Arguments& arguments, Shell& shell) {
  Bindings bindings;
  for (const std::string& let : arguments.lets) {
    const std::size_t at = arguments.command == "page" ? let.npos : let.find("=@");
    std::string& text = shell.lets_read[let];
    if (text.empty()) {
      text = at == let.npos ? let
                            : fmt::format("{}=[{}]", let.substr(0, at),
                                          read_named_file(let.substr(at + 2), read_list,
                                                          files_of(arguments, shell)));
    }
    add_binding(bindings, text);
  }
  return bindings;
}

std::string start_of(const Arguments& arguments) {
  if (arguments.start && !contains(plain_text(*arguments.start), "->")) {
    refuse("--start needs a rule with an arrow, as in --start 'n -> (n,n-1)'");
  }
  return plain_text(arguments.start.value_or(""));
}

Natural option_number(std::string_view option, const std::string& text, const Bindings& names) {
  try {
    return number_or_expression(names, text);
  } catch (const BadInput& error) {
    refuse("{}: {}", option, with_advice(error));
  }
}

Range lengths_of(const Arguments& arguments, const Bindings& names) {
  if (range_ends(*arguments.heaps)) return range_with_names(names, *arguments.heaps);
  const Natural length = option_number("--heaps", *arguments.heaps, names);
  return {length, length};
}

std::vector<std::string> said_words(const Arguments& arguments) {
  const auto words = split(*arguments.say, ',');
  if (words.size() < 2 || words.size() > 3 || has_item(words, "")) {
    refuse(
        "--say cannot read {}: write two words with a comma between, as in --say Alice,Bob. A "
        "third is for a draw",
        quote(*arguments.say));
  }
  return {words.begin(), words.end()};
}

std::vector<std::string> words_of(const Arguments& arguments, Shell& shell) {
  return game_words(arguments.words, files_of(arguments, shell));
}

PositionText terms_of(const Arguments& arguments, Shell& shell) {
  return split_position(arguments.words, files_of(arguments, shell), start_of(arguments));
}

GamePtr noted_game(const std::string& word, const Arguments& arguments, Shell& shell) {
  return game_of_pass(word, names_of(arguments, shell), 1, arguments, shell);
}

GamePtr game_of_pass(const std::string& word, const Bindings& names, Word pass,
                     const Arguments& arguments, Shell& shell) {
  Meter meter(shell.watch(arguments.budget(0)));
  GamePtr game = with_start(read_game(word, names, meter), start_of(arguments), names);
  if (!game->note.empty() && pass == 1) shell.note(game->note);
  return game;
}

void note_guesses(const Guesses& guesses, Shell& shell) {
  for (const Guess& guess : guesses) {
    if (const auto* formula = std::get_if<GuessedFormulaPtr>(&guess)) {
      shell.note(fmt::format("this is a guess: {} {}. That formula {}, but is not proved",
                             (*formula)->is_of_values ? "the value seems to be"
                                                      : "a state seems to be lost exactly when",
                             (*formula)->text, (*formula)->evidence));
      continue;
    }
    const Pattern& pattern = *std::get<PatternPtr>(guess);
    shell.note(fmt::format(
        "this is a guess: its pattern fits the first {} states and {}, but is not proved",
        pattern.guessed_from, how_far_tested(pattern)));
  }
}

Question question_of(const Arguments& arguments) {
  Question question{.options = {.play = arguments.play(),
                                .length = arguments.length,
                                .brute_force = arguments.brute_force,
                                .guess = arguments.guess,
                                .draws = arguments.draws},
                    .wants_value = arguments.json,
                    .wants_working = arguments.explain};
  question.write_move = arguments.json ? move_json : static_cast<decltype(&move_json)>(describe);
  if (arguments.moves) {
    const Word moves = lower_case(*arguments.moves) == "all"
                           ? largest_word
                           : clamp_to_word(option_number("--moves", *arguments.moves));
    question.options.moves = static_cast<std::size_t>(std::min<Word>(moves, SIZE_MAX));
  }
  return question;
}

Status run_command(const Arguments& arguments, Shell& shell) {
  const std::map<std::string, Status (*)(const Arguments&, Shell&)> commands{
      {"solve", run_solve}, {"table", run_table},    {"period", run_period},
      {"count", run_count}, {"prove", run_prove},    {"multiply", run_multiply},
      {"games", run_games}, {"formula", run_formula}};
  try {
    return commands.at(arguments.command)(arguments, shell);
  } catch (const BadInput& error) {
    for (const std::string& word : arguments.words) {
      if (!contains(error.what(), quote(word)) || !looks_like_file(word)) continue;
      refuse("{0} looks like a file: write --input {1} for its {2}, or @{1} for its rule",
             quote(word), word.substr(0, 200), arguments.command == "formula" ? "table" : "heaps");
    }
    throw;
  }
}

std::string with_advice(const Error& error) {
  std::string advice;
  if (const auto* shortfall = dynamic_cast<const OutOfBudget*>(&error)) {
    advice = shortfall->limit == Limit::time
                 ? "Allow more time with --time-limit SECONDS, or 0 for no limit"
             : shortfall->limit == Limit::memory
                 ? "Allow more with --memory-limit SIZE, or try a smaller position"
                 : "'nimber games' says how far each game reaches";
  } else if (const auto* fault = dynamic_cast<const Remediable*>(&error)) {
    advice = fault->remedy == Remedy::binding
                 ? fmt::format("Add --let {}=3, say", fault->subject.substr(0, 40))
             : fault->remedy == Remedy::draws
                 ? "Rule that move out with 'if', or stop the game with 'end'. With --draws, "
                   "solve, table and play call endless play a draw"
             : fault->remedy == Remedy::lengths ? "Add --heaps 1..4, say"
             : fault->remedy == Remedy::formula
                 ? "Give one with --lost or --value, or let 'nimber formula' find one"
             : fault->remedy == Remedy::modulus   ? "Add --mod 1000000007, say"
             : fault->remedy == Remedy::catalogue ? "'nimber games' lists the games, with examples"
                                                  : "Give --checkpoint another file";
  }
  return followed_by(error.what(), advice);
}

Position position_of(const Arguments& arguments, Shell& shell) {
  return position_of(terms_of(arguments, shell), arguments, shell);
}

Position position_of(const PositionText& text, const Arguments& arguments, Shell& shell,
                     bool defers_start) {
  if (arguments.input || arguments.layout || arguments.columns) {
    refuse(
        "--input, --layout and --columns are for heaps from the input: leave out either them, or "
        "the heaps on the line");
  }
  const auto note = [&](const std::string& line) { shell.note(line); };
  Sum sum = read_position(text, names_of(arguments, shell), shell.watch(arguments.budget()), note,
                          defers_start);
  const auto has_dashes = [](const Term& term) {
    const StateKind* list = term.game->notation->list_kind();
    return list != nullptr && list->has_letter('-');
  };
  if (arguments.has_idle_dashes && any_of(sum.terms, has_dashes)) {
    note("the argument -- ends the options, and is no word. For the word, write it twice");
  }
  return Access::position(std::move(sum));
}

bool is_on_lists(const Game& game) {
  return Access::definition(game)->notation->list_kind() != nullptr;
}

bool is_on_words(const Game& game) {
  return Access::definition(game)->notation->form().is_on_words();
}

bool is_all_rule(std::string_view text) { return is_bare_rule(text); }

std::string as_typed(std::string_view text) { return std::string(trimmed(plain_text(text))); }

}  // namespace nimber
