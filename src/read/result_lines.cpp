// A row is read from its right end, since a state may have any number of cells but a result has
// one.
#include "read/result_lines.hpp"

#include "read/cursor.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

using formula::Aim;

constexpr std::string_view signs_between_cells = " \t,;:|=>";
constexpr const char* example_row = "as in '3 4 5: first'";

struct NumberedLine {
  Word number;
  std::string_view text;
};

std::string_view bare_cell(std::string_view cell) {
  cell = trimmed(cell);
  return cell.size() >= 2 && cell.front() == '"' && cell.back() == '"'
             ? trimmed(cell.substr(1, cell.size() - 2))
             : cell;
}

bool is_among_words(std::string_view word, std::string_view list) {
  return has_item(split(list, ' '), lower_case(word));
}
bool names_a_value(std::string_view name) {
  return is_among_words(name, "value grundy sg g nimber");
}
bool names_a_winner(std::string_view name) {
  return is_among_words(name, "winner win wins outcome result answer");
}

/// Whether a name can only be meant for results. That leaves out g, which a number of the state may
/// well be called.
bool names_a_result(std::string_view name) {
  return (names_a_value(name) || names_a_winner(name)) && name != "g";
}

/// Whether "true" or 1 under this heading may mean that the first player loses: is_lost, P.
bool speaks_of_losing(std::string_view heading) {
  const std::string lower = lower_case(heading);
  return any_of(split("los second 2nd cold prev bob", ' '),
                [&](std::string_view part) { return contains(lower, part); }) ||
         has_item(cells_between(lower, " \t,;:|_-?()\""), "p");
}

std::optional<bool> first_player_wins(std::string_view word) {
  if (is_among_words(word, "first w true")) return true;
  return is_among_words(word, "second l false") ? std::optional(false) : std::nullopt;
}

/// Takes the last cell off a line. With a delimiter that cell may be empty. Without one, the cells
/// are parted by any of the usual signs, such as ": " or " -> ".
std::string_view take_last_cell(std::string_view& text, char delimiter) {
  const std::size_t sign =
      delimiter != 0 ? text.rfind(delimiter) : text.find_last_of(signs_between_cells);
  const std::string_view cell = bare_cell(text.substr(sign + 1));
  text = text.substr(0, sign == text.npos ? 0 : sign + (delimiter != 0 ? 0 : 1));
  if (delimiter != 0) return cell;
  text = trimmed(text);
  for (const std::string_view separator : {"->", "=>", ":", ",", ";", "|", "="}) {
    if (!text.ends_with(separator)) continue;
    text = trimmed(text.substr(0, text.size() - separator.size()));
    break;
  }
  return cell;
}

bool ends_in_a_result(std::string_view text) {
  const std::string_view cell = take_last_cell(text, 0);
  return first_player_wins(cell) || (!cell.empty() && is_digit(cell[0]));
}

/// A comment begins with #, but so may a word. A row has just that word before its result.
bool is_a_comment(std::string_view line) {
  std::string_view state = trimmed(line);
  if (!state.starts_with('#')) return false;
  const bool has_result = ends_in_a_result(state);
  take_last_cell(state, 0);
  return !has_result || contains(state, "# ");
}

/// Drops what only frames a row: the bars of Markdown, and the brackets of ((3, 4), True).
std::string_view unframed(std::string_view line) {
  const std::string_view row = trimmed(line);
  const bool has_frame = row.size() > 2 && ((row.front() == '|' && row.back() == '|') ||
                                            (row.front() == '(' && row.back() == ')' &&
                                             ends_in_a_result(row.substr(0, row.size() - 1))));
  return has_frame ? trimmed(row.substr(1, row.size() - 2)) : line;
}

std::vector<NumberedLine> numbered_lines(std::string_view text, Meter& meter) {
  std::vector<NumberedLine> lines;
  for (Word number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    meter.tick(64 + line.size());
    if (is_a_comment(line) || is_ruling(line)) continue;
    line = unframed(line.substr(0, line.find(" # ")));
    if (line.find_first_not_of(" \t,;") != line.npos) {
      lines.push_back({number, line});
    }
  }
  return lines;
}

/// What a header says of the columns.
struct ResultHeader {
  char delimiter = 0;      ///< This is 0 unless the file is CSV or the like.
  bool has_index = false;  ///< The first column has no name, as pandas writes it.
  std::vector<std::string> names = {};
  std::vector<std::string> results = {""};  ///< These name the last columns, from the right.
};

/// There is none if the line is only a title.
std::optional<ResultHeader> read_result_header(std::string_view text) {
  ResultHeader header{.results = {}};
  const std::size_t delimiter = text.find_first_of(",;\t");
  if (delimiter != text.npos && text.find_first_of(":>") == text.npos) {
    header.delimiter = text[delimiter];
  }
  if (header.delimiter == 0) text = trimmed(text);
  // The last column holds a result. So do those before it that are empty, or have such a name.
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view name = take_last_cell(rest, header.delimiter);
    const bool has_result = !all_of(header.results, std::mem_fn(&std::string::empty));
    if (has_result && (rest.empty() || !names_a_result(name))) {
      break;
    }
    header.results.emplace_back(name);
  }
  header.has_index =
      header.delimiter != 0 && bare_cell(text.substr(0, text.find(header.delimiter))).empty();
  const std::string separators =
      header.delimiter != 0 ? std::string{header.delimiter} : " ,;\t()[]|";
  for (const std::string_view name : cells_between(text, separators)) {
    if (!bare_cell(name).empty()) {
      header.names.push_back(join(cells_between(bare_cell(name), " -"), "_"));
    }
  }
  return !header.names.empty() && all_of(header.names, is_name) ? std::optional(header)
                                                                : std::nullopt;
}

/// A result in any other column would be taken for a number of the state.
void check_result_comes_last(const ResultHeader& header, Word line) {
  const auto misplaced = find_if(header.names, names_a_result);
  // In "value,winner" the first column can only be the state.
  const bool is_the_state = header.names.size() == 1 && any_of(header.results, names_a_result);
  if (misplaced == header.names.end() || is_the_state) return;
  throw error_at(line, 1,
                 fmt::format("the column {} seems to hold results: make it the last, or rename it",
                             quote(*misplaced)));
}

/// To skip a header as a title would make each column but the last a number of the state.
void check_is_no_header(const NumberedLine& line) {
  const std::vector<std::string_view> cells = cells_between(line.text, ",;\t");
  const auto is_a_result = [](std::string_view cell) { return names_a_result(bare_cell(cell)); };
  if (cells.size() < 2 || !any_of(cells, is_a_result)) return;
  throw error_at(line.number, 1,
                 "this seems to be a header: put it just above the rows, and give each column a "
                 "plain name, as in 'a,b,winner'");
}

/// The place, from the right, of the column to read.
std::size_t result_column(const ResultHeader& header, Aim aim) {
  for (const auto& is_named : {aim == Aim::value ? names_a_value : names_a_winner, names_a_value}) {
    const auto found = find_if(header.results, is_named);
    if (found != header.results.end()) return found - header.results.begin();
  }
  return find_if(header.results,
                 [&](const std::string& name) { return !name.empty() || header.names.empty(); }) -
         header.results.begin();
}

Natural read_result(std::string_view cell, const std::string& column, Aim aim) {
  const std::optional<bool> wins = first_player_wins(cell);
  const bool is_number = !cell.empty() && is_digit(cell[0]);
  if (cell.empty() && aim == Aim::value) {
    refuse("this row has no value: look for the lost states instead");
  }
  if (!wins && !is_number) {
    refuse("{} is no result: write first, second, W, L, true, false or a Grundy value, {}",
           quote(cell), example_row);
  }
  if (speaks_of_losing(column) && !is_among_words(cell, "first second w l")) {
    refuse("under {}, it is unclear who wins at {}: write first or second", quote(column),
           quote(cell));
  }
  if (wins && aim == Aim::value) {
    refuse(
        "this row has a winner, but no value: look for the lost states instead, or print values");
  }
  if (wins) return *wins ? 1 : 0;
  const Natural value = parse_saved_number(cell);
  if (lower_case(column).starts_with("win") && (value > 1 || aim == Aim::value)) {
    refuse("under {}, {} is no Grundy value: write first or second", quote(column), quote(cell));
  }
  return aim == Aim::value || value == 0 ? value : 1;
}

ResultRow read_result_row(const NumberedLine& line, const ResultHeader& header, Aim aim) {
  std::string_view state = header.delimiter != 0 ? line.text : trimmed(line.text);
  // Some editors drop the empty cells at the end of a line, and others add some.
  if (header.delimiter == 0 || !header.results[0].empty()) {
    state = state.substr(0, state.find_last_not_of(" \t,;") + 1);
  }
  const std::size_t column = result_column(header, aim);
  std::string_view result;
  for (std::size_t place = 0; place < header.results.size(); ++place) {
    const std::string_view cell = take_last_cell(state, header.delimiter);
    if (place == column) result = cell;
  }
  if (header.has_index) state.remove_prefix(state.find(header.delimiter) + 1);
  try {
    if (state.empty()) refuse("this row needs a state and then a result, {}", example_row);
    return {line.number, trimmed(state), read_result(result, header.results[column], aim),
            contains(line.text, ":")};
  } catch (const BadInput& error) {
    throw error_at(line.number, 1, error.what());
  }
}

}  // namespace

std::vector<std::string_view> cells_between(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> cells;
  for (std::size_t first = 0; (first = text.find_first_not_of(separators, first)) != text.npos;) {
    cells.push_back(text.substr(first, text.find_first_of(separators, first) - first));
    first += cells.back().size();
  }
  return cells;
}

ResultRows cut_result_rows(std::string_view text, Aim aim, Meter& meter) {
  const std::vector<NumberedLine> lines = numbered_lines(text, meter);
  // Titles and a header begin with a letter. So do some rows, but those end in a result.
  const auto is_row = [](const NumberedLine& line) {
    const std::string_view row = line.text.substr(0, line.text.find_last_not_of(" \t,;") + 1);
    const std::vector<std::string_view> cells = cells_between(row, " \t,;:|=\"([{");
    const bool is_sentence =
        cells.size() > 2 && is_name(cells[0]) && is_name(cells[1]) && !first_player_wins(cells[1]);
    return cells.empty() || is_digit(cells[0][0]) || (ends_in_a_result(row) && !is_sentence);
  };
  const auto first_row = find_if(lines, is_row);
  if (first_row == lines.end()) {
    refuse("the table has no rows: write a state and a result on each line, {}", example_row);
  }
  ResultHeader header;
  ResultRows found;
  if (first_row != lines.begin()) {
    const auto read = read_result_header(first_row[-1].text);
    const auto has_separator = [](std::string_view line) {
      return line.find_first_of(":>,;\t") != line.npos;
    };
    if (read && has_separator(first_row[-1].text) == has_separator(first_row->text)) header = *read;
    found = {header.names, first_row[-1].number, {}};
    check_result_comes_last(header, found.header_line);
  }
  if (header.names.empty()) std::for_each(lines.begin(), first_row, check_is_no_header);
  // A title such as "n lost" names the results as well as a header does.
  if (header.names.empty() && first_row != lines.begin() && aim == Aim::lost &&
      speaks_of_losing(first_row[-1].text)) {
    header.results = {std::string(trimmed(first_row[-1].text))};
  }
  for (const NumberedLine& line : std::span(lines).subspan(first_row - lines.begin())) {
    meter.tick(256);
    found.rows.push_back(read_result_row(line, header, aim));
  }
  return found;
}

}  // namespace nimber
