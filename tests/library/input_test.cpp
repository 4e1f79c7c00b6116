// Numbers, positions and files as people write them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/text.hpp"
#include "library/support.hpp"
#include "read/input.hpp"
#include "read/scanner.hpp"

namespace nimber {
namespace {

/// Hands out the text at most `piece` bytes at a time, as a pipe may.
Source in_pieces(std::string_view text, std::size_t piece) {
  return Source([=](char* to, std::size_t size) mutable {
    size = text.copy(to, std::min(size, piece));
    text.remove_prefix(size);
    return size;
  });
}

/// Each number with the place of the last error, and each error.
std::vector<std::string> scan(Source source, std::size_t fast_numbers, bool across_lines) {
  Scanner scanner(std::move(source), true);
  std::vector<std::string> events;
  std::vector<Word> numbers(fast_numbers);
  for (auto token = Scanner::Token::field; token != Scanner::Token::end;) {
    const std::size_t count = scanner.read_plain(numbers, across_lines);
    for (std::size_t i = 0; i < count; ++i) events.push_back(std::to_string(numbers[i]));
    try {
      token = scanner.next();
      if (token == Scanner::Token::field) events.push_back(scanner.number().to_string());
      if (token == Scanner::Token::line_end && !across_lines) events.emplace_back("line end");
    } catch (const Error& error) {
      events.emplace_back(error.what());
      scanner.skip_line();
    }
  }
  events.emplace_back(scanner.error("end").what());
  return events;
}

std::string any_text() {
  const std::size_t too_long = *rc::gen::element(5, 16, 23);  // the fastest path stops at 16 digits
  const auto digits =
      rc::gen::mapcat(rc::gen::inRange<std::size_t>(1, too_long), [](std::size_t size) {
        return rc::gen::container<std::string>(size, rc::gen::elementOf(std::string("0001234599")));
      });
  const auto blank =
      rc::gen::element<std::string>(" ", " ", " ", ",", "\n", "\r\n", "\t", "; ", "\r");
  const auto odd = rc::gen::element<std::string>("", "^2 ", ".0 ", " -", "_", " # ", " x = ", "\"",
                                                 "]", "\u00A0", "é", ",000 ", std::string(70, ' '));
  std::string text;
  for (int count = *rc::gen::inRange(0, 1500); count > 0; --count) {
    text += *digits;
    text += *rc::gen::weightedOneOf<std::string>({{30, blank}, {1, odd}});
  }
  return text;
}

RC_GTEST_PROP(Input, TheFastPathAgreesWithTheTolerantOneAcrossBufferEdges, (bool across_lines)) {
  const std::string text = any_text();
  const std::size_t piece = *rc::gen::element(1, 63, 64, 65, 1000, 100'000);
  const std::size_t numbers = *rc::gen::element(1, 7, 512);
  RC_ASSERT(scan(in_pieces(text, piece), numbers, across_lines) ==
            scan(Source(text), 0, across_lines));
}

/// Writes each position, or each error, as a line of text.
struct Transcript final : HeapSink {
  void begin(const GamePtr& /*game*/) override { heaps.clear(); }
  void add(std::span<Word> words) override {
    heaps.insert(heaps.end(), words.begin(), words.end());
  }
  void add(const Natural& heap) override { heaps.push_back(heap); }
  void end(const GamePtr& game) override { text += game->name + " " + join(heaps, " ") + "|"; }
  void fail(const Error& error) override {
    text += fmt::format("{}:{}|", error.line, error.column);
  }
  void note(const std::string& /*note*/) override { text += "note|"; }

  State heaps;
  std::string text;
};

std::string read(std::string_view text, const char* layout = "lines", const char* game = "nim",
                 const char* columns = "") {
  Transcript transcript;
  read_positions(in_pieces(text, 3), {game, {}, layout, columns}, transcript);
  return transcript.text;
}

TEST(Input, FilesAsPeopleSaveThem) {
  using namespace std::string_view_literals;
  EXPECT_EQ(read("\xEF\xBB\xBF"
                 "a,b\r\n3,4,,\r\n\r\n\"1,234\",5.0 # two\r\n"),
            "note|nim 3 4|nim 1234 5|");
  EXPECT_EQ(read("\xFF\xFE"
                 "3\0\t\0"
                 "4\0\r\0\n\0"sv),
            "nim 3 4|");
  EXPECT_EQ(read("\xFE\xFF\0"
                 "7"sv),
            "nim 7|");
  EXPECT_EQ(read("piles = [3,4,5]\r[]\r１２，３"), "nim 3 4 5|nim |nim 12 3|");
  EXPECT_EQ(read("10,200,300"), "nim 10 200 300|");
}

TEST(Input, ABadLineIsPlacedAndTheRestAreRead) {
  EXPECT_EQ(read("1 2\n3 -4\n1,000\n5"), "nim 1 2|2:3|3:3|nim 5|");
  EXPECT_EQ(read("3,#N/A,5\n#DIV/0!,2\n4 #NB"), "1:3|2:1|nim 4|");
  EXPECT_EQ(read("3 4\n#WERT!\n#NOTE!\n1"), "nim 3 4|2:1|nim 1|");
  EXPECT_EQ(read("3,3,#SPILL!,5\n#WERT!;4\n1,#NV,1\n1 2 #WIN!"), "1:5|2:1|3:3|nim 1 2|");
  EXPECT_EQ(read("1,200;7\n1 200\t7\n10,200,300;\n1 2;3 4"), "1:1|2:1|nim 10 200 300|nim 1 2 3 4|");
  EXPECT_EQ(read("1.20e+02 0.000e+00\n1.2e+02\n9.007199254740993e+15"), "nim 120 0|2:1|3:1|");
  EXPECT_TRUE(refuses([] { read("PK\x03\x04 1 2"); }, "CSV"));
  EXPECT_EQ(read("kayles 3\n4"), "1:1|nim 4|");
  EXPECT_TRUE(refuses([] { read("# nothing\n"); }, "no position"));
}

TEST(Input, OnlySomeColumnsHoldHeaps) {
  for (const char* table : {",a,b\n0,3,4\n1,5,6", "\"\",\"a\",\"b\"\n\"1\",3,4\n\"2\",5,6",
                            "a\tb\n\"1\"\t3\t4\n\"2\"\t5\t6", ",0,1\n0,3,4\n1,5,6",
                            "ID;name;a;b;Winner\n7;\"x;\ny\";3;4;1\n8;;5;6,0;2",
                            "game,a,b\nCase #1,3,4 # easy\n\n# hard\nCase #2,5,6",
                            "date,a,b\n2024-01-05,3,4\n2024-01-06,5,6",
                            "| no | a | b |\n|---|---|---|\n| 1 | 3 | 4 |\n| 2 | 5 | 6 |",
                            "id,piles\n1,\"[3, 4]\"\n2,\"[5, 6]\""}) {
    EXPECT_EQ(read(table), "note|nim 3 4|nim 5 6|") << table;
  }
  EXPECT_EQ(read("a;b\n1 200;1,200\n2,5;7\nNA;1\n3 4;5"), "note|nim 1200 1200|3:1|4:1|5:1|");
  EXPECT_EQ(read("who,a\nx,1\n5,1\nz,1,000"), "note|nim 1|3:1|note|4:5|");
  EXPECT_EQ(read("who,a\n<b>x</b>,7E+00\nTotal,7"), "note|nim 7|3:1|");
  EXPECT_EQ(read("[[null,1],[2]]"), "1:3|nim 2|");
  EXPECT_EQ(read("a,b,c\n1,x,3", "lines", "nim", "c,A"), "nim 3 1|");
  EXPECT_EQ(read("x 1 2 y\nz 3 4\nz 5", "lines", "nim", "2..3"), "nim 1 2|nim 3 4|3:1|");
  EXPECT_EQ(read("id,size\n1,7\n2,9", "all", "nim", "size"), "nim 7 9|");
  EXPECT_TRUE(refuses([] { read("a,b\n1,2", "lines", "nim", "a,z"); }, "'z'"));
}

TEST(Input, ARowMayBeLongerThanTheLookahead) {
  std::string row = "10";
  while (row.size() < 3 * Cursor::reach) row += ",10";
  EXPECT_EQ(read("a,b\n" + row + "\n1,2").size(),
            std::string("note|note|nim |nim 1 2|").size() + row.size());
}

TEST(Input, LabelsBracketsAndJson) {
  EXPECT_EQ(read("2024-01-05\n1) 1 2\n(B) (7, 7)\nCase #3:\nGame 4: 3\n----\n(3) 4|7"),
            "note|nim 1 2|nim 7 7|nim 3|nim 3 4 7|");
  EXPECT_EQ(read("{\n \"piles\": [\n  1,\n  2\n ]\n}\n(4\n5) 6"), "note|nim 1 2|nim 4 5 6|");
  EXPECT_EQ(read("[[1,2],\n[],[3,-1],[4]]"), "nim 1 2|nim |2:7|nim 4|");
  EXPECT_EQ(read("{\"games\": [[1],[2]]}"), "note|nim 1|nim 2|");
  EXPECT_EQ(read("[[1,2],[4,4]]\n[[[1,2]],[[3,4]]]\n[{\"a\":1,\"b\":2},{\"a\":3,\"b\":4}]", "lines",
                 "wythoff"),
            "wythoff 1 2 4 4|wythoff 1 2|wythoff 3 4|note|wythoff 1 2|wythoff 3 4|");
  EXPECT_EQ(read("{\"id\": 9, \"name\": \"a [\\\"7\", \"p\": [1,2]}"), "note|nim 1 2|");
  EXPECT_EQ(read("{\"k\": 9, \"p\": [1,2]}", "lines", "nim", "p"), "nim 1 2|");
  EXPECT_EQ(read("p = [1,2], k = 2\nk = 2, [1,2]\nx = 2, y = 7\n[[1],2]"),
            "1:1|2:1|nim 2 7|nim 1|4:7|");
  EXPECT_EQ(read("1\n[2\n3\n"), "nim 1|2:1|note|");
  EXPECT_EQ(read("2\n3 4\n5"), "nim 2|nim 3 4|nim 5|note|");
}

TEST(Input, TemplatesCompute) {
  EXPECT_EQ(read("2\n3 4\n\n5\n", "T { heap* }"), "nim 3 4|nim 5|");
  EXPECT_EQ(read("5 1 2", "N heap*(N/2)"), "nim 1 2|");
  EXPECT_EQ(read("2 1 2 3 4", "M (U V)*M -> [(V[i],U[i]) for i in 0..M-1]", "wythoff"),
            "wythoff 2 1 4 3|");
  EXPECT_EQ(read("name a\nAnn 3\n\"B 7\" 4", "{ _ heap }"), "note|nim 3|nim 4|");
  EXPECT_EQ(read("2 7 7", "_ heap*_"), "nim 7 7|");
  EXPECT_EQ(read("3\n1\n", "{ S -> [S-2] }"), "nim 1|2:1|");
  EXPECT_TRUE(refuses([] { read("1 2", "N -> N+M"); }, "'M' has no value"));
  std::string million = "1000000";
  for (int i = 0; i < 1'000'000; ++i) million += " 7";
  EXPECT_EQ(read(million, "N A*N -> sum(A)+len(A)+A[N-1]"), "nim 8000007|");
}

TEST(Input, SpellingsFromBooks) {
  EXPECT_EQ(to_string(parse_position(
                "Nim(3,3) + take:{3, 5} 9 + Dawson's Chess 4 + Moore's Nim:2 1 + take:primes,1 6")),
            "nim 3 3 + take:3,5 9 + dawsons-chess 4 + moore:2 1 + take:1,primes 6");
  EXPECT_EQ(values_of("take:1,primes", {0, 9}), (std::vector{0, 1, 2, 3, 0, 1, 2, 3, 0, 1}));
}

TEST(Input, Layouts) {
  EXPECT_EQ(read("1 2\n3", "all"), "nim 1 2 3|");
  EXPECT_EQ(read("2\n1\n7\n2 8\n9", "contest"), "nim 7|nim 8 9|");
  EXPECT_EQ(read("1 5 2 6 7 0", "{ N heap*N } until 0"), "nim 5|nim 6 7|");
  EXPECT_EQ(read("2 2 4 8 9", "N L R heap*N", "take:L..R"), "take:2..4 8 9|");
  EXPECT_EQ(read("2 1 4 9", "K S*K heap", "take:S"), "take:1,4 9|");
  EXPECT_EQ(read("1 2 3 4", "{ heap }", "wythoff"), "wythoff 1 2|wythoff 3 4|");
  EXPECT_TRUE(refuses([] { read("1 3 7 8", "contest"); }, "too few"));
  EXPECT_TRUE(refuses([] { read("1 1 7 8", "contest"); }, "too many"));
  EXPECT_TRUE(refuses([] { read("1", "N { heap"); }, "expected '}'"));
}

TEST(Input, SpellingsOfNumbers) {
  EXPECT_EQ(to_string(parse_position("012 1_000 1'000 10^3+1 2**5-1 1e3 3^4")),
            "nim 12 1000 1000 1001 31 1000 81");
  EXPECT_EQ(Natural("10^9999").to_string().size(), 10'000);
}

TEST(Input, ARefusalNamesItsCause) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"3 -4", "negative"},          {"3 1/2", "fraction"},
      {"3+4", "not one number"},     {"3 1.23457E+17", "spreadsheet"},
      {"1 000 000", "grouped"},      {"10^10000", "10,000 digits"},
      {"9^9^9", "not a number"},     {"kales 3", "'kayles'"},
      {"take:1, 3 10", "no spaces"}, {"take:0..3 5", "must take"},
      {"wythoff 1 2 3", "pairs"},    {"3 + 4", "must be named"},
      {"0.7G 3", "digits 0-9"},      {"@rule 3", "file"}};
  for (const auto& test : cases) {
    EXPECT_TRUE(refuses([&] { parse_position(test.first); }, test.second)) << test.first;
  }
}

}  // namespace
}  // namespace nimber
