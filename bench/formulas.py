"""Has `nimber formula` look at games whose solutions are known, after ./nimber has run.

A formula counts as right if its Python agrees with the known solution at 3,000 random states, most
of them far beyond any table. The games are from textbooks and contests, and their solutions are
model-labelled.
"""
import json
import random
import shlex
import statistics
from collections import Counter
from collections.abc import Callable
from functools import reduce
from math import isqrt
from operator import xor
from typing import Any, NamedTuple

from figures import ROOT, measure


class Game(NamedTuple):
    name: str
    line: str
    state: int | str  # This is how many numbers a state has, or "list", or a word's letters.
    solution: Callable[..., Any]


def nim_sum(heaps: list[int]) -> int:
    return reduce(xor, heaps, 0)


def is_fibonacci(n: int) -> bool:
    return any(isqrt(m) ** 2 == m for m in (5 * n * n + 4, abs(5 * n * n - 4)))


def is_wythoff_pair(a: int, b: int) -> bool:
    gap = abs(a - b)
    return min(a, b) == (gap + isqrt(5 * gap * gap)) // 2


def leading_ones(row: list[int]) -> int:
    return next((i for i, x in enumerate(row[:-1]) if x != 1), len(row) - 1)


def value_of_half(n: int) -> int:
    return n // 2 if n % 2 == 0 else value_of_half(n // 2)


GAMES = [
    Game("take 1 to 3", "take:1..3", 1, lambda n: n % 4 == 0),
    Game("take 1, 3 or 4", "take:1,3,4 --of value", 1, lambda n: [0, 1, 0, 1, 2, 3, 2][n % 7]),
    Game("take 7 to 20", "take:7..20 --of value", 1, lambda n: n % 27 // 7),
    Game("take a power of 2", "'n -> n-2**k for k in 0..bit_length(n)'", 1, lambda n: n % 3 == 0),
    Game("take at most half", "'n -> n-k for k in 1..n/2' --sizes 1..500", 1,
         lambda n: n & (n + 1) == 0),
    Game("the same, values", "'n -> n-k for k in 1..n/2' --of value", 1, value_of_half),
    Game("take at least half", "'n -> k for k in 0..n/2 if k<n' --of value", 1, int.bit_length),
    Game("take a proper divisor", "'n -> n-d for d in divisors(n) if d<n' --of value", 1,
         lambda n: (n & -n).bit_length() - 1),
    Game("Lasker's Nim", "lasker --of value", 1, lambda n: n + [-1, 0, 0, 1][n % 4]),
    Game("Fibonacci Nim", "fibonacci", 1, is_fibonacci),
    Game("Wythoff", "wythoff", 2, is_wythoff_pair),
    Game("take two, give one",
         "'(a,b) -> (a-2*i,b+i) for i in 1..a/2; (a+i,b-2*i) for i in 1..b/2'", 2,
         lambda a, b: abs(a - b) <= 1),
    Game("a king", "'(a,b) -> (a-1,b); (a,b-1); (a-1,b-1)'", 2, lambda a, b: a % 2 == b % 2 == 0),
    Game("take up to k", "'(n,k) -> (n-i,k) for i in 1..k' --of value", 2,
         lambda n, k: n % (k + 1)),
    Game("empty one, split the other",
         "'(a,b) -> (k,a-k) for k in 1..a-1; (k,b-k) for k in 1..b-1' --sizes 1..40", 2,
         lambda a, b: a % 2 == b % 2 == 1),
    Game("Nim", "nim --heaps 1..4", "list", lambda A: nim_sum(A) == 0),
    Game("misère Nim", "nim --heaps 1..5 --misere", "list",
         lambda A: nim_sum(A) == (max(A) == 1)),
    Game("heaps of take 1 to 4", "take:1..4 --heaps 1..3", "list",
         lambda A: nim_sum([x % 5 for x in A]) == 0),
    Game("one from each of any heaps", "'{*S,*R} -> {*[x-1 for x in S],*R} if S'", "list",
         lambda A: all(x % 2 == 0 for x in A)),
    Game("only the first heap", "'(x,*R) -> (k,*R) for k in 1..x-1; (*R)'", "list",
         lambda A: leading_ones(A) % 2 == 1),
    Game("a staircase", "'(*L,x,y,*R) -> (*L,x+k,y-k,*R) for k in 1..y'", "list",
         lambda A: nim_sum(A[1::2]) == 0),
    Game("only from the largest", "'{x,*R} -> {k,*R} for k in 0..x-1 if all(y<=x for y in R)'",
         "list", lambda A: A.count(max(A)) % 2 == 0),
    Game("join two heaps", "'{x,y,*R} -> {x+y,*R}'", "list", lambda A: len(A) % 2 == 1),
    Game("drop two unlike neighbours", """'(*L,x,y,*R) -> (*L,*R) if x!=y; letters "ab"'""", "ab",
         lambda A: min(A.count("a"), A.count("b")) % 2 == 0),
]


def random_state(kind: int | str, generator: random.Random) -> list[Any]:
    largest = generator.choice([2, 4, 12, 100, 10**4, 10**9])
    length = generator.randint(1, generator.choice([4, 40]))
    if isinstance(kind, int):
        return [generator.randint(1, largest) for _ in range(kind)]
    if kind == "list":
        return [[generator.randint(1, largest) for _ in range(length)]]
    return ["".join(generator.choices(kind, k=length))]


def verdict(game: Game, source: str | None) -> str:
    if source is None:
        return "none"
    defined: dict[str, Any] = {}
    exec(source, defined)
    found = defined.get("lost") or defined["value"]
    generator = random.Random(1)
    states = (random_state(game.state, generator) for _ in range(3000))
    return "right" if all(found(*state) == game.solution(*state) for state in states) else "WRONG"


def main() -> None:
    verdicts: Counter[str] = Counter()
    times = []
    for game in GAMES:
        cost = measure(ROOT / "build/program/nimber", "formula", *shlex.split(game.line), "--json",
                       runs=3)
        report = json.loads(cost.output)
        result = verdict(game, report["python"])
        verdicts[result] += 1
        if result != "none":
            times.append(cost.seconds)
        print(f"{cost}  {result:5} {report['status']:8} {game.name}: {report['formula']}",
              flush=True)
    print(f"{dict(verdicts)}; those found took a median of {statistics.median(times):.2f} s")


if __name__ == "__main__":
    main()
