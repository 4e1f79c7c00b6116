"""Games as people write them in Python.

usage: memoised.py squares|divisors|rectangle      prints a table of values
       memoised.py row|bag|group|word POSITION     prints one value
"""
import sys
from functools import cache
from math import isqrt


def mex(values: set[int]) -> int:
    value = 0
    while value in values:
        value += 1
    return value


@cache
def squares(n: int) -> int:
    return mex({squares(n - k * k) for k in range(1, isqrt(n) + 1)})


@cache
def divisors(n: int) -> int:
    small = [k for k in range(1, isqrt(n) + 1) if n % k == 0]
    return mex({divisors(n - k) for k in small + [n // k for k in small] if k < n})


@cache
def rectangle(w: int, h: int) -> int:
    across = {rectangle(a, h) ^ rectangle(w - a, h) for a in range(2, w - 1)}
    return mex(across | {rectangle(w, a) ^ rectangle(w, h - a) for a in range(2, h - 1)})


@cache
def row(heaps: tuple[int, ...]) -> int:
    """Lower one heap, but not below the heap before it."""
    return mex({row(heaps[:i] + (k,) + heaps[i + 1:]) for i, x in enumerate(heaps)
                for k in range(heaps[i - 1] if i else 0, x)})


@cache
def bag(heaps: tuple[int, ...]) -> int:
    """Take one stone, or join two heaps."""
    values = set()
    for i, x in enumerate(heaps):
        rest = heaps[:i] + heaps[i + 1:]
        values.add(bag(tuple(sorted(rest + (x - 1,))) if x > 1 else rest))
        for j in range(i, len(rest)):
            values.add(bag(tuple(sorted(rest[:j] + rest[j + 1:] + (x + rest[j],)))))
    return mex(values)


@cache
def group(heaps: tuple[int, ...]) -> int:
    """Take one stone from each heap of any group."""
    values = set()
    for chosen in range(1, 1 << len(heaps)):
        left = sorted(x - (chosen >> i & 1) for i, x in enumerate(heaps))
        if left[0] >= 0:
            values.add(group(tuple(left)))
    return mex(values)


@cache
def word(stones: str) -> int:
    """Impartial Clobber: a stone moves onto an unlike neighbour, which splits the line."""
    values = set()
    for i in range(len(stones) - 1):
        if stones[i] != stones[i + 1]:
            values.add(word(stones[:i]) ^ word(stones[i] + stones[i + 2:]))
            values.add(word(stones[:i] + stones[i + 1]) ^ word(stones[i + 2:]))
    return mex(values)


def print_value(game: str, position: list[str]) -> None:
    sys.setrecursionlimit(10_000)
    on_heaps = {"row": row, "bag": bag, "group": group}
    print(word(position[0]) if game == "word" else on_heaps[game](tuple(map(int, position))))


def print_table(game: str) -> None:
    # Small states first, which keeps the recursion shallow.
    if game == "rectangle":
        values = [rectangle(w, h) for w in range(2, 201) for h in range(2, 201)]
    else:
        values = list(map(squares if game == "squares" else divisors, range(10**5 + 1)))
    print(",".join(map(str, values)))


if __name__ == "__main__":
    print_value(sys.argv[1], sys.argv[2:]) if sys.argv[2:] else print_table(sys.argv[1])
