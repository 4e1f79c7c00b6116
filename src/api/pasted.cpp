#include "api/pasted.hpp"

#include "api/commands/commands.hpp"

namespace nimber {
namespace {

class PositionCollector final : public HeapSink {
 public:
  PositionCollector(const Budget& budget, Shell& shell) : meter_(budget), shell_(shell) {}

  void begin(const GamePtr& /*game*/) override {
    numbers_.clear();
    lists_.clear();
  }
  using HeapSink::add;
  void add(const Natural& number) override {
    held_.add(bytes_to_work_on_a_number + number.bit_width() / 2);
    numbers_.push_back(number);
  }
  void end_part() override { lists_.push_back(std::exchange(numbers_, {})); }
  void end(const GamePtr& game) override {
    Term term = game->notation->list_kind() != nullptr
                    ? make_term_of_lists(game, std::exchange(lists_, {}))
                    : make_term(game, std::exchange(numbers_, {}));
    positions.push_back({to_text(started(std::move(term), meter_))});
  }
  void fail(const Error& error) override { positions.push_back({"", error}); }
  void note(const std::string& text) override { shell_.note(text); }

  std::vector<InputPosition> positions;

 private:
  Meter meter_;
  Charge held_{meter_};
  Shell& shell_;
  State numbers_;
  States lists_;
};

/// Whether the line is one row of a picture, or one edge, and so hardly a position by itself.
bool is_a_piece(std::string_view line, const Form& form) {
  if (!form.goes_as_text() || form.item_size != 2 || contains(line, "/")) return false;
  if (!any_of(line, is_digit)) return form.is_picture(line);
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    numbers += is_digit(line[at]) && (at == 0 || !is_digit(line[at - 1])) ? 1 : 0;
  }
  return form.has_edges && numbers == 2 && !contains(line, "x");
}

/// A title or a header may stand above the pieces.
bool is_one_position(std::string_view input, const Form& form) {
  std::vector<std::string_view> lines = split(trimmed(input), '\n');
  std::erase(lines, "");
  return lines.size() > 1 && all_of(std::span(lines).subspan(1),
                                    [&](std::string_view line) { return is_a_piece(line, form); });
}

}  // namespace

bool opens_with_a_game(std::string_view line) {
  if (line.empty()) return false;
  const std::string_view word = line.substr(0, line.find_first_of(" \t[("));
  const std::string_view name = word.substr(0, word.find(':'));
  // "kails 3" is a mistyped game, but "Tim 3" is a row with a label.
  const bool is_mistyped = name == lower_case(name) && line.substr(word.size()).starts_with(' ') &&
                           !contains(line, "=") && !suggestion(name, game_names()).empty();
  return is_rule(line) || is_game_name(word) || opening_title(line) || line[0] == '@' ||
         (is_code(word) && any_of(word, is_digit)) || is_mistyped;
}

InputKind input_kind(const Arguments& arguments, Shell& shell) {
  const PositionText text = terms_of(arguments, shell);
  if (!lacks_heaps(text)) return InputKind::nothing;
  const bool has_strings = contains(text[0].game, "\"") || contains(text[0].start, "\"");
  return has_strings ? InputKind::words : InputKind::other;
}

std::vector<InputPosition> positions_in_input(std::string_view input, const Arguments& arguments,
                                              const Budget& budget, Shell& shell) {
  const std::string game = terms_of(arguments, shell).at(0).game;
  const bool joins_lines =
      !arguments.layout && is_one_position(input, example_of(game)->notation->form());
  if (joins_lines) shell.note("the lines below the game are read as one position");
  const InputPlan plan{.game = game.empty() ? "nim" : game,
                       .names = names_of(arguments, shell),
                       .layout = arguments.layout.value_or(joins_lines ? "all" : "lines"),
                       .columns = arguments.columns.value_or(""),
                       .budget = budget,
                       .start = start_of(arguments)};
  PositionCollector collector(budget, shell);
  read_positions(Source(input), plan, collector);
  return std::move(collector.positions);
}

}  // namespace nimber
