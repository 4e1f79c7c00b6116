#include "read/template_reader.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "games/catalogue.hpp"

namespace nimber {
namespace {

using Item = Layout::Item;
using Kind = Item::Kind;
using Token = Scanner::Token;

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

/// The game, which may change from position to position with the names that stand in it.
class NamedGame {
 public:
  NamedGame(const Layout& layout, const InputPlan& plan) : text_(plan.game), names_(plan.names) {
    const bool is_rule = contains(text_, "->");
    const std::string_view setting =
        std::string_view(text_).substr(is_rule ? 0 : std::min(text_.find(':'), text_.size()));
    for (const Layout::Name& name : layout.names) {
      if (names_.contains(name.text)) {
        refuse("{} is bound already, and the layout reads it too: keep one", quote(name.text));
      }
      const bool used = mentions(setting, name.text);
      bindings_.push_back(used ? &(names_[name.text] = {{"1"}, name.is_list}) : nullptr);
    }
    // A rule reads with any values, and only a rule can have both names and states of several
    // numbers.
    if (is_rule || names_.size() == plan.names.size()) {
      heaps_ = std::max<std::size_t>(game()->width(), 1);
    }
  }

  bool uses(std::size_t name) const { return bindings_[name] != nullptr; }
  std::size_t numbers_in_heap() const { return heaps_; }

  void bind(std::size_t name, std::vector<std::string> numbers) {
    if (bindings_[name]->numbers != numbers) game_ = nullptr;
    bindings_[name]->numbers = std::move(numbers);
  }

  const GamePtr& game() { return game_ ? game_ : game_ = read_game(text_, names_); }

 private:
  std::string text_;
  Bindings names_;
  std::vector<Binding*> bindings_;
  std::size_t heaps_ = 1;
  GamePtr game_;
};

class TemplateReader {
 public:
  TemplateReader(Scanner& scanner, const Layout& layout, const InputPlan& plan, HeapSink& sink)
      : scanner_(scanner),
        layout_(layout),
        sink_(sink),
        game_(layout, plan),
        values_(layout.names.size()) {}

  Word run() {
    if (at_end()) return 0;
    pass(layout_.items);
    // Many contests end their input with a whole line of zeros.
    while (!at_end() && scanner_.line() == line_of_zero_ && scanner_.number() == 0) {
      waiting_ = false;
    }
    if (at_end()) return positions_;
    throw scanner_.error(
        fmt::format("there are too many numbers: the layout has ended before {}. Check the "
                    "counts in the input",
                    brief(scanner_.number())));
  }

 private:
  bool at_end() {
    Word number = 0;
    waiting_ = waiting_ || scanner_.read_plain({&number, 1}, true) == 1;
    for (Token token = Token::line_end; !waiting_ && token != Token::end;) {
      token = scanner_.next();
      waiting_ = token == Token::number;
    }
    return !waiting_;
  }

  const Natural& number(std::string_view what) {
    if (at_end()) {
      throw scanner_.error(
          fmt::format("there are too few numbers: the input ends where the layout needs {}, "
                      "in position {}. Check the counts in the input",
                      what, positions_ + 1));
    }
    waiting_ = false;
    ++numbers_;
    return scanner_.number();
  }

  bool changes_game(const Item& item) const {
    const bool named =
        item.kind == Kind::number || item.kind == Kind::list || item.kind == Kind::counted_group;
    return (named && game_.uses(item.name)) ||
           std::any_of(item.body.begin(), item.body.end(),
                       [&](const Item& inner) { return changes_game(inner); });
  }

  void pass(const std::vector<Item>& items) {
    bool begun = false;
    for (auto item = items.begin(); item != items.end(); ++item) {
      if (item->kind == Kind::heaps && !std::exchange(begun, true)) {
        begin(std::none_of(item, items.end(),
                           [&](const Item& later) { return changes_game(later); }));
      }
      read(*item);
    }
    if (!begun) return;
    end_position(sink_, scanner_.line(), [&] { return game_.game(); });
    ++positions_;
  }

  void begin(bool game_is_known) {
    try {
      sink_.begin(game_is_known ? game_.game() : nullptr);
    } catch (const Error&) {
      sink_.begin(nullptr);  // the same error comes again at the end, in the place of the answer
    }
  }

  void read(const Item& item) {
    const Natural count = item.count_name ? values_[*item.count_name] : item.count;
    if (item.kind == Kind::heaps) return read_heaps(clamp_to_word(count * game_.numbers_in_heap()));
    if (item.kind == Kind::group_to_end || item.kind == Kind::group_until_zero) return repeat(item);
    std::vector<std::string> numbers;
    for (Word left = clamp_to_word(count); left > 0; --left) {
      values_[item.name] = number(layout_.names[item.name].text);
      if (game_.uses(item.name)) numbers.push_back(values_[item.name].to_string());
      if (numbers.size() > longest_list) {
        throw scanner_.error("a list in a game may have 1,000,000 numbers at most");
      }
    }
    if (game_.uses(item.name)) game_.bind(item.name, std::move(numbers));
    if (item.kind != Kind::counted_group) return;
    for (Word left = clamp_to_word(values_[item.name]); left > 0; --left) {
      const Word before = numbers_ + positions_;
      pass(item.body);
      if (numbers_ + positions_ == before) break;
    }
  }

  void repeat(const Item& group) {
    while (group.kind == Kind::group_until_zero || !at_end()) {
      if (group.kind == Kind::group_until_zero && (at_end() || scanner_.number() == 0)) {
        number("the closing 0");
        line_of_zero_ = scanner_.line();
        return;
      }
      const Word before = numbers_;
      pass(group.body);
      if (numbers_ == before) {
        throw scanner_.error("a group of the layout reads nothing, so it would never end");
      }
    }
  }

  void read_heaps(Word left) {
    while (left > 0) {
      const auto room = std::span(heaps_).first(waiting_ ? 0 : std::min<Word>(left, heaps_.size()));
      const std::size_t count = scanner_.read_plain(room, true);
      count != 0 ? sink_.add(room.first(count)) : sink_.add(number("a heap"));
      numbers_ += count;
      left -= std::max<std::size_t>(count, 1);
    }
  }

  Scanner& scanner_;
  const Layout& layout_;
  HeapSink& sink_;
  NamedGame game_;
  State values_;
  bool waiting_ = false;  // the scanner's number is not yet used
  Word numbers_ = 0;
  Word positions_ = 0;
  Word line_of_zero_ = 0;
  std::array<Word, 512> heaps_{};
};

}  // namespace

Word read_by_template(Scanner& scanner, const Layout& layout, const InputPlan& plan,
                      HeapSink& sink) {
  return TemplateReader(scanner, layout, plan, sink).run();
}

}  // namespace nimber
