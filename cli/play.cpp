// nimber play [POSITION]
#include "console.hpp"

namespace nimber::cli {
namespace {

constexpr std::size_t most_choices = 26;
constexpr std::size_t longest_line = 1 << 16;
constexpr std::string_view instructions =
    "Type HEAP AMOUNT to move (AMOUNT alone for one heap), or: list, hint, why, undo, quit.\n";

constexpr std::string_view named_instructions =
    "Type a move as the list names it, or: list, hint, why, undo, quit.\n";

constexpr std::string_view list_instructions =
    "Type what a part becomes, or: list, hint, why, undo, quit.\n";

std::string stones(const Natural& heap) {
  std::string row;
  for (Word i = 0; heap <= 40 && i < heap; ++i) row += i != 0 && i % 5 == 0 ? " o" : "o";
  return heap <= 40 ? row : "ooooo ooooo ...";
}

std::string board_text(const std::vector<PartView>& parts) {
  std::vector<std::vector<std::string>> rows{{}};
  std::string pictures;
  for (const PartView& part : parts) {
    if (is_on_lists(part.game)) {
      pictures += fmt::format("{}  {}: {}\n", pictures.empty() ? "\n" : "", part.label, part.text);
    } else if (part.heaps.empty()) {
      pictures += fmt::format("\n  {}: {} {}\n", part.label, part.game.name(), part.text) +
                  columns_text(part.picture, "  ");
    }
    for (std::size_t i = 0; i < part.heaps.size() && rows.size() <= 100; ++i) {
      rows.push_back({fmt::format("heap {}:", part.first_heap + i), brief(part.heaps[i]),
                      part.counts_stones || part.remark.empty() ? stones(part.heaps[i]) : "",
                      part.remark, part.title});
    }
  }
  if (rows.size() > 100) rows.push_back({"..."});
  return pictures + columns_text(rows, "  ");
}

class Dialogue {
 public:
  Dialogue(const Arguments& arguments, Console& console)
      : console_(console),
        level_(parse_level(arguments.level.value_or("perfect"))),
        random_(arguments.seed
                    ? clamp_to_word(option_number("--seed", *arguments.seed) & largest_word)
                    : std::chrono::steady_clock::now().time_since_epoch().count()),
        match_(position_of(arguments, console), arguments.play(),
               arguments.second ? Seats::computer_first : Seats::person_first,
               console.watch(arguments.budget()), arguments.draws) {}

  void run() {
    match_.require_solvable();
    console_.print(match_.rules());
    const std::vector<PartView> parts = match_.board();
    if (!parts.empty() && parts[0].heaps.empty()) instructions_ = named_instructions;
    if (!parts.empty() && is_on_lists(parts[0].game)) instructions_ = list_instructions;
    console_.print(instructions_);
    while (!match_.is_over()) {
      tell_of_a_draw();
      if (!match_.is_persons_turn()) {
        console_.print("\n");
        const Match::Reply reply = match_.computers_move(level_, random_);
        if (!reply.apology.empty()) console_.print(reply.apology + "\n");
        make(reply.move);
      } else if (!persons_move()) {
        console_.print("\nThe game was left unfinished.\n");
        review();
        return;
      }
    }
    console_.print(fmt::format("\nNo move is left. {}\n",
                               console_.emphasised(match_.person_wins() ? "You win." : "I win.")));
    review();
  }

 private:
  /// It is said when the game becomes a draw, and not again while it stays one.
  void tell_of_a_draw() {
    const std::string notice = match_.draw_notice();
    if (!notice.empty() && !is_drawn_) console_.print(notice + "\n");
    is_drawn_ = !notice.empty();
  }

  void make(const Move& move) {
    match_.play(move);
    console_.print(match_.told(match_.played().size() - 1) + "\n");
  }

  std::optional<std::string> read_line() {
    std::string line;
    for (char c = 0; c != '\n';) {
      if (console_.read(input_, &c, 1) == 0) {
        return line.empty() ? std::nullopt : std::optional(line);
      }
      if (line.size() <= longest_line) line += c;
    }
    return line;
  }

  /// Returns false if the person leaves.
  bool persons_move() {
    const std::vector<PartView> parts = match_.board();
    console_.print(board_text(parts));
    listed_.clear();
    if (!std::all_of(parts.begin(), parts.end(),
                     [](const PartView& part) { return part.counts_stones; })) {
      obey("list");
    }
    for (const std::size_t turns = match_.played().size(); match_.played().size() == turns;) {
      console_.print("Your move> ");
      const std::string typed = as_typed(read_line().value_or("quit"));
      const std::string words = lower_case(typed);
      if (words == "quit" || words == "q" || words == "exit") return false;
      if (!console_.is_interactive()) console_.print("\n");
      try {
        obey(typed);
      } catch (const Error& error) {
        if (error.kind != Error::Kind::input && error.kind != Error::Kind::budget) throw;
        console_.print(capitalised(with_advice(error)) + ".\n");
      }
    }
    return true;
  }

  void obey(const std::string& typed) {
    const std::string words = lower_case(typed);
    if (words == "hint") return console_.print(match_.hint().text + "\n");
    if (words == "why") return console_.print(steps_text(match_.why().steps) + "\n");
    if (words == "list") return offer(match_.moves(most_choices));
    if (words == "undo") {
      match_.undo();
      return console_.print("Your last move is taken back.\n");
    }
    if (words.size() == 1 && is_letter(words[0]) &&
        static_cast<std::size_t>(words[0] - 'a') < listed_.size()) {
      return make(listed_[words[0] - 'a']);
    }
    if (words.empty() || words == "help" || words == "?") return console_.print(instructions_);
    const Moves moves = match_.typed(typed, most_choices);
    moves.list.size() == 1 && !moves.more ? make(moves.list[0]) : offer(moves);
  }

  void offer(const Moves& moves) {
    listed_ = moves.list;
    console_.print("Type a letter to choose:\n");
    for (std::size_t i = 0; i < listed_.size(); ++i) {
      console_.print(fmt::format("  {}) {}\n", static_cast<char>('a' + i),
                                 describe(match_.position(), listed_[i])));
    }
    if (moves.more && instructions_ == list_instructions) {
      console_.print("For another move, type what a part becomes.\n");
    } else if (moves.more && instructions_ == named_instructions) {
      console_.print("For another move, type its name.\n");
    } else if (moves.more) {
      console_.print(
          "For another move, type HEAP AMOUNT, or HEAP -> and what it leaves, as in 1 -> 3 4.\n");
    }
  }

  void review() {
    for (const ReviewNote& note : match_.review()) console_.print(note.text + "\n");
  }

  Console& console_;
  InputFile input_;
  std::string_view instructions_ = instructions;
  Level level_;
  std::mt19937_64 random_;
  Match match_;
  std::vector<Move> listed_;
  bool is_drawn_ = false;
};

}  // namespace

Status run_play(const Arguments& arguments, Console& console) {
  Arguments chosen = arguments;
  if (chosen.words.empty()) chosen.words = {"nim 3 4 5"};
  Dialogue(chosen, console).run();
  return answered;
}

}  // namespace nimber::cli
