// A game in play, as the page draws it.
#include "replies.hpp"

namespace nimber::web {
namespace {

constexpr std::size_t most_parts = 100;
constexpr Word most_stones = 60;  // drawn in one heap
constexpr std::size_t most_listed = 30;

Json texts(Numbers numbers) {
  Json list = Json::array();
  for (const Natural& number : numbers) list.push_back(number.to_string());
  return list;
}

std::vector<Natural> numbers_of(const Json& list) {
  std::vector<Natural> numbers;
  for (const Json& text : list) numbers.emplace_back(text.get<std::string>());
  return numbers;
}

Json move_json(const Match& match, const Move& move) {
  return {{"text", describe(match.position(), move)},
          {"heaps", move.heaps},
          {"from", texts(move.from)},
          {"to", texts(move.to)},
          {"name", move.name},
          {"term", move.term}};
}

Move move_of(const Json& json) {
  return {json.at("heaps").get<std::vector<std::size_t>>(),
          numbers_of(json.at("from")),
          numbers_of(json.at("to")),
          {},
          json.value("name", ""),
          json.value("term", std::size_t{0})};
}

bool is_drawn(const PartView& part) {
  return part.game.state_size() == 1 && part.counts_stones && part.heaps[0] <= most_stones;
}

/// Adds the move once for each run of neighbouring stones whose removal makes it.
void add_placed(Json& moves, const Match& match, const PartView& part, Move move) {
  if (!is_drawn(part) || move.to.size() > 2 || total(move.to) == part.heaps[0]) {
    return moves.push_back(move_json(match, move));
  }
  const auto add = [&](const Natural& first) {
    moves.push_back(move_json(match, move));
    moves.back()["stones"] = {{"first", clamp_to_word(first)},
                              {"count", clamp_to_word(part.heaps[0] - total(move.to))}};
  };
  add(move.to[0]);
  const Natural other_side = total(move.to) - move.to[0];
  if (!part.splits || other_side == move.to[0]) return;
  std::reverse(move.to.begin(), move.to.end());
  add(other_side);
}

Json part_json(Match& match, const PartView& part, std::size_t place) {
  const bool small = total(part.heaps) <= most_stones && part.heaps.size() <= 2;
  const Moves offered = match.moves(small ? 2 * most_stones : most_listed, place);
  Json moves = Json::array();
  for (const Move& move : offered.list) add_placed(moves, match, part, move);
  Json heaps = part.heaps.empty() ? Json::array({part.text}) : Json::array();
  for (const Natural& heap : part.heaps) heaps.push_back(brief(heap));
  return {{"game", part.game.name()}, {"title", part.title},   {"label", capitalised(part.label)},
          {"heaps", heaps},           {"remark", part.remark}, {"drawn", is_drawn(part)},
          {"splits", part.splits},    {"moves", moves},        {"more", offered.more}};
}

Json board(Match& match, bool misere) {
  const std::vector<PartView> parts = match.board();
  if (match.played().empty()) {
    if (parts.size() > most_parts) {
      refuse("the page starts with up to {} heaps: give fewer", most_parts);
    }
    match.require_solvable();
  }
  Json list = Json::array();
  for (std::size_t place = 0; place < parts.size(); ++place) {
    list.push_back(part_json(match, parts[place], place));
  }
  return {{"position", to_string(match.position())},
          {"misere", misere},
          {"rules", match.rules()},
          {"parts", list},
          {"yours", match.is_persons_turn()},
          {"over", match.is_over()},
          {"youWin", match.person_wins()},
          {"canUndo", match.can_undo()}};
}

}  // namespace

Json match_reply(const std::string& command, const TypedLine& line, const Json& request) {
  Shell silent;
  Match match(position_of(line.with_heaps(), silent), line.arguments.play(),
              request.at("first") == "you", line.budget, line.arguments.draws);
  for (const Json& move : request.at("moves")) match.play(move_of(move));
  if (command == "board") return board(match, line.arguments.misere);
  if (command == "hint") return match.hint();
  if (command == "why") return steps_json(match.why());
  if (command == "review") return match.review();
  if (command == "undo") {
    match.undo();
    return match.played().size();
  }
  if (command == "computer") {
    std::mt19937_64 random(request.at("seed").get<Word>());
    return move_json(
        match, match.computers_move(parse_level(request.at("level").get<std::string>()), random));
  }
  Json moves = Json::array();
  for (const Move& move : match.typed(request.at("move").get<std::string>(), most_listed).list) {
    moves.push_back(move_json(match, move));
  }
  return moves;
}

}  // namespace nimber::web
