#include "read/keys.hpp"

#include "read/spellings.hpp"

namespace nimber {
namespace {

using Kind = Column::Kind;

constexpr std::size_t most_names_kept = 1024;

/// Moves `at` past any spaces and line ends ahead, and gives the next few characters.
std::string_view start_from(Scanner& scanner, std::size_t& at) {
  constexpr std::size_t deepest_indent = 1000;
  while (at < deepest_indent && is_space(static_cast<char>(scanner.peek(at)))) ++at;
  return scanner.glance(40, at);
}

/// `start` is the start of a value, or of its first item if it is a list.
Kind kind_of_value(std::string_view start, bool is_list, const Form& form) {
  if (!start.empty() && is_among(start[0], "\"'")) {
    const std::string_view text = start.substr(1, start.find(start[0], 1) - 1);
    const Kind kind = text.empty() ? Kind::words : kind_of(text, form);
    if (kind == Kind::several && text.size() == 1 && !is_list) {
      return Kind::number;  // It is one cell.
    }
    const bool has_gap = text.find_first_of(gaps) != text.npos && !is_grouped(text, ',');
    return kind == Kind::number && (is_list || has_gap) ? Kind::several : kind;
  }
  if (is_list) return Kind::several;
  const std::string_view word = start.substr(0, start.find_first_of(" \t,;|)]}#"));
  if (is_listed(word, {"true", "false", "null", "none"})) return Kind::words;
  const std::size_t next = start.find_first_not_of(" \t,;|", word.size());
  if (next != start.npos && is_digit(start[next])) return Kind::several;  // as in piles = 3 4 5
  return form.is_on_heaps || kind_of(word, form) != Kind::several ? Kind::number : Kind::several;
}

}  // namespace

bool Keys::read() {
  Scanner& scanner = reading_.scanner;
  // Without braces, a name that comes again begins the next object.
  const bool is_full = columns_.size() >= most_names_kept && !picks();
  if (is_full || (!columns_.empty() && columns_[0].name == scanner.name())) end_object();
  std::size_t at = 0;
  std::string_view start = start_from(scanner, at);
  const char bracket = !start.empty() && is_among(start[0], opening_brackets) ? start[0] : '\0';
  if (bracket != 0) start = start_from(scanner, ++at);
  const Kind kind =
      bracket == '{' ? Kind::several : kind_of_value(start, bracket != 0, reading_.form());
  Column column = column_for(kind, start.starts_with('"'));
  const bool is_picked = any_of(reading_.columns, [&](std::string_view item) {
    return lower_case(item) == lower_case(column.name);
  });
  // A list is read at once if it is sure to be chosen, and has no other picked key to wait for.
  const bool is_sure =
      picks() ? is_picked && reading_.columns.size() == 1 : is_surely_chosen(column);
  const bool is_read_now = column.kind == Kind::several && is_sure;
  if (bracket == '[' && start.starts_with('{') && (picks() ? !has_pick_ : is_read_now)) {
    // The keys inside decide. A number before a list of objects belongs to none of them.
    see_fields();
    picks() ? clear() : end_object();
    return true;
  }
  has_pick_ = has_pick_ || is_picked;
  if (is_read_now) check_joining(column.name);
  if (is_read_now && bracket == '{' && scanner.name_is_key() && !picks()) return true;
  if (is_read_now) see_fields();
  column.is_kept = !is_read_now && (picks() ? is_picked : column.kind != Kind::words);
  keep(std::move(column), !is_read_now);
  return is_read_now;
}

/// A name without quotes was typed for its value, so few names leave it out, and no words do.
Column Keys::column_for(Kind kind, bool is_quoted) {
  const std::string& name = reading_.scanner.name();
  if (!reading_.scanner.name_is_key()) {
    const Kind typed = is_quoted ? Kind::several : kind == Kind::words ? Kind::number : kind;
    return {name, typed, is_listed(name, {"id", "case"})};
  }
  has_key_ = true;
  return {name, kind, names_no_heap(name, reading_.form())};
}

bool Keys::is_surely_chosen(const Column& list) const {
  return !reading_.scanner.name_is_key() || has_item(reading_.form().names, list.name) ||
         (!list.is_left_out && answer_word(list.name).empty());
}

void Keys::keep(Column column, bool takes_value) {
  const std::size_t most = !column.is_kept ? 0 : picks() ? most_position_bytes : Cursor::reach;
  const std::string value = takes_value ? reading_.scanner.take_value(most) : "";
  if (most != 0 && value.size() >= most) {
    if (picks()) throw reading_.scanner.error("a key may have 64 MB of text, which is the limit");
    column.kind = Kind::words;  // It is a huge answer, which will not be read.
  }
  column.value = cell_content(value);
  if (columns_.size() < most_names_kept || column.is_kept || !takes_value) {
    columns_.push_back(std::move(column));
  }
}

/// Lists under two names are more often two positions, or two columns of a table, than one
/// position.
void Keys::check_joining(const std::string& name) {
  const bool is_next_row = std::exchange(last_list_, name) == name && !reading_.by_lines;
  if (reading_.gatherer.size() == 0 || is_next_row) return;
  const Form& form = reading_.form();
  if (!form.is_on_heaps || (form.is_ordered && has_item(form.names, name))) {
    throw reading_.scanner.error(fmt::format(
        "{} would be joined to the list before it: keep one list, of whole states, edges or rows",
        quote(name)));
  }
  reading_.gatherer.note_once(
      fmt::format("a list is read into one position with the list before it: {} in line {}",
                  quote(name), reading_.scanner.line()));
}

void Keys::end_object() {
  try {
    if (!columns_.empty()) add_chosen();
  } catch (const BadInput& error) {
    const BadInput placed =
        error.line != 0 ? error : error_at(reading_.scanner.line(), 1, error.what());
    if (!reading_.by_lines) throw BadInput(placed);
    reading_.gatherer.fail(placed);
  }
  clear();
}

/// The place of this name among those read before, or their count if it is new.
std::size_t Keys::rank(const Column& column) const {
  return std::find(names_read_.begin(), names_read_.end(), column.name) - names_read_.begin();
}

void Keys::add_chosen() {
  const Form& form = reading_.form();
  // The first object sets the order for all, as a header would.
  if (form.is_ordered) {
    std::stable_sort(columns_.begin(), columns_.end(),
                     [&](const Column& a, const Column& b) { return rank(a) < rank(b); });
  }
  bool has_known = false;
  for (const Column& column : columns_) {
    if (rank(column) == names_read_.size()) continue;
    has_known = true;
    if (column.kind != Kind::words) continue;
    refuse("{} has no number here, though it had one before: give it one, or take the key out",
           quote(column.name));
  }
  const bool is_whole = has_fields_ || (reading_.gatherer.size() != 0 && !has_known);
  const std::vector<std::size_t> order = choose(columns_, reading_, is_whole);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Column& column = columns_[order[i]];
    const std::size_t due = i == 0 ? rank(column) : rank(columns_[order[i - 1]]) + 1;
    if (form.is_ordered && form.item_size == 1 && due < rank(column) &&
        rank(column) < names_read_.size()) {
      refuse("{} is missing, which would shift the keys after it: give it a number",
             quote(names_read_[due]));
    }
    if (column.is_kept) add_value(column);
  }
  reading_.gatherer.end_record();
  if (!picks()) note(order);
}

void Keys::add_value(const Column& column) {
  if (column.value.empty()) refuse("{} has no value: give it one", quote(column.name));
  if (column.kind == Kind::several) check_joining(column.name);
  reading_.gatherer.add_cell(column.value);
  if (has_fields_ && !picks()) {
    refuse("{} is one number beside a list, so it is hardly a part of the position: take it out{}",
           quote(column.name), reading_.hint());
  }
}

void Keys::note(const std::vector<std::size_t>& order) {
  constexpr std::size_t most_names = 64;
  const std::size_t known = names_read_.size();
  if (!has_key_ && order.size() == columns_.size()) return;
  for (const std::size_t place : order) {
    const std::string& name = columns_[place].name;
    if (names_read_.size() < most_names && !has_item(names_read_, name)) {
      names_read_.push_back(name);
    }
  }
  if (names_read_.size() == known) return;
  reading_.sink.note(
      fmt::format("the keys read are {}{}", quoted_names(names_read_), reading_.hint()));
}

void Keys::clear() {
  columns_.clear();
  has_fields_ = has_key_ = has_pick_ = false;
}

}  // namespace nimber
