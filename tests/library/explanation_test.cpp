// The working that an explanation shows must be true, and must lead to the move that it gives.
#include <random>
#include <set>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "play/match.hpp"
#include "play/move_code.hpp"

namespace nimber {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// The rows of the first table with this heading in its last column, less the headings.
Rows table_in(const std::string& position, const std::string& heading) {
  for (const Step& step : explain(parse_position(position))) {
    if (!step.rows.empty() && step.rows[0].back() == heading) {
      return {step.rows.begin() + 1, step.rows.end()};
    }
  }
  return {};
}

Answer by_brute_force(const Position& position) {
  return solve(position, {.moves = 0, .brute_force = true});
}

/// Plays a move that is given in words, such as "cover r1c1-r1c2".
void play_words(Match& match, const std::string& words) {
  match.play(match.typed(words.substr(words.find(' ') + 1), 1).list.at(0));
}

TEST(Explanation, EachReplyOnALostBoardWins) {
  for (const char* board : {"cram 3x3", "chomp 5 4", "node-kayles 1-2 2-3 3-4"}) {
    const Rows replies = table_in(board, "the second player can then");
    EXPECT_FALSE(replies.empty()) << board;
    for (const auto& row : replies) {
      Match match(parse_position(board), Play::normal, Seats::two_people, {});
      for (const std::string& words : row) play_words(match, words);
      EXPECT_EQ(by_brute_force(match.position()).winner, Winner::second) << board << row[0];
    }
  }
}

TEST(Explanation, EachMoveOnAWonBoardLeavesItsValue) {
  for (const char* board : {"cram 3x4", "chomp 3x4", "node-kayles 3x3"}) {
    const Rows options = table_in(board, "leaves the value");
    EXPECT_FALSE(options.empty()) << board;
    for (const auto& row : options) {
      Match match(parse_position(board), Play::normal, Seats::two_people, {});
      play_words(match, row[0]);
      const Position with_its_heap =
          parse_position(to_string(match.position()) + " + nim " + row[1]);
      EXPECT_EQ(by_brute_force(with_its_heap).winner, Winner::second) << board << row[0];
    }
  }
}

// A branch by itself is the picture of the edges that fall when it is cut.
TEST(Explanation, ABranchHasTheValueOfWhatItsCutRemoves) {
  std::mt19937 random(5);
  for (int round = 0; round < rounds(40); ++round) {
    std::string text = "hackenbush";
    for (unsigned vertex = 1; vertex < 7; ++vertex) {
      text += fmt::format(" {}-{}", random() % vertex, vertex);
    }
    for (int i = 0; i < round % 3; ++i) text += fmt::format(" {}-{}", random() % 7, random() % 7);
    const Rows branches = table_in(text, "value");
    ASSERT_EQ(branches.size(), 6 + round % 3) << text;
    for (const auto& row : branches) {
      Match match(parse_position(text), Play::normal, Seats::two_people, {});
      play_words(match, "cut " + row[0]);
      const Sketch after = *match.sketch(1);
      std::string fallen = "hackenbush:" + row[0].substr(0, 1);
      for (const Sketch::Edge& edge : after.edges) {
        if (!edge.is_left) fallen += fmt::format(" {}-{}", edge.from, edge.to);
      }
      EXPECT_EQ(by_brute_force(parse_position(fallen + " + nim " + row[2])).winner, Winner::second)
          << text << ": " << row[0];
    }
  }
}

TEST(Explanation, WythoffsReasonNamesJustTheWinningMoves) {
  for (int n = 0; n < 144; ++n) {
    const std::string pair = fmt::format("wythoff {} {}", n / 12, n % 12);
    std::set<std::string> named;
    for (const auto& row : table_in(pair, "within reach")) {
      if (row[2] == "yes") named.insert("wythoff " + row[1]);
    }
    std::set<std::string> winning;
    for (const Move& move : solve(parse_position(pair), {.brute_force = true}).moves) {
      winning.insert(to_string(Context().play(parse_position(pair), move)));
    }
    EXPECT_EQ(named, winning) << pair;
  }
}

TEST(Explanation, ItLeadsToTheHintAndExplainsItsWordsFirst) {
  for (const CatalogueRow& row : catalogue()) {
    Match match(parse_position(row.example), Play::normal, Seats::person_first, {});
    const Match::Reason reason = match.why();
    const std::optional<Move> hint = match.hint().move;
    EXPECT_EQ(hint ? move_code(*hint) : "", reason.move ? move_code(*reason.move) : "")
        << row.example;
    std::string text;
    for (const Step& step : reason.steps) text += lower_case(step.text);
    EXPECT_EQ(text.find("value"), text.find("value g of a position")) << row.example;
    EXPECT_EQ(std::min(text.find("xor"), text.find("nim-sum")), text.find("xor of some numbers"))
        << row.example;
  }
}

}  // namespace
}  // namespace nimber
