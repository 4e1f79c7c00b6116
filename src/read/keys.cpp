#include "read/keys.hpp"

#include "read/spellings.hpp"

namespace nimber {
namespace {

using Kind = Column::Kind;

constexpr std::size_t most_waiting = 1024;

/// Moves `at` past any spaces and line ends ahead, and gives the next few characters.
std::string_view start_from(Scanner& scanner, std::size_t& at) {
  while (at < 999 && is_space(static_cast<char>(scanner.peek(at)))) ++at;
  return scanner.glance(40, at);
}

/// `start` is the start of a value, or of its first item if it is a list.
Kind kind_of_value(std::string_view start, bool is_list, const Form& form) {
  if (!start.empty() && is_among(start[0], "\"'")) {
    const std::string_view text = start.substr(1, start.find(start[0], 1) - 1);
    const Kind kind = text.empty() ? Kind::words : kind_of(text, form);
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

Keys::Value Keys::read() {
  Scanner& scanner = reading_.scanner;
  // Without braces, a name that comes again begins the next record.
  const bool is_full = columns_.size() >= most_waiting && !picks();
  if (is_full || (!columns_.empty() && columns_[0].name == scanner.name())) release();
  std::size_t at = 0;
  std::string_view start = start_from(scanner, at);
  const char bracket = !start.empty() && is_among(start[0], opening_brackets) ? start[0] : '\0';
  if (bracket != 0) start = start_from(scanner, ++at);
  const Column column = column_for(kind_of_value(start, bracket != 0, reading_.form()));
  const bool is_picked = any_of(reading_.columns, [&](std::string_view item) {
    return lower_case(item) == lower_case(column.name);
  });
  const bool is_wanted = picks() ? is_picked : column.kind != Kind::words;
  if (bracket == '{' && is_wanted && !picks() && scanner.name_is_key()) return Value::objects;
  if (bracket == '[' && start.starts_with('{') && (picks() ? !has_pick_ : is_wanted)) {
    // A number before a list of objects belongs to none of them.
    meet_list();
    picks() ? clear() : release();
    return Value::objects;
  }
  has_pick_ = has_pick_ || is_picked;
  return keep(column, is_wanted);
}

/// Only a key is left out for its name or for its words. Any other name was written for a heap.
Column Keys::column_for(Kind kind) {
  const std::string& name = reading_.scanner.name();
  if (!reading_.scanner.name_is_key()) return {name, kind == Kind::words ? Kind::number : kind};
  has_key_ = true;
  const bool is_left_out = names_no_heap(name, reading_.form());
  const bool is_skipped =
      kind == Kind::several && !picks() && (is_left_out || names_an_answer(name));
  return {name, is_skipped ? Kind::words : kind, is_left_out};
}

Keys::Value Keys::keep(const Column& column, bool is_wanted) {
  Scanner& scanner = reading_.scanner;
  // Only a list among several picked keys must wait for its turn.
  const bool goes_by = is_wanted && column.kind == Kind::several && reading_.columns.size() <= 1;
  const std::string value = goes_by ? "" : scanner.take_value(is_wanted ? most_position_bytes : 0);
  if (value.size() >= most_position_bytes) {
    throw scanner.error("a key may have 64 MB of text, which is the limit");
  }
  if (columns_.size() < most_waiting || is_wanted) {
    columns_.push_back(column);
    values_.emplace_back(cell_content(value));
  }
  if (goes_by) meet_list();
  return goes_by ? Value::list : Value::taken;
}

void Keys::release() {
  try {
    if (!columns_.empty()) add_chosen();
  } catch (const BadInput& error) {
    const BadInput placed = error_at(reading_.scanner.line(), 1, error.what());
    if (!reading_.by_lines) throw BadInput(placed);
    reading_.position.fail(placed);
  }
  clear();
}

void Keys::add_chosen() {
  for (const Column& column : columns_) {
    if (column.kind != Kind::words || !has_item(names_read_, column.name)) continue;
    refuse("{} has no number here, though it had one before: give it one, or take the key out",
           quote(column.name));
  }
  const bool is_beside_list = has_list_ && !picks();
  const std::vector<std::size_t> order = choose(columns_, reading_, is_beside_list);
  for (const std::size_t place : order) {
    const auto& [name, kind, is_left_out] = columns_[place];
    if (!values_[place].empty()) {
      reading_.position.add_cell(values_[place]);
    } else if (kind != Kind::several) {
      refuse("{} has no value: give it one", quote(name));
    }
    if (is_beside_list && kind == Kind::number) {
      refuse(
          "{} is one number beside a list, so it is hardly a part of the position: take it out, or "
          "pick the list with --columns",
          quote(name));
    }
  }
  reading_.position.end_record();
  if (!picks()) note(order);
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
  values_.clear();
  has_list_ = has_key_ = has_pick_ = false;
}

}  // namespace nimber
