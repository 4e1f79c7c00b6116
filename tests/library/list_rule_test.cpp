// Rules on rows, bags and words, against the oracle's own games and its plain matcher.
#include <random>

#include <nimber/context.hpp>

#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "oracle/lists.hpp"
#include "play/match.hpp"
#include "play/move_code.hpp"

namespace nimber {
namespace {

using oracle::ListGame;

std::string list_text(const ListGame& game, const oracle::State& state) {
  if (game.letters.empty()) return "(" + join(state, " ") + ")";
  return '"' + std::string(state.begin(), state.end()) + '"';
}

/// A position of one term, as the library writes it.
std::string term_text(const ListGame& game, const oracle::Position& position) {
  std::string text = game.name + (position.empty() ? " (none)" : "");
  for (const oracle::Part& part : position) text += " " + list_text(game, part.second);
  return to_string(parse_position(text));
}

oracle::State random_list(const ListGame& game, std::size_t longest, std::mt19937& random) {
  const bool has_number = game.kind == ListGame::Kind::number_and_bag;
  oracle::State state(random() % (longest + 1) + (has_number ? 1 : 0));
  for (int& item : state) {
    item = game.letters.empty() ? static_cast<int>(random() % 4)
                                : game.letters[random() % game.letters.size()];
  }
  if (game.kind != ListGame::Kind::row) {
    std::sort(state.begin() + (has_number ? 1 : 0), state.end());
  }
  return state;
}

TEST(ListRule, AnswersAndMovesAgreeWithTheOracle) {
  std::mt19937 random(1);
  for (const ListGame& game : oracle::list_games()) {
    for (const Play play : {Play::normal, Play::misere}) {
      oracle::Tree tree(play == Play::misere);
      Context context;
      for (int round = 0; round < rounds(40); ++round) {
        oracle::Position position;
        const std::size_t parts = 1 + round % 2;
        while (position.size() < parts) {
          position.emplace_back(&game,
                                random_list(game, (game.letters.empty() ? 5 : 9) / parts, random));
        }
        const Position start = parse_position(term_text(game, position));
        SCOPED_TRACE(to_string(start));
        const Answer answer =
            context.solve(start, {play, 1000, true, round % 5 == 0, false, false});
        const oracle::Tree::Verdict verdict = tree.judge(position);
        ASSERT_EQ(answer.winner, verdict.wins ? Winner::first : Winner::second);
        ASSERT_EQ(answer.length, verdict.length);
        ASSERT_EQ(answer.value,
                  play == Play::normal ? std::optional<Natural>(verdict.value) : std::nullopt);
        ASSERT_EQ(
            context.solve(start, {.play = play, .draws = game.name.find("[(") == std::string::npos})
                .winner,
            answer.winner);

        std::map<std::string, std::pair<std::size_t, oracle::Option>> winning;
        std::set<std::pair<std::size_t, oracle::Option>> distinct;
        for (std::size_t i = 0; i < parts; ++i) {
          for (oracle::Option option : game.options(position[i].second)) {
            if (tree.judge(after(position, i, option)).wins) continue;
            oracle::Position next(position.begin(), position.begin() + static_cast<int>(i));
            for (const oracle::State& state : option) next.emplace_back(&game, state);
            next.insert(next.end(), position.begin() + static_cast<int>(i) + 1, position.end());
            std::sort(option.begin(), option.end());
            winning[fmt::format("{} {}", parts == 1 ? 0 : i + 1, term_text(game, next))] = {i,
                                                                                            option};
            distinct.emplace(i, option);
          }
        }
        ASSERT_EQ(answer.moves.size(), distinct.size());
        for (const Move& move : answer.moves) {
          const std::string left =
              to_string(context.play(start, coded_move(start, move_code(move))));
          ASSERT_EQ(distinct.erase(winning.at(fmt::format("{} {}", move.part, left))), 1);
        }
      }
    }
  }
}

TEST(ListRule, TablesAndCountsGoThroughEachListOnce) {
  for (const ListGame& game : oracle::list_games()) {
    // Every list of up to three items is made, in the order that a table must have.
    const bool has_number = game.kind == ListGame::Kind::number_and_bag;
    const oracle::State items = game.letters.empty()
                                    ? oracle::State{1, 2, 3}
                                    : oracle::State(game.letters.begin(), game.letters.end());
    std::vector<oracle::State> states{{}};
    for (std::size_t i = 0; states[i].size() < (has_number ? 4 : 3); ++i) {
      for (const int item : items) {
        oracle::State longer = states[i];
        longer.push_back(item);
        states.push_back(longer);
      }
    }
    std::erase_if(states, [&](const oracle::State& state) {
      if (has_number && state.empty()) return true;
      return game.kind != ListGame::Kind::row &&
             !std::is_sorted(state.begin() + (has_number ? 1 : 0), state.end());
    });
    oracle::Tree tree(false);
    std::size_t rows = 0;
    std::size_t lost = 0;
    const auto compare = [&](const Row& row) {
      const oracle::State& state = states.at(rows++);
      EXPECT_EQ(row.heaps, State(state.begin(), state.end())) << game.name;
      EXPECT_EQ(row.value, tree.judge({{&game, state}}).value) << game.name;
      lost += row.value == 0 ? 1 : 0;
    };
    const std::vector<Range> sizes(game.letters.empty() ? 1 : 0, {1, 3});
    table(parse_game(game.name), sizes, compare, {.heaps = Range{0, 3}});
    EXPECT_EQ(rows, states.size());
    const Count found =
        count(parse_game(game.name), {.sizes = {1, 3}, .heaps = 0, .most_heaps = 3});
    EXPECT_EQ(found.second, lost);
    EXPECT_EQ(found.first, rows - lost);
  }
}

/// The options as a search gets them, packed and with any repeats.
std::multiset<States> searched_options(const Rules& rules, const State& state) {
  Meter meter;
  OptionList list(meter);
  rules.list_options(rules.packed(state), list, meter);
  std::multiset<States> options;
  States option;
  for (const auto [part, more] : list) {
    if (!part.empty()) {
      option.push_back(rules.unpacked(part));
      EXPECT_TRUE(same_items(rules.packed(option.back()), part));
    }
    if (more) continue;
    std::sort(option.begin(), option.end());
    options.insert(std::exchange(option, {}));
  }
  return options;
}

std::multiset<States> exact_options(const Rules& rules, const State& state) {
  Meter meter;
  std::multiset<States> options;
  const Visit add = [&](Pieces move) {
    States option = copy_of(move);
    std::sort(option.begin(), option.end());
    options.insert(option);
    return true;
  };
  rules.moves(state, add, meter);
  return options;
}

// The result has a part for each name, which begins with a tag of its own and so shows the match.
TEST(ListRule, RandomHeadsMatchAsThePlainMatcherDoes) {
  const std::vector<std::string> items{"x", "x", "y", "*L", "*L", "*M", "*R", "*R", "1", "2"};
  std::mt19937 random(1);
  std::size_t matches = 0;
  for (int round = 0; round < rounds(1500); ++round) {
    const bool is_bag = round % 2 == 1;
    std::vector<std::string> head(random() % 5);
    for (std::string& item : head) item = items[random() % items.size()];
    const auto bracketed = [&](const std::string& text) {
      return is_bag ? "{" + text + "}" : "(" + text + ")";
    };
    std::vector<std::string> parts;
    for (const std::string& name : std::set(head.begin(), head.end())) {
      if (!is_digit(name[0])) {
        parts.push_back(bracketed(fmt::format("{},{}", name, int{name.back()})));
      }
    }
    const std::string rule = fmt::format("{} -> [{}]; {} -> [] if 0", bracketed(join(head, ",")),
                                         join(parts, ","), bracketed("*A"));
    oracle::State list(random() % 6);
    for (int& item : list) item = static_cast<int>(1 + random() % 3);
    if (is_bag) std::sort(list.begin(), list.end());
    std::multiset<States> expected;
    for (const oracle::Match& match :
         is_bag ? oracle::bag_matches(head, list) : oracle::row_matches(head, list)) {
      States option;
      for (const auto& [name, numbers] : match) {
        option.emplace_back(numbers.begin(), numbers.end()).emplace_back(int{name.back()});
      }
      std::sort(option.begin(), option.end());
      expected.insert(option);
    }
    const GamePtr game = read_game(rule);
    const State state(list.begin(), list.end());
    ASSERT_EQ(searched_options(*game->rules, state), expected) << rule << " at " << join(list, " ");
    ASSERT_EQ(exact_options(*game->rules, state), expected) << rule << " at " << join(list, " ");
    matches += expected.size();
  }
  EXPECT_GT(matches, rounds(1000));
}

// A search packs its lists by several fast paths, which end at 7 bits, 16 heaps and 56 bits.
TEST(ListRule, PackedOptionsAgreeWithExactOnes) {
  const State numbers{0, 1, 126, 127, 128, 255, 256, 16383, 16384, Word{1} << 61};
  std::mt19937 random(1);
  for (const std::string rule :
       {"(*L,x,*R) -> [(*R,x-1,*L[::2]),(x+1,*L)]; (*L,x*2**40*2**40/2**80-2)",
        "{x,*R} -> [{x+1,*R},{x-1}]; {*R,x*2**40*2**40/2**80-2}", "(m,{x,*R}) -> (x,{m-1,*R})",
        R"((*L,x,*R) -> [(*R,x),(*reversed(L),*R)]; letters "a")",
        R"((*L,x,*R) -> [(*R,"é",*L),(*L,x-200)]; letters "abç€")",
        R"((*L,x,*R) -> [(*R,x,"z",*L)]*3; letters "a".."z")",
        R"({x,*R} -> {"b",*R}; letters "abc")"}) {
    const GamePtr game = read_game(rule);
    const StateKind& kind = *game->notation->list_kind();
    for (int round = 0; round < rounds(150); ++round) {
      State state(1 + random() % (round % 10 == 0 ? 140 : 20));
      for (Natural& item : state) {
        item = kind.is_word() ? Word{kind.letters[random() % kind.letters.size()]}
                              : numbers[random() % (1 + round % numbers.size())];
      }
      std::replace(state.begin(), state.end(), Natural(0x20AC), Natural(int{'a'}));
      std::replace(state.begin(), state.end(), Natural(0xE7), Natural(int{'b'}));
      std::replace(state.begin(), state.end(), Natural(0xE9), Natural(int{'b'}));
      kind.sort_bag(state);
      const auto searched = searched_options(*game->rules, state);
      const auto exact = exact_options(*game->rules, state);
      ASSERT_EQ(std::set(searched.begin(), searched.end()), std::set(exact.begin(), exact.end()))
          << rule << " at " << brief(state);
    }
  }
}

// The expected lists are those of Python 3, wherever it has the functions.
TEST(ListRule, ExpressionsOnListsReadAsInPython) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"A[1:]", "1 4 1 5"},
      {"A[-2:]", "1 5"},
      {"A[:-7]", ""},
      {"A[3:1]", ""},
      {"A[::-2]", "5 4 3"},
      {"A[-9:9:3]", "3 1"},
      {"A[3:0:-1]", "1 4 1"},
      {"A[10**30::-10**30]", "5"},
      {"[A[-1],A[-5]]", "5 3"},
      {"A[:1]+[7]+A[4:]*2", "3 7 5 5"},
      {"[A==[3,1,4,1,5],A!=A[:],A<[3,2],[]<A,A[:2]>=A]", "1 0 1 1 0"},
      {"sorted(A)+reversed(A[:2])+set(A)", "1 1 3 4 5 1 3 1 3 4 5"},
      {"[count(A,1),index(A,4),xor(A),xor(1,2),gcd(A[:1]),gcd([]),sum([])]", "2 2 2 3 3 0 0"},
      {"[i*x for i,x in enumerate(A,1)]", "3 2 12 4 25"},
      {"[a+b+c for a,b,c in zip(A,A[1:],A[2:])]", "8 6 10"},
      {"[P[1] for P in sorted(zip(A,range(9)))]", "1 3 0 2 4"},
      {"[*P for P in set([[2],[1,2],[],[2],[1]])]", "1 1 2 2"},
      {"[len(P)+i for i,P in enumerate([A,[]])]", "5 1"},
      {"[[1,2],[3,4]][1][::-1]", "4 3"},
      {"[[1,4] in [A[:2],A[1:3]],count([[1],[1,1],[1]],[1])]", "1 2"},
      {"[*range(3),*range(5,7),*range(9,0,-4),*range(0,6,3),*range(2,2,5)]", "0 1 2 5 6 9 5 1 0 3"},
      {"[1..9 step 4,9..1 step -8,3..1 step 2]", "1 5 9 9 1"},
      {"[7 in 1..10**30 step 3,8 in range(2,8,3),5 not in 9..0 step -2]", "1 0 0"},
      {"[*P for P in partitions(4)]", "1 1 1 1 1 1 2 1 3 2 2 4"},
      {"[len(P) for P in partitions(4)]", "4 3 2 2 1"},
      {"[P[0] for P in reversed(partitions(3))]", "3 1 1"},
      {"[len(partitions(20)),len(partitions(0)),len(partitions(-1))]", "627 1 0"},
      {"[any(len(P)<999 for P in partitions(1000))]", "1"},
      {"[all([k<5 for k in 1..10**30]),any([0,1,1/0])]", "0 1"},
      {"factors(360)+factors(1)", "2 2 2 3 3 5"},
      {"[bit_or(A),bit_and(A[:2]),bit_or([]),bit_and(6,2**70+3)]", "7 1 0 2"},
      {"[leading(A),leading(x>1 for x in A),leading([])]", "5 1 0"},
      {"gaps([0]+sorted(A))+gaps([7])+gaps([])", "1 0 2 1 1"},
      {"runs(sorted(A))+runs([1,1,0,1],1)+runs(A,9)+runs([])", "2 1 1 1 2 1"},
      {"counts(A)+counts([])", "2 1 1 1"},
      {"digits(11,2)+digits(0,3)+digits(2**70,2**69)", "1 0 1 1 0 2 0"},
      {"[floor(7/2),not A,1 if A[5:] else 2]", "3 0 2"},
      {R"(["b"-"a",len("é"*3+"ab"),"bc" in "abcd","ac" in "abcd","a" in "abc"])", "1 5 1 0 1"},
      {R"([len(("a" if A else "b")*3)])", "3"},
      {"[sum(B) for B in [[x]*x for x in A[:3]]]", "9 1 16"},
      {"[len(B[0]) for B in [[A[i::2]] for i in 0..1]]", "3 2"}};
  for (const auto& [expression, list] : cases) {
    SCOPED_TRACE(expression);
    const GamePtr game = read_game("(*A) -> (*(" + expression + "))");
    const auto options = exact_options(*game->rules, {3, 1, 4, 1, 5});
    ASSERT_EQ(options.size(), 1) << expression;
    EXPECT_EQ(join(options.begin()->at(0), " "), list) << expression;
    EXPECT_EQ(searched_options(*game->rules, {3, 1, 4, 1, 5}), options) << expression;
  }
}

TEST(ListRule, AMistakeGetsItsPlaceAndWhatToWrite) {
  // The @ stands before the place that the error must show.
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(*A) -> A@[1:]", "(*A)"},
      {"(*L,x,*R) -> (@L,*R)", "write * before it"},
      {"(*L,x,*R) -> [@L,R]", "(*A)"},
      {"(x,y,*R) -> [@x,y]", "[(*A),(*A)]"},
      {"(x,R,*S) -> (@*R)", "a * needs a list"},
      {"(*L,x) -> @*L", "belongs in brackets"},
      {"{x,*R} -> @(*R)", "{*A}"},
      {"(m,{*R}) -> @{*R}", "(0,{*A})"},
      {"(x,*R) -> @{*R}", "round brackets"},
      {"{x,*R} -> {*R}; @(x) -> {}", "write braces"},
      {"(@{*R},m) -> (m,{})", "one bag last"},
      {"(x,*@x) -> ()", "two names"},
      {"(x@+1,*R) -> ()", "no sums"},
      {"@[x,*R] -> ()", "round brackets"},
      {"(*A) -> (*A+@1)", "a list such as [1,3,4]"},
      {"(*A) -> (A@.count(1))", "count(A,x)"},
      {"(*L,x,*R) -> [@*L,*R]", "for one, write (*A)"},
      {"(*L,x,*R) -> (*L)@+(*R)", "with commas"},
      {"(*L,@1) -> (); letters \"01\"", "in quotes"},
      {"(*L,x) -> () if x@==1; letters \"01\"", "in quotes"},
      {"(*L,x) -> () if x @in [0,1]; letters \"01\"", "in quotes"},
      {"(*L,*R) -> () if set(L)@<=set(R)", "all(x in B"},
      {"(*A) -> (count(A,@[1,2]))", "slices"},
      {"(*A) -> (sum([@A,4]))", "write * before it"},
      {"(*A) -> (*sorted(A,reverse@=1))", "no keywords"},
      {"n -> @partitions(n)", "for A in it"},
      {"n -> floor(2@/3*n)", "divide last"},
      {"(a,b) -> @(a,b,1)", "a state of 2 numbers"},
      {"n -> a for (a,b) in [(1,2),@(3,4,5)]", "2 names"},
      {"(*L,@\"ab) -> ()", "never closes"},
      {"(*L,\"é\",x) -> (@y)", "has no value"},
      {"(*A) -> (); letters @\"'\"", "cannot be a letter"}};
  for (auto [rule, advice] : cases) {
    const std::size_t place = rule.find('@');
    rule.erase(place, 1);
    try {
      parse_game(rule);
      ADD_FAILURE() << rule << " was accepted";
    } catch (const Error& error) {
      EXPECT_EQ(error.column, character_count(rule.substr(0, place)) + 1) << error.what();
      EXPECT_TRUE(contains(error.what(), advice)) << error.what();
    }
  }
}

TEST(ListRule, SpellingsThatInviteASlip) {
  const auto value = [](const char* text) { return solve(parse_position(text)).value; };
  EXPECT_EQ(value("{(_,_,*R) -> (*R)} 1 2"), 1);
  EXPECT_EQ(value("{(*_,2,*_) -> ()} 1 2 3"), 1);
  EXPECT_EQ(value(R"({(*A) -> () if any(W in A for W in ["ab","bb"]); letters "ab"} aab)"), 1);
  EXPECT_TRUE(contains(read_game(R"((x,*R) -> (*R) if x=="1")")->note, "on numbers"));
}

TEST(ListRule, FaultsNameTheState) {
  const auto run = [](const char* text) { return [=] { solve(parse_position(text)); }; };
  EXPECT_TRUE(refuses(run("{(*A) -> (*A[1:]) if A[1]} 4 5"), "out of range, at the state 5"));
  EXPECT_TRUE(refuses(run("{(x,*R) -> (*R,x)} 1 2"), "from the state 1 2 back"));
  EXPECT_TRUE(refuses(run(R"({(x,*R) -> (x+1,*R); letters "ab"} ab)"), "letters, at the state bb"));
  EXPECT_TRUE(refuses(run("{(a,b) -> (*[a-1])} 1 2"), "more or fewer numbers"));
  EXPECT_TRUE(refuses(run("{(x,*R) -> (x*x,*R)} 2^63"), "overflow"));
  EXPECT_EQ(solve(parse_position("{(x,*R) -> (*R,x)} 1 2"), {.draws = true}).winner, Winner::draw);
}

TEST(ListRule, MovesReadNaturallyAndCanBeTyped) {
  Match match(
      parse_position(
          R"({(*L,x,*R) -> (*L,k,*R) for k in 0..x-1} (3 4 5) (1) + {(*L,"Xo",*R) -> [(*L),(*R)]} oXo)"),
      Play::normal, Seats::two_people, {});
  const auto typed = [&](const char* text) {
    return describe(match.position(), match.typed(text, 9).list.at(0));
  };
  EXPECT_EQ(typed("1 4 5"), "turn 3 4 5 into 1 4 5 in term 1, part 1");
  EXPECT_EQ(typed("\"\" o"), "turn oXo into \"\" o in term 2");
  EXPECT_TRUE(refuses([&] { match.typed("2 3 5", 9); }, "what one part becomes"));
  const Position alone = parse_position("{{x,y,*R} -> {x+y,*R}} 2 1");
  EXPECT_EQ(describe(alone, solve(alone).moves.at(0)), "turn 1 2 into 3");
  EXPECT_TRUE(contains(explain(alone).at(1).text, "g(1 2) = mex{0} = 1"));
}

}  // namespace
}  // namespace nimber
