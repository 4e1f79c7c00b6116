#include "write/json.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "explain/period_proof.hpp"
#include "write/prose.hpp"

namespace nimber {
namespace {

using Json = nlohmann::ordered_json;

std::string line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json decimal(const std::optional<Natural>& number) {
  return number ? Json(number->to_string()) : Json();
}

Json decimals(Numbers numbers) {
  Json list = Json::array();
  for (const Natural& number : numbers) list.push_back(number.to_string());
  return list;
}

const char* proof_status(ProofReport::Status status) {
  return std::array{"proved", "refuted", "apparent", "unknown"}.at(
      static_cast<std::size_t>(status));
}

Json period_fields(const Definition& game, const PeriodReport& report) {
  constexpr std::array statuses{"proved", "apparent", "unknown"};
  const bool is_known = report.status != PeriodReport::Status::unknown;
  return {{"game", game.name},
          {"status", statuses.at(static_cast<std::size_t>(report.status))},
          {"preperiod", is_known ? decimal(report.preperiod) : Json()},
          {"period", is_known ? decimal(report.period) : Json()},
          {"saltus", is_known ? decimal(report.saltus) : Json()},
          {"computed", decimal(report.computed)}};
}

}  // namespace

std::string move_json(const Sum& /*sum*/, const Parts& parts, const Choice& choice) {
  const Move move = to_move(parts, choice);
  Json json{{"heaps", move.heaps}, {"from", decimals(move.from)}, {"to", decimals(move.to)}};
  if (move.term != 0) json.update({{"term", move.term}, {"move", move.name}});
  if (move.part != 0) json["part"] = move.part;
  if (move.limit) json["limit"] = decimal(move.limit);
  return line(json);
}

std::string answer_json(const std::optional<std::string>& position, const Question& question,
                        const Solution& answer, const Steps* steps) {
  constexpr std::array methods{"theorem", "period", "table", "search", "guess"};
  const Json head{{"position", position ? Json(*position) : Json()},
                  {"play", question.options.play == Play::normal ? "normal" : "misere"},
                  {"winner", winner_word(answer.winner)},
                  {"value", decimal(answer.value)},
                  {"method", methods.at(static_cast<std::size_t>(answer.method))}};
  Json json{{"more_moves", answer.more_moves}};
  if (question.options.length) json["length"] = decimal(answer.length);
  if (!answer.reason.empty()) json["reason"] = answer.reason;
  if (steps != nullptr) {
    json["explanation"] = Json::array();
    for (const Step& step : *steps) {
      json["explanation"].push_back({{"text", step.text}, {"rows", step.rows}});
    }
  }
  std::string text = line(head);
  text.pop_back();
  return text + R"(,"moves":[)" + join(answer.move_texts, ",") + "]," + line(json).substr(1);
}

std::string error_json(const Error& error) {
  return line({{"error", error.what()}, {"line", error.line}, {"column", error.column}});
}

std::string period_json(const Definition& game, const PeriodFindings& found) {
  const PeriodReport report = report_of(found);
  Json json = period_fields(game, report);
  if (!found.proved) json["reason"] = report.reason;
  if (found.computed != 0) {
    json["largest"] = decimal(found.largest);
    json["largest_at"] = decimal(found.largest_at);
  }
  if (found.rare) {
    json["rare"] = {{"count", decimal(found.rare->count)},
                    {"last", decimal(found.rare->last)},
                    {"mask", decimal(found.rare->mask)},
                    {"heap_parity", found.rare->with_heap_parity}};
  }
  return line(json);
}

std::string quotient_json(const Definition& game, const QuotientReport& quotient) {
  Json json = period_fields(game, quotient.period);
  json.update({{"order", decimal(quotient.order)}, {"lost", decimal(quotient.lost.size())}});
  if (json["status"] != "proved") json["reason"] = quotient.period.reason;
  return line(json);
}

std::string proof_json(const Definition& game, const ProofReport& report) {
  Json json{{"game", game.name},
            {"status", proof_status(report.status)},
            {"values", report.values && report.status == ProofReport::Status::proved},
            {"computed", decimal(report.computed)},
            {"statement", report.statement},
            {"reason", report.reason},
            {"left_out", report.left_out ? Json(*report.left_out) : Json()}};
  if (report.status == ProofReport::Status::refuted) {
    json["counterexample"] = decimals(report.counterexample);
  }
  return line(json);
}

std::string formula_json(const FormulaReport& report) {
  const auto text = [](const std::string& words) { return words.empty() ? Json() : Json(words); };
  return line({{"status", proof_status(report.status)},
               {"formula", text(report.formula)},
               {"python", text(report.python)},
               {"computed", decimal(report.computed)},
               {"checked", decimal(report.checked)},
               {"statement", text(report.statement)},
               {"reason", text(report.reason)}});
}

std::string count_json(const Totals& count) {
  const auto amount = [](const std::optional<Totals::Amount>& number) {
    return number ? Json(amount_text(number)) : Json();
  };
  Json json{{"first", amount(count.first)}, {"second", amount(count.second)}};
  if (count.is_guessed) json["method"] = "guess";
  return line(json);
}

std::string unknown_count_json(const std::string& reason) {
  return line({{"first", nullptr}, {"second", nullptr}, {"reason", reason}});
}

std::string product_json(const std::optional<Natural>& product) {
  return line({{"product", decimal(product)}});
}

std::string catalogue_json(std::string_view name, std::string_view rule, std::string_view example,
                           std::string_view reach) {
  return line({{"name", name}, {"rule", rule}, {"example", example}, {"reach", reach}});
}

}  // namespace nimber
