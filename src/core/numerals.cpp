#include "core/numerals.hpp"

#include "core/text.hpp"

namespace nimber {
namespace {

constexpr Word bits_at_limit = 33'220;  // of 10^10000

/// A power, and then any number of terms added or taken away: 10^18+1. A plain number stands alone.
class NumberReader {
 public:
  explicit NumberReader(std::string_view text) : text_(text), rest_(text) {}

  Natural read() {
    if (text_.size() > 1 && text_[0] == '-' && (is_digit(text_[1]) || text_[1] == '.')) negative();
    Natural added = term();
    Natural taken = 0;
    while (!rest_.empty()) {
      if (rest_[0] == '.' || rest_[0] == '/') fraction();
      const bool plus = skip("+");
      if (!plus && !skip("-")) malformed();
      if (!has_power_) {
        refuse("{} is not one number: write its result, or put a space between two heaps",
               quote(text_));
      }
      Natural& side = plus ? added : taken;
      side = side + term();
    }
    if (taken > added) negative();
    if (has_too_many_digits(added - taken)) too_long();
    return added - taken;
  }

 private:
  bool skip(std::string_view symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  Natural digits() {
    if (rest_.empty() || !is_digit(rest_[0])) rest_.starts_with(".") ? fraction() : malformed();
    Natural number = 0;
    Word chunk = 0;
    Word scale = 1;
    while (!rest_.empty() && is_digit(rest_[0])) {
      chunk = chunk * 10 + static_cast<Word>(rest_[0] - '0');
      scale *= 10;
      const bool grouped = rest_.size() > 2 && contains("_'", rest_.substr(1, 1));
      rest_.remove_prefix(grouped && is_digit(rest_[2]) ? 2 : 1);
      if (scale < 1'000'000'000'000'000'000) continue;
      number = number * std::exchange(scale, 1) + std::exchange(chunk, 0);
      if (number.bit_width() > bits_at_limit) too_long();
    }
    return number * scale + chunk;
  }

  Natural raise(const Natural& base, const Natural& exponent) {
    has_power_ = true;
    if (base <= 1) return exponent == 0 ? 1 : base;
    if (exponent * (base.bit_width() - 1) > bits_at_limit) too_long();
    return power(base, clamp_to_word(exponent));
  }

  Natural term() {
    Natural number = digits();
    if (skip("^") || skip("**")) return raise(number, digits());
    if (!skip("e") && !skip("E")) return number;
    if (rest_.starts_with("+") || rest_.starts_with("-")) fraction();
    const Natural exponent = digits();
    return number * raise(10, number == 0 ? 0 : exponent);
  }

  [[noreturn]] void fraction() const {
    const std::string lower = lower_case(text_);
    if (contains(lower, "e") && !contains(lower, "e-")) {
      refuse(
          "{} looks like a number that a spreadsheet has rounded: write all its digits, "
          "or an exact form such as 1e18",
          quote(text_));
    }
    if (contains(text_, "..")) refuse("{} is a range: write one number here", quote(text_));
    const std::size_t point = text_.find('.');
    if (point != std::string_view::npos && point > 0 && text_.substr(point + 1).starts_with("0") &&
        std::min(text_.find('.', point + 1), text_.size()) == point + 4) {
      refuse("{} looks like grouped digits: write one number without points, as in 1000 or 1_000",
             quote(text_));
    }
    refuse("{} is written as a fraction: write a whole number, as in 5", quote(text_));
  }
  [[noreturn]] void negative() const {
    refuse("{} is negative: write a whole number from 0 up", quote(text_));
  }
  [[noreturn]] void malformed() const {
    refuse("{} is not a number: write one such as 12, 1_000, 10^18 or 2**61-1", quote(text_));
  }
  [[noreturn]] void too_long() const {
    refuse("{} has more than 10,000 digits, which is the limit", quote(text_));
  }

  std::string_view text_;
  std::string_view rest_;
  bool has_power_ = false;
};

/// The number that 1.2300e+02 is, if every digit is written and a double holds it exactly.
std::optional<Natural> in_full(std::string_view word) {
  const std::size_t mark = std::min(word.find("e+"), word.find("E+"));
  if (mark == word.npos || (mark != 1 && word[1] != '.') || word.size() > mark + 5) {
    return std::nullopt;
  }
  const std::string digits =
      std::string(1, word[0]).append(mark > 2 ? word.substr(2, mark - 2) : "");
  if (!is_digits(digits) || !is_digits(word.substr(mark + 2))) return std::nullopt;
  const Word whole = clamp_to_word(parse_number(word.substr(mark + 2))) + 1;
  if (whole > digits.size() || digits.find_first_not_of('0', whole) != digits.npos) {
    return std::nullopt;
  }
  const Natural number = parse_number(digits.substr(0, whole));
  return number < Word{1} << 53 ? std::optional(number) : std::nullopt;
}

}  // namespace

Natural::Natural(std::string_view spelling) : Natural(parse_number(spelling)) {}

Natural parse_number(std::string_view text) { return NumberReader(text).read(); }

Natural parse_saved_number(std::string_view word) {
  if (const auto plain = plain_number(word)) return *plain;
  if (const auto number = in_full(word)) return *number;
  if (const std::size_t point = word.find('.');
      point != word.npos && is_digits(word.substr(0, point))) {
    // 5.0 and 5.00 are 5, but 5.000 may be five thousand.
    const std::string_view zeros = word.substr(point + 1);
    if (!zeros.empty() && zeros.size() != 3 && zeros.find_first_not_of('0') == zeros.npos) {
      word = word.substr(0, point);
    }
  }
  return parse_number(word);
}

std::optional<std::pair<std::string_view, std::string_view>> range_ends(std::string_view text) {
  if (const std::size_t dots = text.find(".."); dots != std::string_view::npos) {
    return std::pair(text.substr(0, dots), text.substr(dots + 2));
  }
  const auto ends = split(text, '-');
  if (ends.size() != 2 || !is_digits(ends[0]) || !is_digits(ends[1])) return std::nullopt;
  return std::pair(ends[0], ends[1]);
}

Range parse_range(std::string_view text, const std::function<Natural(std::string_view)>& read_end) {
  const auto ends = range_ends(text);
  if (!ends) return {0, read_end(text)};
  if (ends->first.empty() || ends->second.empty()) {
    refuse("the range {} needs both its ends, as in 1..20", quote(text));
  }
  Range range{read_end(ends->first), read_end(ends->second)};
  if (range.first > range.last) {
    refuse("the range {} is empty: put its smaller end first", quote(text));
  }
  return range;
}

std::vector<Range> merged(std::vector<Range> ranges) {
  sort_by(ranges, [](const Range& a, const Range& b) { return a.first < b.first; });
  std::vector<Range> result;
  for (const Range& range : ranges) {
    if (result.empty() || range.first > result.back().last + 1) result.push_back(range);
    result.back().last = std::max(result.back().last, range.last);
  }
  return result;
}

bool has_too_many_digits(const Natural& number) {
  return number.bit_width() >= bits_at_limit && number >= power(10, most_digits);
}

void check_length(std::string_view text, std::string_view what) {
  if (character_count(text) > most_characters) {
    refuse("this {} has more than 10,000 characters, which is the limit", what);
  }
}

}  // namespace nimber
