"""Each limit, just below and just above, and the memory that the program really holds."""
import itertools
import resource
import subprocess
import sys

from support import NIMBER, ProgramTest

sys.set_int_max_str_digits(0)

PLAYS = ([], ["--misere"], ["--brute-force"], ["--length"], ["+", "nim", "3", "--explain"],
         ["+", "graph:1-2,2-1", "1", "--misere"])


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


class Limits(ProgramTest):
    def test_sizes(self):
        def nested(depth):
            return "A { " * depth + "heap" + " }" * depth

        for words, most, stdin, answer in [
            (lambda n: ["9" * n], 10_000, "", {"value": "9" * 10_000}),
            (lambda n: [f"10^{n}"], 9_999, "", {"value": "1" + "0" * 9_999}),
            (lambda n: [f"1e{n}"], 9_999, "", {"value": "1" + "0" * 9_999}),
            (lambda n: [f"2**{n}"], 33_219, "", {"value": str(2**33_219)}),
            (lambda n: ["0." + "7" * (n - 2), "5"], 10_000, "", {"value": "5"}),
            (lambda n: ["n -> n-1".ljust(n, ";"), "5"], 10_000, "", {"value": "1"}),
            (lambda n: ["n -> n-1" + "+0" * n, "5"], 4_996, "", {"value": "1"}),
            (lambda n: ["n -> " + "-" * n + "n-1", "5"], 100, "", {"value": "1"}),
            (lambda n: ["--layout", "heap".ljust(n)], 10_000, "5", {"value": "5"}),
            (lambda n: ["--layout", nested(n)], 100, "1 " * 101, {"value": "1"}),
            (lambda n: ["chomp", f"1x{n}"], 10_000, "", {"winner": "first"}),
            (lambda n: ["cram", "." + "x" * (n - 1)], 10_000, "", {"value": "0"}),
            (lambda n: ["count", "take:1", "--sizes", "0..9", "--heaps", str(n)], 10_000, "",
             {"second": "5" + "0" * 9_999}),
        ]:
            [found] = self.json(*words(most), stdin=stdin, preexec_fn=cap_memory_and_time)
            self.assertEqual({key: found[key] for key in answer}, answer)
            result = self.nimber(*words(most + 1), stdin=stdin, status=2,
                                 preexec_fn=cap_memory_and_time)
            self.assertIn("limit", result.stderr)

    def test_sizes_of_the_input(self):
        for words, stdin, most in [
            ([], lambda n: "[" * n + "5" + "]" * n, 100),
            (["--layout", "N A*N -> [len(A)]"], lambda n: f"{n} " + "1 " * n, 10**6),
            (["turtles"], lambda n: "H".rjust(n, "T"), 2**26),
        ]:
            self.assertEqual(self.json(*words, stdin=stdin(most))[0]["winner"], "first")
            self.assertIn("limit", self.nimber(*words, stdin=stdin(most + 1), status=2).stderr)

    def test_rules_on_lists_keep_the_limits(self):
        stars = ",".join(f"*{name}" for name in "ABCDEFGHIJ")
        heaps = [str(heap) for heap in range(1, 61)]
        for words in ([f"({stars}) -> (*A) if len(A)<0", *heaps],
                      [f"{{{stars}}} -> {{*A}} if J", *heaps],
                      ["(*A) -> (*A,1)", "1"], ["(*A) -> (*A,*A)", "1"],
                      ["(*A) -> [(*A[1:])]*10**9 if A", "1", "--misere"],
                      ["n -> P for P in partitions(n) if len(P)>1", "200"],
                      ["n -> n-len(sorted(partitions(n)))", "10^12"],
                      ["table", "(*A) -> () if 0", "--heaps", "10^12", "--sizes", "1"],
                      ["count", "(*A) -> () if 0", "--heaps", "99", "--sizes", "9"]):
            self.nimber(*words, "--time-limit", "0.3", "--memory-limit", "30M", status=3,
                        preexec_fn=cap_memory_and_time)

    def test_far_past_a_limit(self):
        for words in (["9^999999999999"], ["count", "nim", "--sizes", "9", "--heaps", "10^99"]):
            self.nimber(*words, status=2, preexec_fn=cap_memory_and_time)
        self.nimber(stdin="7" * 10**7, status=2, preexec_fn=cap_memory_and_time)

    def peak_megabytes(self, *words, says, **options):
        result = self.execute("time", "-f", "%M", "-o", "peak", NIMBER, *words, **options)
        self.assertIn(says, " ".join((result.stdout + result.stderr).split()))
        return int((self.folder / "peak").read_text().split()[-1]) / 1024

    def test_the_memory_limit_holds_to_within_a_quarter(self):
        for words in (["n -> n+1", "0"], ["kayles", "500", "--misere", "--brute-force"],
                      ["table", "(a,b) -> (a+1,b)", "0", "0"], ["period", "take:1,10^9"],
                      ["count", "n -> n-gcd(n,6)", "--sizes", "10^9"], ["play", "n -> n+1", "0"]):
            peak = self.peak_megabytes(*words, "--memory-limit", "40M", "--time-limit", "0",
                                       status=3, says="with --memory-limit")
            self.assertLess(peak, 50, words)

    def test_every_game_at_a_huge_size_keeps_both_limits_in_each_kind_of_play(self):
        path = " ".join(f"{n}-{n + 1}" for n in range(8000))
        heaps = " ".join(["10^9999"] * 300)
        coins = " ".join(f"10^9999+{n}" for n in range(300))
        huge = {"graph": ["graph:" + path.replace(" ", ",") + ",8000-0 " + "1 2 3 4 " * 500],
                "hackenbush": ["hackenbush " + path + " 8000-0"],
                "node-kayles": ["node-kayles 100x100", "node-kayles 8x8", "node-kayles " + path],
                "cram": ["cram 100x100", "cram 8x8"],
                "chomp": ["chomp 100x100", "chomp 2x5000"],
                "turning-corners": ["turning-corners 10^6 10^6", "turning-corners " + coins]}
        for game in ("turtles", "mock-turtles", "ruler"):
            huge[game] = [f"{game} 10^6", f"{game} {coins}"]
        for row in self.json("games"):
            game = row["example"].split()[0]
            positions = huge.get(game.split(":")[0], [f"{game} 10^9 10^9+7", f"{game} {heaps}"])
            for position, play in itertools.product(positions, PLAYS):
                with self.subTest(position=position[:40], play=play):
                    self.assert_keeps_limits(position, *play)

    def assert_keeps_limits(self, *words, seconds="0.05"):
        def cap_time():
            resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

        result = subprocess.run(
            ["time", "-f", "%M", "-o", "peak", NIMBER, *words, "--time-limit", seconds,
             "--memory-limit", "40M"], cwd=self.folder, preexec_fn=cap_time,
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.assertIn(result.returncode, (0, 3), result.stderr)
        self.assertLess(int((self.folder / "peak").read_text().split()[-1]) / 1024, 50)

    def test_limits_cover_the_reading_of_a_structure(self):
        for size in (10**5, 3 * 10**5, 3 * 10**6):
            edges = "".join(f"{n} {n + 1}\n" for n in range(size))
            (self.folder / "edges").write_text(edges)
            (self.folder / "coins").write_text("H" * 10 * size)
            for words in (["node-kayles", "--layout", "all", "--input", "edges"],
                          ["hackenbush", "--layout", "all", "--input", "edges", "--json"],
                          ["hackenbush", "--layout", f"heap*{size}", "--input", "edges"],
                          ["graph:@edges", "0"], ["table", "graph:@edges", "5"],
                          ["ruler", "--input", "coins"], ["count", "nim", "--sizes", "@edges"]):
                with self.subTest(size=size, words=words):
                    self.assert_keeps_limits(*words, seconds="2")

    def test_a_graph_that_is_too_large_to_read_is_answered_as_unknown(self):
        (self.folder / "edges").write_text("1 2\n" * 10**5)
        [answer] = self.json("graph:@edges", "1", "--memory-limit", "1M", status=3)
        self.assertEqual((answer["winner"], answer["position"]), ("unknown", None))

    def test_a_batch_goes_on_after_a_position_that_is_too_large_to_read(self):
        result = self.nimber("turtles", "--memory-limit", "1M", status=3,
                             stdin="HHH\n" + "T" * 2_000_000 + "H\nH\n")
        self.assertEqual(result.stdout.split(), ["second", "unknown", "first"])

    def test_limits_cover_the_writing_of_moves(self):
        for form in ([], ["--json"]):
            words = ["kayles", "10^9999", "--moves", "all", *form]
            self.assertLess(self.peak_megabytes(*words, "--memory-limit", "40M",
                                                says="winner stands"), 50)
            result = self.nimber(*words, "--time-limit", "0.1", preexec_fn=cap_memory_and_time)
            self.assertIn("time limit", result.stderr)

    def test_the_time_limit_covers_theorems_on_huge_heaps(self):
        for game in ("fibonacci", "wythoff", "moore:2"):
            heaps = [f"10^9999+{n}" for n in range(8000)]
            result = self.nimber(game, *heaps, "--say", "a,b", "--time-limit", "0.0001", status=3)
            self.assertIn("time limit", result.stderr)

    def test_an_answer_does_not_depend_on_the_lines_before_it(self):
        result = self.nimber("n -> n-gcd(n,1) if n%10000000!=0", "--memory-limit", "40M",
                             stdin="10500000\n20700001\n" * 2)
        self.assertEqual(result.stdout.split(), ["second", "first"] * 2)

    def test_a_stream_needs_constant_memory(self):
        for game, heaps in (("kayles", "123456 "), ("wythoff", "3 5 "), ("euclid", "7 10^30 "),
                            ("fibonacci", "9 ")):
            self.assertLess(self.peak_megabytes(game, stdin=heaps * 10**6, says="second"), 16)

    def test_a_state_of_two_numbers_costs_under_64_bytes(self):
        peak = self.peak_megabytes("(a,b) -> (a-gcd(a,1),b); (a,b-1)", "1999", "1999",
                                   "--time-limit", "0", says="second player wins")
        self.assertLess(peak * 2**20, 64 * 2000**2)

    def test_the_time_limit_ends_every_command(self):
        for words in (["officers", "10^9"], ["table", "officers", "10^9..10^9"],
                      ["period", "officers"], ["count", "officers", "--sizes", "10^9"],
                      ["play", "officers", "10^9"]):
            result = self.nimber(*words, "--time-limit", "0.1", status=3)
            self.assertIn("with --time-limit", " ".join((result.stdout + result.stderr).split()))
