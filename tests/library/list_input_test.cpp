// Rows, bags and words as they are typed and saved, and --start.
#include "games/catalogue.hpp"
#include "games/start.hpp"
#include "library/support.hpp"
#include "read/input.hpp"
#include "read/position_text.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

constexpr const char* on_rows = "(*A) -> () if 0";
constexpr const char* on_bags = "(m,{*A}) -> (m,{}) if 0";

std::string on_words(std::string_view letters) {
  return fmt::format("{}; letters \"{}\"", on_rows, letters);
}

/// The positions of an input, each as it would be typed, with "|" between them.
struct ReadLists final : HeapSink {
  void begin(const GamePtr& /*game*/) override { parts = {{}}; }
  using HeapSink::add;
  void add(const Natural& number) override { parts.back().push_back(number); }
  void end_part() override { parts.emplace_back(); }
  void end(const GamePtr& game) override {
    EXPECT_TRUE(parts.back().empty());
    parts.pop_back();
    positions.push_back(make_term_of_lists(game, parts).full_text());
  }
  void fail(const Error& /*error*/) override { positions.emplace_back("error"); }
  void note(const std::string& /*text*/) override {}

  States parts;
  std::vector<std::string> positions;
};

using Readings = std::vector<std::pair<std::string, std::string>>;

void expect_lists(const std::string& game, const Readings& cases, const char* layout = "lines",
                  const char* columns = "") {
  for (const auto& [input, positions] : cases) {
    ReadLists result;
    try {
      read_positions(Source(input), {game, {}, layout, columns}, result);
    } catch (const Error& error) {
      result.positions = {"refused"};
    }
    EXPECT_EQ(join(result.positions, "|"), positions) << game << "\n" << input;
  }
}

TEST(ListInput, RowsAndBags) {
  expect_lists(on_rows, {{"Rows\r\n3 1 2\r\n1) 4, 5 # c\r\n", "3 1 2|4 5"},
                         {"(none)\n(1 2) (3) ()\n()\n[]", "(none)|(1 2) (3) ()|()|()"},
                         {"[[1,2],[],\n[3]]", "1 2|()|3"},
                         {"1 2 (3)\n(1) 2\n4", "error|error|4"},
                         {R"({"id":7,"piles":[2,1],"more":{"by":"x"}})", "2 1"},
                         {R"({"a":[1],"b":[2]})", "error"},
                         {"A,value,winner\n(),0,second\n1 200,1,first", "()|1 200"},
                         {"A,value,winner\n(),,second\n\"1,200\",,first", "()|error"},
                         {"id,a,b,c\n1,3,4,\n2,3,,5", "3 4|error"}});
  expect_lists(on_bags, {{"5 3 1\n(5,{3,1})\n5 {3 1}\n(5) (0 2 1)\n[]",
                          "5 1 3|5 1 3|5 1 3|(5) (0 1 2)|error"},
                         {"[[5,[3,1]],[0,[]]]", "5 1 3|0"},
                         {"A,m\n3 1,5", "5 1 3"}});
  expect_lists(on_rows, {{"1 2\n3", "1 2 3"}, {"(1 2)\n(3)", "(1 2) (3)"}}, "all");
  expect_lists(on_rows, {{"3\n2\n4 5\n0\n1 [6]", "4 5|()|6"}}, "contest");
  expect_lists(on_rows, {{"2\n(1 2) (3)\n4 5", "(1 2) (3)|4 5"}}, "T { heap* }");
  expect_lists(on_bags, {{"2 9 4 3", "9 3 4"}}, "{ N K A*N -> (K,{*A}) }");
}

TEST(ListInput, ALineOfLettersIsNeverSkipped) {
  expect_lists(on_words("+-"),
               {{"----\n+\n-- ++\n\"\"\n++o+\n# c\n-", "----|\"+\"|-- ++|\"\"|error|-"},
                {"A,value,winner\n\"\",,first\n--,,first", "\"\"|--"},
                {"Flips\n1) +-\n[[\"++\"],[\"-\",\"\"]]", "+-|++|- \"\""}});
  expect_lists(on_words("01"), {{"0110\n001 000", "0110|001 000"}, {"id,word\n1,011", "011"}});
  expect_lists(on_words("#."), {{"###\n#.#\n# .", "###|#.#|# ."}, {"#.x\n.", "error|."}});
  expect_lists(on_words("()"), {{"(()\n)(\n()", "(()|)(|()"}});
  expect_lists(on_words("XO"),
               {{"xoxo\nXO,OX", "error|XO OX"}, {R"({"word":"XO","name":"Ann"})", "XO"}});
  expect_lists(on_words("é€"), {{"é€\n€e", "é€|error"}});
  const std::string any_word = std::string(on_rows) + R"(; letters "a".."z")";
  expect_lists(any_word,
               {{"words\nnim\nnone", "words|nim|none"}, {"word,expected\nna,first", "na"}});
  expect_lists(any_word, {{"name,s\nann,abc", "abc"}}, "lines", "s");
  expect_lists(on_words("01"), {{"2\n3\n010\n1\n1", "010|1"}}, "T { N heap }");
}

TEST(ListInput, CellsAndKeysLoseNothing) {
  expect_lists(on_rows, {{"[[[1,2],[3]],[[4]]]", "(1 2) (3)|4"},
                         {R"({"games":[[1,2],[3]]})", "1 2|3"},
                         {"id,row\n1,1 000\n2,", "error|error"},
                         {"A,value\n" + std::string(1 << 21, '1') + ",7", "refused"}});
  expect_lists(on_bags, {{R"({"A":[2,1],"m":3}
{"m":"0","A":"0 1","value":"1"}
{"m":3,"piles":[2,1]})",
                          "3 1 2|0 0 1|3 1 2"},
                         {"m,A\n3 4,1 2\n1 200,1 2", "error|1200 1 2"}});
  expect_lists(on_bags, {{R"({"bag":[2,1],"m":3})", "3 1 2"}}, "lines", "m,bag");
  expect_lists(on_words("ab()"), {{"w,id\na)b,2", "a)b"}});
  expect_lists(on_words("a: "),
               {{"A,value\na:a,1\n\" a\",2", "a:a|\" a\""}, {"\" \"\n\"\" :a", "\" \"|\"\" :a"}});
  expect_lists(on_words("XO."), {{"id\tw\n1\t[XOO", "error"},
                                 {"a,b\nXO,X0\nXO,OO", "error|XO OO"},
                                 {"a,b\nXO,??\nXO,OO", "XO|error"},
                                 {"name,n,board\nfoo,2,XO", "XO"},
                                 {R"({"w":"XO","k":2}
{"A":"","value":"0"})",
                                  "XO|\"\""}});
  expect_lists(on_words("01"), {{"\"\" 0\n01", "\"\" 0|01"}, {"n,s\n1,0", "0"}});
  expect_lists(on_words("é\\"), {{R"({"w":"\u00e9\\"})", "é\\"}});
  expect_lists(std::string(on_rows) + R"(; letters "a".."z")",
               {{"A,value,winner\nab,1,first", "ab"},
                {"name,word\nann,abc", "abc"},
                {"My words\nname\tword\nann\tabc\nbob\t", "abc|error"},
                {"Abc\nabc", "error|abc"},
                {R"(["ab",null])", "error"}});
}

TEST(ListInput, TypedPositionsReadBack) {
  const std::string letters = on_words("+-@{}#nim ");
  for (const auto& [typed, written] :
       Readings{{"+ + -", R"("+" "+" -)"},
                {"nim @ #{ + nim 3", "nim @ #{ + nim 3"},
                {R"("n i" '' + {n -> n-1} 2)", R"("n i" "" + {n -> n-1} 2)"},
                {"(none)", "(none)"}}) {
    const std::string name = "{" + letters + "} ";
    EXPECT_EQ(to_string(parse_position(name + typed)), name + written);
    EXPECT_EQ(to_string(parse_position(name + written)), name + written);
  }
  const Sum by_shell =
      read_position(split_position({letters, "", "+", "+", "{x,*R} -> {*R}", "2", "1"}));
  EXPECT_EQ(to_text(by_shell), "{" + letters + R"(} "" "+" + {{x,*R} -> {*R}} 1 2)");
  EXPECT_TRUE(
      refuses([&] { parse_position("{" + letters + "} ++o"); }, "letter 3 of the word is 'o'"));
  EXPECT_TRUE(refuses([] { parse_position("{(*A) -> ()} 1 (2)"); }, "outside the brackets"));
  EXPECT_TRUE(refuses([] { parse_position("{(*A) -> ()}"); }, "no position"));
}

std::string started_text(const std::string& start, const std::string& position) {
  return to_text(read_position(split_position({position}, {}, start)));
}

TEST(Start, TurnsWhatIsTypedIntoThePosition) {
  EXPECT_EQ(started_text("n -> [n,2*n]", "3 5 + kayles 1"), "nim 3 6 5 10 + kayles 1 2");
  EXPECT_EQ(started_text("n -> n+1", "moore:2 3 4"), "moore:2 4 5");
  EXPECT_EQ(started_text("{*A} -> (A[0],A[-1])", "wythoff 5 9 2"), "wythoff 2 9");
  EXPECT_EQ(started_text("n -> board(1,n)", "chomp 2 0"), "chomp 2 + chomp []");
  EXPECT_EQ(started_text(R"((*A) -> count(A,"+"); letters "+-")", "nim +-+ --"), "nim 2 0");
  EXPECT_EQ(started_text(R"(n -> "+"*n)", "{" + on_words("+") + "} 2 0"),
            "{" + on_words("+") + "} ++ \"\"");
  EXPECT_TRUE(refuses([] { started_text("n -> n-1", "0"); }, "gives no position"));
  EXPECT_TRUE(refuses([] { started_text("n -> n; n+1", "0"); }, "several positions"));
  EXPECT_TRUE(refuses([] { started_text("n -> board(1,n)", "1"); }, "on a board"));
  EXPECT_TRUE(
      refuses([] { started_text(R"(n -> "-"*n)", "{" + on_words("+") + "} 2"); }, "letters"));
}

TEST(Start, TablesAndCountsAgreeWithTheOracle) {
  const oracle::Game kayles = oracle::code({0, 7, 7});
  const GamePtr game = with_start(read_game("kayles"), "n -> [n,n/2+1]", {});
  const auto parts = [&](int a, int b) {
    return oracle::Position{
        {&kayles, {a}}, {&kayles, {a / 2 + 1}}, {&kayles, {b}}, {&kayles, {b / 2 + 1}}};
  };
  for (const Play play : {Play::normal, Play::misere}) {
    oracle::Tree tree(play == Play::misere);
    Solver solver;
    solver.tabulate(game, {{0, 9}}, {.play = play, .length = true}, [&](const Row& row) {
      oracle::Position position = parts(to_int(row.heaps[0]), 0);
      position.resize(2);
      EXPECT_EQ(row.winner == Winner::first, tree.judge(position).wins);
      EXPECT_EQ(row.length, tree.judge(position).length);
    });
    int lost = 0;
    for (int pair = 0; pair < 36; ++pair) {
      lost += tree.judge(parts(pair / 6, pair % 6)).wins ? 0 : 1;
    }
    EXPECT_EQ(solver.count(game, {{0, 5}, 2, play}, {}, {}).second->size, lost);
  }
}

TEST(Start, CarriesAProof) {
  const auto prove = [](const char* rule, const char* start, const char* lost) {
    Solver solver;
    const ProofFindings found =
        solver.prove(with_start(read_game(rule), start, {}), {.lost = lost}, {});
    const bool covers_0 = found.pattern && found.pattern->covers(State{0});
    return fmt::format("{} {} {}", static_cast<int>(found.status), brief(found.counterexample),
                       covers_0);
  };
  EXPECT_EQ(prove("take:1..3", "n -> 2*n+2", "n%2==1"), "0  true");
  EXPECT_EQ(prove("take:1..3", "n -> 2*n-2", "n%2==1 or n==0"), "0  false");
  EXPECT_EQ(prove("take:1..3", "n -> 2*n+2", "n%2==1 and n!=10**9+1"), "1 1000000001 false");
  EXPECT_EQ(prove("take:1..3", "n -> 4*n if n!=10**9; 1 if n==10**9", "1"), "1 1000000000 false");
  EXPECT_EQ(prove("take:1..3", "n -> n; n+1", ""), "3  false");
  EXPECT_EQ(prove("(a,b) -> (a-1,b); (a,b-1)", "n -> (n,2*n)", "n%2==0"), "0  true");
}

}  // namespace
}  // namespace nimber
