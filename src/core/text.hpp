// Small helpers for reading and writing sentences.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/arithmetic.hpp"

template <>
struct fmt::formatter<nimber::Natural> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static auto format(const nimber::Natural& number, format_context& context) {
    // Not fmt::format_to: clang and g++ name its symbol differently, and libfmt has only one.
    const std::string digits = number.to_string();
    return std::copy(digits.begin(), digits.end(), context.out());
  }
};

namespace nimber {

/// An Error of the kind `input`. Code that can go on after bad input catches just this type.
struct BadInput : Error {
  explicit BadInput(const std::string& message) : Error(message) {}
};

/// Bad input that a setting can mend. The library names no flag, so a shell adds its own.
enum class Remedy { binding, modulus, checkpoint, draws, catalogue, lengths, formula };
struct Remediable : BadInput {
  Remediable(const std::string& message, Remedy remedy, std::string subject = "")
      : BadInput(message), remedy(remedy), subject(std::move(subject)) {}
  Remedy remedy;
  std::string subject;
};

/// A message and a sentence of advice, which may be empty.
std::string followed_by(std::string_view message, std::string_view advice);

/// Throws BadInput.
template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
  throw BadInput(fmt::format(message, std::forward<Arguments>(arguments)...));
}

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_name_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
/// Whether this byte of UTF-8 begins a character.
inline bool begins_character(char c) { return (c & 0xC0) != 0x80; }
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_digits(std::string_view text);
bool is_name(std::string_view text);
std::size_t character_count(std::string_view text);
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view code_points);
std::string lower_case(std::string_view text);
std::string capitalised(std::string text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const auto& items, std::string_view separator) {
  return fmt::format("{}", fmt::join(items.begin(), items.end(), separator));
}

/// A user's text in quotes, shortened, and with nothing in it that a terminal would obey.
std::string quote(std::string_view text);
/// A number for a sentence: past 120 digits, its two ends and its length.
std::string brief(const Natural& number);
/// Numbers for a sentence: past 40 of them, the first few and their count.
std::string brief(Numbers numbers, std::string_view separator = " ");
/// "1 heap", "2 heaps".
std::string counted(const Natural& number, std::string_view noun);
/// " Did you mean 'kayles'?", or nothing if no name is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

}  // namespace nimber
