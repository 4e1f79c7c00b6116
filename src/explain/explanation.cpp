#include "explain/explanation.hpp"

#include <set>

#include "explain/derivation.hpp"
#include "explain/glossary.hpp"
#include "explain/misere.hpp"
#include "model/binary_table.hpp"

namespace nimber {
namespace {

using Argument = Working::Argument;

constexpr const char* retrograde_words =
    "All positions within reach were judged, from the end backwards: won if some move leaves a "
    "lost one, and lost if every move leaves a won one. The others are drawn.";

class Explainer {
 public:
  Explainer(const Sum& sum, const Working& working, const SolveOptions& options, Meter& meter,
            const Players& players)
      : sum_(sum), working_(working), options_(options), meter_(meter), players_(players) {}

  Steps run() {
    Shortfall shortfall = working_.shortfall;
    within_budget(shortfall, [&] {
      if (!working_.live_places.empty() && !players_.see_the_boards) show_pictures();
      switch (working_.argument) {
        case Argument::none: return;
        case Argument::game_over: return by_the_end();
        case Argument::labels: return by_loops(derive_labels(parts_, working_.parts));
        case Argument::retrograde: return by_loops({{retrograde_words}});
        case Argument::game_tree: return by_game_tree();
        case Argument::replies: return by_replies();
        case Argument::symmetry: return by_symmetry();
        case Argument::one_part: return by_one_part(live_part());
        case Argument::quotient: return conclude(derive_by_quotient(parts_, working_));
        case Argument::lost_heaps:
          return conclude(derive_lost_heaps(live_part(), working_, meter_));
        case Argument::values: return by_values();
      }
    });
    // A search of the game tree names values only to say that it does without them.
    if (working_.argument != Argument::game_tree) steps_ = with_definitions(std::move(steps_));
    if (shortfall) say("The explanation stops here: {}.", shortfall->what());
    return std::move(steps_);
  }

 private:
  template <class... Arguments>
  void say(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
    steps_.push_back({fmt::format(text, std::forward<Arguments>(arguments)...)});
  }
  void add(const Steps& steps) { steps_.insert(steps_.end(), steps.begin(), steps.end()); }
  /// The first step of a derivation goes on from the name of its part.
  void add_about(const Part& part, Steps steps) {
    if (steps.empty()) return;
    const std::string game = sum_.terms.size() > 1 ? part.game->title + " " : "";
    if (!players_.see_the_boards || !part.is_a_structure()) {
      steps[0].text = fmt::format("{} ({}{}): {}", capitalised(part.label()), game,
                                  part.brief_text(), steps[0].text);
    } else if (sum_.terms.size() > 1) {
      steps[0].text = fmt::format("{}: {}", capitalised(part.label()), steps[0].text);
    } else {
      steps[0].text = "Here, " + steps[0].text;
    }
    add(steps);
  }
  const Part& live_part() const { return parts_[working_.live_places[0]]; }
  bool won() const { return working_.finding.winner == Winner::first; }
  std::string winning_move() const {
    return players_.see_the_boards ? describe_on_board(sum_, parts_, *working_.move)
                                   : describe(sum_, parts_, *working_.move);
  }

  /// Applies the game's theorem to what the winning move leaves, which shows that it does win. The
  /// step from one heap to the next needs no such check.
  void check_the_move() {
    const Part& part = parts_[working_.move->place];
    const Definition& game = *part.game;
    if (play_ == Play::misere || game.on_single_heaps() || game.rules->splits()) return;
    const State left = part.play(view_of(working_.move->pieces), meter_).at(0);
    const bool theorem_applies =
        game.theory->value(left, meter_) ||
        (working_.live_places.size() == 1 && game.theory->wins(left, meter_));
    Steps check =
        theorem_applies ? game.notation->derivation(left, part.first_heap, meter_) : Steps();
    if (check.empty()) return;
    check[0].text = "To check that move, look at what it leaves: " + check[0].text;
    add(check);
  }

  void show_pictures() {
    for (const Part& part : first_parts(parts_)) {
      if (auto rows = picture_rows(part); !rows.empty()) {
        steps_.push_back(
            {capitalised(part.label()) + ", with its rows and columns:", std::move(rows)});
      }
    }
  }

  void by_loops(const Steps& reasons) {
    if (working_.finding.winner == Winner::draw) {
      add(reasons);
      return say("So neither player can force a win, and either can avoid a loss for ever{}.",
                 working_.move ? ": " + winning_move() : "");
    }
    conclude(reasons);
    if (working_.move) {
      say("That move also comes nearer the end. Another may keep the win, but go round in a "
          "circle.");
    }
  }

  void by_the_end() {
    say("There is no move. {} made the last one, and that {}.", capitalised(players_.other),
        play_ == Play::normal ? "wins" : "loses");
  }

  void by_game_tree() {
    say("{} A position is won when some move leaves a lost one, and lost when every move leaves a "
        "won one. With no move left, the player to move has {}.",
        options_.brute_force
            ? "The game tree was searched."
            : "Grundy values do not decide misère play of this game, so the game tree was "
              "searched.",
        play_ == Play::normal ? "lost" : "won");
    if (won()) {
      if (working_.move) say("A move that leaves a lost position: {}.", winning_move());
      return;
    }
    show_refutations();
  }

  void show_refutations() {
    say("Every move hands over a win:");
    steps_.back().rows = {{players_.mover + " may", players_.other + " can then"}};
    for (const auto& [move, reply] : working_.refutations) {
      const Sum next = after(sum_, move);
      steps_.back().rows.push_back(
          {describe_on_board(sum_, parts_, move),
           reply ? describe_on_board(next, parts_of(next), *reply) : "win without a move"});
    }
    if (working_.refutations.size() == most_moves_shown) steps_.back().rows.back() = {"...", "..."};
  }

  /// A lost board needs no values, since the reply to each move says more.
  void by_replies() {
    say("A search has found a reply to each move, after which {} must move from a lost position "
        "again.",
        players_.mover);
    show_refutations();
  }

  void by_symmetry() {
    if (!won()) {
      return say(
          "The board is symmetric. {} So {} will always have a move, and will make the last one.",
          reply_by_symmetry, players_.other);
    }
    conclude(
        {{fmt::format("The board is too large to search, but one move makes it symmetric. {} "
                      "Any other regions are small, and a search shows that they cancel.",
                      reply_by_symmetry)}});
  }

  /// The winner of the only part with a move was found without its value.
  void by_one_part(const Part& part) {
    const Notation& notation = *part.game->notation;
    if (working_.finding.basis == Basis::lazy_search) {
      say("The game tree was searched, the smallest option first, and in each state only until a "
          "lost option was found.");
    } else if (Steps walk = derive_by_pattern(part, working_.finding); !walk.empty()) {
      add_about(part, std::move(walk));
    } else if (play_ == Play::misere) {
      add(notation.misere_lesson());
    } else {
      add(notation.lesson());
      add_about(part, notation.derivation(part.state, part.first_heap, meter_));
    }
    conclude({});
  }

  void conclude(const Steps& reasons) {
    add(reasons);
    if (!won()) {
      return say(
          "No move leads from one lost position to another, so every move hands over a win.");
    }
    if (!working_.move) return;
    say("So {}. From there, {} cannot win.", winning_move(), players_.other);
    check_the_move();
  }

  void by_values() {
    if (working_.parts.empty()) return;
    for (const Natural& value : values_) nim_sum_ = nim_sum_ ^ value;
    const auto period = parts_[0].game->theory->period();
    plain_nim_ = sum_.terms.size() == 1 && period && period->preperiod == 0 &&
                 period->length == 1 && period->saltus == 1;
    std::set<std::string_view> taught;
    for (const Part& part : first_parts(parts_)) {
      if (part.place == working_.parts.size()) return;
      const Notation& notation = *part.game->notation;
      if (taught.insert(part.game->name).second) {
        add(plain_nim_ && play_ == Play::misere ? notation.misere_lesson() : notation.lesson());
      }
      add_about(part, derive_value(part, working_.parts[part.place], meter_));
    }
    if (!plain_nim_ && parts_.size() > most_parts_shown) {
      say("The other {} are valued in the same way.",
          counted(parts_.size() - most_parts_shown, "part"));
    }
    if (parts_.size() > 1) show_columns();
    if (play_ == Play::misere && departs_from_normal_play()) return;
    won() ? why_won() : why_lost();
  }

  const char* noun() const { return plain_nim_ ? "heap" : "value"; }

  /// The part at `first` is always among the rows.
  void add_table(State values, std::size_t first) {
    std::vector<std::string> labels;
    for (const Part& part : first_parts(parts_)) labels.push_back(part.label());
    if (first >= labels.size()) {
      std::swap(values[labels.size()], values[first]);
      labels.push_back(parts_[first].label());
    }
    steps_.back().rows = binary_table(labels, values, plain_nim_ ? "size" : "value", 2, meter_);
  }

  void show_columns() {
    say("Write the {}s in binary, and count the ones in each column. {}", noun(),
        nim_sum_ == 0 ? "Every count is even: the nim-sum is 0."
                      : fmt::format("The odd columns add up to the nim-sum, {}.", brief(nim_sum_)));
    add_table(values_, 0);
  }

  /// Says where misère play differs, and returns whether that is the case here.
  bool departs_from_normal_play() {
    say("In misère play, follow normal play for as long as it leaves some {0} of 2 or more. When "
        "every {0} is to be 0 or 1, depart from it: leave an odd number of 1s, not an even number, "
        "so that the opponent must take the last.",
        noun());
    const bool has_choice = working_.move.has_value();
    const auto large = count_if(values_, [](const Natural& value) { return value > 1; });
    if (large > 1 || (large == 1 && (!has_choice || values_[working_.move->place] <= 1))) {
      say("At least two {}s are 2 or more, so this turn goes as in normal play.", noun());
      return false;
    }
    if (large == 1) {
      say("Just one {} is 2 or more, so this is the turn to depart.", noun());
    } else {
      say("Here no {} is above 1, and the number of 1s is {}.", noun(), won() ? "even" : "odd");
    }
    if (has_choice) {
      say("So {}. That leaves an odd number of 1s, and nothing larger.", winning_move());
    }
    if (!won()) {
      say("Every move makes that number even{}, and so hands over a win.",
          plain_nim_ ? "" : ", or leaves a single value of 2 or more");
    }
    return true;
  }

  /// For the player who keeps the columns even.
  std::string until_the_end(const std::string& player) const {
    if (play_ == Play::misere) return "and so on until the time comes to depart";
    return fmt::format(
        "and so on. The end, with no move left, is even too, so {} will make the last move",
        player);
  }

  void why_lost() {
    if (parts_.size() == 1) {
      return say(
          "No move leads from the value 0 to the value 0, so every move hands over a win: "
          "{} can always go back to 0, and will make the last move.",
          players_.other);
    }
    say("A move changes exactly one {}, so it flips at least one binary digit and makes that "
        "column odd. {} can then make every column even again, {}. So every move "
        "hands over a win.",
        noun(), capitalised(players_.other), until_the_end(players_.other));
  }

  void why_won() {
    if (!working_.move) return;
    if (parts_.size() == 1) {
      say("The {0} is not 0, so some move makes it 0: {1}. From 0, {2} cannot keep the {0} at 0, "
          "so {3} can go back to 0 each time{4}.",
          noun(), winning_move(), players_.other, players_.mover,
          play_ == Play::normal ? ", and will make the last move" : "");
      return check_the_move();
    }
    const std::size_t place = working_.move->place;
    State next = values_;
    next[place] = values_[place] ^ nim_sum_;
    say("Flip the digits of {} in the odd columns: {} xor {} = {}. So {}. Now every column is "
        "even.",
        parts_[place].label(), brief(values_[place]), brief(nim_sum_), brief(next[place]),
        winning_move());
    add_table(next, place);
    check_the_move();
    say("Even columns win for whoever leaves them. A move changes just one {}, so {} must make "
        "some column odd. Then {} can make them all even again, {}.",
        noun(), players_.other, players_.mover, until_the_end(players_.mover));
    compare_parts();
  }

  void compare_parts() {
    const Word top = nim_sum_.bit_width() - 1;
    say("To even the columns, a {0} must become itself xor {1}. That is smaller only for a {0} "
        "with a 1 in the highest odd column, {2}. {3}",
        noun(), brief(nim_sum_), column_name(top),
        plain_nim_ ? "The others would have to grow, so they offer no winning move."
                   : "A smaller value is always within reach, and a larger one only at times.");
    steps_.back().rows = {{"", "is", "must become", "winning move"}};
    for (std::size_t place = 0; place < working_.has_winning_move.size(); ++place) {
      steps_.back().rows.push_back({parts_[place].label(), brief(values_[place]),
                                    brief(values_[place] ^ nim_sum_),
                                    working_.has_winning_move[place] ? "yes" : "no"});
    }
  }

  const Sum& sum_;
  const Working& working_;
  const State& values_ = working_.values;
  const SolveOptions& options_;
  Meter& meter_;
  const Players& players_;
  Parts parts_ = parts_of(sum_);
  Natural nim_sum_;
  // In plain Nim each value is its heap's size, so there is no need to speak of values.
  bool plain_nim_ = false;
  Play play_ = options_.play;
  Steps steps_;
};

}  // namespace

Steps explain(const Sum& sum, const Question& question, const Solution& solution, Meter& meter,
              const Players& players) {
  if (solution.winner == Winner::unknown) {
    return {{fmt::format("The winner is unknown: {}.", solution.reason)}};
  }
  return Explainer(sum, *solution.working, question.options, meter, players).run();
}

}  // namespace nimber
