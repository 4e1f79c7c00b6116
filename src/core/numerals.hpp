// The ways to write a number, and the limits on what users may write.
#pragma once

#include <charconv>
#include <functional>

#include <nimber/answer.hpp>

#include "core/arithmetic.hpp"

namespace nimber {

inline constexpr std::size_t most_digits = 10'000;
inline constexpr std::size_t most_characters = 10'000;  // in a rule, code or template
inline constexpr std::size_t deepest_nesting = 100;

/// Reads 12, 012, 1_000, 1'000, 10^18, 2**61-1 or 1e18. Throws an Error that names the cause.
Natural parse_number(std::string_view text);

/// Also reads the forms in which programs save whole numbers: 5.0 and 5.000000e+00.
Natural parse_saved_number(std::string_view word);

/// Reads digits alone, if they fit a word. This is quick, and refuses nothing.
inline std::optional<Word> plain_number(std::string_view text) {
  Word number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// Reads A..B, or A-B between plain digits, or N for 0..N.
Range parse_range(std::string_view text,
                  const std::function<Natural(std::string_view)>& read_end = parse_number);

/// Sorts the ranges, and joins those that overlap or touch.
std::vector<Range> merged(std::vector<Range> ranges);

/// Where `text` divides into the two ends of a range, if it is one.
std::optional<std::pair<std::string_view, std::string_view>> range_ends(std::string_view text);

bool has_too_many_digits(const Natural& number);

/// Refuses a rule, code or template (`what`) that is past the limit on characters.
void check_length(std::string_view text, std::string_view what);

}  // namespace nimber
