#include "play/match.hpp"

#include "explain/explanation.hpp"
#include "play/typed_move.hpp"
#include "read/source.hpp"
#include "solve/solver.hpp"
#include "write/prose.hpp"

namespace nimber {

Level parse_level(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "perfect") return Level::perfect;
  if (lower == "casual") return Level::casual;
  if (lower == "random") return Level::random;
  refuse("{} is not a level: write perfect, casual or random", quote(name));
}

Match::Match(Position start, Play play, Seats seats, Budget budget, bool draws)
    : solver_(std::make_unique<Solver>(std::move(budget))),
      play_(play),
      seats_(seats),
      draws_(draws),
      positions_{std::move(start)} {}

Match::~Match() = default;

std::vector<PartView> Match::board() const {
  std::vector<PartView> views;
  for (const Part& part : parts_of(Access::sum(position()))) {
    const Definition& game = *part.game;
    views.push_back(
        {Access::game(game.shared_from_this()), position().terms() > 1 ? game.title : "",
         part.label(), game.notation->remark(part.state), part.term, part.first_heap,
         State(part.heaps().begin(), part.heaps().end()), game.notation->counts_stones(),
         game.rules->splits(), !game.notation->is_on_heaps() ? part.brief_text() : "",
         picture_rows(part), game.notation->list_kind(), part.state});
  }
  return views;
}

std::optional<Sketch> Match::sketch(std::size_t term) const {
  const Term& now = Access::sum(position()).terms.at(term - 1);
  return now.game->notation->sketch(now.parts, Access::sum(positions_[0]).terms[term - 1].parts);
}

MoveView Match::view(const Move& move, std::size_t turn) const {
  const Sum& sum = Access::sum(positions_.at(turn));
  const Parts parts = parts_of(sum);
  const auto [place, pieces] = to_choice(parts, move);
  const Part& part = parts[place];
  const Notation& notation = *part.game->notation;
  return {.term = part.term,
          .place = place,
          .from = {part.state.begin(), part.state.end()},
          .left = part.is_a_structure() ? States() : pieces,
          .picks = notation.places(sum.terms[part.term - 1].parts, part.state, pieces),
          .covers = notation.places_covered(pieces)};
}

std::string Match::in_words(const Move& move, std::size_t turn) const {
  const Sum& sum = Access::sum(positions_.at(turn));
  const Parts parts = parts_of(sum);
  const Choice choice = to_choice(parts, move);
  return has_drawings_ ? describe_on_board(sum, parts, choice) : describe(sum, parts, choice);
}

std::string Match::text_to_type(const Move& move) {
  const Parts parts = parts_of(Access::sum(position()));
  return nimber::text_to_type(parts, to_choice(parts, move), solver_->meter().restart());
}

std::string Match::rules() const { return position_text(Access::sum(positions_[0]), play_); }

std::string Match::player(std::size_t turn) const {
  if (seats_ == Seats::two_people) return fmt::format("player {}", turn % 2 + 1);
  return is_persons(turn) ? "you" : "I";
}

std::string Match::whose(std::size_t turn) const {
  if (seats_ == Seats::two_people) return capitalised(player(turn)) + "'s";
  return is_persons(turn) ? "Your" : "My";
}

std::string Match::status() {
  if (!is_over()) return whose(played_.size()) + (is_persons_turn() ? " move." : " move…");
  return capitalised(player(winning_turn())) + (seats_ == Seats::two_people ? " wins!"
                                                : person_wins()             ? " win!"
                                                                            : " win.");
}

std::string Match::told(std::size_t turn) const {
  return fmt::format("{}{} {}.", capitalised(player(turn)), seats_ == Seats::two_people ? ":" : "",
                     in_words(played_.at(turn), turn));
}

bool Match::is_over() {
  return !has_move(parts_of(Access::sum(position())), solver_->meter().restart());
}

/// Throws if the winner, or a move that was asked for, is not found.
Answer Match::advise(const Position& position, std::size_t moves) {
  const Question question{.options = {.play = play_, .moves = moves, .draws = draws_},
                          .wants_value = false,
                          .listing = Listing::best_move};
  Solution advice = solver_->solve(Access::sum(position), question);
  const bool lacks_move = moves > 0 && advice.moves.empty() && advice.more_moves;
  if (advice.winner == Winner::unknown || lacks_move) throw OutOfBudget(*advice.shortfall);
  return advice;
}

void Match::require_solvable() { advise(position(), 0); }

std::string Match::draw_notice() {
  const Parts parts = parts_of(Access::sum(position()));
  bool is_drawn = false;
  Shortfall unknown;
  if (Query{Convention::of_options(play_, draws_), parts}.may_draw()) {
    within_budget(unknown, [&] { is_drawn = advise(position(), 0).winner == Winner::draw; });
  }
  return is_drawn ? "With best play this game is a draw: it never ends." : "";
}

Moves Match::moves(std::size_t most, std::optional<std::size_t> part) {
  const Parts parts = parts_of(Access::sum(position()));
  const Choices choices = legal_moves(parts, most, solver_->meter().restart(), part);
  return {to_moves(parts, choices.list), choices.more};
}

Moves Match::typed(std::string_view text, std::size_t most) {
  const Parts parts = parts_of(Access::sum(position()));
  const Choices choices = typed_moves(parts, plain_text(text), most, solver_->meter().restart());
  return {to_moves(parts, choices.list), choices.more};
}

Match::Reply Match::computers_move(Level level, std::mt19937_64& random) {
  const bool careful = level == Level::perfect || (level == Level::casual && random() % 3 != 0);
  Answer advice;
  Shortfall shortfall;
  if (careful) within_budget(shortfall, [&] { advice = advise(position()); });
  if (!advice.moves.empty()) return {advice.moves[0]};
  Reply reply{plain_move(careful, random)};
  if (shortfall) {
    reply.apology = fmt::format("I could not find my best move: {}. So this one may be a mistake.",
                                shortfall->what());
  }
  return reply;
}

/// The smallest move in the largest part plays for time. Otherwise the move is a random one.
Move Match::plain_move(bool plays_for_time, std::mt19937_64& random) {
  const Parts parts = parts_of(Access::sum(position()));
  std::vector<std::size_t> order;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    order.push_back(place);
    // Not std::shuffle, whose result for a seed differs between standard libraries.
    if (!plays_for_time) std::swap(order.back(), order[random() % order.size()]);
  }
  if (plays_for_time) {
    sort_by(order, [&](std::size_t a, std::size_t b) {
      const auto larger = total(parts[a].heaps()) <=> total(parts[b].heaps());
      return larger != 0 ? larger > 0 : a < b;
    });
  }
  solver_->meter().restart();
  for (const std::size_t place : order) {
    const auto choices =
        legal_moves(parts, plays_for_time ? 1 : 1000, solver_->meter(), place).list;
    if (!choices.empty()) return to_move(parts, choices[random() % choices.size()]);
  }
  refuse("there is no move left");
}

void Match::play(const Move& move) {
  const Sum& sum = Access::sum(position());
  positions_.push_back(
      Access::position(after(sum, legal_choice(parts_of(sum), move, solver_->meter().restart()))));
  played_.push_back(move);
}

void Match::undo() {
  if (!can_undo()) refuse("there is no move of yours to undo");
  do {
    positions_.pop_back();
    played_.pop_back();
  } while (!is_persons_turn());
}

Match::Hint Match::hint() {
  const Answer advice = advise(position());
  if (advice.moves.empty()) {
    return {"No move wins against best play. Make a small move, and hope for a slip.", {}};
  }
  return {capitalised(in_words(advice.moves[0], played_.size())) +
              (advice.winner == Winner::draw ? ". That keeps the draw." : "."),
          advice.moves[0]};
}

Match::Reason Match::why() {
  const Players players{player(played_.size()), player(played_.size() + 1), has_drawings_};
  const Question question = question_to_explain(play_, draws_);
  const Solution solution = solver_->solve(Access::sum(position()), question);
  Steps steps = explain(Access::sum(position()), question, solution, solver_->meter(), players);
  if ((solution.winner == Winner::first || solution.winner == Winner::second) && !is_over()) {
    const std::string& winner = solution.winner == Winner::first ? players.mover : players.other;
    steps.insert(steps.begin(), {fmt::format("{} must move, and {} can force a win.",
                                             capitalised(players.mover), winner)});
  }
  if (!solution.working || !solution.working->move) return {steps, {}};
  return {steps, to_move(parts_of(Access::sum(position())), *solution.working->move)};
}

std::optional<ReviewNote> Match::judge(std::size_t turn) {
  const Winner next = advise(positions_[turn + 1], 0).winner;
  if (next == Winner::second) return std::nullopt;
  const Answer best = advise(positions_[turn]);
  const bool was_drawn = best.winner == Winner::draw;
  if (best.moves.empty() || (was_drawn && next == Winner::draw)) return std::nullopt;
  return ReviewNote{
      ReviewNote::Kind::slip, turn,
      fmt::format("{} move {} let a {} slip: {}.\nThis would have {}: {}.", whose(turn),
                  turn / 2 + 1, was_drawn ? "draw" : "win", in_words(played_[turn], turn),
                  was_drawn ? "drawn" : "won", in_words(best.moves[0], turn))};
}

std::vector<ReviewNote> Match::review() {
  std::vector<ReviewNote> notes;
  for (std::size_t turn = 0; turn < played_.size(); ++turn) {
    if (!is_persons(turn)) continue;
    Shortfall shortfall;
    within_budget(shortfall, [&] {
      if (auto slip = judge(turn)) notes.push_back(std::move(*slip));
    });
    if (shortfall) {
      notes.push_back({ReviewNote::Kind::unjudged, turn,
                       fmt::format("{} move {} could not be judged: {}.", whose(turn), turn / 2 + 1,
                                   shortfall->what())});
    }
  }
  if (notes.empty() && !played_.empty() && is_over() && !person_wins()) {
    notes.push_back({ReviewNote::Kind::lost_start, is_persons(0) ? 0U : 1U,
                     "You made no mistake: the start was lost, and you never had a winning move."});
  }
  return notes;
}

}  // namespace nimber
