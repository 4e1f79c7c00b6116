// Follows a layout template through the input.
#include "games/start.hpp"
#include "read/named_game.hpp"
#include "read/reading.hpp"
#include "rule/runs.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;

class TemplateReader {
 public:
  TemplateReader(Scanner& scanner, const Layout& layout, const InputPlan& plan, HeapSink& sink)
      : scanner_(scanner),
        layout_(layout),
        sink_(sink),
        meter_(plan.budget),
        game_(layout, plan, meter_) {
    scanner.expect(game_.form());
    check_expressions(layout.items);
  }

  Word run() {
    if (!game_.note().empty()) sink_.note(game_.note());
    const Item& first = layout_.items[0].first();
    if (first.kind != Kind::word) {
      read_titles({scanner_, gatherer_, sink_},
                  first.kind == Kind::skipped ? Opening::titles_without_numbers : Opening::titles);
    }
    if (!has_field_for(first)) return 0;
    pass(layout_.items);
    // Many contests end their input with a whole line of zeros.
    while (has_word() && scanner_.line() == line_of_zero_ && is_zero_ahead()) scanner_.next();
    if (!has_word()) return positions();
    throw scanner_.error(
        fmt::format("there are too many numbers: the layout has ended before {}. {}",
                    quote(scanner_.word()), advice_on_counts(layout_.items)));
  }

 private:
  using Token = Scanner::Token;
  using Kind = Item::Kind;

  static constexpr const char* usual_advice = "Check the counts in the input";

  Word positions() const { return gatherer_.positions() + passes_; }

  /// In T F { ... } the group repeats F times. If nothing uses T, the user has likely meant T.
  std::string advice_on_counts(const std::vector<Item>& items) const {
    const auto is_idle = [&](const Item& item) {
      return item.kind == Kind::number && !game_.is_needed(item.name);
    };
    for (auto item = items.begin(); item != items.end(); ++item) {
      if (const auto idle = find_if(items, is_idle); item->follows_its_count && idle < item) {
        return fmt::format(
            "A group repeats by the name just before it, which is {0}. To repeat it {1} times, "
            "write {{ ... }}*{1}. If {0} is meant, check the counts in the input",
            layout_.names[*item->count.name].text, layout_.names[idle->name].text);
      }
      if (std::string inner = advice_on_counts(item->body); inner != usual_advice) return inner;
    }
    return usual_advice;
  }

  rule::TypedRule typed(const Item& item) const {
    const rule::Target target =
        item.kind == Kind::result ? target_of(game_.form()) : rule::Target();
    std::vector<std::string> variables;
    variables.reserve(item.count.record_names.size());
    for (const std::size_t name : item.count.record_names) {
      variables.push_back(layout_.names[name].text);
    }
    return item.count.expression->typed({variables.size()}, variables, game_.names(), target);
  }
  /// Types each expression now, so that a fault in the template shows before any answer.
  void check_expressions(const std::vector<Item>& items) const {
    for (const Item& item : items) {
      if (item.count.expression) typed(item);
      check_expressions(item.body);
    }
  }

  /// Goes on to the next word, if there is one.
  bool has_word(bool across_lines = true) {
    for (Token token = scanner_.ahead(); token != Token::field; token = scanner_.ahead()) {
      if (token == Token::end || (token == Token::line_end && !across_lines)) return false;
      gatherer_.end_record();
      if (follows_brackets_ && (token == Token::open || token == Token::close)) {
        gatherer_.add_bracket(token == Token::open);
      }
      if (scanner_.next() == Token::name) label_ = scanner_.name();
    }
    return true;
  }
  /// Where a word is due, it may look like a comment or a bracket.
  bool has_field_for(const Item& item, bool across_lines = true) {
    return item.first().kind == Kind::word ? scanner_.has_free_word(across_lines)
                                           : has_word(across_lines);
  }
  bool is_zero_ahead() {
    return scanner_.word()[0] == '0' &&
           scanner_.word().find_first_not_of("0.") == std::string_view::npos;
  }

  [[noreturn]] void fail_at_end(std::string_view what) const {
    throw scanner_.error(fmt::format(
        "there are too few numbers: the input ends where the layout needs {}, in position {}. {}",
        what, positions() + 1, advice_on_counts(layout_.items)));
  }
  void expect(std::string_view what) {
    ++fields_;
    if (!has_word()) fail_at_end(what);
  }
  const Natural& number(std::string_view what) {
    if (Word plain = 0; scanner_.read_plain({&plain, 1}, true) == 1) {
      ++fields_;
    } else {
      expect(what);
      scanner_.next();
    }
    return scanner_.number();
  }

  bool changes_game(const Item& item) const {
    const bool has_name = item.kind == Kind::number || item.kind == Kind::word;
    return (has_name && game_.is_in_game(item.name)) ||
           any_of(item.body, [&](const Item& inner) { return changes_game(inner); });
  }

  void pass(const std::vector<Item>& items) {
    if (items.back().kind == Kind::end_of_pass) {
      for (const Item& item : items) read(item);
      return sink_.end_pass(game_.names(), ++passes_);
    }
    bool begun = false;
    for (auto item = items.begin(); item != items.end(); ++item) {
      if (item->gives_heaps() && !std::exchange(begun, true)) {
        begin(std::none_of(item, items.end(),
                           [&](const Item& later) { return changes_game(later); }));
      }
      read(*item);
    }
    if (!begun) return;
    GamePtr game;
    try {
      Shortfall shortfall;
      if (items.back().kind == Kind::result &&
          !within_budget(shortfall, [&] { add_result(items.back()); })) {
        sink_.give_up(*shortfall);
      }
      game = game_.game();
    } catch (const BadInput& error) {
      gatherer_.fail(error_at(scanner_.line(), 1, error.what()));
    }
    gatherer_.end(game);
  }

  void add_result(const Item& result) {
    const rule::TypedRule rule = typed(result);
    if (rule.to.has_list()) {
      return gatherer_.add_parts(
          only_result(rule::compile(rule), {}, "the layout", meter_.restart()));
    }
    if (const std::optional<rule::TypedRule> of_runs = rule::describing_runs(rule)) {
      const rule::Program program = rule::compile(*of_runs);
      if (sink_.takes_runs()) {
        return sink_.add_runs(
            rule::described_runs(only_result(program, {}, "the layout", meter_.restart())));
      }
      check_room_for_runs(program, {}, meter_.restart());
    }
    const State numbers = evaluated(rule, {});
    if (rule.gives_board) return gatherer_.add_cell(join(numbers, "x"));
    for (const Natural& number : numbers) gatherer_.add(number);
  }

  void begin(bool game_is_known) {
    try {
      gatherer_.begin(game_is_known ? game_.game() : nullptr);
    } catch (const Error&) {
      gatherer_.begin(
          nullptr);  // the same error comes again at the end, in the place of the answer
    }
  }

  State evaluated(const rule::TypedRule& rule, Numbers variables) {
    meter_.restart();
    State numbers;
    for (const Signed& number : rule::evaluate(rule::compile(rule), variables, meter_)) {
      if (number.negative) {
        refuse("the layout's expression gives -{}, which is negative", brief(number.size));
      }
      numbers.push_back(number.size);
    }
    return numbers;
  }

  Word count_of(const Item& item) {
    if (!item.count.expression) {
      return clamp_to_word(item.count.name ? game_.last_number(*item.count.name)
                                           : item.count.number);
    }
    try {
      State in_record;
      for (const std::size_t name : item.count.record_names) {
        in_record.push_back(game_.last_number(name));
      }
      const State count = evaluated(typed(item), in_record);
      if (count.size() != 1) refuse("a count in the layout must be one number");
      return clamp_to_word(count[0]);
    } catch (const BadInput& error) {
      throw scanner_.error(error.what());
    }
  }

  /// Reads an item that lies within so many lists.
  void read(const Item& item, unsigned lists = 0) {
    read_by_kind(item, lists);
    if (!item.is_group() && item.kind != Kind::end_of_pass) label_.clear();
  }
  void read_by_kind(const Item& item, unsigned lists) {
    switch (item.kind) {
      case Kind::heap:
        return game_.form().holds_numbers ? read_heaps(game_.form().item_size) : read_item();
      case Kind::number: return read_number(item);
      case Kind::word: return read_word(item, lists);
      case Kind::skipped: expect("a field"); return scanner_.skip_field();
      case Kind::records: return read_records(item, lists);
      case Kind::result:
      case Kind::end_of_pass: return;
      default:
        item.kind == Kind::counted_group ? repeat_counted(item) : repeat(item);
        if (any_of(item.body, std::mem_fn(&Item::gives_heaps))) sink_.end_group();
    }
  }

  const std::string& name_of(const Item& item) const { return layout_.names[item.name].text; }
  void check_room(bool has_room) const {
    if (has_room) return;
    throw scanner_.error("a named list may have 1,000,000 numbers, which is the limit");
  }

  /// A name in the input, as in "K = 3", must not be that of another number of the layout.
  void read_number(const Item& item) {
    check_room(game_.add(item.name, number(name_of(item))));
    if (label_.empty()) return;
    const std::string label = std::exchange(label_, {});
    const auto is_label = [&](const Layout::Name& name) { return name.text == label; };
    if (label == name_of(item) || !any_of(layout_.names, is_label)) return;
    throw scanner_.error(
        fmt::format("the input has {} where the layout reads {}: give the layout the input's order",
                    label, name_of(item)));
  }

  void read_word(const Item& item, unsigned lists) {
    ++fields_;
    if (!scanner_.has_free_word(true)) fail_at_end(name_of(item));
    check_room(game_.open_list(item.name, lists));
    const std::string_view line = scanner_.glance(3);
    if (line.starts_with("= ") ||
        (line.size() == 3 && line.starts_with("# ") && is_letter(line[2]))) {
      gatherer_.note_once(
          fmt::format("a word is due, so '{}' in line {} is read as one. If it belongs to a "
                      "comment or a name, take that out",
                      line[0], scanner_.line()));
    }
    for (const char32_t letter : code_points(scanner_.take_free_word())) {
      check_room(game_.add(item.name, Word{letter}));
    }
  }

  void read_records(const Item& records, unsigned lists) {
    Word left = count_of(records);
    for (const std::size_t name : records.lists) check_room(game_.open_list(name, lists));
    if (records.count.rest_of_line) return read_rest_of_line(records);
    if (is_heaps_alone(records)) {
      // In a rule on rows or bags, the heaps of each record are a part of their own.
      if (lists != 0) gatherer_.add_bracket(true);
      read_heaps(clamp_to_word(Natural(left) * game_.form().item_size));
      if (lists != 0) gatherer_.add_bracket(false);
      return;
    }
    const auto is_needed = [&](std::size_t name) { return game_.is_needed(name); };
    for (; left > 0; --left) {
      const Word before = fields_;
      for (const Item& item : records.body) read(item, lists + 1);
      if (fields_ == before && !any_of(records.lists, is_needed)) break;
    }
  }

  bool is_heaps_alone(const Item& records) const {
    return records.body.size() == 1 && records.body[0].kind == Kind::heap &&
           game_.form().holds_numbers;
  }

  void read_rest_of_line(const Item& records) {
    follows_brackets_ = is_heaps_alone(records);
    ++fields_;
    if (!has_field_for(records)) fail_at_end("a line");
    while (has_field_for(records, false)) {
      const Word before = fields_;
      if (!is_heaps_alone(records)) {
        for (const Item& item : records.body) read(item, 1);
        if (fields_ == before) fail_as_endless();
      } else if (gatherer_.take_plain(largest_word, false) == 0) {
        gatherer_.take_field();
      }
    }
    follows_brackets_ = false;
  }

  [[noreturn]] void fail_as_endless() const {
    throw scanner_.error("a group of the layout reads nothing, so it would never end");
  }

  void repeat_counted(const Item& group) {
    for (Word left = count_of(group); left > 0; --left) {
      const Word before = fields_ + positions();
      pass(group.body);
      if (fields_ + positions() == before) break;
    }
  }

  void repeat(const Item& group) {
    const auto is_at_zero = [&] {
      return group.first().kind == Kind::word ? scanner_.free_word() == "0" : is_zero_ahead();
    };
    while (group.kind == Kind::group_until_zero || has_field_for(group)) {
      if (group.kind == Kind::group_until_zero && (!has_field_for(group) || is_at_zero())) {
        number("the closing 0");
        line_of_zero_ = scanner_.line();
        return;
      }
      const Word before = fields_;
      pass(group.body);
      if (fields_ == before) fail_as_endless();
    }
  }

  /// Reads an edge, a coin, a word or a row of cells. That is one field such as 1-2, or else its
  /// plain numbers. These make a record, whatever the line breaks, but the cells of a picture make
  /// one for each line.
  void read_item() {
    expect("a heap");
    const bool is_picture = game_.form().is_picture(scanner_.word());
    const bool is_pair = game_.form().item_size == 2 && is_digits(scanner_.word());
    gatherer_.take_field();
    if (is_pair) gatherer_.add(number("a heap"));
    if (!is_picture) gatherer_.end_record();
  }

  void read_heaps(Word left) {
    while (left > 0) {
      const std::size_t count = gatherer_.take_plain(left, true);
      if (count == 0) gatherer_.add(number("a heap"));
      fields_ += count;
      left -= std::max<std::size_t>(count, 1);
    }
  }

  Scanner& scanner_;
  const Layout& layout_;
  HeapSink& sink_;
  Meter meter_;
  NamedGame game_;
  Gatherer gatherer_{scanner_, sink_, meter_};
  Word fields_ = 0;
  Word passes_ = 0;
  std::string label_;  // This is the name that the input gives the next number, if it gives one.
  Word line_of_zero_ = 0;
  bool follows_brackets_ = false;  // In a whole line of heaps, brackets part rows and bags.
};

}  // namespace

Word read_by_template(Scanner& scanner, std::string_view layout, const InputPlan& plan,
                      HeapSink& sink) {
  const Layout parsed(plain_text(layout), is_used_by(plan, "_"), plan.passes_for.has_value());
  return TemplateReader(scanner, parsed, plan, sink).run();
}

}  // namespace nimber
