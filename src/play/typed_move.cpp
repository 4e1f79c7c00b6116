#include "play/typed_move.hpp"

#include "core/numerals.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

State numbers_in(std::string_view text) {
  State numbers;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    if (is_letter(word[0])) refuse("{} is not a move: type HEAP AMOUNT, as in 1 2", quote(word));
    numbers.push_back(parse_number(word));
  }
  return numbers;
}

/// 1,500 may be one number or two, and a move must not rest on a guess.
void refuse_grouped_digits(std::string_view text) {
  for (std::string_view word : split(text, ' ')) {
    word.remove_prefix(word.rfind('>') + 1);
    if (!is_grouped(word, ',')) continue;
    refuse("{} may be one number or several: type {}, or {}", quote(word),
           quote(join(split(word, ','), "")), quote(join(split(word, ','), " ")));
  }
}

/// The number of the only heap that there is, or that is not empty.
std::optional<std::size_t> only_heap(const Parts& parts) {
  std::size_t heaps = 0;
  std::vector<std::size_t> filled;
  for (const Part& part : parts) {
    for (const Natural& heap : part.heaps()) {
      ++heaps;
      if (heap != 0) filled.push_back(heaps);
    }
  }
  if (heaps == 1) return 1;
  return filled.size() == 1 ? std::optional(filled[0]) : std::nullopt;
}

/// What a row, bag or word becomes, if the text names one of its moves.
std::optional<States> legal_lists(const Part& part, std::string_view text, Meter& meter) {
  States left;
  try {
    left = lists_named(*part.game, text);
  } catch (const BadInput&) {
    return std::nullopt;  // The text may be a move in another game of the sum.
  }
  return part.game->rules->is_legal(part.state, left, meter) ? std::optional(left) : std::nullopt;
}

/// The moves of that name, in each part that has one.
Choices named_moves(const Parts& parts, std::string_view text, Meter& meter) {
  Choices choices;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    const Part& part = parts[place];
    if (part.game->notation->list_kind() != nullptr) {
      if (auto left = legal_lists(part, text, meter)) {
        choices.list.push_back({place, std::move(*left)});
      }
    } else if (const auto move =
                   part.game->rules->find_move(part.state, numbers_in_name(text), meter)) {
      choices.list.push_back({place, {*move}});
    }
  }
  return choices;
}

}  // namespace

Choices typed_moves(const Parts& parts, std::string text, std::size_t most, Meter& meter) {
  const bool has_heaps =
      any_of(parts, [](const Part& part) { return part.game->notation->is_on_heaps(); });
  if (!has_heaps || text.starts_with("(") || (!contains(text, " ") && !contains(text, "->"))) {
    if (Choices named = named_moves(parts, text, meter); !named.list.empty()) return named;
    if (!has_heaps) {
      const bool is_list = !parts.empty() && parts[0].game->notation->list_kind() != nullptr;
      refuse("{} is not a move here: type {}", quote(text),
             is_list ? "what one part becomes" : "the name of one that is listed");
    }
  }
  std::replace_if(
      text.begin(), text.end(), [](char c) { return contains("\t()[]", {&c, 1}); }, ' ');
  refuse_grouped_digits(text);
  std::replace(text.begin(), text.end(), ',', ' ');
  const std::size_t arrow = text.find("->");
  State numbers = numbers_in(text.substr(0, arrow));
  if (arrow != std::string::npos && numbers.size() == 1) {
    return moves_leaving(parts, numbers[0], numbers_in(text.substr(arrow + 2)), most, meter);
  }
  if (const auto heap = only_heap(parts); heap && numbers.size() == 1) {
    numbers.insert(numbers.begin(), *heap);
  }
  if (numbers.empty() || numbers.size() % 2 != 0 || arrow != std::string::npos) {
    refuse("type the heap and then the amount, as in 1 2; for two heaps, both: 1 2 2 2");
  }
  std::vector<Taking> takings;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    takings.push_back({numbers[i], numbers[i + 1]});
  }
  return moves_taking(parts, takings, most, meter);
}

std::string text_to_type(const Parts& parts, const Choice& choice, Meter& meter) {
  constexpr std::size_t longest = 60;
  const Move move = to_move(parts, choice);
  std::vector<std::string> texts{move.name};
  if (move.name.empty()) {
    std::vector<std::string> takings;
    for (std::size_t i = 0; i < move.heaps.size(); ++i) {
      const Natural left = move.heaps.size() == 1 ? total(move.to)
                           : i < move.to.size()   ? move.to[i]
                                                  : 0;
      if (left < move.from[i]) {
        takings.push_back(fmt::format("{} {}", move.heaps[i], move.from[i] - left));
      }
    }
    texts = {join(takings, " "),
             fmt::format("{} -> {}", move.heaps.at(0), join(flattened(choice.pieces), " "))};
    const Definition& game = *parts[choice.place].game;
    if (game.rules->splits() || !game.notation->counts_stones()) std::swap(texts[0], texts[1]);
  }
  for (const std::string& text : texts) {
    try {
      if (text.size() <= longest && !typed_moves(parts, text, 1, meter).list.empty()) return text;
    } catch (const BadInput&) {
      continue;  // The other way to type it may still do.
    }
  }
  return "";
}

}  // namespace nimber
