#include "read/position_text.hpp"

#include "games/catalogue.hpp"
#include "games/start.hpp"
#include "read/columns.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

/// `next` tells a game from the name in `piles = 3 4`.
bool is_game(std::string_view word, std::string_view next) {
  if (is_rule(word) || is_code(word)) return true;
  return is_letter(word[0]) && !contains(word.substr(0, word.find(':')), "=") &&
         !next.starts_with("=");
}

/// A board or a row of coins by itself would be taken for a bad heap, or an unknown game.
void refuse_if_it_lacks_its_game(std::string_view word) {
  const std::string lower = lower_case(word);
  const auto sides = split(lower, 'x');
  const bool is_size = sides.size() == 2 && all_of(sides, is_digits) && sides[0] != "0";
  const bool is_board =
      contains(lower, "/") && lower.find_first_not_of(board_letters) == lower.npos;
  const bool is_coins = lower.size() > 2 && lower.find_first_not_of("ht") == lower.npos;
  if (!is_size && !is_board && !is_coins) return;
  refuse("{} needs its game before it, as in {}", quote(word),
         quote(fmt::format("{} {}", is_coins ? "turtles" : "cram", word)));
}

State read_heaps(std::string_view text, std::size_t heaps_before, const Definition& game) {
  Scanner scanner(Source{text}, false);
  State heaps;
  std::string names;
  bool brackets = false;
  for (auto token = Scanner::Token::line_end; token != Scanner::Token::end;) {
    try {
      token = scanner.next();
    } catch (const BadInput& fault) {
      refuse("heap {}: {}", heaps_before + heaps.size() + 1, fault.what());
    }
    if (token == Scanner::Token::field) heaps.push_back(scanner.number());
    if (token == Scanner::Token::name) names += scanner.name() + " ";
    brackets = brackets || token == Scanner::Token::close;
  }
  if (heaps.empty() && !brackets) {
    refuse("{} has no heaps: give them after it, or [] for none", quote(game.name));
  }
  if (!names.empty() && reorders_a_state(names, game.notation->form())) {
    refuse(
        "typed numbers are read in their order, whatever their names: write them as the rule has "
        "them, {}",
        join(game.notation->columns(), " and then "));
  }
  return heaps;
}

Term read_term(const GamePtr& game, std::string_view text, std::size_t heaps_before,
               const Note& note, Meter& meter) {
  const Notation& notation = *game->notation;
  if (notation.is_on_heaps()) return make_term(game, read_heaps(text, heaps_before, *game));
  if (notation.list_kind() != nullptr) {
    return make_term_of_lists(game, read_typed_lists(text, notation.form()));
  }
  if (text.empty()) {
    throw Remediable(fmt::format("{} has no position: write one after it", quote(game->name)),
                     Remedy::catalogue);
  }
  return make_term(game, notation.read({text, 0, note}, meter));
}

}  // namespace

PositionText split_position(const std::vector<std::string>& arguments, const Files& files,
                            const std::string& start) {
  const std::vector<TypedWord> words = typed_words(arguments, files, start);
  PositionText terms(1, {.start = start});
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i].text;
    const std::string_view next = i + 1 < words.size() ? std::string_view(words[i + 1].text) : "";
    TermText& term = terms.back();
    if (i == 0 && start.empty() && !next.starts_with("=")) refuse_if_it_lacks_its_game(word);
    if (words[i].is_literal) {
      term.heaps.append(word).append(" ");
    } else if (word == "+") {
      if (i == 0 || next.empty() || !is_game(next, "")) {
        refuse(
            "'+' joins two games, and the second must be named, as in 'kayles 5 + nim 5'. Heaps of "
            "one game need only spaces between them, and 10^18+1 has none");
      }
      terms.push_back({.start = start});
    } else if (term.game.empty() && term.heaps.empty() && is_game(word, next)) {
      if (contains(word, ":") && !is_rule(word) &&
          (next.starts_with(",") || next.starts_with(".."))) {
        refuse("a game has no spaces: write {}", quote(word + std::string(next)));
      }
      term.game = word;
    } else if (is_rule(word) || (is_game(word, next) && is_game_name(word))) {
      refuse("the game {} stands among heaps: put it first, or put '+' before it", quote(word));
    } else {
      term.heaps.append(word).append(
          contains(word, "#") && !example_of(term.game)->notation->form().has_board() ? "\n" : " ");
    }
  }
  return terms;
}

bool lacks_heaps(const PositionText& text) { return text.size() == 1 && text[0].heaps.empty(); }

Sum read_position(const PositionText& text, const Bindings& names, Budget budget, const Note& note,
                  bool defers_start) {
  Meter meter(std::move(budget));
  Sum sum;
  std::size_t heaps_before = 0;
  for (const TermText& term : text) {
    const GamePtr game = with_start(read_game(term.game.empty() ? "nim" : term.game, names, meter),
                                    term.start, names);
    if (!game->note.empty()) note(game->note);
    const Term typed = read_term(game, term.heaps, heaps_before, note, meter);
    heaps_before += typed.heaps().size();
    for (Term& each : started(typed, meter, defers_start).terms) {
      sum.terms.push_back(std::move(each));
    }
  }
  return sum;
}

}  // namespace nimber
