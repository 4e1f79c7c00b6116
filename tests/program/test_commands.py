"""Flags, exit statuses and machine-readable output, which programs rely on."""
import re
from xml.etree import ElementTree

from support import NIMBER, ROOT, ProgramTest


class Solve(ProgramTest):
    def test_json(self):
        self.assertEqual(self.json("3", "4", "5"), [{
            "position": "nim 3 4 5", "play": "normal", "winner": "first", "value": "2",
            "method": "theorem", "moves": [{"heaps": [1], "from": ["3"], "to": ["1"]}],
            "more_moves": False}])

    def test_words_with_brackets_reach_the_position_whole(self):
        self.assertEqual(self.json("[]")[0]["winner"], "second")
        self.assertIn("grouped", self.nimber("[1,000]", status=2).stderr)

    def test_a_bad_line_outranks_an_unknown_one(self):
        words = ["grundy", "--say", "A,B"]
        self.assertEqual(self.nimber(*words, stdin="3\n10^30\n", status=3).stdout, "A\nunknown\n")
        self.assertEqual(self.nimber(*words, stdin="-1\n10^30\n4\n", status=2).stdout,
                         "error\nunknown\nB\n")
        [error] = self.json(stdin="  3 -1", status=2)
        self.assertEqual((error["line"], error["column"]), (1, 5))

    def test_a_stream_has_the_winner_of_the_whole_position(self):
        heaps = " ".join(str(n * n % 23) for n in range(5000))
        for game in ("nim", "take:2..5", "take:1,3,4", "kayles", "staircase", "moore:2"):
            for play in ([], ["--misere"]) if game.startswith(("nim", "take")) else ([],):
                text = "\n".join([f"{heaps} {last}" for last in range(32)] + ["1 " * 3001])
                whole = self.json(game, *play, "--moves", "0", stdin=text)
                self.assertEqual(self.nimber(game, *play, stdin=text).stdout.split(),
                                 [answer["winner"] for answer in whole])

    def test_a_stream_of_parts_that_have_no_formula_for_their_values(self):
        for game in ("wythoff", "euclid", "fibonacci"):
            heaps = " ".join(str(n * n * n % 53) for n in range(3000))
            text = "\n".join(f"{heaps} {last} 7" for last in range(64))
            self.assertEqual(self.nimber(game, stdin=text).stdout.split(),
                             [answer["winner"] for answer in self.json(game, stdin=text)])

    def test_each_answer_comes_before_the_next_question(self):
        process = self.start()
        for question, answer in ((b"1 2 3\n", b"second\n"), (b"7\r", b"first\n")):
            process.stdin.write(question)
            process.stdin.flush()
            self.assertEqual(process.stdout.readline(), answer)

    def test_a_rule_file_of_the_first_release_still_opens(self):
        [answer] = self.json(f"@{ROOT}/tests/stored/halves.rule", "12", "--let", "K=3")
        self.assertEqual(answer["value"], "2")

    def test_a_misspelt_command_or_game_gets_a_suggestion(self):
        self.assertIn("'table'?", self.nimber("tabel", "nim", "5", status=2).stderr)
        self.assertIn("'kayles'?", self.nimber("kales", "5", status=2).stderr)
        self.assertEqual(self.json("counts", "=", "5")[0]["position"], "nim 5")

    def test_a_position_reads_back_with_a_long_list(self):
        amounts = "S=" + ",".join(str(n * n) for n in range(1, 3000))
        [answer] = self.json("n -> n-k for k in S", "20", "--let", amounts)
        self.assertEqual(self.json(answer["position"]), [answer])

    def test_the_shell_names_the_flag_that_helps(self):
        for words, flag in ((["n -> n-K", "3"], "--let K="), (["take:K", "3"], "--let K="),
                            (["count", "nim", "--sizes", "9", "--heaps", "10^9"], "--mod")):
            self.assertIn(flag, self.nimber(*words, status=2).stderr)

    def test_print(self):
        def printed(text, *words, **options):
            return self.nimber(*words, "--print", text, **options).stdout

        self.assertEqual(printed("{{{case}}} {winner} {value} {wins}\\n{heap} {take} {to}: {after}",
                                 "--print-lost", "no{take}", stdin="5 7 6\n1 1\n"),
                         "{1} first 4 3\n1 4 1: 1 7 6\nno\n")
        self.assertEqual(printed("{heap}|{take}|{value}", "wythoff", "12", "17"), "1 2|4 4|\n")
        self.assertEqual(printed("{take} {length}", "staircase", "0", "2"), "2 1\n")
        self.assertEqual(printed("{wins}", "kayles", "10^18", "--time-limit", "0.1", status=3),
                         "unknown\n")
        self.assertEqual(printed("{value}", "kayles", stdin="3 " * 5001 + "\nx", status=2),
                         "3\nerror\n")
        self.assertIn("--print", self.nimber("3", "--say", "a,b", "--moves", "1").stderr)
        self.assertEqual(printed("{take}", "3", "--moves", "1"), "3\n")
        printed("{take}", "3", "--moves", "2", status=2)

    def test_a_file_in_place_of_a_game(self):
        self.assertIn("--input heaps.csv", self.nimber("heaps.csv", status=2).stderr)

    def test_a_missing_file(self):
        self.assertIn("absent", self.nimber("--input", "absent", status=1).stderr)


class Table(ProgramTest):
    def test_formats(self):
        for name, text in {
            "values": "3,0,1\n", "outcomes": "WLW\n", "losing": "4\n", "bfile": "3 3\n4 0\n5 1\n",
            "csv": "heap,value,winner\n3,3,first\n4,0,second\n5,1,first\n",
        }.items():
            result = self.nimber("table", "take:1..3", "3..5", "--format", name)
            self.assertEqual(result.stdout, text)
        self.assertEqual(self.json("table", "wythoff", "3..3", "5..5", "--misere", "--length"),
                         [{"a": "3", "b": "5", "value": None, "winner": "second", "length": "5"}])

    def test_where(self):
        def rows(condition, form):
            return self.nimber("table", "take:1..3", "9", "--where", condition, "--format",
                               form).stdout

        self.assertEqual(rows("value==1 and n>1 and length>=heap/2-1", "bfile"), "5 1\n9 1\n")
        self.assertEqual(rows("value==2", "outcomes"), "WW\n")
        self.assertEqual(rows("0", "csv"), "heap,value,winner\n")

    def test_plots_are_small_and_keep_text_as_text(self):
        for words in (["grundy", "10^6"], ["wythoff", "500", "500"], ["n -> n&(n-1) if 0<n", "9"]):
            self.nimber("table", *words, "--output", "plot.svg")
            self.assertLess((self.folder / "plot.svg").stat().st_size, 2_000_000)
            title = ElementTree.parse(self.folder / "plot.svg").find("{*}title").text
            self.assertIn(words[0].lower(), title.lower())


class Others(ProgramTest):
    def test_period(self):
        proved, apparent = self.json("period", "0.77", "n -> n-gcd(2,2*n)", "--max-heap", "999",
                                     status=3)
        keys = ("status", "preperiod", "period", "saltus")
        self.assertEqual([proved[key] for key in keys], ["proved", "71", "12", "0"])
        self.assertEqual([apparent[key] for key in keys], ["apparent", "0", "4", "0"])

    def test_prove(self):
        for words, status, found in (
            (["take:1..3", "--lost", "n%4==0"], 0, {"status": "proved", "values": False}),
            (["n -> n-1; n/2 if n>0", "--output", "a.dot"], 0, {"values": True}),
            (["take:1,3,4", "--lost", "n%7==0"], 4, {"counterexample": ["2"]}),
            (["n -> n-d for d in divisors(n) if d<n"], 3, {"status": "apparent"}),
        ):
            [report] = self.json("prove", *words, status=status)
            self.assertEqual({key: report[key] for key in found}, found)
        self.assertIn("doublecircle", (self.folder / "a.dot").read_text())

    def test_count(self):
        self.assertEqual(self.json("count", "nim", "--heaps", "2", "--sizes", "1..10"),
                         [{"first": "90", "second": "10"}])
        (self.folder / "sizes").write_text("0\r\n4, 5..8 # more\n")
        self.assertEqual(self.json("count", "take:1..3", "--sizes", "@sizes"),
                         [{"first": "3", "second": "3"}])

    def test_files_of_edges_and_boards(self):
        for text in ("1 2\n2 3\n3 3\n", "\ufefffrom,to\r\n1,2\r\n2,3\r\n3,3",
                     "1 -> 2\n# c\n2-3 3-3", "to;from\r2.0;1\r3;2\r3;3\r"):
            (self.folder / "edges").write_text(text, encoding="utf-8")
            self.assertEqual(self.json("graph:@edges", "1")[0]["position"], "graph:1-2,2-3,3-3 1")
        for text in ("1 2\n2 3 9\n", "1 2\n2 3 4 5\n", "1,2\n#REF!,3\n"):
            (self.folder / "edges").write_text(text)
            self.assertIn("line 2", self.nimber("graph:@edges", "1", status=2).stderr)
        result = self.nimber("cram", stdin="2x2\n../.\n\n1x2 # c\n", status=2)
        self.assertEqual(result.stdout, "second\nerror\nfirst\n")
        self.assertIn("line 2", result.stderr)
        self.assertEqual(self.nimber("node-kayles", "--layout", "all", "--print", "{value} {move}",
                                     stdin="1 2\n2-3 4\n").stdout, "3 1\n")

    def test_a_draw_is_never_a_loss(self):
        table = ("table", "graph:1-0,2-2", "0..2", "--format")
        self.assertEqual(self.nimber(*table, "outcomes").stdout, "LWD\n")
        self.assertEqual(self.nimber(*table, "losing").stdout, "0\n")
        self.assertIn("2,,draw", self.nimber(*table, "csv").stdout)
        self.nimber(*table, "svg", status=2)
        self.assertEqual(self.nimber("graph:2-2", "2", "--print-lost", "lost").stdout, "draw\n")

    def test_every_example_in_the_catalogue_is_answered(self):
        games = self.json("games")
        self.assertGreater(len(games), 10)
        for game in games:
            self.assertIn(self.json(game["example"])[0]["winner"], ("first", "second"))

    def test_the_manual_page_and_completion_know_every_option(self):
        manual = (ROOT / "cli/nimber.1").read_text().replace("\\-", "-")
        for command in ("solve", "table", "period", "prove", "count", "play", "multiply", "games"):
            options = re.findall(r"^  (--[a-z-]+)", self.nimber(command, "--help").stdout, re.M)
            completed = self.complete(command, "--")
            for option in options:
                self.assertIn(option, manual)
                self.assertIn(option, completed)
        self.assertEqual(self.complete("table", "wy"), ["wythoff"])
        self.assertEqual(self.complete("table", "--format", "s"), ["summary", "svg"])

    def complete(self, *words):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _nimber "$1"; ' \
                 'echo "${COMPREPLY[*]}"'
        return self.execute("bash", "-c", script, ROOT / "cli/completion.bash", NIMBER,
                            *words).stdout.split()
