"""Each limit, just below and just above, and the memory that the program really holds."""
import resource

from support import NIMBER, ProgramTest


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


class Limits(ProgramTest):
    def test_sizes(self):
        def nested(depth):
            return "A { " * depth + "heap" + " }" * depth

        for words, most, stdin in [
            (lambda n: ["9" * n], 10_000, ""),
            (lambda n: [f"10^{n}"], 9_999, ""),
            (lambda n: [f"1e{n}"], 9_999, ""),
            (lambda n: [f"2**{n}"], 33_219, ""),
            (lambda n: ["0." + "7" * (n - 2), "5"], 10_000, ""),
            (lambda n: ["n -> n-1".ljust(n, ";"), "5"], 10_000, ""),
            (lambda n: ["n -> n-1" + "+0" * n, "5"], 4_996, ""),
            (lambda n: ["n -> " + "-" * n + "n-1", "5"], 100, ""),
            (lambda n: ["--layout", "heap".ljust(n)], 10_000, "5"),
            (lambda n: ["--layout", nested(n)], 100, "1 " * 101),
            (lambda n: ["count", "nim", "--sizes", "0..9", "--heaps", str(n)], 10_000, ""),
        ]:
            self.nimber(*words(most), stdin=stdin, preexec_fn=cap_memory_and_time)
            result = self.nimber(*words(most + 1), stdin=stdin, status=2,
                                 preexec_fn=cap_memory_and_time)
            self.assertIn("limit", result.stderr)

    def test_far_past_a_limit(self):
        for words in (["9^999999999999"], ["count", "nim", "--sizes", "9", "--heaps", "10^99"]):
            self.nimber(*words, status=2, preexec_fn=cap_memory_and_time)
        self.nimber(stdin="7" * 10**7, status=2, preexec_fn=cap_memory_and_time)

    def peak_megabytes(self, *words, **options):
        self.execute("time", "-f", "%M", "-o", "peak", NIMBER, *words, **options)
        return int((self.folder / "peak").read_text().split()[-1]) / 1024

    def test_the_memory_limit_holds_to_within_a_quarter(self):
        for words in (["n -> n+1", "0"], ["kayles", "500", "--misere"],
                      ["table", "(a,b) -> (a+1,b)", "0", "0"], ["period", "take:1,10^9"],
                      ["count", "n -> n-1", "--sizes", "10^9"], ["play", "n -> n+1", "0"]):
            peak = self.peak_megabytes(*words, "--memory-limit", "40M", "--time-limit", "0",
                                       status=3)
            self.assertLess(peak, 50, words)

    def test_a_stream_needs_constant_memory(self):
        self.assertLess(self.peak_megabytes("kayles", stdin="123456 " * 10**7), 16)

    def test_a_state_of_two_numbers_costs_under_64_bytes(self):
        peak = self.peak_megabytes("(a,b) -> (a-1,b); (a,b-1)", "1999", "1999", "--time-limit", "0")
        self.assertLess(peak * 2**20, 64 * 2000**2)

    def test_the_time_limit_ends_every_command(self):
        for words in (["officers", "10^9"], ["table", "officers", "10^9..10^9"],
                      ["period", "officers"], ["count", "officers", "--sizes", "10^9"],
                      ["play", "officers", "10^9"]):
            result = self.nimber(*words, "--time-limit", "0.1", status=3)
            self.assertIn("time limit", " ".join((result.stdout + result.stderr).split()))
