"""Measures the figures of docs/performance.md, after ./nimber and `scripts/build bench` have run.

usage: figures.py [answers] [stream] [rules] [lists] [proofs] [structures] [boards]
                  [quotients] [questions] [sequences] [growth] [limits]
"""
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build/bench"
RECTANGLE = "(w,h) -> [(a,h),(w-a,h)] for a in 2..w-2; [(w,a),(w,h-a)] for a in 2..h-2"


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds:8.3f} s {self.megabytes:6.0f} MB"


def measure(*command: str | Path, source: str = os.devnull, runs: int = 5) -> Cost:
    """The median time of whole runs of a process, and its peak memory."""
    times = []
    for _ in range(runs):
        with open(source) as stdin:
            start = time.perf_counter()
            # GNU time, since a child of Python starts with Python's own peak.
            result = subprocess.run(["time", "-f", "%M", *command], stdin=stdin,
                                    capture_output=True)
            times.append(time.perf_counter() - start)
        if result.returncode not in (0, 3):
            sys.exit(f"{command} failed: {result.stderr.decode()}")
    return Cost(statistics.median(times), int(result.stderr.split()[-1]) / 1024, result.stdout)


def nimber(line: str, source: str = os.devnull, runs: int = 5) -> Cost:
    cost = measure(ROOT / "build/program/nimber", *shlex.split(line), source=source, runs=runs)
    print(f"{cost}  nimber {line}", flush=True)
    return cost


def compare(name: str, plain: Cost, fast: Cost) -> None:
    if plain.output != fast.output:
        sys.exit(f"nimber and {name} disagree")
    print(f"{plain}  {name}: nimber is {plain.seconds / fast.seconds:.1f} times as fast")


def write_heaps(path: str, count: int, largest: int) -> None:
    """A lost position of Nim on one line, so that one misread heap would change the answer."""
    generator = random.Random(1)
    piece = " ".join(str(generator.randint(1, largest)) for _ in range(min(count // 2, 10**6)))
    with open(path, "w") as file:
        for _ in range(max(2, count // 10**6)):
            file.write(piece + " ")
    os.sync()  # so that writing it back does not slow the runs


def answers() -> None:
    print(f"{measure(ROOT / 'nimber', '3', '4', '5')}  ./nimber 3 4 5")
    for line in ("kayles 10^100 + take:2,5,7 10^50",
                 "kayles 50 --misere --brute-force",
                 "count take:squares --heaps 3 --sizes 0..10^5 --sorted",
                 "count take:2,3,5,7 --heaps 200 --sizes 1..10^7 --mod 10^9+7",
                 "count take:1..3 --sizes 1..10^18"):
        nimber(line)
    write_heaps("heaps", 10**5, 10**6)
    nimber("grundy --layout all", "heaps")


def questions() -> None:
    unequal = ("(a,b,c) -> (k,b,c) for k in 0..a-1 if k!=b and k!=c; "
               "(a,k,c) for k in 0..b-1 if k!=a and k!=c; (a,b,k) for k in 0..c-1 if k!=a and k!=b")
    for line in ("count euclid --sizes 1..10^16 --where a<b --sum a+b",
                 "count nim --heaps 3 --sizes 1..10^18 --where a<b<c --sum a+b+c",
                 "count kayles --heaps 3 --sizes 1..10^18 --where a<b<c",
                 f"count '{unequal}' --sizes 1..10^18 --where a<b<c --sum a+b+c",
                 "count take:1..3 --sizes 1..10^6 --sum n*n",
                 "table wythoff 10^5 10^18 --format losing"):
        nimber(line, runs=3)
    generator = random.Random(1)
    with open("runs", "w") as file:
        print(10**5, *(generator.randint(1, 10**16) for _ in range(2 * 10**5)), file=file)
    nimber("--layout 'N (X M)*N -> [X[i]..X[i]+M[i] for i in 0..N-1]'", "runs", runs=3)


def stream() -> None:
    for count in (10**7, 10**8):
        print(f"{count} heaps:")
        write_heaps("heaps", count, 10**9)
        compare("the cin loop", measure(BUILD / "bench/cin_loop", source="heaps"),
                nimber("--layout all", "heaps"))


def rules() -> None:
    for game, rule, ranges in (("squares", "n -> n-k*k for k in 1..isqrt(n)", "10^5"),
                               ("divisors", "n -> n-d for d in divisors(n) if d<n", "10^5"),
                               ("rectangle", RECTANGLE, "2..200 2..200")):
        compare("Python", measure(sys.executable, ROOT / "bench/memoised.py", game),
                nimber(f"table '{rule}' {ranges} --format values"))


def lists() -> None:
    stones = "".join(random.Random(1).choices("XO", k=200))
    for game, rule, position in (
            ("row", "(*L,x,*R) -> (*L,k,*R) for k in (L[-1] if L else 0)..x-1",
             "4 8 12 16 20 24"),
            ("bag", "{x,*R} -> {x-1,*R} if x>1; {1,*R} -> {*R}; {x,y,*R} -> {x+y,*R}",
             "1 2 3 4 5 6 7 8 9"),
            ("group", "{*S,*R} -> {*[x-1 for x in S],*R} if len(S)>0", "3 5 7 9 11 13 15"),
            ("word", '(*L,x,y,*R) -> [(*L),(x,*R)] if x!=y; [(*L,y),(*R)] if x!=y; letters "XO"',
             stones)):
        compare("Python",
                measure(sys.executable, ROOT / "bench/memoised.py", game, *position.split()),
                nimber(f"'{rule}' {position} --print {{value}}"))


def proofs() -> None:
    seconds = []
    for line in (ROOT / "bench/proofs.txt").read_text().splitlines():
        rule, heaps = line.split(" @ ")
        cost = nimber(f"'{rule}' {heaps} --json", runs=3)
        if b'"method":"search"' in cost.output or b"unknown" in cost.output:
            print("    (not by a proof)")
        seconds.append(cost.seconds)
    print(f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")


def structures() -> None:
    dice = random.Random(1)
    size = 10**6
    third = size // 3
    files = {"cycles": [(dice.randrange(third), dice.randrange(third)) for _ in range(size)],
             "acyclic": [(i // 3 + 1, max(0, i // 3 - dice.randrange(99))) for i in range(size)],
             "path": [(i, i + 1) for i in range(size)],
             "ring": [(i, (i + 1) % (size + 1)) for i in range(size + 1)],
             "tree": [(dice.randrange(i + 1), i + 1) for i in range(size)],
             "factors": [(dice.getrandbits(64), dice.getrandbits(64)) for _ in range(size)]}
    for name, pairs in files.items():
        Path(name).write_text("".join(f"{a} {b}\n" for a, b in pairs))
    for line in ("graph:@cycles 1", "graph:@acyclic 333333 --print {value}",
                 "hackenbush --layout all --input path --print '{value} {move}'",
                 "hackenbush --layout all --input tree --print '{value} {move}'",
                 "mock-turtles 10^9999 10^9998 7", "ruler 10^9999 10^9998 7",
                 "multiply --input factors", "chomp 14x14", "chomp 3x500",
                 "hackenbush --layout all --input ring --print {move}"):
        nimber(line, runs=3)


def boards() -> None:
    Path("queens").write_text("".join(
        f"{a} {b}\n" for a in range(100) for b in range(a)
        if a // 10 == b // 10 or a % 10 == b % 10
        or abs(a // 10 - b // 10) == abs(a % 10 - b % 10)))
    for game in ("cram 5x7", "cram 5x8", "cram 5x8 --memory-limit 4M", "node-kayles 7x9",
                 "cram 2x51", "cram 1x500", "node-kayles --layout all --input queens"):
        for threads in 1, 2:
            nimber(f"{game} --print {{value}} --threads {threads}", runs=3)
    for size in "5x6", "6x6":
        nimber(f"cram {size} --misere --say first,second", runs=3)
    # This is Cram on 5x5 as a rule, whose state has a bit for each free cell.
    nimber("'n -> n-(3<<i) for i in 0..23 if i%5<4 and (n>>i)&3==3; "
           "n-(33<<i) for i in 0..19 if (n>>i)&33==33' 2^25-1 --print {value}", runs=3)


def quotients() -> None:
    for line in ("kayles 10^18 --misere", "period 0.07 --misere --max-heap 30",
                 "period 0.07 --misere --max-heap 33"):
        nimber(line, runs=3)


def sequences() -> None:
    for work in ("0.6 2^17 naive", "0.6 2^20", "4!.0 2^20", "0.167 2^22", "0.416 2^18",
                 "0.007 2^17 naive"):
        subprocess.run([BUILD / "bench/sequences", *work.split()], check=True)


def growth() -> None:
    for line, size in (("table officers {0}..{0} --format values", 10**7),
                       ("table grundy {0}..{0} --format values", 5 * 10**6),
                       ("table 0.007 {0}..{0} --format values", 10**5),
                       ("table take:squares {0}..{0} --format values", 10**6),
                       ("table take:squares {0}..{0} --format outcomes", 10**7)):
        for factor in (1, 10):
            nimber(line.format(size * factor) + " --time-limit 0", runs=1)
    nimber("period 0.454 --time-limit 0", runs=1)


def limits() -> None:
    for line in ("officers 10^9", "0.007 10^9", "0.07 500 --misere", "'n -> n+1' 0",
                 "table take:primes 10^9..10^9", "period 0.454", "count grundy --sizes 10^9",
                 "play 'n -> n+1' 0"):
        nimber(line + " --time-limit 1", runs=1)


if __name__ == "__main__":
    parts = {part.__name__: part
             for part in (answers, stream, rules, lists, proofs, structures, boards, quotients,
                          questions, sequences, growth, limits)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    subprocess.run([ROOT / "nimber", "--version"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or parts:
            print(f"== {name}", flush=True)
            parts[name]()
