#include "read/columns.hpp"

#include "core/numerals.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

using Places = std::vector<std::size_t>;
using Kind = Column::Kind;

constexpr std::size_t none = -1;
constexpr std::size_t most_columns_picked = 1 << 20;
constexpr std::string_view tail_words = "from source src start origin";
constexpr std::string_view head_words = "to target dst dest destination end";

/// Splits a name at punctuation and capitals: ToNodeId is " to node id ".
std::string words_in(std::string_view name) {
  const auto is_lower = [&](std::size_t at) {
    return at < name.size() && is_letter(name[at]) && name[at] >= 'a';
  };
  std::string words = " ";
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool is_capital = is_letter(name[at]) && !is_lower(at);
    if (is_capital && at != 0 && (is_lower(at - 1) || is_lower(at + 1))) words += ' ';
    words += is_word_part(name[at]) || is_digit(name[at]) ? name[at] : ' ';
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

bool names_an_end(std::string_view name) {
  const std::vector<Column> column{{std::string(name), Kind::number}};
  return find_end(column, tail_words) != none || find_end(column, head_words) != none;
}

/// The columns for the two ends of an edge. There are none unless their names tell.
Places end_places(const std::vector<Column>& columns) {
  Places ends{find_end(columns, tail_words), find_end(columns, head_words)};
  if (ends[0] == ends[1]) return {};
  if (!has_item(ends, none)) return ends;
  // One name is enough beside one other column, but not in a title such as "End Game, part 2".
  const std::size_t named = std::min(ends[0], ends[1]);
  const auto is_other = [&](const Column& column) {
    return &column != &columns[named] && column.kind == Kind::number && !column.is_left_out;
  };
  if (contains(columns[named].name, " ") || count_if(columns, is_other) != 1) return {};
  ends[ends[0] == none ? 0 : 1] = find_if(columns, is_other) - columns.begin();
  return ends;
}

/// The columns that are named after the numbers of a rule's state, or after the ends of an edge, in
/// the game's order. There are none unless each has its column.
Places own_places(const std::vector<Column>& columns, const Form& form) {
  if (form.has_edges) return end_places(columns);
  Places places;
  for (const std::string& name : form.names) {
    // A table that nimber wrote has the column value_ for a rule's own name "value".
    const std::size_t renamed = find_named(columns, name + "_", false);
    const std::size_t place = renamed != none ? renamed : find_named(columns, name, false);
    if (place == none || has_item(places, place)) return {};
    places.push_back(place);
  }
  return places;
}

Places own_places(std::span<const std::string_view> names, const Form& form) {
  std::vector<Column> columns;
  columns.reserve(names.size());
  for (const std::string_view name : names) columns.push_back({std::string(name), Kind::number});
  return own_places(columns, form);
}

/// The columns that are read without --columns. A rule on (n,k) reads "k,note,n" as n and k,
/// "a,b,k,n" as a, b, n and k, and both of "stones,max_take".
Places usual(const std::vector<Column>& columns, const Form& form, bool is_whole) {
  // In a game on words, any other column of text may look like words too.
  const auto is_named_word = [](const Column& column) { return names_a_word(column.name); };
  if (form.is_on_words() && form.names.empty() && count_if(columns, is_named_word) == 1) {
    return {static_cast<std::size_t>(find_if(columns, is_named_word) - columns.begin())};
  }
  Places own = own_places(columns, form);
  Places others;
  Places answers;
  Places results;           // These answers, such as "grundy", are the last that a state may need.
  std::size_t numbers = 0;  // A column without a name is mostly empty, so it does not count.
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const Column& column = columns[place];
    if (column.kind == Kind::words || column.is_left_out || has_item(own, place)) continue;
    const std::string_view word = answer_word(column.name);
    const bool is_answer = !word.empty();
    (!is_answer ? others : word == "take" || word == "move" ? answers : results).push_back(place);
    is_whole = is_whole || (!is_answer && column.kind == Kind::several);
    numbers += is_answer || column.name.empty() ? 0 : 1;
  }
  answers.insert(answers.end(), results.begin(), results.end());
  const std::size_t size = form.item_size;
  const std::size_t missing = is_whole ? 0 : (size - numbers % size) % size;
  if (!own.empty()) {
    if (form.has_edges || missing != 0) return own;
    if (form.list) {
      own.insert(own.end(), others.begin(), others.end());  // The bag follows its numbers.
      return own;
    }
    // The named state goes after the whole states before it: "a,b,c,k,n,d" is a b, n k, c d.
    const auto before = count_if(others, [&](std::size_t place) { return place < own[0]; });
    others.insert(others.begin() + before - before % std::ssize(own), own.begin(), own.end());
  } else if (others.empty() && !is_whole) {
    // With nothing but answers, as in "move_1,move_2,grundy", those like the first are the
    // position.
    std::copy_if(answers.begin(), answers.end(), std::back_inserter(others),
                 [&](std::size_t place) {
                   return size > 1 ||
                          answer_word(columns[place].name) == answer_word(columns[answers[0]].name);
                 });
  } else if (answers.size() >= missing) {
    std::copy_n(answers.begin(), missing, std::back_inserter(others));
  }
  if (own.empty()) std::sort(others.begin(), others.end());
  return others;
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
      const std::vector<std::string> names = column_names(columns);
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

std::vector<std::string> column_names(const std::vector<Column>& columns) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& column : columns) names.push_back(column.name);
  return names;
}

Kind kind_of(std::string_view cell, const Form& form) {
  cell = before_comment(cell);
  if (form.is_picture(cell)) return Kind::several;
  if (form.is_on_words()) return cell.empty() ? Kind::several : Kind::words;
  if (means_missing(cell)) return Kind::number;
  if (is_words(cell) || (cell.starts_with("#") && failed_formula_size(0, cell) == 0)) {
    return Kind::words;
  }
  const bool has_more = !form.holds_numbers && cell.find_first_not_of("0123456789.") != cell.npos;
  return cell.starts_with("[") || has_more ? Kind::several : Kind::number;
}

bool names_a_word(std::string_view name) { return name == "A" || is_listed(name, {"word"}); }

bool names_no_heap(std::string_view name, const Form& form) {
  return is_listed(name, {"#", "id", "index", "no", "no.", "case", "winner", "result", "value",
                          "length", "unnamed: 0"}) ||
         (form.is_on_words() && is_listed(name, {"n", "len", "size"})) ||
         (form.has_edges &&
          is_listed(name, {"weight", "w", "cost", "capacity", "distance", "nodes", "vertices"}));
}

std::string_view answer_word(std::string_view name) {
  constexpr std::array<std::string_view, 9> answers{" move ",   " take ",     " grundy ",
                                                    " sg ",     " nimber ",   " outcome ",
                                                    " answer ", " expected ", " label "};
  if (name.size() < 2) return "";
  const std::string words = words_in(name);
  const auto* found =
      find_if(answers, [&](std::string_view word) { return contains(words, word); });
  return found != answers.end() ? trimmed(*found) : "";
}

bool names_a_state(const std::vector<std::string_view>& names, const Form& form) {
  const Places own = own_places(names, form);
  // Between spaces, the one known end of "End Game" is too little to go by.
  return own.size() > 1 && all_of(own, [&](std::size_t place) {
           return !form.has_edges || names_an_end(names[place]);
         });
}

bool reorders_a_state(std::string_view line, const Form& form) {
  Meter meter(no_limits());
  const Buffer<std::string_view> fields = all_fields({line}, meter);
  const std::vector<std::string_view> names(fields.begin(), fields.end());
  const Places own = names.size() == form.item_size ? own_places(names, form) : Places();
  return !std::is_sorted(own.begin(), own.end()) && names_a_state(names, form);
}

Places choose(const std::vector<Column>& columns, const Reading& reading, bool is_whole) {
  return reading.columns.empty() ? usual(columns, reading.form(), is_whole)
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
