#include "read/doubts.hpp"

#include "read/spellings.hpp"

namespace nimber {
namespace {

/// A cell such as 1,200 or 1 200, in a line with several cells between tabs or semicolons.
std::optional<std::string_view> doubtful_cell(std::string_view line) {
  if (line.find('\t') == line.npos && line.find(';') == line.npos) return std::nullopt;
  if (line.find(',') == line.npos && line.find(' ') == line.npos) return std::nullopt;
  line = line.substr(0, line.find('#'));
  std::optional<std::string_view> doubtful;
  std::size_t filled = 0;
  for (std::size_t size = 0; !line.empty(); line.remove_prefix(std::min(size + 1, line.size()))) {
    size = std::min(line.find_first_of("\t;"), line.size());
    const std::string_view cell = trimmed(line.substr(0, size));
    filled += cell.empty() ? 0 : 1;
    if (!doubtful && (is_grouped(cell, ',') || is_grouped(cell_content(cell), ' '))) {
      doubtful = cell;
    }
  }
  return filled > 1 ? doubtful : std::nullopt;
}

/// An empty cell in a picture could be meant as free or as taken, and among numbers as 0.
void check_empty_cells(std::string_view line, const Reading& reading) {
  const bool is_picture = reading.form().is_picture(line);
  if (!is_picture && !(reading.form().is_ordered &&
                       (contains(line, ",,") || contains(line, ";;") || contains(line, "\t\t")))) {
    return;
  }
  const auto cells = cells_of(line, separator_of(line));
  if (!has_item(cells, "")) return;
  if (!is_picture && !cells[0].empty()) {
    reading.gatherer.note_once(fmt::format(
        "an empty cell is passed over, as in {}. For an empty heap, write 0", quote(line)));
  }
  if (is_picture && all_of(cells, [](std::string_view cell) { return cell.size() <= 1; })) {
    throw error_at(reading.scanner.line(), 1,
                   "this row has an empty cell: give each cell its letter");
  }
}

}  // namespace

void check_line(const Reading& reading) {
  Scanner& scanner = reading.scanner;
  const Form& form = reading.form();
  const bool checks_numbers = (reading.by_lines || !form.holds_numbers) && !form.has_edges;
  if (form.is_on_words() || (!checks_numbers && form.letters.empty())) return;
  scanner.begin_line();
  const std::string_view line = scanner.rest_of_line();
  if (form.has_board() && is_comment(trimmed(line), form, reading.by_lines)) {
    return scanner.skip_line();
  }
  check_empty_cells(line, reading);
  if (!checks_numbers) return;
  // Without its index, pandas gives columns that have no names the header 0,1,2.
  if (reading.gatherer.positions() == 0 && line.starts_with("0,1,2") && is_digit(line.back())) {
    reading.sink.note(fmt::format(
        "line {} is read as a position. If it numbers the columns, take it out", scanner.line()));
  }
  if (const auto cell = doubtful_cell(line)) {
    throw error_at(scanner.line(), cell->data() - line.data() + 1,
                   fmt::format("{} could be one number or two: write it without the gap, give "
                               "each heap a cell, or add a header",
                               quote(*cell)));
  }
}

void CountWatch::see(const Gatherer& gatherer, bool has_brackets) {
  if (gatherer.positions() == 0 && !has_brackets) {
    first_size_ = gatherer.size();
    count_ = gatherer.last_number().value_or(0);
  }
  if (gatherer.positions() == 1) second_size_ = gatherer.size();
  pairs_ += gatherer.size() == 2 && gatherer.last_number() ? 1 : 0;
}

void CountWatch::note(const Reading& reading) const {
  if (reading.gatherer.positions() < 2) return;
  const Word rest = reading.gatherer.positions() - 1;
  if (reading.form().has_edges && pairs_ == rest + 1) {
    return reading.sink.note(fmt::format(
        "each line was read as a position. If they make one graph, add --layout all{}",
        rest == count_ ? ". If the first only counts vertices and edges, add --layout 'N M heap*M'"
                       : ""));
  }
  const char* layout = rest == count_                            ? "'T { heap* }'"
                       : rest == 1 && second_size_ == count_     ? "'N heap*N'"
                       : rest == 2 * count_ && second_size_ == 1 ? "contest"
                                                                 : nullptr;
  if (first_size_ != 1 || count_ == 0 || layout == nullptr) return;
  reading.sink.note(fmt::format(
      "the first line was read as a position. If it is a count, add --layout {}", layout));
}

}  // namespace nimber
