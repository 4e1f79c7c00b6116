// Titles, labels, headers and keys mean the same for every game, and no field is lost or joined.
#include <random>

#include "library/support.hpp"
#include "read/input.hpp"
#include "read/position_text.hpp"

namespace nimber {
namespace {

/// The positions of an input, each as it would be typed, with "|" between them.
struct ReadPositions final : HeapSink {
  void begin(const GamePtr& /*game*/) override { state.clear(); }
  using HeapSink::add;
  void add(const Natural& number) override { state.push_back(number); }
  void end(const GamePtr& game) override {
    make_term(game, state);
    positions.push_back(game->notation->is_on_heaps() ? join(state, " ")
                                                      : game->notation->text_of(state));
  }
  void fail(const Error& error) override {
    positions.emplace_back("error");
    note(error.what());
  }
  void note(const std::string& text) override { messages += text + "\n"; }

  State state;
  std::vector<std::string> positions;
  std::string messages;
};

struct Sample {
  std::string input;
  std::string positions;  // They are "refused" if all the input is.
  std::string says = {};  // A note or an error has this.
};

/// A game that ends in @ reads the input as its file. Then its name is the one position.
void expect(const std::string& game, const std::vector<Sample>& cases, const char* layout = "lines",
            const char* columns = "") {
  for (const Sample& each : cases) {
    ReadPositions result;
    try {
      if (game.ends_with("@")) {
        const Files files{[&](const std::string& /*path*/) { return each.input; },
                          [&](const std::string& text) { result.note(text); }};
        const Sum sum =
            read_position(split_position({game + "file", "1"}, files), {}, {}, files.note);
        result.positions = {sum.terms[0].game->name};
      } else {
        read_positions(Source(each.input), {game, {}, layout, columns}, result);
      }
    } catch (const Error& error) {
      result.positions = {"refused"};
      result.note(error.what());
    }
    EXPECT_EQ(join(result.positions, "|"), each.positions) << each.input << "\n" << result.messages;
    EXPECT_TRUE(contains(result.messages, each.says)) << each.input << "\n" << result.messages;
  }
}

constexpr const char* pair_rule = "(n,k) -> (n-1,k)";

TEST(Records, LinesFromATaskOrAProgram) {
  expect("nim", {{"Input: piles = [3,4,5]\ninput:n=4", "3 4 5|4"},
                 {"int[] piles = {3,4,5};\nconst a = [1,\n2];", "3 4 5|1 2"},
                 {"const std::vector<int64_t> &v = {7, 8};", "7 8"},
                 {"1 2\nOutput: n = 4", "1 2|error"},
                 {"1 2\nheap 3 and a = [4]", "1 2|error"},
                 {"1 2\nthen we take n = 4", "1 2|error"}});
}

TEST(Records, HeadersThatLookLikeCommentsAndRowsThatLookLikeHeaders) {
  expect("nim", {{"#,a,b\n1,3,3\n2,1,2", "3 3|1 2", "header"},
                 {"| # | a | b |\n|---|---|---|\n| 1 | 3 | 4 |", "3 4"},
                 {"#\ta\tb\n1\t3\t4", "3 4"},
                 {"#\ta\tb\n3\t4", "3 4"},
                 {"#,5,6\n1,2,3\n# 4,5,6", "1 2 3"},
                 {"name,a,b\n#two,5,6\nok,3,3\n#note\n# x,1,2\n#a,b", "5 6|3 3"},
                 {"Alice,3,4,5\nBob,1,2,3\n7,1,2", "3 4 5|1 2 3|error", "label"},
                 {"Alice,3\r\n\r\nBob,4", "3|4"},
                 {"2024-01-05,3,4,won\n2024-01-06,1,2,lost", "3 4|1 2"},
                 {"Week,5\n3,4", "3 4"},
                 {"Players,2\nname,a,b\nx,1,2", "1 2"},
                 {"name,1,2,3\nBob,4,5,6", "4 5 6"},
                 {"name,2023,2024\nBob,4,5", "4 5"},
                 {"Best move, part 2\n3,4,5", "3 4 5", "title"}});
  expect("nim",
         {{"#,a,b\n1,3,3\n2,1,2", "3 3 1 2"},
          {"length,width\n3,4", "3 4"},
          {"heap,value,winner\n3,0,first\n1,1,first", "3 1"}},
         "all");
}

TEST(Records, AnAnswerIsNoHeapUnlessItIsNeeded) {
  expect("nim", {{"a,GrundyValue,SG,best_take,ExpectedWinner,remove\n1,2,3,4,5,6", "1 6"},
                 {"piles,grundy\n\"[1,2]\",3", "1 2"},
                 {"id,take\n1,5", "5"},
                 {"a grundy\n1 1", "1 1", "Every number"}});
  expect("nim", {{"a,best_take\n5,1", "1 5"}}, "lines", "best_take,a");
  expect("wythoff", {{"a,,b,expected\n1,,2,0", "1 2"}, {"pair,expected\n\"[1,2]\",0", "1 2"}});
  expect(pair_rule, {{"stones,max_take,expected\n5,4,1", "5 4"},
                     {R"({"stones":5,"max_take":4,"expected":1})", "5 4"}});
}

TEST(Records, ARulesOwnNamesPickAndOrder) {
  expect(pair_rule, {{"k,note,n\n1,7,4", "4 1"},
                     {"K N\n1 4", "4 1"},
                     {"m,n\n4,1", "4 1"},
                     {"a,b,k,n\n1,2,3,4", "1 2 4 3"},
                     {"k = 1, n = 4", "4 1"},
                     {R"([{"k":1,"n":4,"z":7},{"n":2,"k":3}])", "4 1|2 3"},
                     {R"({"k":[1,2],"n":[4,5]})", "error", "joined"},
                     {"(k, n)\n(1, 4)", "refused", "out of order"}});
  expect("(value,N) -> (value-1,N)", {{"N,value_,value,winner\n1,4,0,first", "4 1"}});
  expect("(n,N) -> (n-1,N)", {{"N,n\n1,4", "4 1"}, {"N,x\n1,4", "1 4"}});
  expect("x -> x-1", {{"y,x\n1,2", "1 2"}});
}

TEST(Records, AnEmptyCellMustNotShiftTheOthers) {
  expect("staircase", {{"a,b,c\n3,,5\n,3,5\n3,5,", "error|error|3 5", "'b' is empty"}});
  expect("wythoff", {{"a,b,c,d\n1,,,2\n1,2,,", "error|1 2"}});
  expect("moore:2", {{"a,b,c\n3,,5", "3 5"}});
  expect("turtles", {{"a,b,c\nH,,H\n1,,3", "error|1 3"}});
  expect("cram", {{"x,,.\n.,,.", "refused", "empty cell"}}, "all");
}

TEST(Records, Keys) {
  expect("nim", {{R"({"piles":[1,1],"ok":true,"by":null,"tags":["a"],"move":[1,2],"sg":-1})", "1 1",
                  "keys read are 'piles'."},
                 {"{\"a\":3,\"b\":4}\n{\"a\":3,\"b\":null}", "3 4|error", "'b' has no number"},
                 {"{\n\"a\":\n\"1,234\", \"b\": 5\n}", "1234 5"},
                 {R"({"piles":"3 4 5"})", "3 4 5"},
                 {R"({"a":NaN,"b":1})", "error"},
                 {R"({"games":[[1],[2]],"expected":1})", "1|2"},
                 {R"({"round":2,"games":[{"a":1}]})", "error", "beside a list"},
                 {"value = 5\nx = 1,000\ngame = kayles, p = [1]", "5|error|error"}});
  expect("nim",
         {{R"({"a":[1,2],"c":5,"B":[3]})", "3 1 2"},
          {R"({"a":1,"b":2,"best":{"a":0,"b":2},"moves":[{"a":1}]})", "2 1"},
          {R"({"id":1,"tests":[{"a":1,"b":2},{"a":3}],"z":1})", "2 1|error", "key 'b'"}},
         "lines", "b,a");
  expect("nim", {{R"([{"a":1},{"b":2}])", "refused", "key 'a'"}}, "all", "a");
}

TEST(Records, Boards) {
  expect("chomp", {{"Boards\n1) 4x5\n4 x 5\n1 4x5\n1,1x1\n4x5 6\n5.0 3.0",
                    "4x5|4x5|error|error|error|5 3", "write 5x3"},
                   {"name,board\nx,4x5 # big\ny,\"5 5 3\"", "4x5|5 5 3"},
                   {"Ann,4x5\nBob,2x2", "4x5|2x2"},
                   {"[[5,5,3],[2,1]]", "5 5 3|2 1"}});
  expect("chomp", {{"2 2\n2 1", "2 2 2 1", "length of a row"}}, "all");
  expect("cram", {{"#####\n# ..x/...\n#../...\n.. ..\n. . x\n..x # c", "x../...|2x2|..x|..x",
                   "--layout all"},
                  {"id,board,grundy\n1,x../...,0", "x../..."},
                  {R"([[".","."],[".","x"]])", "../.x"},
                  {"[[2,3],[3,4]]\n{\"rows\":2,\"columns\":1}", "2x3|3x4|2x1"}});
  expect("cram",
         {{"#####\n# x is taken\n#####\n..x\n...\n#", "..x/..."},
          {"###\n. # .\n# . . # a note", "xxx/.x./x.."},
          {",0,1\n0,x,.\n1,#,.", "x./x."},
          {"..\n..\n\n..", "3x2", "one picture"},
          {"../..\n../..", "error", "several rows"},
          {"x..\n.o.", "error", "line 2"}},
         "all");
  expect("cram", {{"2 3\n# . .\n. . .", "x../..."}}, "R C heap*(R*C)");
  for (const char* game : {"cram", "chomp", "node-kayles"}) {
    expect(game, {{"height,width\n3,2\n2,2", "3x2|2x2"}}, "{ R C -> board(R,C) }");
  }
  expect("nim", {{"3 2", "refused", "on a board"}}, "R C -> board(R,C)");
  expect("nim", {{"3", "3"}}, "board -> board");
  EXPECT_EQ(to_string(parse_position("cram #../.#. # a note")), "cram x../.x.");
}

TEST(Records, Coins) {
  expect("turtles",
         {{"Coins\nHTTH\nH,T,H\n1) 2 4\n\"1,234\"\n1,050", "1 4|1 3|2 4|1234|error"},
          {"name,coins\nSeth,HTTH", "1 4"},
          {"HTXH\nHH", "error|1 2"},
          {"0110", "110", "THHT"},
          {"HT TH", "1 4", "one row"},
          {std::string(40'000, 'T') + " H\n" + std::string(99'999, 'T') + "H", "40001|100000"}});
  expect("turning-corners",
         {{"H T\nT H", "1 1 2 2"}, {"row,column\n3,3\n2,4", "2 4 3 3"}, {"1 2 5\n3 4 7", "error"}},
         "all");
}

TEST(Records, EdgesInPositions) {
  expect("hackenbush", {{"[[0,1],[1,2]]\n0 1 1 2\n0->1\n0-1 1 2", "0-1 1-2|0-1 1-2|0-1|error"},
                        {"[\n [\n  0,\n  1\n ],\n [\n  1,\n  2\n ]\n]", "0-1 1-2"},
                        {"[[[0,1]],[[0,1],[1,2]]]", "0-1|0-1 1-2"},
                        {"0 1\n0 2\n0 3", "0-1|0-2|0-3", "--layout all"}});
  expect("hackenbush",
         {{"u,v,weight\n0,1,5", "0-1"},
          {"0 1 {}\n1 2 {'weight': 3}", "0-1 1-2"},
          {"# c\n0 1\n\n1 2 3", "error", "line 4"}},
         "all");
  expect("node-kayles", {{"2 4", "2-4", "2x4"}, {"1 -> 2, 3", "error"}, {"1-2 3", "1-2 3"}});
  expect("node-kayles",
         {{"#\n# FromNodeId\tToNodeId\n1\t2", "1-2"},
          {"graph {\n node [shape=box];\n 7; 1 -- 2 // c\n}", "1-2 7"},
          {"3 2\n1 2\n2 3", "1-2 2-3", "--layout 'N M heap*M'"}},
         "all");
  EXPECT_EQ(
      to_string(parse_position("graph:1->2,2->3 1 + hackenbush 0->1 + node-kayles (1,2) (2,3)")),
      "graph:1-2,2-3 1 + hackenbush 0-1 + node-kayles 1-2 2-3");
  EXPECT_EQ(parse_game("graph:to,from\n2,1 # c\n").name(), "graph:1-2");
}

TEST(Records, EdgeFiles) {
  const char* dot =
      "// c\nstrict digraph \"G\" {\nrankdir=LR;\n\"1\" -> \"2\" [label=\"a ] "
      "b\",\n color=red]\n}";
  for (const char* file :
       {"End Game\n1 2", "End Game, part 2\n1,2", "From Paris to Rome\n1 2", "dst src\n2 1",
        "to,node\n2,1", "ToNodeId\tFromNodeId\ttime\n2\t1\t5",
        "to_name,to_id,from_name,from_id\nb,2,a,1", "001 002", "1) 1.0,2.0",
        R"({"graph":{},"nodes":[{"id":1}],"links":[{"target":2,"source":1}]})", dot}) {
    expect("graph:@", {{file, "graph:1-2"}});
  }
  expect("graph:@", {{"2 -> 3\n1 -> 2, 4", "refused", "line 2"},
                     {"1-2, 3\n2-3", "refused", "3 stands alone"},
                     {"1-2 4", "graph:1-2", "4 is read as a vertex"},
                     {"1 2 2 3", "refused", "more than two"},
                     {"[[1,2,5],[2,3,7]]", "refused", "3 numbers"},
                     {"a,b,c\n1,2,3\n2,3,4", "refused", "line 2"},
                     {R"({"1":[2,3]})", "refused", "as a key"},
                     {R"({"path":[1,2],"edges":[[1,2]]})", "refused", "joined"},
                     {"a b\nb c", "refused", "no number"},
                     {"S -> 1\n1 -> 2", "refused", "'S'"},
                     {"graph { 1 -- 2 }", "refused", "direction"},
                     {"digraph { 1 -> {2 3} }", "refused", "plain DOT"},
                     {"digraph { 1 -> 2 -> 3 }", "refused", "not an edge"},
                     {"3 2\n1 2\n2 3", "graph:3-2,1-2,2-3", "--layout"},
                     {"", "graph:[]"}});
}

TEST(Records, ListsOfNumbers) {
  expect("take:@", {{"amounts\n1\n8.0\n27..30", "take:1,8,27..30"},
                    {"id,amount\n1,5\n2,7", "take:5,7"},
                    {"1,000", "refused", "grouped"},
                    {"1\nx", "refused", "line 2"}});
}

TEST(Records, WhatOnlyLooksLikeALabelAHeaderOrAnAnswer) {
  expect("nim", {{"take1,take2\n6,8", "6 8"},
                 {"move_1,move_2,grundy\n6,8,14", "6 8"},
                 {"#\tMy test file\n3\t4\t5", "3 4 5"},
                 {"name,1,2,winner\nAnn,3,4,first", "3 4"},
                 {"a,b\n5,6\n#Remark: easy, short", "5 6"},
                 {"Homework, 3\n{\"piles\": [3, 4]}", "3 4"},
                 {"Round 1,2\nGame 1: 3,4", "3 4"},
                 {"#id,a,b\n1,3,3", "1 3 3", "take out its #"},
                 {"NaN\n3", "error|3"},
                 {"take = 3 4 5", "3 4 5"},
                 {"// exported\nid=7, a=3\npiles = \"3\", \"4\"", "3|3 4"}});
  expect("nim", {{"a,b,c\n1,2,3\n#7,8\n#4,5,6", "1 2 3"}, {",0\n0,3\n1,4", "3 4"}}, "all");
  expect("nim", {{"a,b,c\n3,4,5\n#7,8", "4 5"}}, "lines", "b,c");
  expect("nim", {{"b\n4 # it's \"x\n3 # it's \"x", "4|3"}}, "lines", "b");
  expect("wythoff", {{"notes,a,b\n,15,16", "15 16"}});
  expect("staircase", {{"3,,5", "3 5", "empty cell"}, {"Ann,3,,5", "error"}});
  expect(pair_rule, {{"k: 2\nn: 7", "7 2"}, {"# k,n\n2,7", "2 7", "take out its #"}}, "all");
  expect("node-kayles", {{"1-2 # x\n# x\n2-3", "1-2|2-3"}});
  expect("graph:@", {{"id,parent\n1,2", "graph:1-2"},
                     {"index,to\n1,2", "graph:1-2"},
                     {"digraph G\n{\n node [shape=box]; 2 3;\n 1 -> 2\n}", "graph:1-2"},
                     {"Vertex 1: 2, 3", "refused", "neighbours"}});
  expect("take:@", {{R"({"take":[1,3]})", "take:1,3"},
                    {"3\n1 4 5", "take:1,3..5", "counts"},
                    {"1,200\t5", "refused", "one number or two"},
                    {"", "refused", "no number"}});
  EXPECT_EQ(to_string(parse_position("cram 2x3 # x\n+ node-kayles 1-2 [4]")),
            "cram 2x3 + node-kayles 1-2 4");
}

TEST(Records, NestedAndUnlikeObjects) {
  expect("nim", {{R"({"game":{"piles":[3,4]}})", "3 4"},
                 {R"({"data":{"games":[[3,4],[1]]}})", "3 4|1"},
                 {R"({"input":{"piles":[3,4]},"expected":1})", "3 4"},
                 {R"({"take":[11,39]})", "11 39"},
                 {R"({"piles":[],"move":[1]})", ""},
                 {R"({"a":{"0":1,"1":2},"b":{"0":3}})", "1 2 3", "one position with"}});
  expect(pair_rule, {{R"({"n":[10,20],"k":[3,4]})", "error", "joined"}}, "lines", "n,k");
  expect("staircase", {{R"([{"a":1,"b":2,"c":3},{"c":6,"b":5,"a":4},{"a":5,"c":1}])",
                        "1 2 3|4 5 6|error", "'b' is missing"}});
  expect("graph:@", {{R"([{"u":1,"v":2},{"v":3,"u":2}])", "graph:1-2,2-3"}});
  expect("node-kayles",
         {{R"({"nodes":[{"id":3}],"links":[{"source":1,"target":2}]})", "refused", "vertices"}},
         "all");
  expect("turtles", {{R"({"c0":"H","c1":"T","c2":"H"})", "1 3"}});
  expect("cram", {{"{\n\"board\":\"#.\\/..\"\n}", "x./.."},
                  {R"({"board": ["..", "##", ".."], "ok": true})", "../xx/.."},
                  {"id,board\n1,\"[\"\"..#\"\", \"\"...\"\"]\"", "..x/..."}});
}

TEST(Records, NamesAcrossObjectsAndLines) {
  expect("nim", {{"Allowed moves: 1, 3, 4\n10\n7", "10|7"},
                 {"Ann Lee, 3, 4\nBo, 1, 2", "3 4|1 2"},
                 {"#\ta\tb\tc\n1\t3\t4", "1 3 4", "Every number"},
                 {R"({"n":4,"label":1,"meta":{"label":3}})", "4"},
                 {R"({"take_away":[[1,2],[1,2]]})", "error", "--columns"},
                 {R"({"meta":{"seed":42},"piles":[3,3]})", "error", "beside a list"}});
  expect("nim",
         {{"{\"heaps\": [\n  {\"value\": 3}\n]}", "refused", "no key"},
          {R"({"games":[{"a":1}],"expected":1})", "1"},
          {"piles = 3,\n 4,\n 5", "3 4 5"}},
         "all");
  expect("nim", {{"a=1 b=2 c=3", "2 1"}}, "lines", "b,a");
  expect(pair_rule, {{"k=1 n=4, n=6 k=3, n=7 k=0", "4 1 6 3 7 0"},
                     {R"({"k":1,"meta":{"by":"x"},"n":4})", "4 1"},
                     {R"(k = "5" n = "7")", "7 5"},
                     {"label,stones,max_take\n1,9,2", "9 2"}});
  expect("wythoff", {{"a,b\n3,\n4,5\n6,", "refused", "lacks a number"}}, "all");
  expect("staircase", {{"{\"b\":3,\"c\":4}\n{\"a\":1,\"b\":3,\"c\":4}\n{\"a\":2,\"b\":3,\"c\":4}",
                        "3 4|1 3 4|2 3 4"},
                       {R"({"a":1,"b":null,"c":3})", "error", "'b' is missing"},
                       {R"({"a":1,"b":2,"by":null})", "1 2"}});
  expect("turtles", {{"c\nHH\n,,\nTH", "1 2|2"}}, "lines", "c");
  expect("nim", {{"a\tb\n6\t #", "6"}});
  expect("chomp", {{R"({"game":{"board":"4x5"},"meta":{"by":"x"}})", "4x5"}});
  expect("graph:@",
         {{R"({"nodes":[{"id":1,"x":10,"y":20}],"links":[{"source":1,"target":2}]})", "graph:1-2"},
          {"digraph {\n1 -> 2// c\n} // end\n", "graph:1-2"}});
  EXPECT_TRUE(refuses([] { parse_position("{(n,k) -> (n-1,k)} k=1 n=4"); }, "n and then k"));
}

TEST(Records, ARandomBoardReadsTheSameInEveryStyle) {
  std::mt19937 random(24);
  const auto one_of = [&](const std::vector<std::string>& items) {
    return items[random() % items.size()];
  };
  for (int round = 0; round < rounds(2000); ++round) {
    const std::string gap = one_of({"", " ", ",", "\t", ", ", "|"});
    const std::string line_end = one_of({"\n", "\r\n", "\r", "  # a note\n"});
    std::string input = one_of({"", "My board\n", "# . is free\n", "\n\n"});
    std::vector<std::string> rows(2 + random() % 3);
    const std::size_t columns = 2 + random() % 3;
    for (std::string& row : rows) {
      while (row.size() < columns) {
        const std::string cell = one_of({".", ".", "x", "X", "#"});
        input += (row.empty() ? "" : gap) + cell;
        row += cell == "." ? '.' : 'x';
      }
      input += line_end;
    }
    const std::string typed = to_string(parse_position("cram " + join(rows, "/")));
    expect("cram", {{input, typed.substr(5)}}, "all");
  }
}

}  // namespace
}  // namespace nimber
