"""`nimber formula`: the tables that it reads, and the Python that it writes."""
import itertools
import math
import random

from support import NIMBER, ProgramTest

PAIRS = [(a, b, "second" if abs(a - b) <= 1 else "first") for a in range(12) for b in range(12)]
ONE_FROM_EACH = "{*S,*R} -> {*[x-1 for x in S],*R} if len(S)>0"


def lines(form, words=None):
    return "".join(form.format(a, b, words[won == "second"] if words else won) + "\n"
                   for a, b, won in PAIRS)


def factor_count(n):
    return next((1 + factor_count(n // p) for p in range(2, n + 1) if n % p == 0), 0)


class Formula(ProgramTest):
    def found(self, table, *words, **options):
        return self.json("formula", *words, stdin=table, **options)[0]

    def test_a_table_reads_the_same_however_it_is_written(self):
        clean = lines("{} {}: {}")
        for table in (clean, clean.replace("\n", "\r\n"), "\ufeff" + clean, clean + clean,
                      "# my game\n\n" + clean, "Results of my game\n" + clean,
                      lines("{} {} {}"), lines("({}, {}) -> {}"), lines("[{}, {}]: {}"),
                      lines("{}\t{}\t{}", "WL"), lines("{} {} : {}", ("True", "False")),
                      lines("{} {}: {}", "70"), "a,b,winner\n" + lines("{},{},{}"),
                      "a;b;winner\n" + lines("{};{};{}") + ";;\n",
                      '"a","b","winner"\n' + lines('"{}","{}","{}"'),
                      ",a,b,winner\n" + lines("9,{},{},{}"), lines("dp[{}][{}] = {}", "70"),
                      lines("f({}, {}) -> {}"), lines("(({}, {}), {})", ("True", "False")),
                      "| a | b | winner |\n|---|---|---|\n" + lines("| {} | {} | {} |")):
            with self.subTest(table=table[:40]):
                found = self.found(table)
                self.assertEqual((found["formula"], found["status"], found["computed"]),
                                 ("abs(a-b)<=1", "apparent", "144"))

    def test_a_table_in_doubt_is_refused(self):
        truths = "".join(f"{n},{n % 3 == 0}\n" for n in range(60))
        for table, cause in (("n,is_lost\n" + truths, "unclear"), ("n,P\n" + truths, "unclear"),
                             ("n,second_wins\n" + truths, "unclear"),
                             ("n lost\n" + truths.replace(",", ": "), "unclear"),
                             ("".join(f"n={n}: W\n" for n in range(60)), "mixes"),
                             ("".join(f"{n:,}: W\n" for n in range(1000, 1060)), "grouped")):
            self.assertIn(cause, self.nimber("formula", stdin=table, status=2).stderr)

    def test_words_read_the_same_however_they_are_written(self):
        for letters, form in (("#.", "{} {}"), ("12", '"{}" -> {}'), ("ab", "'{}': {}")):
            words = ["".join(word) for size in range(1, 8)
                     for word in itertools.product(letters, repeat=size)]
            found = self.found("".join(form.format(word, "LW"[word.count(letters[0]) % 2]) + "\n"
                                       for word in words))
            self.assertEqual((found["formula"], found["computed"]),
                             (f'count(A,"{letters[0]}")%2==0', "254"))

    def test_the_numbers_that_a_rule_or_a_formula_names_are_tried(self):
        for rule, claim in (("{x,*R} -> {x-k,*R} for k in 1..min(x,1000)", "xor(A)==0"),
                            ("{x,*R} -> {k,*R} for k in 0..x-1", "xor(A)==0 and max(A)<100")):
            self.assertEqual(self.json("prove", rule, "--lost", claim, status=4)[0]["status"],
                             "refuted")
        rule = "{x,*R} -> {x-1,*R}; {x,*R} -> {x-2,*R} if len(R)>=50"
        result = self.execute("sh", "-c", '"$0" "$@"; true', NIMBER, "prove", rule, "--lost",
                              "sum(A)%2==0", "--json")
        self.assertRegex(result.stdout, '"status":"(refuted|unknown)"')

    def test_a_huge_state_of_a_start_is_skipped(self):
        found = self.json("formula", '(*L,"++",*R) -> (*L,*R)', "--start", 'n -> "+"*n',
                          "--time-limit", "0")[0]
        self.assertEqual(found["status"], "apparent")

    def test_values_are_proved_from_a_least_size_on(self):
        proof = self.json("prove", "n -> n-2; n-4; n-7", "--value", "2*n%3", "--sizes", "8..200")
        self.assertEqual(proof[0]["status"], "proved")

    def test_a_header_names_the_state(self):
        found = self.found("left,right,winner\n" + lines("{},{},{}"))
        self.assertEqual(found["formula"], "abs(left-right)<=1")
        self.assertIn("def lost(left, right):", found["python"])

    def test_the_csv_of_table_comes_back(self):
        for words, of, formula in ((["take:1..4", "60"], "value", "heap%5"),
                                   (["take:1..4", "60", "--misere"], "lost", "heap%5==1"),
                                   ([ONE_FROM_EACH, "--heaps", "1..4", "--sizes", "1..6"], "lost",
                                    "all(x%2==0 for x in A)")):
            table = self.nimber("table", *words, "--format", "csv").stdout
            self.assertEqual(self.found(table, "--of", of)["formula"], formula)

    def test_a_row_in_doubt_is_refused_with_its_line(self):
        for table, words, cause in (
                ("1 2: first\n3 3: second\n1 2: second\n", [], "line 3.*another result in line 1"),
                ("1: first\n2: maybe\n", [], "line 2.*no result"),
                ("1: first\n-2: second\n3: first\n", [], "line 2"),
                ("1: first\n2.5: second\n", [], "line 2"),
                ("1: first\n", ["--of", "value"], "line 1.*no value"),
                ("n,lost\n1,true\n", [], "line 2.*unclear who wins"),
                ("a,b,winner\n1,2,first\n3,second\n", [], "line 3.*header names a, b"),
                ("n,winner\n999,first\n\"1,000\",second\n", [], "line 3.*grouped digits"),
                ("999: first\n1 234: second\n", [], "line 2.*grouped digits"),
                ("n,value,winner\n-,-,\n0,0,second\n", [], "line 1.*just above the rows"),
                ("size (n),value,winner\n0,0,second\n", [], "line 1.*plain name"),
                ("value,n\n0,0\n1,1\n", [], "line 1.*make it the last"),
                ("", [], "no rows"), ("1: first\n", ["--misere"], "taken as it is")):
            with self.subTest(table=table):
                result = self.nimber("formula", *words, stdin=table, status=2)
                self.assertRegex(result.stderr, cause)

    def test_a_small_table_is_no_evidence(self):
        found = self.found("0: L\n1: W\n2: W\n3: L\n", status=3)
        self.assertEqual((found["status"], found["formula"], found["python"]),
                         ("unknown", None, None))

    def test_its_python_holds_beyond_the_table(self):
        """Between them, these values need each function that the source must define."""
        def runs(row):
            return [len(list(run)) for _, run in itertools.groupby(row)]

        def bits(row, join):
            return sum(1 << k for k in range(9) if join(x >> k & 1 for x in row))

        generator = random.Random(1)
        rows = [row for length in (1, 2, 3, 4)
                for row in itertools.product(range(1, 7), repeat=length)]
        for function, value in (
                ("xor", lambda A: bits(A, lambda column: sum(column) % 2)),
                ("bit_or", lambda A: bits(A, any)), ("bit_and", lambda A: bits(A, all)),
                ("gcd", lambda A: math.gcd(*A)), ("isqrt", lambda A: math.isqrt(sum(A))),
                ("twos", lambda A: len(f"{sum(A):b}") - len(f"{sum(A):b}".rstrip("0"))),
                ("popcount", lambda A: f"{sum(A):b}".count("1")),
                ("bit_length", lambda A: len(f"{sum(A):b}")),
                ("factors", lambda A: factor_count(sum(A))),
                ("digits", lambda A: sum(map(int, str(sum(A))))),
                ("count", lambda A: A.count(1)), ("index", lambda A: A.index(min(A))),
                ("counts", lambda A: max(map(A.count, A))), ("runs", lambda A: max(runs(A))),
                ("gaps", lambda A: sum(abs(a - b) for a, b in zip(A, A[1:]))),
                ("leading", lambda A: len(list(itertools.takewhile(lambda x: x % 2, A))))):
            with self.subTest(function=function):
                table = "".join(f"{' '.join(map(str, row))}: {value(row)}\n" for row in rows)
                found = self.found(table, "--of", "value", "--time-limit", "0")
                self.assertIn(function + "(", found["formula"])
                defined = {}
                exec(found["python"], defined)
                for _ in range(200):
                    row = [generator.randint(1, generator.choice([3, 200]))
                           for _ in range(generator.randint(1, 9))]
                    self.assertEqual(defined["value"](row), value(row), (found["formula"], row))

    def test_a_guess_on_a_long_list_is_labelled(self):
        heaps = " ".join(["1000000000"] * 200_000)
        result = self.nimber(ONE_FROM_EACH, "--guess", "--say", "W,L", "--time-limit", "0",
                             stdin=f"{heaps}\n{heaps} 7\n")
        self.assertEqual(result.stdout, "L\nW\n")
        self.assertRegex(result.stderr, r"this is a guess.*all\(x%2==0 for x in A\).*digits")

    def test_prove_adds_a_short_formula_to_an_automaton(self):
        rule = "(a,b) -> (a-2*i,b+i) for i in 1..a/2; (a+i,b-2*i) for i in 1..b/2"
        self.assertIn("abs(a-b)<=1", self.nimber("prove", rule).stdout)
