// The commands, one file each.
#pragma once

#include "api/shell.hpp"
#include "games/catalogue.hpp"
#include "read/input.hpp"
#include "read/position_text.hpp"
#include "solve/solver.hpp"
#include "write/json.hpp"
#include "write/prose.hpp"

namespace nimber {

Status run_solve(const Arguments& arguments, Shell& shell);
Status run_table(const Arguments& arguments, Shell& shell);
Status run_period(const Arguments& arguments, Shell& shell);
Status run_count(const Arguments& arguments, Shell& shell);
Status run_formula(const Arguments& arguments, Shell& shell);
Status run_prove(const Arguments& arguments, Shell& shell);
Status run_multiply(const Arguments& arguments, Shell& shell);
Status run_games(const Arguments& arguments, Shell& shell);

Files files_of(const Arguments& arguments, Shell& shell);
Bindings names_of(const Arguments& arguments, Shell& shell);
/// The rule of --start, or nothing.
std::string start_of(const Arguments& arguments);
/// The number given for an option, which may be a name or an expression.
Natural option_number(std::string_view option, const std::string& text, const Bindings& names);
/// The range of --heaps, which must be given.
Range lengths_of(const Arguments& arguments, const Bindings& names);
/// The words of --say, which must be given: for a win, a loss, and perhaps a draw.
std::vector<std::string> said_words(const Arguments& arguments);
/// The words of the line, where a rule is one word and a file stands for its rule.
std::vector<std::string> words_of(const Arguments& arguments, Shell& shell);
PositionText terms_of(const Arguments& arguments, Shell& shell);
/// The position on the line, where no option for input may stand beside it. For `defers_start`, see
/// `started`.
Position position_of(const PositionText& text, const Arguments& arguments, Shell& shell,
                     bool defers_start = false);
/// From the file or standard input, in the layout that the options give.
void read_input(const Arguments& arguments, std::string game, Shell& shell, HeapSink& sink);
/// Does the work once with the names of --let, or with a layout once for each pass through it.
/// Passes count from 1. `words` are those of the line, in which names may stand.
void for_each_pass(const std::vector<std::string>& words, const Arguments& arguments, Shell& shell,
                   const std::function<void(const Bindings& names, Word pass)>& work);
/// Reads it with the bound names and any start, and shows any note on it.
GamePtr noted_game(const std::string& word, const Arguments& arguments, Shell& shell);
/// The same with the names of a pass. Only the first pass shows the note.
GamePtr game_of_pass(const std::string& word, const Bindings& names, Word pass,
                     const Arguments& arguments, Shell& shell);
/// Says that an answer rests on a guess, and how far that was checked.
void note_guesses(const Guesses& guesses, Shell& shell);
Question question_of(const Arguments& arguments);
/// What --heaps, --sizes and --where say of the states of a formula.
StateChoice state_choice(const Arguments& arguments, const Bindings& names);
ProofOptions proof_options(const Arguments& arguments, const Bindings& names);

}  // namespace nimber
