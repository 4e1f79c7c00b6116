#include "read/result_table.hpp"

#include <map>
#include <set>

#include "read/cursor.hpp"
#include "read/result_lines.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

constexpr std::string_view around_numbers = " \t,;|()[]{}\"";

bool looks_like_numbers(std::string_view state) {
  const auto cells = cells_between(state, around_numbers);
  return state != "\"\"" && all_of(cells, [](std::string_view cell) { return is_digit(cell[0]); });
}

bool is_in_quotes(std::string_view text) {
  return text.size() >= 2 && is_among(text[0], "\"'") && text.find(text[0], 1) == text.size() - 1;
}

bool is_one_quoted_word(const ResultRow& row) {
  return is_in_quotes(row.state) &&
         (!looks_like_numbers(row.state) || cells_between(row.state, around_numbers).size() <= 1);
}

/// Turns dp[3][4] and sg(5) into their numbers, if all rows begin with the same such name.
void drop_function_name(ResultRows& table) {
  const std::string_view first = table.rows[0].state;
  const std::string_view name = first.substr(0, first.find_first_of("(["));
  const auto is_a_call = [&](const ResultRow& row) {
    const std::string_view rest = row.state.substr(std::min(name.size(), row.state.size()));
    return row.state.starts_with(name) && rest.find_first_of("([") == 0 && looks_like_numbers(rest);
  };
  if (!is_name(name) || !all_of(table.rows, is_a_call)) return;
  for (ResultRow& row : table.rows) row.state.remove_prefix(name.size());
}

/// The states are words if most are no numbers. Words of digits have few different ones, unlike
/// 007, 008 and 009, and show by their quotes or by a 0 in front, as in 0110. Before a colon quotes
/// are enough. Elsewhere they are not, since some programs put them round every cell.
bool holds_words(const ResultRows& table) {
  constexpr Word most_digits_as_letters = 4;
  if (table.names.size() > 1) return false;
  const bool is_quoted = all_of(table.rows, is_one_quoted_word);
  if (is_quoted && all_of(table.rows, std::mem_fn(&ResultRow::has_colon))) return true;
  std::set<char> digits;
  std::size_t numeric = 0;
  bool has_zero_in_front = false;
  for (const ResultRow& row : table.rows) {
    numeric += looks_like_numbers(row.state) ? 1 : 0;
    has_zero_in_front =
        has_zero_in_front || (row.state.size() > 1 && row.state[0] == '0' && is_digits(row.state));
    std::copy_if(row.state.begin(), row.state.end(), std::inserter(digits, digits.end()), is_digit);
  }
  const bool has_few_digits = digits.size() <= most_digits_as_letters;
  if (2 * numeric >= table.rows.size()) return has_few_digits && (is_quoted || has_zero_in_front);
  if (has_few_digits || is_quoted) return true;
  const ResultRow& odd_one =
      *find_if(table.rows, [](const ResultRow& row) { return !looks_like_numbers(row.state); });
  throw error_at(odd_one.line, 1,
                 fmt::format("{} mixes numbers with other signs: write just the numbers, as in '3 "
                             "4: first', or put a word in quotes",
                             quote(odd_one.state)));
}

State word_in_a_row(std::string_view text) {
  const bool is_quoted = is_in_quotes(text);
  if (is_quoted) text = text.substr(1, text.size() - 2);
  if (contains(text, "\"") || (!is_quoted && text.find_first_of(" \t") != text.npos)) {
    refuse(
        "{} is neither numbers nor one word: write one state, as in '3 4 5: first' or '++-: first'",
        quote(text));
  }
  const std::u32string letters = code_points(text);
  return {letters.begin(), letters.end()};
}

State numbers_in_a_row(std::string_view text) {
  State state;
  for (const std::string_view cell : cells_between(text, around_numbers)) {
    state.push_back(parse_saved_number(cell));
  }
  return state;
}

/// If some states are one number, and all others are like 1,000 or 1 000, then those are too. So
/// they are if one has a group such as 005, which is no way to write a second number.
void check_for_grouped_digits(const ResultRows& table) {
  const ResultRow* grouped = nullptr;
  bool has_single_numbers = false;
  for (const ResultRow& row : table.rows) {
    const std::vector<std::string_view> cells = cells_between(row.state, around_numbers);
    if (cells.size() > 1 && !is_grouped(join(cells, ","), ',')) return;
    has_single_numbers =
        has_single_numbers || cells.size() == 1 || (cells.size() > 1 && cells.back()[0] == '0');
    if (cells.size() > 1 && grouped == nullptr) grouped = &row;
  }
  if (grouped == nullptr || !has_single_numbers || has_item(table.names, "A")) return;
  throw error_at(grouped->line, 1,
                 fmt::format("{} looks like grouped digits: write one number as 1000 or 1_000, or "
                             "give a list the header A",
                             quote(grouped->state)));
}

/// One name stands for a list if some state is not one number. So does a last name that is A.
formula::Variables variables_of(const ResultRows& table, const formula::Examples& examples) {
  std::vector<std::string> names = table.names;
  const std::size_t size = examples[0].state.size();
  const bool has_one_size =
      all_of(examples, [&](const formula::Example& each) { return each.state.size() == size; });
  if (names.empty()) {
    const std::array<std::string_view, 4> usual{"A", "n", "a b", "a b c"};
    for (const std::string_view name :
         split(usual.at(has_one_size && size < usual.size() ? size : 0), ' ')) {
      names.emplace_back(name);
    }
  }
  const bool has_list = names.back() == "A" || (names.size() == 1 && (!has_one_size || size != 1));
  const std::size_t numbers = names.size() - (has_list ? 1 : 0);
  for (std::size_t row = 0; row < examples.size(); ++row) {
    const std::size_t count = examples[row].state.size();
    if (has_list ? count >= numbers : count == numbers) continue;
    throw error_at(
        table.rows[row].line, 1,
        fmt::format("this state has {}, but the header names {}: make them agree, or call a list A",
                    counted(count, "number"), join(names, ", ")));
  }
  const auto ascends = [&](const formula::Example& each) {
    return std::is_sorted(each.state.begin() + static_cast<std::ptrdiff_t>(numbers),
                          each.state.end());
  };
  using List = StateKind::List;
  return {{numbers, !has_list                   ? List::none
                    : all_of(examples, ascends) ? List::bag
                                                : List::row},
          names};
}

formula::Variables variables_of_words(const ResultRows& table, const formula::Examples& examples) {
  std::set<char32_t> letters;
  for (const formula::Example& example : examples) {
    for (const Natural& letter : example.state) {
      letters.insert(static_cast<char32_t>(clamp_to_word(letter)));
    }
  }
  return {{0, StateKind::List::row, {letters.begin(), letters.end()}},
          table.names.empty() ? std::vector<std::string>{"A"} : table.names};
}

void check_names(const formula::Variables& variables, Word line) {
  for (const std::string& name : variables.names) {
    if (rule::Tokens(name)[0].kind != rule::Token::Kind::name ||
        std::count(variables.names.begin(), variables.names.end(), name) > 1) {
      throw error_at(
          line, 1,
          fmt::format(
              "{} is a keyword or stands twice, so a formula cannot use it: rename the column",
              quote(name)));
    }
  }
}

/// A state that comes twice counts once, unless its results differ.
formula::Examples without_repeats(formula::Examples examples, const ResultRows& table,
                                  const StateKind& kind) {
  std::map<State, std::size_t> first_rows;
  formula::Examples kept;
  for (std::size_t row = 0; row < examples.size(); ++row) {
    const auto [first, is_new] = first_rows.emplace(examples[row].state, row);
    if (table.rows[first->second].result != examples[row].result) {
      throw error_at(table.rows[row].line, 1,
                     fmt::format("{} has another result in line {}: mend one of them, or add what "
                                 "else the result depends on",
                                 kind.brief_text(first->first), table.rows[first->second].line));
    }
    if (is_new) kept.push_back(std::move(examples[row]));
  }
  return kept;
}

}  // namespace

formula::Table read_result_table(std::string_view text, formula::Aim aim, Meter& meter) {
  const Word lines = count_if(text, is_line_end);
  const Charge held(meter, lines * formula::bytes_for_an_example(0) +
                               text.size() * bytes_to_work_on_a_number / 2);
  ResultRows table = cut_result_rows(text, aim, meter);
  drop_function_name(table);
  const bool is_on_words = holds_words(table);
  if (!is_on_words) check_for_grouped_digits(table);
  formula::Examples examples;
  for (const ResultRow& row : table.rows) {
    meter.tick(256 + 16 * row.state.size());
    try {
      examples.push_back(
          {is_on_words ? word_in_a_row(row.state) : numbers_in_a_row(row.state), row.result});
    } catch (const BadInput& error) {
      throw error_at(row.line, 1, error.what());
    }
  }
  const formula::Variables variables =
      is_on_words ? variables_of_words(table, examples) : variables_of(table, examples);
  check_names(variables, table.header_line);
  return {variables, aim, without_repeats(std::move(examples), table, variables.kind)};
}

}  // namespace nimber
