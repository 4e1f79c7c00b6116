#include "play/move_code.hpp"

#include "core/numerals.hpp"
#include "core/text.hpp"

namespace nimber {

std::string move_code(const Move& move) {
  // A code has no space, and a name has no apostrophe, which therefore stands for it.
  const std::string name = join(split(move.name, ' '), "'");
  if (move.part != 0) return fmt::format("{}.{}_{}", move.term, move.part, name);
  if (move.term != 0) return fmt::format("{}_{}", move.term, name);
  return join(std::vector<Natural>(move.heaps.begin(), move.heaps.end()), ".") + "-" +
         join(move.to, ".");
}

Move coded_move(const Position& position, std::string_view code) {
  const std::size_t sign = code.find_first_of("-_");
  if (sign == code.npos) refuse("{} is not a move", quote(code));
  const auto index = [&](std::string_view text, std::size_t most) {
    const Natural number = parse_number(text);
    if (number == 0 || number > most) refuse("{} is not a move here", quote(code));
    return static_cast<std::size_t>(clamp_to_word(number));
  };
  Move move;
  if (code[sign] == '_') {
    const auto place = split(code.substr(0, sign), '.');
    move.term = index(place[0], position.terms());
    if (place.size() > 1) move.part = index(place[1], SIZE_MAX);
    move.name = join(split(code.substr(sign + 1), '\''), " ");
    return move;
  }
  std::vector<Natural> heaps;
  for (std::size_t term = 0; term < position.terms(); ++term) {
    for (const Natural& heap : position.heaps(term)) heaps.push_back(heap);
  }
  for (const std::string_view heap : split(code.substr(0, sign), '.')) {
    const std::size_t number = index(heap, heaps.size());
    if (!move.heaps.empty() && number <= move.heaps.back()) refuse("{} is not a move", quote(code));
    move.heaps.push_back(number);
    move.from.push_back(heaps[move.heaps.back() - 1]);
  }
  if (sign + 1 == code.size()) return move;
  for (const std::string_view size : split(code.substr(sign + 1), '.')) {
    move.to.push_back(parse_number(size));
  }
  return move;
}

}  // namespace nimber
