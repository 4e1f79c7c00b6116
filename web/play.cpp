// The replies for Play.
#include "board.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t most_parts = 100;  // at the start
constexpr std::size_t most_meant = 12;

/// The moves since the person's last turn, that one included, and then whether the game is drawn.
std::vector<std::string> latest_news(Match& match, Seats seats) {
  const std::size_t played = match.played().size();
  const std::size_t count = seats != Seats::two_people && match.is_persons_turn() ? 2 : 1;
  std::vector<std::string> lines;
  for (std::size_t turn = played - std::min(played, count); turn < played; ++turn) {
    lines.push_back(match.told(turn));
  }
  if (std::string notice = match.draw_notice(); !notice.empty()) lines.push_back(std::move(notice));
  return lines;
}

/// The start as a picture, for the page's editor of boards. It is null unless that is one board.
Json picture_of_start(Match& match) {
  const bool is_one_part = match.played().empty() && match.board().size() == 1;
  const std::optional<Sketch> sketch = is_one_part ? match.sketch(1) : std::nullopt;
  if (!sketch || sketch->rows.empty()) return nullptr;
  return {{"game", match.board()[0].game.name()}, {"rows", sketch->rows}};
}

Json board(Match& match, Seats seats, const Twins& twins) {
  if (match.played().empty()) {
    if (match.board().size() > most_parts) {
      refuse("the page starts with up to {} heaps: give fewer", most_parts);
    }
    if (seats != Seats::two_people) match.require_solvable();
  }
  return {{"rules", match.rules()},
          {"status", match.status()},
          {"latest", latest_news(match, seats)},
          {"boxes", boxes_json(match, twins)},
          {"picture", picture_of_start(match)},
          {"yours", match.is_persons_turn()},
          {"over", match.is_over()},
          {"canUndo", match.can_undo()}};
}

Json review(Match& match) {
  const std::vector<ReviewNote> notes = match.review();
  if (notes.empty()) return nullptr;
  return {{"text", notes[0].text},
          {"moves", notes[0].moves},
          {"isJudged", notes[0].kind != ReviewNote::Kind::unjudged},
          {"wasLost", notes[0].kind == ReviewNote::Kind::lost_start}};
}

Json typed(Match& match, const std::string& text) {
  const Moves meant = match.typed(text, most_meant);
  Json moves = Json::array();
  for (const Move& move : meant.list) moves.push_back(move_json(match, move));
  return {{"moves", moves}, {"more", meant.more}};
}

/// Where values stand on a picture, it is also drawn as the winning move leaves it.
Json why(Match& match, Twins twins) {
  const Match::Reason reason = match.why();
  Json reply{{"steps", steps_json(reason.steps)}, {"after", Json::array()}};
  if (!reason.move || reason.move->term == 0) return reply;
  const std::optional<Sketch> sketch = match.sketch(reason.move->term);
  if (!sketch || !sketch->value) return reply;
  match.play(*reason.move);
  twins.push_back(0);
  reply["after"] = boxes_json(match, twins);
  return reply;
}

/// Takes off the ~2 that ends the code of a cut through the second of some parallel edges. In the
/// name of a word, a ~ is a letter.
std::size_t take_twin(std::string_view& code, const Match& match) {
  const std::size_t sign = code.rfind('~');
  if (sign == code.npos || !is_digits(code.substr(sign + 1))) return 0;
  const std::size_t term = coded_move(match.position(), code.substr(0, sign)).term;
  if (term == 0 || !match.sketch(term)) return 0;
  const Word twin = clamp_to_word(parse_number(code.substr(sign + 1)));
  code = code.substr(0, sign);
  return static_cast<std::size_t>(std::min<Word>(twin, SIZE_MAX));
}

Twins replay(Match& match, const std::string& codes) {
  Twins twins;
  for (std::string_view code : split(codes, ' ')) {
    if (code.empty()) continue;
    try {
      twins.push_back(take_twin(code, match));
      match.play(coded_move(match.position(), code));
    } catch (const BadInput& error) {
      refuse("move {} of this link cannot be played: {}. Press New game to start afresh",
             match.played().size() + 1, error.what());
    }
  }
  return twins;
}

}  // namespace

Json match_reply(Request& request) {
  const std::vector<BatchItem> batch = batch_in(request.field("text"), request);
  if (batch.size() > 1) {
    refuse(
        "a game starts from one position, but this has {}: keep one, or write a sum on one line, "
        "as in nim 3 + kayles 5",
        batch.size());
  }
  request.choose(batch[0]);
  const TypedLine& line = request.line();
  const Seats seats = request.field("level") == "person" ? Seats::two_people
                      : request.field("first") == "you"  ? Seats::person_first
                                                         : Seats::computer_first;
  Match match(position_of(line.with_heaps(), request), line.arguments.play(), seats, line.budget,
              line.arguments.draws);
  match.expect_drawings();
  const Twins twins = replay(match, request.field("moves"));
  const std::string command = request.field("command");
  if (command == "board") return board(match, seats, twins);
  if (command == "why") return why(match, twins);
  if (command == "review") return review(match);
  if (command == "typed") return typed(match, request.field("move"));
  if (command == "hint") {
    const Match::Hint hint = match.hint();
    return {{"text", hint.text}, {"code", hint.move ? move_code(*hint.move) : ""}};
  }
  if (command == "undo") {
    match.undo();
    return match.played().size();
  }
  std::mt19937_64 random(std::stoul(request.field("seed")));
  const Match::Reply reply = match.computers_move(parse_level(request.field("level")), random);
  return {{"code", move_code(reply.move)}, {"apology", reply.apology}};
}

}  // namespace nimber::web
