// Answers for people. Each text ends with a line break.
#pragma once

#include <nimber/context.hpp>

#include "solve/counting.hpp"
#include "solve/periods.hpp"
#include "solve/solution.hpp"
#include "write/columns.hpp"

namespace nimber {

const char* winner_word(Winner winner);

/// "Nim: take any number from one heap. The last move wins."
std::string rule_text(const Definition& game, Play play);
/// The rules and the heaps, as they were read.
std::string position_text(const Sum& sum, Play play);
/// The winner, as a sentence without a line break.
std::string verdict(const Answer& answer);
/// What follows that: the moves and the length.
std::string moves_text(const Solution& solution);
/// All of it on one line that begins with the winner's word.
std::string answer_line(const Solution& solution);
/// For Nim on one heap, which is seldom what was meant. Otherwise empty.
std::string single_heap_hint(const Sum& sum);

/// "period 12 from heap 71".
std::string period_words(const Natural& preperiod, const Natural& period, const Natural& saltus);
std::string period_text(const PeriodFindings& found);
std::string proof_report_text(const ProofReport& report);
std::string formula_text(const FormulaReport& report);
std::string count_text(const Definition& game, const CountOptions& options,
                       const std::optional<Measure>& measure, const Totals& count);
/// The digits, with any sign. It is empty if the amount is missing.
std::string amount_text(const std::optional<Totals::Amount>& amount);

}  // namespace nimber
