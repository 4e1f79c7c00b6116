// nimber play [POSITION]
#include "commands.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "explain/explanation.hpp"
#include "play/moves.hpp"
#include "play/typed_move.hpp"
#include "read/position_text.hpp"
#include "read/source.hpp"
#include "write/prose.hpp"

namespace nimber::cli {
namespace {

constexpr std::size_t most_choices = 26;
constexpr std::string_view instructions =
    "Type HEAP AMOUNT to move (AMOUNT alone for one heap), or: list, hint, why, undo, quit.\n";

std::string stones(const Natural& heap) {
  std::string row;
  for (Word i = 0; heap <= 40 && i < heap; ++i) row += i != 0 && i % 5 == 0 ? " o" : "o";
  return heap <= 40 ? row : "ooooo ooooo ...";
}

std::string board(const Sum& sum) {
  std::vector<std::vector<std::string>> rows{{}};
  for (const Part& part : parts_of(sum)) {
    for (std::size_t i = 0; i < part.heaps().size() && rows.size() <= 100; ++i) {
      rows.push_back({fmt::format("heap {}:", part.first_heap + i), brief(part.state[i]),
                      stones(part.state[i]),
                      part.game->has_limit ? "take at most " + brief(part.state.back()) : "",
                      sum.terms.size() > 1 ? part.game->title : ""});
    }
  }
  if (rows.size() > 100) rows.push_back({"..."});
  return columns_text(rows, "  ");
}

class Session {
 public:
  Session(const Arguments& arguments, Console& console, Sum start)
      : console_(console),
        play_(arguments.play()),
        level_(parse_level(arguments.level.value_or("perfect"))),
        random_(arguments.seed
                    ? clamp_to_word(option_number("--seed", *arguments.seed) & largest_word)
                    : std::random_device()()),
        solver_(console.watch(arguments.budget())),
        sum_(std::move(start)),
        persons_turn_(!arguments.second) {}

  void run() {
    const Solution opening = advise(solver_, sum_, play_);
    if (opening.winner == Winner::unknown) throw OutOfBudget(*opening.shortfall);
    console_.print(position_text(sum_, play_));
    console_.print(instructions);
    while (true) {
      solver_.restart();
      if (!has_move(parts_of(sum_), solver_.meter())) return conclude();
      if (!persons_turn_) {
        console_.print("\n");
        make("I", computer_move(solver_, sum_, play_, level_, random_));
      } else if (!persons_move()) {
        console_.print("\nThe game was left unfinished.\n");
        review();
        return;
      }
    }
  }

 private:
  struct Turn {
    Sum before;
    Choice played;
  };

  void make(std::string_view who, const Choice& choice) {
    console_.print(fmt::format("{} {}.\n", who, describe(sum_, parts_of(sum_), choice)));
    if (persons_turn_) history_.push_back({sum_, choice});
    sum_ = after(sum_, choice);
    persons_turn_ = !persons_turn_;
  }

  std::optional<std::string> read_line() {
    std::string line;
    for (char c = 0; c != '\n';) {
      if (console_.read(input_, &c, 1) == 0) {
        return line.empty() ? std::nullopt : std::optional(line);
      }
      if (line.size() <= 4 * most_digits) line += c;
    }
    return line;
  }

  /// Returns false if the person leaves.
  bool persons_move() {
    console_.print(board(sum_));
    listed_.clear();
    const Parts parts = parts_of(sum_);
    if (std::any_of(parts.begin(), parts.end(),
                    [](const Part& part) { return part.game->users_own; })) {
      obey("list");
    }
    for (const std::size_t turns = history_.size(); history_.size() == turns;) {
      console_.print("Your move> ");
      const auto line = read_line();
      const std::string words = lower_case(trimmed(plain_text(line.value_or("quit"))));
      if (words == "quit" || words == "q" || words == "exit") return false;
      if (!Console::input_is_terminal()) console_.print("\n");
      obey(words);
    }
    return true;
  }

  void obey(const std::string& words) {
    try {
      solver_.restart();
      if (words == "hint") return console_.print(hint(solver_, sum_, play_) + "\n");
      if (words == "why") {
        return console_.print("You are to move, so you are the first player here.\n" +
                              steps_text(explain(solver_, sum_, play_)) + "\n");
      }
      if (words == "list") return offer(legal_moves(sum_, most_choices, solver_.meter()));
      if (words == "undo") return undo();
      if (words.size() == 1 && is_letter(words[0]) &&
          static_cast<std::size_t>(words[0] - 'a') < listed_.size()) {
        return make("You", listed_[words[0] - 'a']);
      }
      if (words.empty() || words == "help" || words == "?") return console_.print(instructions);
      const Choices choices = typed_moves(sum_, words, most_choices, solver_.meter());
      choices.list.size() == 1 && !choices.more ? make("You", choices.list[0]) : offer(choices);
    } catch (const Error& error) {
      if (error.kind != Error::Kind::input && error.kind != Error::Kind::budget) throw;
      console_.print(capitalised(error.what()) + ".\n");
    }
  }

  void offer(const Choices& choices) {
    listed_ = choices.list;
    const Parts parts = parts_of(sum_);
    console_.print("Type a letter to choose:\n");
    for (std::size_t i = 0; i < listed_.size(); ++i) {
      console_.print(
          fmt::format("  {}) {}\n", static_cast<char>('a' + i), describe(sum_, parts, listed_[i])));
    }
    if (choices.more) {
      console_.print(
          "For another move, type HEAP AMOUNT, or HEAP -> and what it leaves, as in 1 -> 3 4.\n");
    }
  }

  void undo() {
    if (history_.empty()) refuse("there is no move of yours to undo");
    sum_ = history_.back().before;
    history_.pop_back();
    console_.print("Your last move is taken back.\n");
  }

  void conclude() {
    const bool person_wins = persons_turn_ == (play_ == Play::misere);
    console_.print(fmt::format("\nNo move is left. {}\n",
                               Console::emphasised(person_wins ? "You win." : "I win.")));
    if (review() && !person_wins && !history_.empty()) {
      console_.print("You made no mistake: you never had a winning move.\n");
    }
  }

  /// Shows each move that let a win slip, and each that could not be judged.
  bool review() {
    bool faultless = true;
    for (std::size_t i = 0; i < history_.size(); ++i) {
      const Turn& turn = history_[i];
      std::optional<Choice> better;
      Shortfall shortfall;
      if (!within_budget(shortfall,
                         [&] { better = missed_win(solver_, turn.before, turn.played, play_); })) {
        console_.print(
            fmt::format("Your move {} could not be judged: {}.\n", i + 1, with_advice(*shortfall)));
        faultless = false;
      }
      if (!better) continue;
      const Parts parts = parts_of(turn.before);
      console_.print(fmt::format("Your move {} let a win slip: {}.\nThis would have won: {}.\n",
                                 i + 1, describe(turn.before, parts, turn.played),
                                 describe(turn.before, parts, *better)));
      faultless = false;
    }
    return faultless;
  }

  Console& console_;
  InputFile input_;
  Play play_;
  Level level_;
  std::mt19937_64 random_;
  Solver solver_;
  Sum sum_;
  bool persons_turn_;
  std::vector<Turn> history_;  // the person's moves
  std::vector<Choice> listed_;
};

}  // namespace

Status run_play(const Arguments& arguments, Console& console) {
  const std::vector<std::string> classic{"nim 3 4 5"};
  const PositionText text =
      split_position(arguments.words.empty() ? classic : arguments.words, read_rule_file);
  Session(arguments, console, read_position(text, arguments.names())).run();
  return answered;
}

}  // namespace nimber::cli
