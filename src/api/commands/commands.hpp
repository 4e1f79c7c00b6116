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
/// The range of --heaps, which must be given.
Range lengths_of(const Arguments& arguments);
/// The words of the line, where a rule is one word and a file stands for its rule.
std::vector<std::string> words_of(const Arguments& arguments, Shell& shell);
PositionText terms_of(const Arguments& arguments, Shell& shell);
/// The position on the line, where no option for input may stand beside it.
Position position_of(const PositionText& text, const Arguments& arguments, Shell& shell);
/// From the file or standard input, in the layout that the options give.
void read_input(const Arguments& arguments, std::string game, Shell& shell, HeapSink& sink);
/// Reads it with the bound names and any start, and shows any note on it.
GamePtr noted_game(const std::string& word, const Arguments& arguments, Shell& shell);
/// Says that an answer rests on a guess, and how far that was checked.
void note_guesses(const Guesses& guesses, Shell& shell);
Question question_of(const Arguments& arguments);
/// What --heaps, --sizes and --where say of the states of a formula.
StateChoice state_choice(const Arguments& arguments);
ProofOptions proof_options(const Arguments& arguments);

}  // namespace nimber
