// nimber [solve] POSITION, or positions from the input.
#include "api/commands/commands.hpp"
#include "explain/explanation.hpp"
#include "solve/fold.hpp"
#include "write/phrase.hpp"

namespace nimber {
namespace {

std::vector<std::string> read_say(const Arguments& arguments) {
  if (!arguments.say) return {"first", "second", "draw"};
  std::vector<std::string> words = said_words(arguments);
  if (arguments.json || arguments.explain || arguments.length) {
    refuse(
        "--say prints one word and nothing else: leave out either it, or --json, --explain and "
        "--length");
  }
  words.resize(3, "draw");
  return words;
}

/// For a win, a loss and a draw. None unless the answer is wanted in the user's own words.
std::vector<Phrase> read_phrases(const Arguments& arguments) {
  if (!arguments.print && !arguments.print_lost) return {};
  // A phrase names one move, so to ask for just that many is no contradiction.
  const bool asks_for_other_moves = arguments.moves.value_or("1") != "1";
  if (arguments.json || arguments.explain || asks_for_other_moves || arguments.length) {
    refuse(
        "--print gives the whole output: leave out --json, --explain, --moves and --length, and "
        "use its fields");
  }
  const std::string text = arguments.print.value_or("{winner}");
  return {Phrase(text), Phrase(arguments.print_lost.value_or(text)), Phrase(text)};
}

Question read_question(const Arguments& arguments, const std::vector<Phrase>& phrases,
                       bool from_input) {
  Question question = question_of(arguments);
  const bool one_word = from_input && !arguments.json && !arguments.explain && !arguments.moves;
  if (arguments.say || one_word || !phrases.empty()) question.options.moves = 0;
  if (!phrases.empty()) question.write_move = nullptr;
  for (const Phrase& phrase : phrases) phrase.ask(question);
  return question;
}

/// Prints the answer to each position, and keeps the exit status.
class Answerer final : public HeapSink {
 public:
  Answerer(const Arguments& arguments, Shell& shell, bool from_input)
      : arguments_(arguments),
        shell_(shell),
        from_input_(from_input),
        say_(read_say(arguments)),
        phrases_(read_phrases(arguments)),
        question_(read_question(arguments, phrases_, from_input)),
        winner_only_((arguments.say || from_input || !phrases_.empty()) &&
                     question_.options.moves == 0 && question_.listing != Listing::count_all &&
                     !arguments.json && !arguments.explain && !question_.options.length),
        solver_(shell.watch(arguments.budget())),
        fold_(solver_, question_, winner_only_) {
    if (arguments.join && (!from_input || arguments.json || arguments.explain)) {
      refuse(
          "--join puts short answers to the input on one line: leave out either it, or --json, "
          "--explain and any heaps on the line");
    }
    if (arguments.say && arguments.moves) {
      shell.note("--say prints no moves: use --print, as in --print '{winner} {take} {heap}'");
    }
  }

  void answer(const Sum& sum) { print(&sum, solver_.solve(sum, question_)); }
  bool defers_start() const { return fold_.defers_start(); }
  /// Ends a line of joined answers that is still open.
  void finish() {
    if (joined_ != 0) end_group();
  }
  void answer_unknown(const OutOfBudget& shortfall) {
    Solution solution;
    solution.shortfall = shortfall;
    solution.reason = shortfall.what();
    print(nullptr, solution);
    finish();
  }
  Status status() const { return status_; }

  void begin(const GamePtr& game) override { fold_.begin(game); }
  void add(std::span<Word> heaps) override { fold_.add(heaps); }
  void add(const Natural& heap) override { fold_.add(heap); }
  bool takes_runs() const override { return fold_.takes_runs(); }
  void add_runs(const Runs& runs) override { fold_.add_runs(runs); }
  void give_up(const OutOfBudget& shortfall) override { fold_.give_up(shortfall); }
  void end_group() override {
    if (arguments_.join) shell_.print("\n");
    joined_ = 0;
  }
  void end_part() override { fold_.end_part(); }
  void set(const std::function<State(Meter&)>& read) override { fold_.set(read); }
  void end(const GamePtr& game) override {
    const Fold::Result result = fold_.end(game);
    print(result.sum ? &*result.sum : nullptr, result.solution);
  }
  void fail(const Error& error) override {
    print_line(arguments_.json ? error_json(error) : "error");
    shell_.note(with_advice(error));
    status_ = bad_input;
    ++positions_;
  }
  void note(const std::string& text) override { shell_.note(text); }

 private:
  void print_line(std::string_view line) {
    if (arguments_.join && joined_++ != 0) shell_.text += *arguments_.join;
    shell_.text += line;
    shell_.print(arguments_.join ? "" : "\n");
  }

  void print(const Sum* sum, const Solution& solution) {
    bool known = solution.winner != Winner::unknown;
    const std::size_t side = side_of(solution.winner);
    const bool explains = arguments_.explain && known;
    const Steps steps = explains ? explain(*sum, question_, solution, solver_.meter()) : Steps();
    const bool in_prose =
        !winner_only_ && !arguments_.json && sum != nullptr && (!from_input_ || arguments_.explain);
    if (!phrases_.empty()) {
      const auto text =
          known ? phrases_[side].filled(positions_ + 1, say_[side], sum, solution) : std::nullopt;
      known = text.has_value();
      print_line(text.value_or("unknown"));
    } else if (arguments_.json) {
      shell_.print(answer_json(written(sum), question_, solution, explains ? &steps : nullptr) +
                   "\n");
    } else if (in_prose) {
      print_prose(*sum, solution, steps);
    } else if (winner_only_ || !known) {
      print_line(known ? say_[side].c_str() : "unknown");
    } else {
      print_line(answer_line(solution));
    }
    ++positions_;
    if (!solution.guesses.empty() && !std::exchange(noted_guess_, true)) {
      note_guesses(solution.guesses, shell_);
    }
    if (!known && status_ == answered) status_ = unknown;
    if (!solution.shortfall || (known && winner_only_ && !question_.wants_value)) return;
    shell_.note(fmt::format(
        "{}{}: {}", from_input_ ? fmt::format("position {}: ", positions_) : "",
        known ? "the winner stands, but the rest of the answer was cut short" : "unknown",
        with_advice(*solution.shortfall)));
  }

  /// It has some time to itself, so that a position is shown though its answer is not.
  std::optional<std::string> written(const Sum* sum) {
    std::optional<std::string> text;
    Shortfall shortfall;
    solver_.meter().restart(0.5);
    if (sum != nullptr &&
        !within_budget(shortfall, [&] { text = to_text(*sum, &solver_.meter()); })) {
      shell_.note("the position was not written out: " + with_advice(*shortfall));
    }
    return text;
  }

  void print_prose(const Sum& sum, const Solution& solution, const Steps& steps) {
    if (positions_ != 0) shell_.print("\n");
    shell_.print(position_text(sum, question_.options.play));
    shell_.print(shell_.emphasised(verdict(solution)));
    shell_.print(moves_text(solution));
    shell_.print(single_heap_hint(sum) + steps_text(steps));
  }

  const Arguments& arguments_;
  Shell& shell_;
  bool from_input_;
  std::vector<std::string> say_;
  std::vector<Phrase> phrases_;
  Question question_;
  bool winner_only_;
  Solver solver_;
  Fold fold_;
  bool noted_guess_ = false;
  Word positions_ = 0;
  Word joined_ = 0;  // This counts the answers on the open line.
  Status status_ = answered;
};

void describe_game(const GamePtr& game, const Arguments& arguments, Shell& shell) {
  shell.print(rule_text(*game, arguments.play()));
  if (!game->result.empty()) {
    shell.print(
        wrapped(fmt::format("{}{}", arguments.misere ? "In normal play: " : "", game->result)));
  } else if (game->on_single_heaps() && game->notation->counts_stones() && !arguments.misere) {
    Solver solver(shell.watch({.seconds = 0.3}));
    const PeriodFindings found = solver.period(game, {.max_heap = 20'000});
    if (const auto& period = found.proved) {
      shell.print(fmt::format("Its Grundy values have {}.\n",
                              period_words(period->preperiod, period->length, period->saltus)));
    }
  }
  shell.print("Put heaps after the game to solve a position.\n");
}

Status read_and_answer(const Arguments& arguments, Shell& shell) {
  PositionText text = terms_of(arguments, shell);
  Answerer answerer(arguments, shell, lacks_heaps(text));
  if (!lacks_heaps(text)) {
    answerer.answer(Access::sum(position_of(text, arguments, shell, answerer.defers_start())));
    return answerer.status();
  }
  if (shell.is_interactive() && !arguments.input && !arguments.layout && !arguments.say &&
      !arguments.json && !arguments.print) {
    text[0].game.empty()
        ? shell.print(short_help())
        : describe_game(read_game(text[0].game, names_of(arguments, shell)), arguments, shell);
    return answered;
  }
  try {
    read_input(arguments, text[0].game.empty() ? "nim" : std::move(text[0].game), shell, answerer);
  } catch (const Error&) {
    answerer.finish();
    throw;
  }
  answerer.finish();
  return answerer.status();
}

}  // namespace

Status run_solve(const Arguments& arguments, Shell& shell) {
  try {
    return read_and_answer(arguments, shell);
  } catch (const OutOfBudget& shortfall) {
    // A graph may be too large even to read, and a script still expects its line of output.
    Answerer(arguments, shell, arguments.join.has_value()).answer_unknown(shortfall);
    return unknown;
  }
}

}  // namespace nimber
