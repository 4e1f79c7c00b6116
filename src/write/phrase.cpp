#include "write/phrase.hpp"

namespace nimber {
namespace {

bool is_of_a_move(std::string_view field) {
  return field == "heap" || field == "take" || field == "to" || field == "after" || field == "move";
}

/// For each heap that the move touches. Stones that arrive in one are not taken from it.
std::string amounts_taken(const Move& move, bool counts_stones) {
  if (move.from.size() != move.to.size()) {
    return (Signed{total(move.from)} - total(move.to)).to_string();
  }
  std::vector<std::string> amounts;
  for (std::size_t i = 0; i < move.from.size(); ++i) {
    const Signed amount = Signed{move.from[i]} - move.to[i];
    if (!amount.negative || !counts_stones) amounts.push_back(amount.to_string());
  }
  return join(amounts, " ");
}

std::string move_field(std::string_view field, const Sum& sum, const Move& move,
                       const Choice& choice) {
  if (field == "heap") return join(move.heaps, " ");
  if (field == "to") return join(move.to, " ");
  if (field == "move") return move.name;
  if (field == "after" && move.term != 0) {
    const Term term = after(sum, choice).terms[move.term - 1];
    const Notation& notation = *term.game->notation;
    return notation.list_kind() != nullptr ? term.full_text() : notation.text_of(term.parts[0]);
  }
  if (field == "take") {
    return amounts_taken(move, parts_of(sum)[choice.place].game->notation->counts_stones());
  }
  State heaps;
  for (const Term& term : after(sum, choice).terms) {
    for (const Natural& heap : term.heaps()) heaps.push_back(heap);
  }
  return join(heaps, " ");
}

}  // namespace

Phrase::Phrase(std::string_view text)
    : Phrase(text,
             {"case", "winner", "value", "length", "wins", "heap", "take", "to", "after", "move"}) {
}

Phrase::Phrase(std::string_view text, const std::vector<std::string>& fields) {
  for (std::size_t size = 1; !text.empty(); text.remove_prefix(size)) {
    const std::string_view pair = text.substr(0, 2);
    size = pair == "{{" || pair == "}}" || pair == "\\n" || pair == "\\t" || pair == "\\\\" ? 2 : 1;
    if (size == 2 || (text[0] != '{' && text[0] != '}')) {
      pieces_.back().text += pair == "\\n" ? '\n' : pair == "\\t" ? '\t' : text[0];
      continue;
    }
    size = text.find('}') + 1;
    if (size < 2) {
      refuse("a brace stands alone at {}: write a field such as {{{}}}, or double the brace",
             quote(text), fields[1]);
    }
    const std::string field(text.substr(1, size - 2));
    if (!has_item(fields, field)) {
      refuse("{} is not a field.{} There are: {}", quote(field), suggestion(field, fields),
             join(fields, ", "));
    }
    pieces_.back().field = field;
    pieces_.emplace_back();
  }
}

void Phrase::ask(Question& question) const {
  for (const Piece& piece : pieces_) {
    question.wants_value = question.wants_value || piece.field == "value";
    question.options.length = question.options.length || piece.field == "length";
    if (piece.field == "wins") question.listing = Listing::count_all;
    if (is_of_a_move(piece.field)) question.options.moves = 1;
  }
  if (question.listing != Listing::count_all) question.listing = Listing::first_only;
}

std::string Phrase::filled(const std::function<std::string(const std::string&)>& content) const {
  std::string text;
  for (const auto& [plain, field] : pieces_) {
    text.append(plain).append(field.empty() ? "" : content(field));
  }
  return text;
}

std::optional<std::string> Phrase::filled(Word position, std::string_view winner, const Sum* sum,
                                          const Solution& solution) const {
  const auto is_missing = [&](const Piece& piece) {
    return piece.field == "wins" || (is_of_a_move(piece.field) && solution.moves.empty());
  };
  if (solution.more_moves && any_of(pieces_, is_missing)) return std::nullopt;
  return filled([&](const std::string& field) -> std::string {
    if (field == "case") return std::to_string(position);
    if (field == "winner") return std::string(winner);
    if (field == "value") return solution.value ? solution.value->to_string() : "";
    if (field == "length") return solution.length ? solution.length->to_string() : "";
    if (field == "wins") return std::to_string(solution.moves_counted);
    if (solution.moves.empty()) return "";
    return move_field(field, *sum, solution.moves[0], solution.choices[0]);
  });
}

}  // namespace nimber
