"""The files that a command line names, and output that comes bit by bit."""
import select

from support import NIMBER, ProgramTest


class Files(ProgramTest):
    def test_a_list_of_numbers(self):
        (self.folder / "my cubes").write_text("cubes\r\n1\r\n8\r\n27\r\n")
        [typed] = self.json("take:1,8,27", "34")
        self.assertEqual(self.json("take:@my cubes", "34"), [typed])
        self.assertEqual(self.json("take:S", "34", "--let", "S=@my cubes"), [typed])

    def test_a_pipe_as_a_list_is_read_once(self):
        result = self.execute("bash", "-c", '"$0" table take:S 9 --let S=@<(echo 1 3) '
                              '--where "n in S" --format values', NIMBER)
        self.assertEqual(result.stdout, "1,1\n")

    def test_output_never_replaces_what_the_game_is_read_from(self):
        for text, words in [("n -> n-1", ["table", "@f.dot", "5", "--format", "csv"]),
                            ("n -> n-1", ["prove", "@f.dot"]),
                            ("1 2", ["table", "graph:@f.dot", "5", "--format", "csv"]),
                            ("1 2", ["table", "take:S", "5", "--let", "S=@f.dot", "--json"])]:
            (self.folder / "f.dot").write_text(text)
            self.assertIn("overwrite", self.nimber(*words, "--output", "./f.dot", status=2).stderr)
            self.assertEqual((self.folder / "f.dot").read_text(), text)

    def test_a_gap_in_a_b_file_is_noted_once(self):
        words = ["table", "kayles", "12", "--format", "bfile", "--where"]
        self.assertEqual(self.nimber(*words, "value>2").stderr.count("gap"), 1)
        self.assertEqual(self.nimber(*words, "3<n<9").stderr, "")

    def test_sparse_rows_come_before_the_table_ends(self):
        for options, last in [(["--format", "losing", "--output", "/dev/stdout"], b"0\n"),
                              (["--where", "n<2"], b"first\n")]:
            table = self.start("table", "kayles", "10^18", *options, bufsize=0)
            shown = b""
            while not shown.endswith(last):
                self.assertTrue(select.select([table.stdout], [], [], 60)[0], options)
                shown += table.stdout.readline()
            table.kill()

    def test_multiply_takes_the_common_options(self):
        limits = ["--time-limit", "5", "--memory-limit", "9M", "--threads", "1"]
        self.assertEqual(self.json("multiply", "8", "8", *limits), [{"product": "13"}])
        good, bad = self.json("multiply", stdin="2 3\n-1\n", status=2)
        self.assertEqual((good, bad["line"]), ({"product": "1"}, 2))
        result = self.nimber("multiply", "--time-limit", "0.01", status=3,
                             stdin="10^9999 " * 10**4 + "\n2 2\n")
        self.assertEqual(result.stdout, "unknown\n3\n")
