#include "read/columns.hpp"

#include "core/numerals.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

using Places = std::vector<std::size_t>;
using Kind = Column::Kind;

constexpr std::size_t none = -1;
constexpr std::size_t most_columns_picked = 1 << 20;

/// Splits a name at punctuation and capitals: ToNodeId is " to node id ".
std::string words_in(std::string_view name) {
  const auto is_lower = [&](std::size_t at) { return at < name.size() && name[at] >= 'a'; };
  std::string words = " ";
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool opens_word = at != 0 && !is_lower(at) && (is_lower(at - 1) || is_lower(at + 1));
    if (!is_word_part(name[at]) || opens_word) words += ' ';
    if (is_word_part(name[at])) words += name[at];
  }
  return lower_case(words) + ' ';
}

/// The column with this name, best in the same letter case. It must be of numbers, unless
/// `any_kind`.
std::size_t find_named(const std::vector<Column>& columns, std::string_view name, bool any_kind) {
  for (const bool ignores_case : {false, true}) {
    const auto found = find_if(columns, [&](const Column& column) {
      return (any_kind || column.kind == Kind::number) &&
             (ignores_case ? lower_case(column.name) == lower_case(name) : column.name == name);
    });
    if (found != columns.end()) return found - columns.begin();
  }
  return none;
}

/// The column for one end of an edge, by the first of these words that a name is or has.
std::size_t find_end(const std::vector<Column>& columns, std::string_view words) {
  for (const std::string_view word : split(words, ' ')) {
    if (const std::size_t place = find_named(columns, word, false); place != none) return place;
    const auto has_word = [&](const Column& column) {
      return column.kind == Kind::number && contains(words_in(column.name), words_in(word));
    };
    if (count_if(columns, has_word) == 1) return find_if(columns, has_word) - columns.begin();
  }
  return none;
}

/// For each number of a state or end of an edge, the column that is named after it, or `none`.
Places own_places(const std::vector<Column>& columns, const Form& form) {
  if (form.has_edges) {
    Places ends{find_end(columns, "from source src start origin"),
                find_end(columns, "to target dst dest destination end")};
    if (ends[0] == ends[1]) return {};
    // A title may have one such word by chance, as "End Game, part 2" does.
    const bool is_chance =
        has_item(ends, none) && contains(columns[std::min(ends[0], ends[1])].name, " ");
    return is_chance ? Places() : ends;
  }
  Places places;
  for (const std::string& name : form.names) {
    // A table that nimber wrote has the column value_ for a rule's own name "value".
    const std::size_t renamed = find_named(columns, name + "_", false);
    const std::size_t place = renamed != none ? renamed : find_named(columns, name, false);
    // In a rule on (n,N), one name must not take the other's column.
    const bool is_another =
        place != none && columns[place].name != name && has_item(form.names, columns[place].name);
    places.push_back(is_another ? none : place);
  }
  return places;
}

/// The places of a state's numbers among these names. There are none unless each has its name.
Places state_places(std::span<const std::string_view> names, const Form& form) {
  std::vector<Column> columns;
  for (const std::string_view name : names) columns.push_back({std::string(name), Kind::number});
  const Places own = own_places(columns, form);
  return own.size() > 1 && !has_item(own, none) ? own : Places();
}

/// Puts the state that has its own names among the other columns. These first fill those of its
/// numbers that have no name, and then keep their order around it, in whole states.
Places arranged(Places own, Places others) {
  const auto size = std::ssize(own);
  for (std::size_t& place : own) {
    if (place != none || others.empty()) continue;
    place = others[0];
    others.erase(others.begin());
  }
  std::erase(own, none);
  const auto before = count_if(others, [&](std::size_t place) { return place < own[0]; });
  others.insert(others.begin() + before - before % size, own.begin(), own.end());
  return others;
}

Places usual(const std::vector<Column>& columns, const Form& form, bool has_several) {
  const Places own = own_places(columns, form);
  const std::size_t found = own.size() - std::count(own.begin(), own.end(), none);
  Places others;
  Places answers;
  std::size_t numbers = found;  // A column without a name is mostly empty, so it does not count.
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const Column& column = columns[place];
    if (column.kind == Kind::words || column.is_left_out || has_item(own, place)) continue;
    if (names_an_answer(column.name)) {
      answers.push_back(place);
      continue;
    }
    others.push_back(place);
    has_several = has_several || column.kind == Kind::several;
    numbers += column.name.empty() ? 0 : 1;
  }
  const std::size_t size = form.item_size;
  const bool is_whole = has_several || (numbers % size == 0 && found + others.size() != 0);
  if (found == size && (form.has_edges || !is_whole)) return own;
  if (const std::size_t needed = size - numbers % size; !is_whole && answers.size() >= needed) {
    std::copy_n(answers.begin(), needed, std::back_inserter(others));
    std::sort(others.begin(), others.end());
  }
  return found == 0 ? others : arranged(own, others);
}

Places picked(const std::vector<Column>& columns, const std::vector<std::string_view>& items) {
  Places places;
  for (const std::string_view item : items) {
    if (const std::size_t place = find_named(columns, item, true);
        place != none && !item.empty() && !is_digits(item)) {
      places.push_back(place);
      continue;
    }
    if (item.empty() || !is_digit(item[0])) {
      std::vector<std::string> names;
      for (const Column& column : columns) names.push_back(column.name);
      refuse("there is no column or key {}.{} {}", quote(item), suggestion(item, names),
             names.empty() ? "The input has no header, so give numbers, as in 2..4"
                           : "There are " + quoted_names(names));
    }
    const Range range =
        is_digits(item) ? Range{parse_number(item), parse_number(item)} : parse_range(item);
    if (range.first == 0 || range.last > most_columns_picked) {
      refuse("there is no column {}: they count from 1, up to the limit of 2^20", quote(item));
    }
    for (Word column = clamp_to_word(range.first); column <= range.last; ++column) {
      places.push_back(column - 1);
    }
  }
  if (std::set(places.begin(), places.end()).size() != places.size()) {
    refuse("--columns picks a column twice: keep one");
  }
  return places;
}

}  // namespace

Kind kind_of(std::string_view cell, const Form& form) {
  cell = before_comment(cell);
  if (form.is_picture(cell)) return Kind::several;
  if (is_words(cell) || (cell.starts_with("#") && failed_formula_size(0, cell) == 0)) {
    return Kind::words;
  }
  const bool has_more = !form.is_on_heaps && cell.find_first_not_of("0123456789.") != cell.npos;
  return cell.starts_with("[") || has_more ? Kind::several : Kind::number;
}

bool names_no_heap(std::string_view name, const Form& form) {
  return is_listed(name, {"#", "id", "index", "no", "no.", "case", "winner", "result", "value",
                          "length", "unnamed: 0"}) ||
         (form.has_edges && is_listed(name, {"weight", "w", "cost", "capacity", "distance"}));
}

bool names_an_answer(std::string_view name) {
  constexpr std::array<std::string_view, 9> answers{" move ",   " take ",     " grundy ",
                                                    " sg ",     " nimber ",   " outcome ",
                                                    " answer ", " expected ", " label "};
  return name.size() > 1 && any_of(answers, [words = words_in(name)](std::string_view answer) {
           return contains(words, answer);
         });
}

bool names_a_state(const std::vector<std::string_view>& names, const Form& form) {
  return !state_places(names, form).empty();
}

void refuse_if_reordered(std::string_view title, Word line, const Form& form) {
  Meter meter(no_limits());
  const Buffer<std::string_view> names = all_fields({title}, meter);
  const Places own = state_places(names.span(), form);
  if (own.size() != names.size() || std::is_sorted(own.begin(), own.end())) return;
  throw error_at(line, 1,
                 "these names are out of order, and the lines below are no table: write a cell for "
                 "each name, without brackets");
}

Places choose(const std::vector<Column>& columns, const Reading& reading, bool is_beside_list) {
  return reading.columns.empty() ? usual(columns, reading.form(), is_beside_list)
                                 : picked(columns, reading.columns);
}

std::string quoted_names(const std::vector<std::string>& names) {
  constexpr std::size_t most = 12;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
    text.append(i == 0 ? "" : ", ").append(quote(names[i]));
  }
  return text + (names.size() > most ? ", ..." : "");
}

}  // namespace nimber
