// Reading the amounts of take:... and take-all-but:...

#include "core/numerals.hpp"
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
    for (const Signed& number : list->second.flat(item)) {
      if (number.negative) {
        refuse("{} lists a negative amount: give amounts from 1 up", quote(item));
      }
      ranges.push_back({number.size, number.size});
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
  const auto read_end = contains(item, "..") ? number_or_expression : number_or_name;
  const Range range{read_end(text.names, first), read_end(text.names, last)};
  if (range.first > range.last) {
    refuse("the range {}..{} in {} is empty: put its smaller end first", brief(range.first),
           brief(range.last), quote(text.whole));
  }
  ranges.push_back(range);
}

/// The names of infinite sets go to `sets`, where those are allowed.
std::vector<Range> read_amounts(const GameText& text, std::vector<std::string>* sets = nullptr) {
  std::string_view items = text.setting;
  for (const char* pair : {"{}", "[]", "()"}) {
    if (items.size() > 2 && items.front() == pair[0] && items.back() == pair[1]) {
      items = items.substr(1, items.size() - 2);
    }
  }
  const std::vector<std::string> known = infinite_set_names();
  std::vector<Range> ranges;
  for (std::string_view item : split(items, ',')) {
    item = trimmed(item);
    const bool is_set = !text.names.contains(item) && has_item(known, lower_case(item));
    if (is_set && sets == nullptr) {
      refuse("{} cannot leave out an infinite set: write a rule for that", quote(text.whole));
    }
    is_set ? sets->push_back(lower_case(item)) : add_item(item, text, ranges);
  }
  ranges = merged(std::move(ranges));
  if (ranges.empty() && (sets == nullptr || sets->empty())) {
    refuse("{} has no amounts: give at least one", quote(text.whole));
  }
  if (!ranges.empty() && ranges[0].first == 0) {
    refuse("{} lists 0, but a move must take something: start the amounts at 1", quote(text.whole));
  }
  return ranges;
}

}  // namespace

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

GamePtr make_take(const GameText& text) {
  std::vector<std::string> sets;
  const std::vector<Range> ranges = read_amounts(text, &sets);
  const std::string name = fmt::format("take:{}{}{}", amounts_text(ranges),
                                       ranges.empty() || sets.empty() ? "" : ",", join(sets, ","));
  return sets.empty() ? make_set_game({.name = name}, ranges, false)
                      : make_infinite_set_game(name, sets, ranges);
}

GamePtr make_take_all_but(const GameText& text) {
  const std::vector<Range> ranges = read_amounts(text);
  return make_set_game({.name = "take-all-but:" + amounts_text(ranges)}, ranges, true);
}

}  // namespace nimber
