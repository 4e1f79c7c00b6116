// The lines before the first position: titles, and perhaps the header of a table.
#include "core/numerals.hpp"
#include "games/catalogue.hpp"
#include "read/columns.hpp"
#include "read/spellings.hpp"
#include "read/words.hpp"

namespace nimber {
namespace {

using Cells = std::vector<std::string_view>;

void refuse_binary(Scanner& scanner) {
  if (is_among(scanner.peek(), "P%")) scanner.peek(3);
  const std::string_view start = scanner.buffered().substr(0, 512);
  if (start.starts_with("PK\x03\x04") || start.starts_with("%PDF") ||
      contains(start, std::string_view("\0", 1))) {
    refuse(
        "the input is a workbook or another file that is not plain text: save it as CSV, in UTF-8");
  }
}

/// Whether the line begins with a number that is no label or date. It looks no further.
bool begins_plainly(Scanner& scanner) {
  std::size_t size = 0;
  while (size < 32 && is_digit(static_cast<char>(scanner.peek(size)))) ++size;
  return size != 0 && !is_among(scanner.peek(size), ")-/.");
}

bool has_assignment(std::string_view line) {
  line = line.substr(0, line.find('#'));
  if (contains(line, "\":") || contains(line, "':") || contains(line, "\" :")) return true;
  const std::size_t equals = line.find('=');
  // Excel's first line "sep=;" is a title.
  if (equals == line.npos || lower_case(line.substr(0, equals)).ends_with("sep")) return false;
  const std::string_view before = trimmed(line.substr(0, equals));
  return !before.empty() &&
         (is_name_part(before.back()) || begins_word(before.substr(before.size() - 1)));
}

bool is_game_with_heaps(std::string_view text) {
  const std::size_t gap =
      std::min(text.find_first_of(contains(text, ":") ? " \t" : " \t,;[("), text.size());
  const std::size_t second = text.find_first_not_of(" \t,;[(", gap);
  return is_game_name(text.substr(0, gap)) && second != text.npos && is_digit(text[second]);
}

/// A line of the input, in the ways in which it is looked at.
struct Line {
  explicit Line(std::string_view line)
      : whole(line), separator(separator_of(line)), cells(cells_of(line, separator)) {
    text = trimmed(line).substr(label_size(trimmed(line)));
    text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
  }

  bool is_bracketed() const {
    return !text.empty() && is_among(text[0], opening_brackets) && whole[0] != '"';
  }
  /// Whether its numbers count up by one from 0, 1 or a year, as the names of columns do.
  bool counts_up() const {
    std::optional<Word> last;
    for (const std::string_view cell : cells) {
      const std::optional<Word> number = plain_number(cell);
      if (!number && !cell.empty() && is_digit(cell[0]) && !begins_with_date(cell)) return false;
      if (!number) continue;
      if (last ? *number != *last + 1 : *number > 1 && (*number < 1900 || *number > 2100)) {
        return false;
      }
      last = number;
    }
    return last.has_value();
  }

  std::string_view whole;
  std::string_view text;  ///< This lacks any label, and any gaps before its first word.
  char separator;
  Cells cells;
};

class TitleReader {
 public:
  TitleReader(const Reading& reading, Opening wanted)
      : reading_(reading),
        scanner_(reading.scanner),
        form_(reading.form()),
        columns_(reading.columns),
        wanted_(wanted) {}

  std::optional<Header> run() {
    refuse_binary(scanner_);
    for (scanner_.begin_line(); title_line_ != 0 || !columns_.empty() || !begins_plainly(scanner_);
         scanner_.begin_line()) {
      const std::string copy(scanner_.rest_of_line());  // A look at the next line may move it.
      const Line line(copy);
      if (holds_nothing(line)) {
        if (heads_an_index(line)) replace_title(line.whole);
        note_hidden_header(line);
      } else if (auto header = header_of(line); header && !names_a_column(line)) {
        return header;
      } else if (!is_title(line)) {
        return finish(line.is_bracketed() || has_assignment(line.whole) ? "" : line.whole);
      } else if (is_labelled_row(line)) {
        replace_title("");
        return Header{line.separator, {}, scanner_.line()};
      } else {
        replace_title(line.whole);
      }
      scanner_.skip_line();
      if (!scanner_.end_line()) break;
    }
    return finish("");
  }

 private:
  bool has_data(const Cells& cells) const {
    return any_of(cells, [&](std::string_view cell) { return is_data(cell, form_); });
  }
  bool has_left_out(const Cells& names) const {
    return any_of(names, [&](std::string_view name) { return names_no_heap(name, form_); });
  }
  static bool has_answer(const Cells& names) {
    return any_of(names, [](std::string_view name) { return !answer_word(name).empty(); });
  }
  bool names_a_column(const Line& line) const {
    return any_of(columns_, [&](std::string_view column) {
      return !is_digits(column) && has_item(line.cells, column);
    });
  }

  /// Whether the line is blank, a line of dashes, or a comment.
  bool holds_nothing(const Line& line) const {
    if (opens_word(trimmed(line.whole), form_) || is_all_words(line.whole, form_)) return false;
    if (line.text.empty() || is_ruling(line.whole)) return true;
    if (line.text.starts_with("//") && !form_.is_picture(line.text)) {
      return true;  // DOT has such comments, and so has some JSON.
    }
    if (!is_comment(line.text, form_, reading_.by_lines)) return false;
    // Under a header, #two,5,6 and #2,5 are rows with a label.
    const std::optional<Header> header = header_of(line);
    const bool is_numbered = line.text.size() > 1 && is_digit(line.text[1]);
    return !header || (!is_numbered && !header->is_filled_by(line.text, form_));
  }

  /// Whether the cells after the first are a position, rather than the names of columns.
  bool has_position(const Line& line) const {
    const auto is_filler = [&](std::string_view cell) {
      return cell.empty() || is_value(cell, form_);
    };
    return line.separator != ' ' && !line.counts_up() &&
           (std::all_of(line.cells.begin() + 1, line.cells.end(), is_filler) ||
            count_if(line.cells, is_digits) > 1);
  }

  /// Whether the line is a header such as #,a,b, which looks like a comment.
  bool heads_an_index(const Line& line) const {
    return wanted_ == Opening::header && line.separator != ' ' && line.cells[0] == "#" &&
           !has_position(line);
  }

  /// Numpy writes its header as a comment: "# k,n". That stays a comment, but it may matter.
  void note_hidden_header(const Line& line) {
    if (wanted_ != Opening::header || !line.text.starts_with("#") || title_ == line.whole) return;
    const Line names(line.text.substr(1));
    const bool has_index = names.separator != ' ' && has_left_out(names.cells);
    if (!has_index && !reorders_a_state(names.whole, form_)) return;
    reading_.sink.note(
        fmt::format("line {} is a comment. If it is a header, take out its #", scanner_.line()));
  }

  /// Whether the line is a row such as Alice,3,4,5, which looks like a header.
  bool is_labelled_row(const Line& line) {
    if (wanted_ != Opening::header || !columns_.empty() || !has_position(line) ||
        heads_words(line)) {
      return false;
    }
    if (line.cells.size() > 2 && !contains(line.whole, " ")) return true;
    // It may be a title such as "Week,5" or "Moves: 1, 3, 4". Then the next line is not of its
    // kind.
    std::size_t at = line.whole.size();
    while (at < Cursor::reach && is_among(scanner_.peek(at), "\r\n\t ,;")) ++at;
    const Line next(scanner_.rest_of_line(at).substr(at));
    return next.text.empty() ||
           (next.separator == line.separator && label_size(next.whole) == 0 &&
            !has_assignment(next.whole) && kind_of(next.cells[0], form_) == Column::Kind::words &&
            has_data(next.cells));
  }

  /// The last title, if this line is a row beneath it.
  std::optional<Header> header_of(const Line& line) const {
    // A table of rows may begin with the empty one: (),0,second.
    const bool has_list_cell = form_.list && line.separator != ' ' && line.cells[0] == "()";
    if (wanted_ != Opening::header || (line.is_bracketed() && !has_list_cell)) return std::nullopt;
    for (const char separator : cell_separators) {
      const Cells names = cells_of(title_, separator);
      if (names.size() < 2 || !has_item(line.whole, separator)) continue;
      const Cells row = cells_of(line.whole, separator);
      if (!has_data(row) || (columns_.empty() && is_prose(names, row))) continue;
      // A tab after the # may just begin a comment, whose words do not match the cells below it.
      const std::size_t tabs = std::count(line.whole.begin(), line.whole.end(), '\t');
      const bool matches = row.size() <= names.size() && names.size() <= tabs + 1 &&
                           (names.size() > 2 || !contains(title_, " "));
      if (title_.starts_with("#\t") && !matches) continue;
      return Header{separator, {names.begin(), names.end()}, title_line_};
    }
    return std::nullopt;
  }

  /// Whether the last title only happens to have a comma, as "Best move, part 2" above 3,4,5 does.
  bool is_prose(const Cells& names, const Cells& row) const {
    return contains(title_, ", ") && row.size() > names.size() && !names[0].empty() &&
           !has_left_out(names) && !any_of(row, is_words);
  }

  /// The names of columns may be words of the game too, so only known ones show such a header.
  bool heads_words(const Line& line) const {
    return form_.is_on_words() && wanted_ == Opening::header && line.separator != ' ' &&
           !line.is_bracketed() && !has_assignment(line.whole) &&
           (has_left_out(line.cells) || has_answer(line.cells) || any_of(line.cells, names_a_word));
  }

  /// With the letters a to z, any title is mostly letters of the game. A capital and a space tell
  /// it from a mistyped word.
  bool is_sentence(std::string_view text) const {
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (!form_.is_on_words()) return false;
    return text.starts_with("sep=") || (is_capital(text[0]) && !form_.list->has_letter(text[0]) &&
                                        contains(text, " ") && !is_capital(text[1]));
  }

  bool is_title(const Line& line) const {
    std::string_view text = line.text;
    if (heads_words(line)) return true;
    if (text.empty() || is_all_words(line.whole, form_)) return false;
    if (has_assignment(line.whole) || opens_dot(scanner_) || means_missing(text)) return false;
    if (form_.has_edges && contains(text, "->") && is_digit(text.back())) return false;
    // Pandas gives columns without names the header ,0,1,2.
    const bool numbers_columns = line.cells.size() > 1 && line.cells[0].empty() &&
                                 line.cells[1] == "0" && line.counts_up() &&
                                 std::all_of(line.cells.begin() + 1, line.cells.end(), is_digits);
    if (names_a_column(line) || (wanted_ == Opening::header && numbers_columns)) return true;
    const bool by_number = !columns_.empty() && !begins_word(columns_[0]);
    if ((wanted_ == Opening::titles_without_numbers || by_number) && has_data(line.cells)) {
      return false;
    }
    if (is_among(text[0], "[{") && contains(text, ",") && any_of(text, is_digit)) return false;
    const bool has_label =
        line.separator != ' ' && kind_of(line.cells[0], form_) == Column::Kind::words;
    if (!has_label && !is_sentence(text) && form_.is_picture(before_comment(text))) return false;
    text.remove_prefix(std::min(text.find_first_not_of("([{\"' "), text.size()));
    return begins_with_date(text) || (begins_word(text) && !is_game_with_heaps(text));
  }

  /// Ends the titles above a row that `header_of` found no header for. Names that were asked for,
  /// or that make a state, may yet stand between spaces. Columns picked by number need no header.
  /// `first_row` is empty if there is none, or if it has brackets or names rather than cells.
  std::optional<Header> finish(std::string_view first_row) {
    const Line row(first_row);
    const bool picks = !columns_.empty();
    const Cells names = picks ? cells_of(title_, row.separator) : Line(title_).cells;
    Header header{row.separator, {names.begin(), names.end()}, title_line_};
    if (picks && begins_word(columns_[0]) && !row.cells.empty()) return header;
    if (!picks && wanted_ == Opening::header) {
      const std::size_t cells =
          cells_of(row.whole.substr(0, row.whole.find('#')), row.separator).size();
      if (names.size() == cells && names_a_state(names, form_)) return header;
      if (reorders_a_state(title_, form_)) {
        throw error_at(title_line_, 1,
                       "these names are out of order, and the lines below are no table: write a "
                       "cell for each name, without brackets");
      }
    }
    const bool is_doubtful =
        !picks && names.size() > 1 &&
        (is_among(title_[0], gaps) || has_left_out(names) || has_answer(names));
    if (form_.list && names.size() > 1 && first_row.size() >= Cursor::reach) {
      throw error_at(scanner_.line(), 1,
                     "under a header, a cell may have 1 MB, which is the limit: give a longer list "
                     "a line of its own, and no header");
    }
    replace_title("", is_doubtful ? ". Every number below it is read" + reading_.hint() : "");
    return picks && !row.cells.empty() ? std::optional(Header{row.separator, {}, 0}) : std::nullopt;
  }

  /// Notes that the last title was skipped, since it has turned out to be no header.
  void replace_title(std::string_view title, std::string_view remark = "") {
    if (!title_.empty()) {
      reading_.sink.note(
          fmt::format("line {} was skipped as a title: {}{}", title_line_, quote(title_), remark));
    }
    title_ = title;
    title_line_ = scanner_.line();
  }

  const Reading& reading_;
  Scanner& scanner_;
  const Form& form_;
  const Cells& columns_;
  Opening wanted_;
  std::string title_;  // This is the last one.
  Word title_line_ = 0;
};

}  // namespace

std::optional<Header> read_titles(const Reading& reading, Opening wanted) {
  return TitleReader(reading, wanted).run();
}

}  // namespace nimber
