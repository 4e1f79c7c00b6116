// Follows a layout template through the input.
#include "games/catalogue.hpp"
#include "games/start.hpp"
#include "read/layout.hpp"
#include "read/reading.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;
using Field = Layout::Field;

constexpr std::size_t longest_list = 1'000'000;

bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_name_part(text[at - 1])) &&
        (end == text.size() || !is_name_part(text[end]))) {
      return true;
    }
  }
  return false;
}

/// The part of a game's text in which names may stand.
std::string_view setting_of(std::string_view game) {
  return game.substr(is_rule(game) ? 0 : std::min(game.find(':'), game.size()));
}

/// The values of the names, and the game, which changes with those that stand in it.
class NamedGame {
 public:
  NamedGame(const Layout& layout, const InputPlan& plan, Meter& meter)
      : text_(plan.game), start_(plan.start), names_(plan.names), meter_(meter), held_(meter) {
    for (const Layout::Name& name : layout.names) {
      if (names_.contains(name.text)) {
        refuse("{} is bound already, and the layout reads it too: keep one", quote(name.text));
      }
      in_game_.push_back(mentions(setting_of(text_), name.text) || mentions(start_, name.text));
      const bool needed = in_game_.back() || name.is_used;
      bindings_.push_back(needed ? &(names_[name.text] = {{Signed{1}}, name.is_list}) : nullptr);
    }
    // A rule reads with any values of its names, and a built-in game has one form for all of them.
    if (is_rule(text_) || !has_item(in_game_, true)) game();
    form_ = (game_ ? game_ : with_start(example_of(text_), start_, names_))->notation->form();
    if (game_) note_ = game_->note;
  }

  const Bindings& names() const { return names_; }
  bool is_in_game(std::size_t name) const { return in_game_[name]; }
  const Form& form() const { return form_; }
  const std::string& note() const { return note_; }
  const Natural& number(std::size_t name) const { return bindings_[name]->numbers[0].size; }

  void clear(std::size_t name) {
    if (bindings_[name] == nullptr || !bindings_[name]->is_list) return;
    bindings_[name]->numbers.clear();
    if (in_game_[name]) game_ = nullptr;
  }
  /// Returns false if a list has grown too long.
  bool add(std::size_t name, const Natural& value) {
    if (bindings_[name] == nullptr) return true;
    std::vector<Signed>& numbers = bindings_[name]->numbers;
    if (bindings_[name]->is_list) {
      // A full list is about to double its room.
      if (numbers.size() == numbers.capacity()) held_.add(sizeof(Signed) * numbers.size());
      numbers.emplace_back(value);
    } else if (std::exchange(numbers[0].size, value) != value && in_game_[name]) {
      game_ = nullptr;
    }
    return numbers.size() <= longest_list;
  }

  const GamePtr& game() {
    if (game_) return game_;
    meter_.restart();
    return game_ = with_start(read_game(text_, names_, meter_), start_, names_);
  }

 private:
  std::string text_;
  std::string start_;
  Bindings names_;
  Meter& meter_;
  Charge held_;                     // the room of the lists
  std::vector<Binding*> bindings_;  // null for a name that nothing uses
  std::vector<bool> in_game_;
  Form form_;
  std::string note_;
  GamePtr game_;
};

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
    const Item* first = layout_.items.data();
    while (first->fields.empty() && !first->body.empty()) first = first->body.data();
    const bool words_may_lead =
        !first->fields.empty() && first->fields[0].kind == Field::Kind::skipped;
    read_titles({scanner_, gatherer_, sink_},
                words_may_lead ? Opening::titles_without_numbers : Opening::titles);
    if (!has_word()) return 0;
    pass(layout_.items);
    // Many contests end their input with a whole line of zeros.
    while (has_word() && scanner_.line() == line_of_zero_ && is_zero_ahead()) scanner_.next();
    if (!has_word()) return gatherer_.positions();
    throw scanner_.error(fmt::format(
        "there are too many numbers: the layout has ended before {}. Check the counts in the input",
        quote(scanner_.word())));
  }

 private:
  using Token = Scanner::Token;
  using Kind = Item::Kind;

  rule::TypedRule typed(const Item& item) const {
    const rule::Target target =
        item.kind == Kind::result ? target_of(game_.form()) : rule::Target();
    return item.count.expression->typed({.numbers = 0}, {}, game_.names(), target);
  }
  /// So that a fault in the template shows before any answer.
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
      scanner_.next();
    }
    return true;
  }
  bool is_zero_ahead() {
    return scanner_.word()[0] == '0' &&
           scanner_.word().find_first_not_of("0.") == std::string_view::npos;
  }

  void expect(std::string_view what) {
    ++fields_;
    if (has_word()) return;
    throw scanner_.error(
        fmt::format("there are too few numbers: the input ends where the layout needs {}, in "
                    "position {}. Check the counts in the input",
                    what, gatherer_.positions() + 1));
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
    return any_of(item.fields,
                  [&](Field field) {
                    return field.kind == Field::Kind::name && game_.is_in_game(field.name);
                  }) ||
           any_of(item.body, [&](const Item& inner) { return changes_game(inner); });
  }

  void pass(const std::vector<Item>& items) {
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
      if (items.back().kind == Kind::result) add_result(items.back());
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
    const State numbers = evaluated(rule);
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

  State evaluated(const rule::TypedRule& rule) {
    meter_.restart();
    State numbers;
    for (const Signed& number : rule::evaluate(rule::compile(rule), {}, meter_)) {
      if (number.negative) {
        refuse("the layout's expression gives -{}, which is negative", brief(number.size));
      }
      numbers.push_back(number.size);
    }
    return numbers;
  }

  Word count_of(const Item& item) {
    if (!item.count.expression) {
      return clamp_to_word(item.count.name ? game_.number(*item.count.name) : item.count.number);
    }
    try {
      const State count = evaluated(typed(item));
      if (count.size() != 1) refuse("a count in the layout must be one number");
      return clamp_to_word(count[0]);
    } catch (const BadInput& error) {
      throw scanner_.error(error.what());
    }
  }

  void read(const Item& item) {
    if (item.kind == Kind::result) return;
    if (item.kind == Kind::group_to_end || item.kind == Kind::group_until_zero) return repeat(item);
    Word left = count_of(item);
    for (const Field field : item.fields) {
      if (field.kind == Field::Kind::name) game_.clear(field.name);
    }
    if (item.count.rest_of_line) return read_rest_of_line(item.fields);
    if (is_heaps_alone(item.fields)) {
      return read_heaps(clamp_to_word(Natural(left) * game_.form().item_size));
    }
    for (; left > 0; --left) read_record(item.fields);
    if (item.kind != Kind::counted_group) return;
    for (left = clamp_to_word(game_.number(item.fields[0].name)); left > 0; --left) {
      const Word before = fields_ + gatherer_.positions();
      pass(item.body);
      if (fields_ + gatherer_.positions() == before) break;
    }
  }

  void read_record(const std::vector<Field>& fields) {
    for (const Field field : fields) {
      if (field.kind == Field::Kind::heap) {
        game_.form().holds_numbers ? read_heaps(game_.form().item_size) : read_item();
      } else if (field.kind == Field::Kind::skipped) {
        expect("a field");
        scanner_.skip_field();
      } else if (!game_.add(field.name, number(layout_.names[field.name].text))) {
        throw scanner_.error("a named list may have 1,000,000 numbers, which is the limit");
      }
    }
  }

  bool is_heaps_alone(const std::vector<Field>& fields) const {
    return fields.size() == 1 && fields[0].kind == Field::Kind::heap && game_.form().holds_numbers;
  }

  void read_rest_of_line(const std::vector<Field>& fields) {
    follows_brackets_ = is_heaps_alone(fields);
    expect("a line");
    while (has_word(false)) {
      if (!is_heaps_alone(fields)) {
        read_record(fields);
      } else if (gatherer_.take_plain(largest_word, false) == 0) {
        gatherer_.take_field();
      }
    }
    follows_brackets_ = false;
  }

  void repeat(const Item& group) {
    while (group.kind == Kind::group_until_zero || has_word()) {
      if (group.kind == Kind::group_until_zero && (!has_word() || is_zero_ahead())) {
        number("the closing 0");
        line_of_zero_ = scanner_.line();
        return;
      }
      const Word before = fields_;
      pass(group.body);
      if (fields_ == before) {
        throw scanner_.error("a group of the layout reads nothing, so it would never end");
      }
    }
  }

  /// An edge, a coin, a word or a row of cells: one word such as 1-2, or its plain numbers. These
  /// make a record, whatever the line breaks, but the cells of a picture make one for each line.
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
  Word line_of_zero_ = 0;
  bool follows_brackets_ = false;  // In a whole line of heaps, brackets part rows and bags.
};

}  // namespace

Word read_by_template(Scanner& scanner, std::string_view layout, const InputPlan& plan,
                      HeapSink& sink) {
  return TemplateReader(scanner, Layout(plain_text(layout), mentions(setting_of(plan.game), "_")),
                        plan, sink)
      .run();
}

}  // namespace nimber
