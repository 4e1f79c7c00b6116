#include "play/match.hpp"

#include <numeric>

#include "core/text.hpp"
#include "explain/explanation.hpp"
#include "play/typed_move.hpp"
#include "read/source.hpp"
#include "write/prose.hpp"

namespace nimber {

Level parse_level(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "perfect") return Level::perfect;
  if (lower == "casual") return Level::casual;
  if (lower == "random") return Level::random;
  refuse("{} is not a level: write perfect, casual or random", quote(name));
}

Match::Match(Position start, Play play, bool person_starts, Budget budget, bool draws)
    : solver_(std::make_unique<Solver>(std::move(budget))),
      play_(play),
      person_starts_(person_starts),
      draws_(draws),
      positions_{std::move(start)} {}

Match::~Match() = default;

std::vector<PartView> Match::board() const {
  std::vector<PartView> views;
  for (const Part& part : parts_of(Access::sum(position()))) {
    const Definition& game = *part.game;
    views.push_back(
        {Access::game(game.shared_from_this()), position().terms() > 1 ? game.title : "",
         part.label(), game.notation->remark(part.state), part.first_heap,
         State(part.heaps().begin(), part.heaps().end()), game.notation->counts_stones(),
         game.rules->splits(), game.named != nullptr ? part.brief_text() : "", picture_rows(part)});
  }
  return views;
}

std::string Match::rules() const { return position_text(Access::sum(position()), play_); }

bool Match::is_over() {
  solver_->restart();
  return !has_move(parts_of(Access::sum(position())), solver_->meter());
}

/// Throws if the winner, or a move that was asked for, is not found.
Answer Match::advise(const Position& position, std::size_t moves) {
  Question question{{.play = play_, .moves = moves, .draws = draws_}, false};
  question.hastens = true;
  Solution advice = solve(*solver_, Access::sum(position), question);
  const bool lacks_move = moves > 0 && advice.moves.empty() && advice.more_moves;
  if (advice.winner == Winner::unknown || lacks_move) throw OutOfBudget(*advice.shortfall);
  return advice;
}

void Match::require_solvable() { advise(position(), 0); }

Moves Match::moves(std::size_t most, std::optional<std::size_t> part) {
  solver_->restart();
  const Parts parts = parts_of(Access::sum(position()));
  const Choices choices = legal_moves(parts, most, solver_->meter(), part);
  return {to_moves(parts, choices.list), choices.more};
}

Moves Match::typed(std::string_view text, std::size_t most) {
  solver_->restart();
  const Parts parts = parts_of(Access::sum(position()));
  const Choices choices = typed_moves(parts, plain_text(text), most, solver_->meter());
  return {to_moves(parts, choices.list), choices.more};
}

Move Match::computers_move(Level level, std::mt19937_64& random) {
  const bool careful = level == Level::perfect || (level == Level::casual && random() % 3 != 0);
  Answer advice;
  Shortfall ignored;  // it must move, though it cannot tell how
  if (careful) within_budget(ignored, [&] { advice = advise(position()); });
  if (!advice.moves.empty()) return advice.moves[0];

  const Parts parts = parts_of(Access::sum(position()));
  std::vector<std::size_t> order;
  for (std::size_t place = 0; place < parts.size(); ++place) {
    order.push_back(place);
    // Not std::shuffle, whose result for a seed differs between standard libraries.
    if (!careful) std::swap(order.back(), order[random() % order.size()]);
  }
  if (careful) {  // play for time: the smallest move in the largest part
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      const auto larger = total(parts[a].heaps()) <=> total(parts[b].heaps());
      return larger != 0 ? larger > 0 : a < b;
    });
  }
  solver_->restart();
  for (const std::size_t place : order) {
    const auto choices = legal_moves(parts, careful ? 1 : 1000, solver_->meter(), place).list;
    if (!choices.empty()) return to_move(parts, choices[random() % choices.size()]);
  }
  refuse("there is no move left");
}

void Match::play(const Move& move) {
  solver_->restart();
  const Sum& sum = Access::sum(position());
  positions_.push_back(
      Access::position(after(sum, legal_choice(parts_of(sum), move, solver_->meter()))));
  played_.push_back(move);
}

void Match::undo() {
  if (!can_undo()) refuse("there is no move of yours to undo");
  do {
    positions_.pop_back();
    played_.pop_back();
  } while (!is_persons_turn());
}

std::string Match::hint() {
  const Answer advice = advise(position());
  if (advice.moves.empty()) {
    return "No move wins against best play. Make a small move, and hope for a slip.";
  }
  return capitalised(describe(position(), advice.moves[0])) +
         (advice.winner == Winner::draw ? ". That keeps the draw." : ".");
}

std::vector<Step> Match::why() { return explain(*solver_, Access::sum(position()), play_, draws_); }

std::vector<std::string> Match::review() {
  std::vector<std::string> findings;
  for (std::size_t i = person_starts_ ? 0 : 1; i < played_.size(); i += 2) {
    Shortfall shortfall;
    within_budget(shortfall, [&] {
      const Winner next = advise(positions_[i + 1], 0).winner;
      if (next == Winner::second) return;
      const Answer best = advise(positions_[i]);
      const bool was_drawn = best.winner == Winner::draw;
      if (was_drawn && next == Winner::draw) return;
      for (const Move& better : best.moves) {
        findings.push_back(
            fmt::format("Your move {} let a {} slip: {}.\nThis would have {}: {}.", i / 2 + 1,
                        was_drawn ? "draw" : "win", describe(positions_[i], played_[i]),
                        was_drawn ? "drawn" : "won", describe(positions_[i], better)));
      }
    });
    if (shortfall) {
      findings.push_back(
          fmt::format("Your move {} could not be judged: {}.", i / 2 + 1, shortfall->what()));
    }
  }
  return findings;
}

}  // namespace nimber
