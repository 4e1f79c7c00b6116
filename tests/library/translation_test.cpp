// What a proof must trust: the translation of a rule into automata, the states that it leaves out,
// and the recognition of a built-in game. The first two are compared with the rule's machine.
#include <random>
#include <set>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "prove/recognise.hpp"
#include "prove/verifier.hpp"

namespace nimber {
namespace {

class RuleDice {
 public:
  explicit RuleDice(int seed) : random_(seed) {}

  std::string any_rule(std::size_t width) {
    width_ = width;
    const std::string form = pick({"{0}", "{0}", "{0}", "[{0},{1}]", "[{0}]*3", "[{0}]+[{1}]*2",
                                   "({0} if {2} else [{1},{1}])", "([] if {2} else {0})"});
    const std::string first = state(width == 1 && form == "{0}" ? 2 : 1);
    const std::string second = state(0);
    const std::string result = fmt::format(fmt::runtime(form), first, second, condition(0));
    const std::string loop =
        pick({"k in 1..3", "k in n-2..n", "k in [1,4]", "k in -1..n/2", "k in n..n+2",
              "k in (1..3 if 1>0 else 1..2)", "k in ((1,2) if n%2 else 0..1)",
              "(k,i) in [(1,2),(n,0)] if k!=i", "k in 1..n step 3", "k in range(n,1,-2)",
              "k in range(n-4,n)", "k in sorted([4,1])[::-1]"});
    const std::string filter = condition(1);
    return fmt::format(
        "{} -> {} for {} if {}{}", width == 1 ? "n" : "(n,m)", result, loop, filter,
        pick({"", "", "; end n==6", width == 1 ? "; 4 -> 1; 7 -> end 1" : "; (a,a) -> (0,a-1)"}));
  }

  /// Its moves may rise, loop and fail, but only below `ceiling`.
  std::string bounded_rule(int ceiling) {
    std::string rule = fmt::format("n -> end n>={};", ceiling);
    for (std::size_t clauses = 2 + random_() % 2; clauses > 0; --clauses) {
      rule +=
          pick({"n+3", "n+3", "n+6", "n-1", "n-2", "2*n+1", "n/2", "[n+1,n+4]", "n+[1,2,3,4][n]"});
      rule += pick({";", " if n%3==2;", " if n%3==0;", " if n%4==1;", " if n==5;", " if n<3;"});
    }
    return rule;
  }

 private:
  std::string pick(std::initializer_list<const char*> texts) {
    return texts.begin()[random_() % texts.size()];
  }
  std::string state(int depth) {
    const std::string first = number(depth);
    return width_ == 1 ? first : fmt::format("({},{})", first, number(0));
  }
  std::string number(int depth) {
    if (depth == 0) return pick({"n", width_ == 1 ? "n" : "m", "k", "k", "1", "2", "5"});
    const std::string form =
        pick({"({0}+{1})", "({0}-{1})", "({0}/2)", "({0}/-3)", "({0}%3)", "2*{0}", "min({0},{1})",
              "max({0},{1})", "abs({0}-{1})", "({0}&{1})", "({0} xor {1})", "({0}>>1)", "({0}<<2)",
              "({0} if {2} else {1})", "({0} or {1})", "[3,0,4][{0}%4]", "[3,0,4][{0}-5]", "({2})",
              "max(j for j in 0..{0} if j%2==0)"});
    const std::string first = number(depth - 1);
    const std::string second = number(static_cast<int>(random_() % depth));
    return fmt::format(fmt::runtime(form), first, second, condition(depth - 1));
  }
  std::string condition(int depth) {
    const std::string form =
        pick({"{0}<{1}", "{0}=={1}", "1<{0}<={1}", "{0} in [1,2,4,7,8]", "{0} not in 2..{1}",
              "{0}%2 and {1}", "not {0} or {1}>3", "any(j+j=={0} for j in 1..{1})",
              "any({0}/j>{1} for j in [1,0])", "all([1,1,0][j] for j in 0..{0})",
              "all([1,2][j]>0 for j in 0..{0})"});
    const std::string first = number(depth);
    return fmt::format(fmt::runtime(form), first, number(0));
  }

  std::mt19937 random_;
  std::size_t width_ = 1;
};

/// None where the rule fails.
std::optional<std::set<States>> options_by_machine(const Rules& rules, const State& state,
                                                   Meter& meter) {
  std::set<States> options;
  const Visit add = [&](Pieces option) { return options.insert(copy_of(option)), true; };
  if (refuses([&] { rules.moves(state, add, meter); }, "")) return std::nullopt;
  return options;
}

std::optional<std::set<States>> options_by_automata(const Relations& relations,
                                                    const State& state) {
  if (has(relations.faulty, assigned(state))) return std::nullopt;
  std::set<States> options;
  for (const Relation& relation : relations.list) {
    each_member(relation.moves, assigned(state), [&](const Assignment& member) {
      States option;
      for (std::size_t part = 0; part < relation.copies.size(); ++part) {
        State numbers;
        for (const Track track : state_tracks(state.size(), part + 1)) {
          numbers.push_back(member.at(track));
        }
        option.insert(option.end(), to_int(relation.copies[part]), numbers);
      }
      std::sort(option.begin(), option.end());
      return options.insert(option), true;
    });
  }
  return options;
}

TEST(Translation, AgreesWithTheMachine) {
  std::map<std::string, int> seen;
  for (int seed = 0; seed < std::max(200, rounds(400)); ++seed) {
    const std::size_t width = 1 + seed % 5 / 3;
    const std::string rule = RuleDice(seed).any_rule(width);
    const GamePtr game = read_game(rule);
    Meter meter({.seconds = 0});
    Numeration system(seed % 3 != 0 ? 2 : seed % 2 == 0 ? 3 : 1, meter);
    system.most_cells = 1 << 16;
    std::optional<Relations> relations;
    try {
      relations = game->rules->formulas()->relations(system);
    } catch (const NotLinear&) {
      continue;
    } catch (const TooLarge&) {
      continue;
    }
    for (const Word n : {0, 1, 2, 3, 4, 5, 6, 7, 11, 16, 37}) {
      const State state = width == 1 ? State{n} : State{n, (5 * n + seed) % 9};
      const auto options = options_by_machine(*game->rules, state, meter);
      ASSERT_EQ(options_by_automata(*relations, state), options) << rule << " at " << brief(state);
      seen["faults"] += options ? 0 : 1;
      for (const States& option : options.value_or(std::set<States>())) {
        seen["tuples"] += width == 2 ? 1 : 0;
        seen["splits"] += option.size() > 1 ? 1 : 0;
        seen["rises"] += !option.empty() && option.back() > state ? 1 : 0;
      }
    }
  }
  for (const char* kind : {"faults", "tuples", "splits", "rises"}) {
    EXPECT_GT(seen[kind], 50) << kind;
  }
}

/// Marks the heaps whose options are all marked, until no more can be. The others fail or loop.
std::vector<bool> sound_heaps(const Rules& rules, int ceiling, Meter& meter) {
  std::vector<bool> is_sound(ceiling);
  const auto is_marked = [&](const State& part) {
    return part[0] >= ceiling || is_sound[to_int(part[0])];
  };
  const auto are_marked = [&](const States& option) {
    return std::all_of(option.begin(), option.end(), is_marked);
  };
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (int heap = ceiling; heap-- > 0;) {
      if (is_sound[heap]) continue;
      const auto options = options_by_machine(rules, {heap}, meter);
      is_sound[heap] = options && std::all_of(options->begin(), options->end(), are_marked);
      has_changed = has_changed || is_sound[heap];
    }
  }
  return is_sound;
}

TEST(Translation, LeavesOutJustTheStatesThatFailOrLoop) {
  std::array<int, 2> rules{};  // by whether they leave out a state
  for (int seed = 0; seed < std::max(150, rounds(150)); ++seed) {
    const int ceiling = 20 + seed % 60;
    const std::string rule = RuleDice(seed).bounded_rule(ceiling);
    const GamePtr game = read_game(rule);
    Meter meter({.seconds = 0});
    Numeration system(2, meter);
    const std::vector<bool> is_sound = sound_heaps(*game->rules, ceiling, meter);
    const bool leaves_out = std::count(is_sound.begin(), is_sound.end(), false) != 0;
    try {
      const Dfa domain = sound_states(game->rules->formulas()->relations(system));
      for (int heap = 0; heap < ceiling; ++heap) {
        ASSERT_EQ(has(domain, {{0, heap}}), is_sound[heap]) << rule << " at " << heap;
      }
      ++rules.at(leaves_out ? 1 : 0);
    } catch (const Unsound&) {
      EXPECT_TRUE(leaves_out) << rule;
    }
  }
  EXPECT_GT(std::min(rules[0], rules[1]), 20);
}

std::string recognised(const std::shared_ptr<const Formulas>& formulas) {
  Meter meter({.seconds = 0});
  Numeration system(2, meter);
  return built_in_name(formulas->relations(system)).value_or("none");
}

TEST(Recognition, NamesARuleOnlyIfAllItsMovesAreABuiltInGames) {
  for (const auto& [rule, name] : std::vector<std::pair<const char*, const char*>>{
           {"n -> n-1; n-3; n-4", "take:1..1,3..4"},
           {"n -> k for k in n-10**9..n-5", "take:5..1000000000"},
           {"n -> [0,n-2]", "take:2..2"},
           {"n -> [a,n-k-a] for k in 1..2 for a in 0..(n-k)/2", "0.77"},
           {"n -> [a,n-a] for a in 1..n-1; n-1", "4.3"},
           {"n -> n-1 if n>1; [] if n==2", "0.21"},
           {"n -> n-1 if n!=10**12", "none"},
           {"n -> n-1; n-2 if n>10**12", "none"},
           {"n -> n-1; n", "none"},
           {"n -> n-1; n+1 if n==7", "none"},
           {"n -> n-1; 1/0 if n==10**12", "none"},
           {"n -> k for k in 0..n-1", "none"},
           {"n -> [n-1]*3", "none"},
           {"n -> [a,n-a] for a in 1..n-1 if 2*a!=n", "none"},
           {"n -> [a,n-1-a] for a in 2..n-3", "none"},
           {"(a,b) -> (a-1,b)", "none"}}) {
    EXPECT_EQ(recognised(read_game(rule)->rules->formulas()), name) << rule;
  }
}

TEST(Recognition, ARandomCodeWrittenAsARuleHasTheOraclesValues) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    std::vector<int> digits{random() % 4 == 0 ? 4 : 0};
    while (digits.size() < 4) digits.push_back(static_cast<int>(1 + random() % 15));
    const oracle::Game code = oracle::code(digits);
    const std::string name = recognised(read_game(code.name)->rules->formulas());
    EXPECT_EQ(values_of(name, {0, 39}), oracle::values(code, 40)) << code.name << " as " << name;
  }
}

}  // namespace
}  // namespace nimber
