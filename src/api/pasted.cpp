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

}  // namespace

bool opens_with_a_game(std::string_view line) {
  if (line.empty()) return false;
  const std::string_view word = line.substr(0, line.find_first_of(" \t[("));
  const std::string_view rest = trimmed(line.substr(word.size()));
  // In "kails 3" the word is more likely a mistyped game than a title. In "Game 1: 3" it is a
  // label.
  const bool is_like_a_game = is_name(join(split(word.substr(0, word.find(':')), '-'), "")) &&
                              !word.ends_with(':') && !rest.empty() && is_digit(rest[0]) &&
                              !contains(rest, ":");
  return is_rule(line) || is_game_name(word) || opening_title(line) || line[0] == '@' ||
         (is_code(word) && any_of(word, is_digit)) || is_like_a_game;
}

bool takes_input(const Arguments& arguments, Shell& shell) {
  return lacks_heaps(terms_of(arguments, shell));
}

std::vector<InputPosition> positions_in_input(std::string_view input, const Arguments& arguments,
                                              const Budget& budget, Shell& shell) {
  const std::string game = terms_of(arguments, shell).at(0).game;
  const bool is_drawn = example_of(game)->notation->form().goes_as_text();
  const InputPlan plan{.game = game.empty() ? "nim" : game,
                       .names = names_of(arguments, shell),
                       .layout = arguments.layout.value_or(is_drawn ? "all" : "lines"),
                       .columns = arguments.columns.value_or(""),
                       .budget = budget,
                       .start = start_of(arguments)};
  PositionCollector collector(budget, shell);
  read_positions(Source(input), plan, collector);
  return std::move(collector.positions);
}

}  // namespace nimber
