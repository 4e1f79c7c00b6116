"""What a person sees, through a real pseudo-terminal."""
import os
import pty
import re
import select
import signal

from support import ProgramTest


class Terminal(ProgramTest):
    def open(self, *words, **variables):
        self.screen, device = pty.openpty()
        self.addCleanup(os.close, self.screen)
        self.process = self.start(*words, stdin=device, stdout=device, stderr=device,
                                  env={"TERM": "xterm", **variables})
        os.close(device)

    def read(self, until="Your move> "):
        """The text up to `until`, or to the end of the program."""
        text = b""
        while until.encode() not in text:
            self.assertTrue(select.select([self.screen], [], [], 60)[0], text)
            try:
                text += os.read(self.screen, 4096)
            except OSError:
                break
        return text.decode()

    def type(self, line):
        os.write(self.screen, line.encode() + b"\n")
        return self.read()

    def test_a_game_won_by_following_the_hints(self):
        self.open("play")
        screen = self.read()
        self.assertRegex(screen, r"heap 3: +5 +ooooo")
        while "Your move>" in screen:
            amount, heap = re.search(r"Take (\d+) from heap (\d+)", self.type("hint")).groups()
            screen = self.type(f"{heap} {amount}")
        self.assertIn("You win.", screen)
        self.assertEqual(self.process.wait(60), 0)

    def test_illegal_moves_undo_why_and_the_slip(self):
        self.open("play", "take:1..3", "5")
        self.read()
        self.assertIn("not allowed", self.type("4"))
        self.assertIn("no heap 2", self.type("2 1"))
        self.assertIn("is not a move", self.type("pass"))
        self.assertIn("I take 1", self.type("1"))
        self.assertRegex(self.type("undo"), r"heap 1: +5 ")
        self.assertIn("5 = 1 * 4 + 1", self.type("why"))
        ending = self.type("2")
        self.assertIn("I win.", ending)
        self.assertIn("Your move 1 let a win slip", ending)
        self.assertIn("would have won: take 1", ending)

    def test_a_split_or_a_rule_is_chosen_from_a_list(self):
        self.open("play", "kayles", "5")
        self.read()
        self.assertIn("b) take 1 from heap 1 and split the rest into 2 and 2", self.type("1"))
        self.assertIn("leaving 2 2", self.type("b"))
        self.open("play", "n -> n-1; n/2 if n>0", "9", "--second", "--misere")
        self.assertRegex(self.read(), r"(?s)I turn heap 1.*a\) turn heap 1")

    def test_a_draw_is_announced_once(self):
        self.open("play", "graph:1-0,5-5,5-1", "5")
        self.assertIn("is a draw", self.read())
        self.assertNotIn("is a draw", self.type("a"))

    def test_the_computer_owns_up_to_a_move_that_it_could_not_find(self):
        self.open("play", "cram", "15x16", "--memory-limit", "4M")
        self.read()
        self.assertRegex(self.type("r1c1-r1c2"), r"could not find my best move: the memory limit")

    def test_the_end_of_input_ends_the_game(self):
        self.open("play", "wythoff", "5", "9", "--level", "random", "--seed", "1")
        self.read()
        os.write(self.screen, b"\x04")
        self.assertIn("unfinished", self.read())
        self.assertEqual(self.process.wait(60), 0)

    def test_without_heaps_it_helps(self):
        self.open()
        self.assertTrue(self.read().startswith("nimber 3 4 5"))
        self.open("take:1..3")
        self.assertIn("multiples of 4", self.read())

    def test_colour_obeys_no_color(self):
        self.open("3")
        self.assertIn("\x1b[", self.read())
        self.open("3", NO_COLOR="1")
        self.assertNotIn("\x1b[", self.read())

    def test_long_work_shows_progress_and_stops_on_ctrl_c(self):
        self.open("period", "officers", "--max-heap", "10^9")
        self.assertIn("of 1000000001", self.read("of 1000000001"))
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(60), 130)
