// Answers for programs: one JSON object each, on one line without its line break.
// Any number that may pass 2^53 is a decimal string.
#pragma once

#include <nimber/context.hpp>

#include "solve/periods.hpp"
#include "solve/solution.hpp"

namespace nimber {

/// For `Question::write_move`.
std::string move_json(const Sum& sum, const Parts& parts, const Choice& choice);
/// There is no `position` if it was too large to hold, and no `steps` if none were asked for.
std::string answer_json(const std::optional<std::string>& position, const Question& question,
                        const Solution& answer, const Steps* steps = nullptr);
std::string error_json(const Error& error);
std::string period_json(const Definition& game, const PeriodFindings& found);
std::string quotient_json(const Definition& game, const QuotientReport& quotient);
std::string proof_json(const Definition& game, const ProofReport& report);
std::string formula_json(const FormulaReport& report);
std::string count_json(const Totals& count);
/// For a count that the budget cut short.
std::string unknown_count_json(const std::string& reason);
/// There is no product if the budget cut it short.
std::string product_json(const std::optional<Natural>& product);
std::string catalogue_json(std::string_view name, std::string_view rule, std::string_view example,
                           std::string_view reach);

}  // namespace nimber
