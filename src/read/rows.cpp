// The rows of a table. A cell is one value, and only some columns hold the position.
#include "core/numerals.hpp"
#include "read/columns.hpp"
#include "read/spellings.hpp"
#include "read/words.hpp"

namespace nimber {
namespace {

class RowReader {
 public:
  RowReader(const Reading& reading, const Header& header)
      : reading_(reading), scanner_(reading.scanner), gatherer_(reading.gatherer), header_(header) {
    find_columns();
    order_ = choose(columns_, reading);
    is_reordered_ = !std::is_sorted(order_.begin(), order_.end());
    cells_.resize(std::max(columns_.size(), order_.empty() ? 0 : largest_of(order_) + 1));
    for (const std::size_t column : order_) cells_[column].is_chosen = true;
    if (reading.columns.empty()) note_choice();
  }

  /// Whether every cell is a heap of one position, so that the quicker reader of lists will do.
  bool reads_plain_heaps() const {
    const Form& form = reading_.form();
    return !reading_.by_lines && reading_.columns.empty() && form.holds_numbers && !form.list &&
           !form.is_ordered && order_.size() == columns_.size() && header_.separator == ',';
  }

  void run() {
    do {
      scanner_.begin_line();
      bool is_filled = true;
      try {
        is_filled = read_row();
      } catch (const BadInput& error) {
        if (!reading_.by_lines) throw;
        gatherer_.fail(error);
      }
      if (is_filled && reading_.by_lines) {
        gatherer_.end(reading_.game);
        gatherer_.begin(reading_.game);
      }
      scanner_.skip_line();
    } while (scanner_.end_line());
  }

 private:
  /// A column's cell in the row under way.
  struct Cell {
    bool is_chosen = false;
    bool is_filled = false;
    std::string text;  // It is kept only if the cells are read in another order.
  };

  bool is_named(std::size_t column) const {
    return column < columns_.size() && !columns_[column].name.empty();
  }
  std::string column_name(std::size_t column) const {
    return is_named(column) ? quote(columns_[column].name) : fmt::format("number {}", column + 1);
  }

  /// The header names the columns, and the first row shows their kinds.
  void find_columns() {
    std::vector<std::string> names = header_.names;
    std::string_view line = scanner_.rest_of_line();
    for (int breaks = 0; breaks < 100 && std::count(line.begin(), line.end(), '"') % 2 == 1;
         ++breaks) {
      line = scanner_.rest_of_line(line.size() + 1);  // A quoted cell goes on.
    }
    const auto row = cells_of(line.substr(opens_word(line, reading_.form()) ? 0 : label_size(line)),
                              header_.separator);
    if (reading_.columns.empty() && names.empty()) names.resize(row.size());
    // R leaves the column of row names out of its header, and quotes them.
    if (reading_.columns.empty() && row.size() == names.size() + 1 && line.starts_with("\"") &&
        std::count(line.begin(), line.end(), '"') == 2) {
      names.insert(names.begin(), "");
    }
    is_wider_ = row.size() > names.size();
    // Where all rows make one position, none has a value or a length, unless it has a winner too.
    const bool has_results = reading_.by_lines || has_item(names, "winner");
    for (std::size_t i = 0; i < names.size(); ++i) {
      const bool is_index = i == 0 && names[i].empty();
      columns_.push_back(
          {names[i], kind_of(i < row.size() ? row[i] : "", reading_.form()),
           is_index || (names_no_heap(names[i], reading_.form()) &&
                        (has_results || !is_listed(names[i], {"value", "length"})))});
    }
    // An edge needs both of just two columns, as in "id,parent".
    const auto is_number = [](const Column& column) {
      return column.kind == Column::Kind::number && !column.name.empty();
    };
    if (reading_.form().has_edges && columns_.size() == 2 && all_of(columns_, is_number)) {
      columns_[0].is_left_out = columns_[1].is_left_out = false;
    }
    if (header_.names.empty() && !columns_.empty()) columns_[0] = {"", Column::Kind::words};
  }

  void note_choice() {
    if (header_.names.empty()) {
      return reading_.sink.note(fmt::format(
          "line {} is read as a row with a label. If it is a header, pick columns by their names "
          "with --columns",
          header_.line));
    }
    if (order_.empty() && !is_wider_) {
      refuse("no column under the header in line {} holds heaps: name those that do with --columns",
             header_.line);
    }
    std::vector<std::string> names;
    names.reserve(order_.size());
    for (const std::size_t column : order_) names.push_back(columns_[column].name);
    std::erase(names, "");
    reading_.sink.note(fmt::format("line {} is a header, and the columns read are {}{}",
                                   header_.line, quoted_names(names), reading_.hint()));
  }

  /// Takes the next cell from the row, and what separates it from the one after. `row` is looked at
  /// anew if the cell goes on: past all that could be seen, or in quotes past the end of the line.
  std::string_view next_cell(std::string_view& row) {
    while (true) {
      while (header_.separator == ' ' && !row.empty() && is_space(row[0])) {
        row.remove_prefix(scanner_.take(1).size());
      }
      scanner_.mark();
      const std::size_t size = cell_size(row, header_.separator);
      if (size < row.size() || (size == row.size() && !is_cut_)) {
        has_more_ = size < row.size();
        row.remove_prefix(size + (has_more_ ? 1 : 0));
        return scanner_.take(size + (has_more_ ? 1 : 0)).substr(0, size);
      }
      const std::size_t before = row.size();
      row = scanner_.rest_of_line(size == row.npos && !is_cut_ ? before + 1 : 0);
      is_cut_ = row.size() == Cursor::reach;
      if (row.size() <= before && (is_cut_ || size == row.npos)) {
        throw scanner_.error("this cell has no end: close its quote");
      }
    }
  }

  /// A row may begin with a label such as #two or #2. In a column of heaps that is a fault, which
  /// is worth a bad line, but not the loss of all the input.
  bool is_row_after_all(std::string_view comment) const {
    const bool has_labels =
        columns_.empty() || columns_[0].kind == Column::Kind::words || columns_[0].is_left_out;
    if (header_.is_filled_by(comment, reading_.form())) return has_labels || reading_.by_lines;
    return has_labels && comment.size() > 1 && is_digit(comment[1]) &&
           has_item(comment, header_.separator);
  }

  /// Returns whether the row holds anything.
  bool read_row() {
    std::string_view row = scanner_.rest_of_line();
    is_cut_ = row.size() == Cursor::reach;
    if ((row.empty() || !is_digit(row[0]) || contains(row.substr(0, 8), ")")) &&
        !opens_word(row, reading_.form())) {
      const std::string_view text = trimmed(row);
      if (text.find_first_not_of(gaps) == text.npos || is_ruling(row)) return false;
      if (is_comment(text, reading_.form(), reading_.by_lines) && !is_row_after_all(text)) {
        return false;
      }
      const bool framed = header_.separator == '|' && text[0] == '|';
      row.remove_prefix(scanner_.take(framed ? row.find('|') + 1 : label_size(row)).size());
    }
    bool is_filled = false;
    has_position_ = has_picture_ = false;
    has_empty_word_ = reading_.form().is_on_words() && contains(row, "\"\"");
    last_.reset();
    for (const std::size_t column : order_) cells_[column].is_filled = false;
    std::size_t column = 0;
    for (has_more_ = true; has_more_; ++column) {
      const std::string_view cell = without_comment(next_cell(row));
      is_filled = is_filled || !cell.empty();
      if (cell.empty()) last_.reset();
      if (!cell.empty()) read_cell(column, cell);
    }
    if (is_filled) end_row(column);
    return is_filled;
  }

  /// A comment follows a value, or begins with "# ". Any other # is part of its cell.
  std::string_view without_comment(std::string_view cell) {
    // Where a space is a letter, those within quotes are kept.
    if (const std::string_view bare = trimmed(cell);
        reading_.form().is_on_words() && reading_.form().list->has_letter(' ') && bare.size() > 1 &&
        bare.starts_with('"') && bare.ends_with('"')) {
      return bare.substr(1, bare.size() - 2);
    }
    const bool is_quoted_board = reading_.form().has_board() && trimmed(cell).ends_with('"');
    const std::size_t mark = is_digits(cell) || is_quoted_board ? cell.npos : cell.find('#');
    if (mark == cell.npos || !is_comment(cell.substr(mark), reading_.form(), false)) {
      return cell_content(cell);
    }
    const std::string_view before = cell_content(cell.substr(0, mark));
    const bool opens_cell = trimmed(cell).starts_with("# ") ||
                            (cell == "#" && header_.separator == ' ') || cell == " #";
    if (!opens_cell && !is_value(before, reading_.form())) return cell_content(cell);
    has_more_ = false;
    return before;
  }

  void read_cell(std::size_t column, std::string_view cell) {
    const bool is_extra = column >= cells_.size();
    if (is_extra ? !reading_.columns.empty() : !cells_[column].is_chosen) {
      if (reading_.columns.empty()) check_left_out(column, cell);
      return last_.reset();
    }
    if (is_extra && !header_.names.empty() && !std::exchange(noted_extra_, true)) {
      reading_.sink.note(fmt::format(
          "line {} has more cells than the header. Such cells are read too", scanner_.line()));
    }
    has_position_ = true;
    has_picture_ = has_picture_ || (cell.size() == 1 && reading_.form().is_picture(cell));
    if (!is_extra) cells_[column].is_filled = true;
    if (is_reordered_ && is_extra) {
      throw scanner_.error(
          "this cell has no name, so its place is in doubt: add one to the header");
    }
    in_column(column, [&] {
      if (last_ && cell[0] == '0' && header_.separator == ',' && !reading_.form().has_edges &&
          !reading_.form().is_on_words()) {
        refuse_if_grouped(*last_, ',', cell);
      }
      last_ = plain_number(cell);
      if (!is_reordered_) return add_cell(column, cell);
      cells_[column].text = cell;
    });
  }

  /// Where a list has just one column, a cell such as 1 200 is two heaps.
  void add_cell(std::size_t column, std::string_view cell) {
    const std::optional<StateKind>& list = reading_.form().list;
    const bool is_list = list && order_.size() == list->numbers + 1 && column == order_.back();
    is_list ? gatherer_.add_list_cell(cell) : gatherer_.add_cell(cell);
  }

  void check_left_out_word(std::size_t column, std::string_view cell) const {
    const Column& skipped = columns_[column];
    if (skipped.kind != Column::Kind::words || skipped.is_left_out || skipped.name.empty() ||
        !answer_word(skipped.name).empty() || !is_all_words(cell, reading_.form()) ||
        (!order_.empty() && names_a_word(columns_[order_[0]].name))) {
      return;
    }
    throw scanner_.error(
        fmt::format("the column {} began with no word of the game, but has {} here: pick the words "
                    "with --columns",
                    column_name(column), quote(cell)));
  }

  void check_left_out(std::size_t column, std::string_view cell) const {
    if (reading_.form().is_on_words()) return check_left_out_word(column, cell);
    if (columns_[column].kind == Column::Kind::words && !columns_[column].is_left_out &&
        is_digit(cell[0]) && !begins_with_date(cell) && !any_of(cell, is_letter) &&
        answer_word(columns_[column].name).empty()) {
      throw scanner_.error(
          fmt::format("the column {} began with a word, but has the number {} here: pick the heaps "
                      "with --columns",
                      column_name(column), quote(cell)));
    }
    if (cell.size() <= 6 && is_listed(cell, {"total", "totals", "total:", "sum"})) {
      throw scanner_.error("this row adds up the others, so it is no position: take it out");
    }
  }

  void end_row(std::size_t cells) {
    const auto refuse_row = [&](const std::string& cause) {
      throw error_at(scanner_.line(), 1, cause);
    };
    if (cells < cells_.size() && header_.separator == ' ') {
      refuse_row("this row ends before the column " + column_name(cells_.size() - 1));
    }
    if (!has_position_ && has_empty_word_) return gatherer_.add_list_cell("");
    if (!has_position_) {
      const std::optional<StateKind>& list = reading_.form().list;
      refuse_row(
          fmt::format("this row has nothing in the columns that are read: write {} for an empty {}",
                      !list             ? "0"
                      : list->is_word() ? "\"\""
                                        : "()",
                      list ? "list" : "heap"));
    }
    // A state of several numbers that lacks its first ones comes out too short, and is refused
    // then.
    bool can_shift = reading_.form().item_size == 1 || has_picture_;
    std::optional<std::size_t> empty;
    std::size_t filled = 0;
    for (const std::size_t column : order_) {
      if (!cells_[column].is_filled) {
        if (!empty && can_shift && (is_named(column) || header_.names.empty())) empty = column;
        continue;
      }
      can_shift = true;
      ++filled;
      if (empty && (reading_.form().is_ordered || has_picture_)) {
        refuse_row(
            fmt::format("the column {} is empty, which would shift those after it: fill it{}",
                        column_name(*empty),
                        reading_.form().holds_numbers ? ", with 0 for an empty heap" : ""));
      }
      if (is_reordered_) in_column(column, [&] { add_cell(column, cells_[column].text); });
    }
    if (!reading_.by_lines && filled < order_.size() && filled > 0 &&
        gatherer_.size() % reading_.form().item_size != 0 && reading_.form().holds_numbers) {
      refuse_row(
          "this row lacks a number, which would shift the rows after it: fill its empty cell");
    }
    gatherer_.end_record();
  }

  void in_column(std::size_t column, auto read) {
    try {
      read();
    } catch (const BadInput& fault) {
      throw scanner_.error(fmt::format("in the column {}, {}", column_name(column), fault.what()));
    }
  }

  const Reading& reading_;
  Scanner& scanner_;
  Gatherer& gatherer_;
  const Header& header_;
  std::vector<Column> columns_;
  std::vector<std::size_t> order_;  // These columns are read.
  bool is_reordered_ = false;
  bool is_wider_ = false;  // The first row has more cells than the header.
  bool noted_extra_ = false;

  // The rest is about the row under way.
  std::vector<Cell> cells_;
  std::optional<Word> last_;  // This is the number in the cell before.
  bool has_position_ = false;
  bool has_picture_ = false;
  bool has_empty_word_ = false;
  bool has_more_ = false;
  bool is_cut_ = false;  // The row goes on past what can be seen.
};

}  // namespace

bool Header::is_filled_by(std::string_view comment, const Form& form) const {
  if (comment.size() < 2 || is_space(comment[1])) return false;
  // Empty cells at its end are not listed, but they have their separators.
  const auto cells = cells_of(comment, separator);
  const std::size_t most_cells = std::count(comment.begin(), comment.end(), separator) + 1;
  return cells.size() <= names.size() && names.size() <= most_cells &&
         any_of(cells, [&](std::string_view cell) { return is_data(cell, form); });
}

void read_rows(const Reading& reading, const Header& header) {
  RowReader rows(reading, header);
  rows.reads_plain_heaps() ? read_lists(reading) : rows.run();
}

}  // namespace nimber
