// A limit may cost an answer, but never change one. Each task is stopped at its k-th tick or
// charge, is tried again on the same solver, and must then give what a clean run gives.
#include <random>

#include "core/text.hpp"
#include "games/catalogue.hpp"
#include "library/support.hpp"
#include "read/position_text.hpp"
#include "solve/fold.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

/// Gives its findings as text, or throws OutOfBudget.
using Task = std::function<std::string(Solver&)>;

struct Trial {
  std::string findings;
  Word calls = 0;
};

Trial run_failing(const Task& task, Limit limit, Word k, unsigned threads) {
  Trial trial;
  Solver solver({.seconds = 0, .threads = threads});
  solver.meter().probe = [&](Limit asked) {
    if (asked == limit && ++trial.calls == k) throw OutOfBudget("a test's limit", limit);
  };
  const auto attempt = [&] { trial.findings = task(solver); };
  if (Shortfall shortfall; !within_budget(shortfall, attempt)) attempt();
  return trial;
}

/// Tries every k, or a seeded spread of `most`.
void check(const Task& task, Word most, unsigned threads = 1) {
  std::mt19937_64 random(1);
  for (const Limit limit : {Limit::memory, Limit::time}) {
    const Trial clean = run_failing(task, limit, 0, threads);
    ASSERT_GT(clean.calls, 0);
    const Word tries = std::min(clean.calls, limit == Limit::memory ? most : most / 4);
    for (Word i = 0; i < tries; ++i) {
      const Word k = 1 + (i * clean.calls + random() % clean.calls) / tries;
      ASSERT_TRUE(run_failing(task, limit, k, threads).findings == clean.findings)
          << (limit == Limit::time ? "tick " : "charge ") << k;
    }
  }
}

Task values(const char* name, Word last, bool with_values = true) {
  return [=, game = read_game(name)](Solver& solver) {
    std::string text;
    solver.tabulate(game, {{0, last}}, {.values = with_values}, [&](const Row& row) {
      text += static_cast<char>(row.value ? to_int(*row.value % 251)
                                          : int{row.winner == Winner::first});
    });
    return text;
  };
}

std::string findings(const Solution& solution) {
  if (solution.shortfall) throw OutOfBudget(*solution.shortfall);
  std::string text = fmt::format("{} {} {}", static_cast<int>(solution.winner),
                                 solution.value.value_or(999), solution.length.value_or(999));
  for (const Move& move : solution.moves) text += ";" + brief(move.to) + move.name;
  return text;
}

Task answer(const char* position, SolveOptions options = {}) {
  return [=, sum = read_position(split_position({position}))](Solver& solver) {
    return findings(solver.solve(sum, {options}));
  };
}

// Its drafter lays out its planes anew at heap 82861.
TEST(FailingBudget, GrundysGame) {
  const GamePtr game = read_game("grundy");
  check(
      [&](Solver& solver) {
        std::string text;
        solver.tabulate(game, {{82'700, 84'000}}, {},
                        [&](const Row& row) { text += row.value->to_string(); });
        return text;
      },
      100);
}

TEST(FailingBudget, BlocksOnTwoThreads) { check(values("0.167", 20'000), 100, 2); }

TEST(FailingBudget, EveryOtherSequence) {
  check(values("0.007", 5000), 40, 2);
  for (const char* game :
       {"0.3F", "4.[37]", "take:2,5,40..44", "take-all-but:2,3,7", "take:primes", "take:squares"}) {
    SCOPED_TRACE(game);
    check(values(game, 300), 400);
  }
  check(values("take:squares", 3000, false), 400);
}

TEST(FailingBudget, EverySearch) {
  check(answer("{n -> [a,n-a-1] for a in 0..n-1; n-2} 60"), 400);
  check(answer("wythoff 20 31 + euclid 30 7 + fibonacci 25 + moore:2 1 2 5"), 400);
  check(answer("kayles 9 4 + nim 3", {.play = Play::misere, .length = true}), 400);
  check(answer("kayles 6 + wythoff 2 3", {.length = true, .brute_force = true}), 400);
}

TEST(FailingBudget, RowsBagsAndWords) {
  check(answer("{{*S,*R} -> {*[x-1 for x in S],*R} if S} 2 3 4"), 400);
  check(answer(R"({(*L,x,y,*R) -> [(*L),(x,*R)] if x!=y; letters "XO"} XOXOOXOXXO)"), 400);
  check(answer("{(x,*R) -> (*P,*R) for P in partitions(x-1)} 4 2", {.play = Play::misere}), 200);
}

TEST(FailingBudget, Proofs) {
  for (const char* position :
       {"{n -> n-1; n/2 if n>0} 10^30+1 + nim 2", "{n -> n-1; n-3; n-4} 10^30+2", "0.3F 10^30"}) {
    const Task task = answer(position, {.moves = 1});
    check(task, 16);
  }
}

TEST(FailingBudget, AFormula) {
  for (const char* rule : {"n -> n-1; n-3; n-4", "(*L,x,*R) -> (*L,x-1,*R)"}) {
    check(
        [game = read_game(rule)](Solver& solver) {
          const FormulaFindings found = solver.formula(game, {}, {});
          if (found.shortfall) throw OutOfBudget(*found.shortfall);
          return found.result.formula->text();
        },
        12, 2);
  }
}

TEST(FailingBudget, Structures) {
  for (const char* position : {"cram 3x5 + chomp 3x4", "node-kayles 1-2 2-3 3-4 4-5 2-5",
                               "graph:1-0,2-1,2-3,3-2,3-0 2 1"}) {
    check(answer(position, {.moves = 9}), 100);
  }
}

TEST(FailingBudget, AQuotient) { check(answer("0.123 10^30+1 3", {Play::misere, 3}), 200); }

TEST(FailingBudget, Counting) {
  for (const Play play : {Play::normal, Play::misere}) {
    for (const char* name : {"take-all-but:2,3", "kayles"}) {
      const bool huge = play == Play::normal || name[0] == 't';
      const CountOptions options{{1, huge ? Natural("10^18") : 8}, 3, play};
      check(
          [&, game = read_game(name)](Solver& solver) {
            return solver.count(game, options, {}, {}).second->size.to_string();
          },
          200);
    }
  }
}

TEST(FailingBudget, ASumOverARange) {
  for (const char* name : {"take:1,3,4", "euclid", "n -> n/2 if n>0; n-1"}) {
    // If the digit walk lacks memory, the positions are answered one by one, so they must be few.
    const CountOptions options{.sizes = {1, name[0] == 'e' ? 120 : 15'000}, .where = "1"};
    const Measure measure{Reduction::sum, name[0] == 'e' ? "a+b" : "n"};
    check(
        [&, game = read_game(name)](Solver& solver) {
          return solver.count(game, options, {}, measure).second->size.to_string();
        },
        24);
  }
}

TEST(FailingBudget, ABatch) {
  for (const char* name : {"officers", "n -> n-1; n/2 if n>0", "wythoff"}) {
    check(
        [game = read_game(name)](Solver& solver) {
          std::string text;
          Fold fold(solver, {{.moves = 0}, false}, true);
          for (const Word count : {2, 1500, 4, 2100}) {
            fold.begin(game);
            for (Word i = 0; i < count; ++i) {
              fold.add(i * i * count % (game->width() == 1 ? 2311 : 23));
            }
            text += findings(fold.end(game).solution);
          }
          return text;
        },
        60);
  }
}

}  // namespace
}  // namespace nimber
