"""Questions about all positions, and the templates that feed them from a judge's input."""
import functools
import operator
import random

from support import ProgramTest


def nim_sum(heaps):
    return functools.reduce(operator.xor, heaps, 0)


class Questions(ProgramTest):
    def out(self, *words, **options):
        return self.nimber(*words, **options).stdout

    def error(self, *words, **options):
        return self.nimber(*words, status=2, **options).stderr

    def test_a_sum_may_be_negative_and_a_least_may_be_missing(self):
        self.assertEqual(self.json("count", "take:1..3", "--sizes", "1..3", "--sum=-n"),
                         [{"first": "-6", "second": "0"}])
        self.assertEqual(self.json("count", "take:1..3", "--sizes", "1..3", "--max", "n"),
                         [{"first": "3", "second": None}])
        self.assertEqual(self.out("count", "take:1..3", "--sizes", "1..3", "--sum=-n", "--mod", "5",
                                  "--print", "{case}: {first}"), "1: 4\n")

    def test_a_period_may_be_too_long_for_an_automaton(self):
        period, last = 10**9 + 1, 10**18 // (10**9 + 1)
        self.assertEqual(self.out("count", "take:1..10^9", "--sizes", "10^18", "--sum", "n",
                                  "--print", "{second}"), f"{period * last * (last + 1) // 2}\n")
        self.assertEqual(self.out("table", "take:1..10^9", "10^18", "--format", "losing", "--where",
                                  f"n>{period * (last - 2)}"),
                         f"{period * (last - 1)}\n{period * last}\n")

    def test_lost_rows_skip_the_others(self):
        self.assertEqual(self.out("table", "lasker", "10^30", "--format", "losing"), "0\n")
        self.assertEqual(self.out("table", "wythoff", "10^12", "10^12", "--format", "losing",
                                  "--where", "b-a==10**6"), "1618033 2618033\n")
        powers = self.out("table", "fibonacci", "10^18", "--format", "losing", "--where",
                          "isprime(n)").split()
        self.assertEqual(powers[-2:], ["2971215073", "99194853094755497"])

    def test_questions_on_lists_use_their_name(self):
        self.assertEqual(self.out("count", "{x,*R} -> {k,*R} for k in 0..x-1", "--heaps", "1..3",
                                  "--sizes", "1..3", "--where", "len(A)>1", "--sum", "sum(A)",
                                  "--print", "{second}"), f"{2 + 4 + 6 + 6}\n")

    def test_questions_without_a_meaning_are_refused(self):
        for words, cause in ((["nim", "--heaps", "1..3", "--where", "a>1"], "one number of heaps"),
                             (["wythoff", "--heaps", "2", "--sum", "a"], "in a start"),
                             (["nim", "--min", "n", "--mod", "7"], "leave it out"),
                             (["nim", "--min", "n", "--sum", "n"], "keep one"),
                             (["nim", "--print", "{winner}"], "first, second"),
                             (["nim", "--misere", "--sum", "value"], "no Grundy values"),
                             (["nim", "--layout", "contest"], "give a template"),
                             (["nim", "--layout", "N heap*N"], "only names")):
            self.assertIn(cause, self.error("count", *words, "--sizes", "1..9"))

    def test_each_pass_gives_a_count_or_a_table(self):
        words = ("take:1..K", "--layout", "T { N K }")
        result = self.nimber("count", *words, "--sizes", "1..2^N-1", "--print", "#{case} {second}",
                             stdin="4\n4 2\n3 0\n60 1\n0 1\n", status=2)
        self.assertEqual(result.stdout, f"#1 5\nerror\n#3 {2**59 - 1}\n#4 0\n")
        self.assertIn("case 2", result.stderr)
        self.assertEqual(self.out("table", *words, "0..N-1", "--say", "1,0", stdin="3 4 2 0 1 3 1"),
                         "0110\n\n010\n")

    def test_a_doubtful_reading_is_refused_or_noted(self):
        self.assertIn("grouped", self.error("count", "nim", "--sizes", "1..100,000"))
        words = ("count", "take:1..K", "--sizes", "1..N", "--layout", "{ N K }")
        self.assertIn("has K where", self.error(*words, stdin='{"K": 3, "N": 10}'))
        self.assertEqual(self.json(*words, stdin="N = 10, K = 3")[0]["second"], "2")
        self.assertIn("rename", self.nimber("count", "nim", "--sizes", "9", "--where", "n<5",
                                            "--layout", "n", stdin="5").stderr)
        self.assertIn("comment", self.nimber("--layout", "{ S:word -> len(S) }",
                                             stdin="ab\n# a note\n").stderr)

    def test_bounds_in_a_condition_narrow_the_ranges(self):
        self.assertEqual(self.out("count", "wythoff", "--sizes", "10^18", "--print", "{first}",
                                  "--where", "10**17<a<=10**17+20 and 10**16==b and isprime(a+b-b)"
                                  ), "3\n")

    def test_a_group_takes_a_count_after_it(self):
        text = "2 3\n2 4 8\n1 5\n"
        self.assertEqual(self.out("take:1..K", "--layout", "T K { N heap*N }*T", stdin=text),
                         "second\nfirst\n")
        self.assertIn("{ ... }*T",
                      self.error("take:1..K", "--layout", "T K { N heap*N }", stdin=text))

    def test_records_may_have_different_lengths(self):
        for layout, text in (("N (K E*K)*N", "3\n2 5 6\n0\n1 7\n"),
                             ("N (K E*(K-1))*N", "3\n3 5 6\n1\n2 7\n"),
                             ("N (K (_ E)*K)*N", "3\n2 x 5 y 6\n0\n1 z 7\n")):
            self.assertEqual(self.json("--layout", layout + " -> [sum(x) for x in E]",
                                       stdin=text)[0]["position"], "nim 11 0 7")
        position = self.json("v -> u for u in E[v]", "--layout", "N (K E*K)*N heap",
                             stdin="2 1 1 0 0")[0]["position"]
        self.assertEqual(self.json(position)[0]["winner"], "first")
        self.assertIn("list of lists",
                      self.error("take:E", "--layout", "N (K E*K)*N heap", stdin="1 1 1 5"))

    def test_a_word_reads_the_same_however_it_is_saved(self):
        layout = '{ R G:word*R -> [count(row,"#") for row in G] }'
        for text in ("2\n#.#\n(#0\n", "\ufeff2\r\n#.#\r\n(#0\r\n\r\n", '2,"#.#","( #"', "2 #é# 0#"):
            self.assertEqual(self.json("--layout", layout, stdin=text)[0]["position"], "nim 2 1")
        self.assertEqual(self.out("--layout", "{ S:word -> len(S) } until 0", "--print", "{value}",
                                  stdin="#\n007\n00\n0\n"), "1\n3\n2\n")
        self.assertIn("not one word", self.error("--layout", layout, stdin='2 ["#","."]'))

    def test_join_makes_a_line_of_each_group(self):
        self.assertEqual(self.out("--layout", "{ M { heap } }", "--say", "W,L", "--join", ", ",
                                  stdin="2 0 1\n0\n1 5\n"), "L, W\n\nW\n")
        self.assertEqual(self.out("--say", "W,L", "--join", "", stdin="1\nx\n0\n", status=2),
                         "WerrorL\n")

    def test_runs_have_the_value_of_their_heaps(self):
        generator = random.Random(1)
        cases = [[generator.randint(0, 90) for _ in range(3)] for _ in range(50)]
        text = "\n".join(" ".join(map(str, case)) for case in cases)
        values = [nim_sum([*range(a, b + 1), *[a] * k]) for a, b, k in cases]
        for words in (["--layout", "{ A B K -> [A..B]+[A]*K }"],
                      ["--start", "(a,b,k) -> [a..b]+[a]*k"]):
            for extra in ([], ["--guess"]):
                self.assertEqual(self.out(*words, *extra, "--print", "{value}", stdin=text).split(),
                                 list(map(str, values)))

    def test_only_moves_need_a_run_written_out(self):
        start = ("--start", "n -> [1..n]+[3]*n", "10^18", "--memory-limit", "50M")
        self.assertEqual(self.out(*start, "--print", "{value}"), f"{10**18}\n")
        self.assertIn("memory", self.nimber(*start, status=3).stderr)
        self.assertEqual(self.out("--layout", "{ K -> [3]*K }", "--print", "{winner} {take}",
                                  stdin="10^12 1", status=3), "unknown\nfirst 3\n")
