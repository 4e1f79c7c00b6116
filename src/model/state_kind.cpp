#include "model/state_kind.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr Word last_code_point = 0x10FFFF;

std::string joined(const StateKind& kind, const States& parts,
                   std::string (StateKind::*write)(Numbers) const) {
  if (parts.empty()) return std::string(no_parts);
  std::string text;
  for (const State& part : parts) {
    const bool needs_brackets = parts.size() > 1 && !kind.is_word() && !part.empty();
    text.append(text.empty() ? "" : " ").append(needs_brackets ? "(" : "");
    text.append((kind.*write)(part)).append(needs_brackets ? ")" : "");
  }
  return text;
}

}  // namespace

std::string spelled(Numbers word) {
  std::u32string codes;
  for (const Natural& letter : word) codes += static_cast<char32_t>(clamp_to_word(letter));
  return utf8(codes);
}

void StateKind::check_letter(const Natural& code, Word place) const {
  if (has_letter(clamp_to_word(code))) return;
  const bool is_visible = code >= ' ' && code <= last_code_point;
  const std::string letter = is_visible ? spelled({&code, 1}) : "";
  refuse(
      "letter {} of the word is {}, but the game's letters are {}: mend the word, or add the "
      "letter to the rule, as in letters \"{}\"",
      place + 1, is_visible ? quote(letter) : "the number " + brief(code), quote(utf8(letters)),
      code < 0x7F && is_visible && letter != "\"" ? letter : "XO");
}

State StateKind::checked(State items) const {
  if (items.size() < numbers) {
    refuse("a state of this game has {} before its bag, but this one has {}: add {} more",
           counted(numbers, "number"), items.size(), numbers - items.size());
  }
  for (std::size_t place = 0; is_word() && place < items.size(); ++place) {
    check_letter(items[place], place);
  }
  sort_bag(items);
  return items;
}

std::string StateKind::text_of(Numbers state) const {
  if (!is_word()) return state.empty() ? "()" : join(state, " ");
  const std::string word = spelled(state);
  // Without quotes, these would be no word, two words, or the sign between two games.
  const bool needs_quotes = word.empty() || contains(word, " ") || word == "+" || word == no_parts;
  return needs_quotes ? fmt::format("\"{}\"", word) : word;
}

std::string StateKind::text_of_parts(const States& parts) const {
  return joined(*this, parts, &StateKind::text_of);
}

std::string StateKind::brief_text_of_parts(const States& parts) const {
  constexpr std::size_t most_parts = 20;
  if (parts.size() > most_parts) return counted(parts.size(), "part");
  return joined(*this, parts, &StateKind::brief_text);
}

std::string StateKind::brief_text(Numbers state) const {
  constexpr std::size_t most_letters = 80;
  constexpr std::size_t letters_shown = 20;
  if (!has_list()) return state_text(state);
  if (!is_word() && numbers != 0) {
    return fmt::format("{} {{{}}}", brief(state.first(numbers)), brief(state.subspan(numbers)));
  }
  if (!is_word()) return state.empty() ? "()" : brief(state);
  if (state.size() <= most_letters) return text_of(state);
  return fmt::format("{}... ({})", spelled(state.first(letters_shown)),
                     counted(state.size(), "letter"));
}

}  // namespace nimber
