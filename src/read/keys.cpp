#include "read/keys.hpp"

#include "read/spellings.hpp"

namespace nimber {
namespace {

using Kind = Column::Kind;

constexpr std::size_t most_names_kept = 1024;

/// Moves `at` past any spaces and line ends ahead, and gives the next few characters.
std::string_view start_from(Scanner& scanner, std::size_t& at) {
  constexpr std::size_t deepest_indent = 1000;
  at = scanner.past_spaces(at, deepest_indent);
  return scanner.glance(40, at);
}

/// `start` is the start of a value, or of its first item if it is a list.
Kind kind_of_value(std::string_view start, bool is_list, bool is_key, const Form& form) {
  if (!start.empty() && is_among(start[0], "\"'")) {
    const std::string_view text = start.substr(1, start.find(start[0], 1) - 1);
    // An escape hides its letter, so the word is read to tell.
    if (form.is_on_words() && contains(text, "\\")) return Kind::several;
    const Kind kind = text.empty() ? Kind::words : kind_of(text, form);
    if (kind == Kind::several && text.size() == 1 && !is_list) {
      return Kind::number;  // It is one letter of a picture.
    }
    const bool has_gap = text.find_first_of(gaps) != text.npos && !is_grouped(text, ',');
    return kind == Kind::number && (is_list || has_gap) ? Kind::several : kind;
  }
  if (is_list) return Kind::several;
  if (form.is_on_words() && is_key) return Kind::words;  // In JSON, a word is in quotes.
  const std::string_view word = start.substr(0, start.find_first_of(" \t,;|)]}#"));
  if (is_listed(word, {"true", "false", "null", "none"})) return Kind::words;
  const std::size_t next = start.find_first_not_of(" \t,;|", word.size());
  if (next != start.npos && is_digit(start[next])) return Kind::several;  // as in piles = 3 4 5
  return form.holds_numbers || kind_of(word, form) != Kind::several ? Kind::number : Kind::several;
}

}  // namespace

Keys::Left Keys::read() {
  Scanner& scanner = reading_.scanner;
  end_object_if_repeated();
  std::size_t at = 0;
  std::string_view start = start_from(scanner, at);
  const char bracket = !start.empty() && is_among(start[0], opening_brackets) ? start[0] : '\0';
  if (bracket != 0) start = start_from(scanner, ++at);
  const bool is_word = reading_.form().is_on_words() && names_a_word(scanner.name());
  const Kind kind =
      bracket == '{' || is_word
          ? Kind::several
          : kind_of_value(start, bracket != 0, scanner.name_is_key(), reading_.form());
  Column column = column_for(kind, start);
  const bool streams = column.kind == Kind::several && can_stream(column);
  if (bracket == '[' && start.starts_with('{') && (picks() ? !has_picked_name_ : streams)) {
    // The keys inside decide. A number before a list of objects belongs to none of them.
    see_list();
    picks() ? clear() : end_object();
    return Left::objects;
  }
  if (streams && bracket == '{' && scanner.name_is_key() && !picks()) return Left::objects;
  has_picked_name_ = has_picked_name_ || (picks() && is_wanted(column));
  if (streams) {
    check_joining(column.name);
    see_list();
  } else {
    take_value(column);
  }
  if (columns_.size() < most_names_kept || is_wanted(column)) columns_.push_back(std::move(column));
  return streams ? Left::list : Left::nothing;
}

/// A name that comes again begins the next object, as in "n=4 k=1, n=5 k=2".
void Keys::end_object_if_repeated() {
  constexpr std::ptrdiff_t names_compared = 64;
  const std::string& name = reading_.scanner.name();
  const bool is_repeated =
      std::any_of(columns_.end() - std::min(std::ssize(columns_), names_compared), columns_.end(),
                  [&](const Column& column) {
                    return column.name == name && column.is_kept && !column.is_left_out;
                  });
  // Picked names are kept past the usual limit, so that one is found after many others.
  const bool is_full = columns_.size() >= (picks() ? 2 : 1) * most_names_kept;
  if (!is_full && (!is_repeated || (!picks() && !answer_word(name).empty()))) return;
  end_object();
  if (is_repeated && reading_.by_lines && reading_.scanner.name_is_key()) check_joining(name);
}

Column Keys::column_for(Kind kind, std::string_view start) {
  const std::string& name = reading_.scanner.name();
  if (reading_.scanner.name_is_key()) {
    has_quoted_name_ = true;
    return {name, kind, names_no_heap(name, reading_.form())};
  }
  // People type "value = 5" for a heap, and "game = kayles" by mistake, so both are read.
  Column column{name, kind == Kind::words ? Kind::number : kind, is_listed(name, {"id", "case"})};
  // A list may be written without brackets: piles = "3", "4".
  const std::size_t next = start.find_first_not_of(gaps, start.find('"', 1));
  if (start.starts_with('"') && next != start.npos && is_digit(start[next])) {
    column.kind = Kind::several;
  }
  return column;
}

/// Whether the value may be chosen when the object ends.
bool Keys::is_wanted(const Column& column) const {
  if (!picks()) return column.kind != Kind::words;
  return any_of(reading_.columns,
                [&](std::string_view item) { return lower_case(item) == lower_case(column.name); });
}

/// Whether a list is sure to be chosen, and has no other picked key to wait for.
bool Keys::can_stream(const Column& list) const {
  if (picks()) return reading_.columns.size() == 1 && is_wanted(list);
  // A bag waits for the numbers that stand before it in a state.
  const Form& form = reading_.form();
  const auto is_own = [&](const Column& column) { return has_item(form.names, column.name); };
  if (form.list && !form.names.empty() && (list.name == "A" || any_of(columns_, is_own))) {
    return false;
  }
  return !reading_.scanner.name_is_key() || has_item(reading_.form().names, list.name) ||
         (!list.is_left_out && answer_word(list.name).empty());
}

void Keys::take_value(Column& column) {
  column.is_kept = is_wanted(column);
  const std::size_t most = picks() ? most_position_bytes : Cursor::reach;
  const std::string value = reading_.scanner.take_value(column.is_kept ? most : 1);
  column.value = cell_content(value);
  if (value.size() < most) return;
  if (picks()) throw reading_.scanner.error("a key may have 64 MB of text, which is the limit");
  column.kind = Kind::words;  // A huge list such as "expected" is left out, as words are.
}

/// Lists under two names are more often two positions, or two columns of a table, than one
/// position.
void Keys::check_joining(const std::string& name) {
  // Where all the input is one position, each object may bring a row under the same name.
  const bool is_next_row = std::exchange(last_list_, name) == name && !reading_.by_lines;
  if (reading_.gatherer.size() == 0 || is_next_row) return;
  const Form& form = reading_.form();
  if (!form.holds_numbers || form.list || (form.is_ordered && has_item(form.names, name))) {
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

/// Puts the keys in the order of the object before, if it had the same. JSON promises no order.
void Keys::follow_last_order() {
  std::vector<std::string> names = column_names(columns_);
  if (!std::is_permutation(names.begin(), names.end(), last_names_.begin(), last_names_.end())) {
    last_names_ = std::move(names);
    return;
  }
  for (auto place = columns_.begin(); const std::string& name : last_names_) {
    std::iter_swap(place, std::find_if(place, columns_.end(),
                                       [&](const Column& column) { return column.name == name; }));
    ++place;
  }
}

/// Refuses a key that is null or missing between two that are read, as an empty cell is refused.
void Keys::check_gaps(const std::vector<std::size_t>& order) const {
  const auto place_before = [&](std::size_t i) {
    return std::find(names_read_.begin(), names_read_.end(), columns_[order[i]].name);
  };
  for (std::size_t i = 1; i < order.size(); ++i) {
    const Column& next = columns_[order[i - 1] + 1];
    const bool is_missing =
        place_before(i) != names_read_.end() && place_before(i) - place_before(i - 1) > 1;
    if (!is_missing && next.value != "null") continue;
    refuse("{} is missing, which would shift the keys after it: give it a number",
           quote(is_missing ? place_before(i - 1)[1] : next.name));
  }
}

void Keys::add_chosen() {
  const Form& form = reading_.form();
  for (const Column& column : columns_) {
    if (column.kind != Kind::words || !has_item(names_read_, column.name)) continue;
    refuse("{} has no number here, though it had one before: give it one, or take the key out",
           quote(column.name));
  }
  if (form.is_ordered) follow_last_order();
  const std::vector<std::size_t> order = choose(columns_, reading_, has_list_);
  // A state of several numbers that lacks one comes out too short, and is refused then.
  if (form.is_ordered && form.item_size == 1 && form.names.empty() && !picks()) check_gaps(order);
  for (const std::size_t place : order) {
    const Column& column = columns_[place];
    if (!column.is_kept) continue;
    if (column.value.empty()) refuse("{} has no value: give it one", quote(column.name));
    const bool is_list = form.list && column.kind == Kind::several;
    const bool is_due = is_list && reading_.gatherer.size() == form.list->numbers;
    if (column.kind == Kind::several && !is_due) check_joining(column.name);
    is_list ? reading_.gatherer.add_list_cell(column.value)
            : reading_.gatherer.add_cell(column.value);
    if (!has_list_ || picks()) continue;
    refuse("{} is one number beside a list, so it is hardly a part of the position: take it out{}",
           quote(column.name), reading_.hint());
  }
  reading_.gatherer.end_record();
  if (!picks()) note(order);
}

void Keys::note(const std::vector<std::size_t>& order) {
  constexpr std::size_t most_names = 64;
  const std::size_t known = names_read_.size();
  if (!has_quoted_name_ && order.size() == columns_.size()) return;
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
  has_list_ = has_quoted_name_ = has_picked_name_ = false;
}

}  // namespace nimber
