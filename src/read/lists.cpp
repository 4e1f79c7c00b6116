// Positions without a header: lines of fields, with any names and brackets. JSON is such a text.
//
// A position ends with its line, once all brackets are closed. In a list whose first item is a
// list, it ends with each item instead. That is known when the first item closes, so the numbers
// stream by all the while.
#include "core/numerals.hpp"
#include "read/doubts.hpp"
#include "read/keys.hpp"
#include "read/spellings.hpp"

namespace nimber {
namespace {

class ListReader {
 public:
  explicit ListReader(const Reading& reading)
      : reading_(reading), scanner_(reading.scanner), gatherer_(reading.gatherer), keys_(reading) {}

  void run() {
    for (Token token = Token::line_end; token != Token::end;) {
      try {
        if (token == Token::line_end && open_.empty()) check_line(reading_);
        token = read_on();
      } catch (const BadInput& error) {
        token = Token::field;
        fail(error);
        if (open_.empty()) scanner_.skip_line();
      }
      if (token == Token::end && !open_.empty()) {
        fail(error_at(open_[0].line, open_[0].column,
                      "this bracket never closes: close it, or take it out"));
      }
      if (token == Token::end || (token == Token::line_end && open_.empty() && reading_.by_lines)) {
        finish();
      }
    }
    count_watch_.note(reading_);
  }

 private:
  using Token = Scanner::Token;
  struct Bracket {
    Word line;
    Word column;
    Word fields_before;
    Word positions_before;
    bool is_value;  // It follows a name.
    bool holds_names = false;
    bool holds_brackets = false;
    std::optional<bool> lists_positions{};  // Each of its items is a position.
  };

  Token read_on() {
    // A short run of plain numbers has most likely ended at something else.
    constexpr std::size_t long_run = 64;
    for (std::size_t count = long_run; count >= long_run && !keys_.has_lone_name();) {
      count = gatherer_.take_plain(largest_word, !reading_.by_lines || !open_.empty());
      if (count != 0) meet_field(false);
    }
    const Token token = scanner_.ahead();
    if (token == Token::field) {
      meet_field(reading_.form().is_picture(scanner_.glance(1)) && scanner_.word().size() == 1);
      gatherer_.take_field();
      return token;
    }
    // In brackets, a list that is broken after a comma goes on.
    const bool goes_on = token == Token::line_end && !open_.empty() && scanner_.last_gap() == ',';
    if (!goes_on) gatherer_.end_record();
    scanner_.next();
    if (token == Token::name) read_name();
    if (token == Token::open) open();
    if (token == Token::close && !open_.empty()) close();
    return token;
  }

  void meet_field(bool is_letter) {
    last_is_letter_ = is_letter;
    follows_name_ = false;
    if (keys_.has_lone_name() && open_.empty() && !reading_.by_lines) {
      gatherer_.note_once("a number with a name is read together with those on the lines below it");
      keys_.end_object();
    }
    keys_.see_list();
  }

  void read_name() {
    if (!open_.empty()) open_.back().holds_names = true;
    has_names_ = true;
    const std::string name = scanner_.name();
    const Form& form = reading_.form();
    if (form.has_edges && is_digits(name)) {
      throw scanner_.error("a vertex as a key gives no edge: list the edges, as in [[1,2],[1,3]]");
    }
    if (form.has_edges && form.has_board() && is_listed(name, {"nodes", "vertices"}) &&
        reading_.columns.empty()) {
      throw scanner_.error(
          "a list of vertices is not read: take it out, and write a vertex without edges as [4,4]");
    }
    const Keys::Left left = keys_.read();
    follows_name_ = left != Keys::Left::nothing;
    has_named_list_ = has_named_list_ || left == Keys::Left::list;
  }

  void open() {
    if (open_.size() == deepest_nesting) {
      throw scanner_.error("brackets are nested more than 100 deep, which is the limit");
    }
    if (!open_.empty()) open_.back().holds_brackets = true;
    gatherer_.add_bracket(true);
    open_.push_back({scanner_.line(), scanner_.column(), gatherer_.size(), gatherer_.positions(),
                     std::exchange(follows_name_, false)});
  }

  /// Whether the first list in a list is a mere part of a position: a pair, an edge, or a row.
  bool is_part(const Bracket& inner) const {
    const Form& form = reading_.form();
    // In [[[1,2],[3]],[[4]]], the middle lists are the positions.
    if (form.list && form.holds_numbers && !inner.holds_brackets && !inner.holds_names) {
      return open_.size() > 1 && !open_[open_.size() - 2].holds_names;
    }
    if (form.item_size < 2 || inner.holds_brackets) return false;
    if (form.holds_numbers) return !inner.holds_names && gatherer_.size() == form.item_size;
    const bool is_size = form.has_board() && !form.has_edges;
    return last_is_letter_ || (!is_size && gatherer_.size() == 2 && gatherer_.last_number());
  }

  void close() {
    const Bracket inner = open_.back();
    open_.pop_back();
    const bool held_positions = gatherer_.positions() != inner.positions_before;
    // Keys after a list of positions, as in {"games": [[1],[2]], "id": 7}, belong to none of them.
    if (held_positions || (inner.is_value && scanner_.bracket() == ']')) keys_.see_list();
    if (held_positions && !reading_.columns.empty()) keys_.clear();
    if (scanner_.bracket() == '}' && !inner.is_value) keys_.end_object();
    if (!inner.holds_names && !held_positions) gatherer_.add_bracket(false);
    has_brackets_ = has_brackets_ || !held_positions;
    const auto refuse_stray = [&] {
      fail(scanner_.error(
          "a number stands beside a list of positions: put it in one of them, or take it out"));
    };
    if (held_positions && gatherer_.size() != 0) refuse_stray();
    if (held_positions && !gatherer_.has_failed()) begin();
    if (open_.empty() || !reading_.by_lines || inner.is_value) return;
    // The first item of a list decides whether each of its items is a position.
    std::optional<bool>& lists_positions = open_.back().lists_positions;
    if (!lists_positions) lists_positions = inner.fields_before == 0 && !is_part(inner);
    if (!*lists_positions) return;
    if (inner.fields_before != 0) refuse_stray();
    finish();
  }

  void fail(const BadInput& error) {
    if (!reading_.by_lines) throw BadInput(error);
    gatherer_.fail(error);
  }

  void begin() {
    has_brackets_ = has_names_ = has_named_list_ = follows_name_ = last_is_letter_ = false;
    keys_.clear();
    gatherer_.begin(reading_.game);
  }

  void finish() {
    keys_.end_object();
    const Word size = gatherer_.size();
    if (has_names_ && has_brackets_ && size == 0 && !has_named_list_) {
      fail(error_at(scanner_.line(), 1, "no key here holds a position" + reading_.hint()));
    }
    if (!reading_.game || (!gatherer_.has_failed() && size == 0 && !has_brackets_)) return;
    count_watch_.see(gatherer_, has_brackets_);
    gatherer_.end(reading_.game);
    begin();
  }

  const Reading& reading_;
  Scanner& scanner_;
  Gatherer& gatherer_;
  Keys keys_;
  CountWatch count_watch_;
  std::vector<Bracket> open_;

  // The rest is about the position under way.
  bool has_brackets_ = false;
  bool has_names_ = false;
  bool has_named_list_ = false;  // Even if it is empty, it is a position.
  bool follows_name_ = false;
  bool last_is_letter_ = false;
};

}  // namespace

void read_lists(const Reading& reading) {
  if (any_of(reading.columns, [](std::string_view item) { return !begins_word(item); })) {
    refuse("this input has brackets, not columns: pick its keys by name");
  }
  ListReader(reading).run();
}

}  // namespace nimber
