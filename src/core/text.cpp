#include "core/text.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <numeric>

namespace nimber {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

bool is_digits(std::string_view text) { return !text.empty() && all_of(text, is_digit); }

bool is_name(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && all_of(text, is_name_part);
}

std::size_t character_count(std::string_view text) { return count_if(text, begins_character); }

std::u32string code_points(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string utf8(std::u32string_view code_points) {
  return boost::locale::conv::utf_to_utf<char>(code_points.data(),
                                               code_points.data() + code_points.size());
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_letter(c) ? static_cast<char>(c | 0x20) : c;
  return result;
}

std::string capitalised(std::string text) {
  if (!text.empty() && is_letter(text[0])) text[0] = static_cast<char>(text[0] & ~0x20);
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> items;
  while (true) {
    const std::size_t end = text.find(separator);
    items.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return items;
    text.remove_prefix(end + 1);
  }
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string result = "'";
  for (const char c : text) {
    if (result.size() > longest + (begins_character(c) ? 0 : 3)) return result + "...'";
    const auto byte = static_cast<unsigned char>(c);
    const bool control = (byte < 0x20 && c != '\t') || byte == 0x7F;
    result += control ? fmt::format("\\x{:02X}", byte) : std::string(1, c);
  }
  return result + "'";
}

std::string brief(const Natural& number) {
  std::string digits = number.to_string();
  if (digits.size() <= 120) return digits;
  return fmt::format("{}...{} ({} digits)", digits.substr(0, 12), digits.substr(digits.size() - 12),
                     digits.size());
}

std::string brief(Numbers numbers, std::string_view separator) {
  const std::size_t shown = numbers.size() > 40 ? 12 : numbers.size();
  std::vector<std::string> items;
  for (const Natural& number : numbers.first(shown)) items.push_back(brief(number));
  if (shown < numbers.size()) items.push_back(fmt::format("... ({} in all)", numbers.size()));
  return join(items, separator);
}

std::string counted(const Natural& number, std::string_view noun) {
  return fmt::format("{} {}{}", brief(number), noun, number == 1 ? "" : "s");
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
  const std::string lower = lower_case(typed.substr(0, 40));
  std::size_t least = lower.size() < 5 ? 2 : lower.size() / 4 + 2;
  std::string closest;
  for (const std::string& name : names) {
    const bool prefix = lower.size() > 3 && name.starts_with(lower);
    const bool shuffled = std::is_permutation(lower.begin(), lower.end(), name.begin(), name.end());
    const std::size_t distance = prefix || shuffled ? 1 : edit_distance(lower, lower_case(name));
    if (distance < least) {
      least = distance;
      closest = name;
    }
  }
  return closest.empty() ? "" : fmt::format(" Did you mean '{}'?", closest);
}

std::string followed_by(std::string_view message, std::string_view advice) {
  const char* gap = advice.empty()            ? ""
                    : contains(message, "\n") ? "\n"
                    : message.ends_with("?")  ? " "
                                              : ". ";
  return fmt::format("{}{}{}", message, gap, advice);
}

}  // namespace nimber
