"""A closed pipe, a full disk, Ctrl-C and a kill: none may leave half a file."""
import random
import resource
import signal
import time

from support import ProgramTest


class Endings(ProgramTest):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_a_closed_pipe_is_no_fault(self):
        process = self.start("table", "nim", "10^18", "--format", "bfile")
        self.assertEqual(process.stdout.readline(), b"0 0\n")
        process.stdout.close()
        self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))

    def test_a_full_disk_under_standard_output(self):
        with open("/dev/full", "w") as full:
            for words in (["3"], ["table", "nim", "10^18"], ["period", "nim"], ["games"], ["play"]):
                self.assertIn("cannot write", self.nimber(*words, stdout=full, status=1).stderr)

    def test_a_failed_write_keeps_the_old_file(self):
        def allow_small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        for option in ("--output", "--checkpoint"):
            (self.folder / "old.csv").unlink(missing_ok=True)
            self.nimber("table", "officers", "20", option, "old.csv")
            old = (self.folder / "old.csv").read_bytes()
            self.nimber("table", "officers", "9000", option, "old.csv", status=1,
                        preexec_fn=allow_small_files)
            self.assertEqual((self.folder / "old.csv").read_bytes(), old)
            self.assertEqual(self.names(), ["old.csv"])

    def test_ctrl_c_keeps_the_old_output(self):
        (self.folder / "old.csv").write_text("old")
        process = self.start("table", "officers", "10^9", "--output", "old.csv")
        self.wait_until(lambda: len(self.names()) == 2)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), 130)
        self.assertEqual((self.folder / "old.csv").read_text(), "old")
        self.assertEqual(self.names(), ["old.csv"])

    def test_ctrl_c_ends_a_wait_for_input(self):
        process = self.start()
        process.stdin.write(b"3\n")
        process.stdin.flush()
        process.stdout.readline()
        self.wait_until(lambda: process.send_signal(signal.SIGINT) or process.poll() is not None)
        self.assertEqual(process.returncode, 130)

    def test_a_run_resumes_after_kills_at_random_moments(self):
        dice = random.Random(1)
        saved = self.folder / "saved"
        sizes = []
        for stop in [signal.SIGKILL, signal.SIGKILL, signal.SIGINT] * 2:
            process = self.start("period", "grundy", "--time-limit", "0", "--checkpoint", "saved")
            time.sleep(dice.uniform(0.3, 1.4) if stop == signal.SIGKILL else 0.3)
            self.wait_until(saved.exists)
            process.send_signal(stop)
            self.assertIn(process.wait(60), (130, -stop))
            sizes.append(saved.stat().st_size)
        self.assertEqual(sizes, sorted(sizes))
        self.assertGreater(sizes[-1], 1000)

        table = ["table", "grundy", str(sizes[-1] // 2 + 50_000), "--format", "summary"]
        self.assertEqual(self.nimber(*table, "--checkpoint", "saved").stdout,
                         self.nimber(*table).stdout)
