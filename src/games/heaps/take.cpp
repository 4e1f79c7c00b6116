// Reading the amounts of take:... and take-all-but:...
#include <algorithm>

#include "core/numerals.hpp"
#include "core/text.hpp"
#include "games/builtin.hpp"
#include "games/heaps/subtraction.hpp"

namespace nimber {
namespace {

void add_item(std::string_view item, const GameText& text, std::vector<Range>& ranges) {
  if (item.empty()) {
    refuse("an amount is missing in {}. A game has no spaces: write it as in take:1,3,4",
           quote(text.whole));
  }
  if (const auto list = text.names.find(item); list != text.names.end()) {
    for (const std::string& number : list->second.numbers) {
      ranges.push_back({parse_number(number), parse_number(number)});
    }
    return;
  }
  if (is_name(item) && item.size() > 3) {
    refuse("{} is not a set of amounts.{} Write numbers, as in take:1,3,4, or one of: {}",
           quote(item), suggestion(item, infinite_set_names()), join(infinite_set_names(), ", "));
  }
  const auto [first, last] = range_ends(item).value_or(std::pair(item, item));
  if (first.empty() || last.empty()) {
    refuse("the range {} needs both its ends, as in 1..3", quote(item));
  }
  const Range range{parse_number(look_up(text.names, first)),
                    parse_number(look_up(text.names, last))};
  if (range.first > range.last) {
    refuse("the range {}..{} in {} is empty: put its smaller end first", brief(range.first),
           brief(range.last), quote(text.whole));
  }
  ranges.push_back(range);
}

std::vector<Range> read_amounts(const GameText& text) {
  std::vector<Range> ranges;
  for (const std::string_view item : split(text.setting, ',')) add_item(item, text, ranges);
  ranges = merged(std::move(ranges));
  if (ranges.empty()) refuse("{} has no amounts: give at least one", quote(text.whole));
  if (ranges[0].first == 0) {
    refuse("{} lists 0, but a move must take something: start the amounts at 1", quote(text.whole));
  }
  return ranges;
}

std::string amounts_text(const std::vector<Range>& ranges) {
  std::vector<std::string> items;
  for (const Range& range : ranges) {
    const bool pair = range.last == range.first + 1 && ranges.size() > 1;
    items.push_back(range.first == range.last
                        ? range.first.to_string()
                        : fmt::format("{}{}{}", range.first, pair ? "," : "..", range.last));
  }
  return join(items, ",");
}

}  // namespace

std::vector<Range> merged(std::vector<Range> ranges) {
  std::sort(ranges.begin(), ranges.end(),
            [](const Range& a, const Range& b) { return a.first < b.first; });
  std::vector<Range> result;
  for (const Range& range : ranges) {
    if (result.empty() || range.first > result.back().last + 1) result.push_back(range);
    result.back().last = std::max(result.back().last, range.last);
  }
  return result;
}

GamePtr make_take(const GameText& text) {
  if (!text.names.contains(text.setting)) {
    if (GamePtr game = make_infinite_set_game(lower_case(text.setting))) return game;
  }
  const std::vector<Range> ranges = read_amounts(text);
  return make_set_game({.name = "take:" + amounts_text(ranges)}, ranges, false);
}

GamePtr make_take_all_but(const GameText& text) {
  const std::vector<Range> ranges = read_amounts(text);
  return make_set_game({.name = "take-all-but:" + amounts_text(ranges)}, ranges, true);
}

}  // namespace nimber
