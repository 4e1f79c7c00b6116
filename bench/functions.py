"""Times games that are Python functions: in nimber, and under functools.cache."""
import itertools
import statistics
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from math import isqrt
from typing import Any

import nimber

Options = Callable[[Any], Iterable[Hashable]]


def squares(n: int) -> list[int]:
    return [n - k * k for k in range(isqrt(n), 0, -1)]


def three_heaps(heaps: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [heaps[:i] + (heap - k,) + heaps[i + 1:]
            for i, heap in enumerate(heaps) for k in (1, 3, 4) if k <= heap]


def ends(word: str) -> list[str]:
    return [word[1:], word[:-1]] if word else []


def divisors(numbers: frozenset[int]) -> list[frozenset[int]]:
    return [frozenset(other for other in numbers if picked % other) for picked in numbers]


def cached(options: Options, start: Hashable) -> int | None:
    @cache
    def value(state: Hashable) -> int:
        seen = {value(option) for option in options(state)}
        mex = 0
        while mex in seen:
            mex += 1
        return mex

    return value(start)


def solved(options: Options, start: Hashable) -> int | None:
    return nimber.solve(nimber.Game(options)(start), time_limit=0).value


def main() -> None:
    sys.setrecursionlimit(10**5)
    word = "".join(str(n * n) for n in range(170))
    games: list[tuple[Options, Hashable]] = [
        (squares, 20_000), (three_heaps, (50, 50, 50)), (ends, word),
        (divisors, frozenset(range(2, 27)))]
    for options, start in games:
        times: dict[object, list[float]] = {cached: [], solved: []}
        values = set()
        for _, way in itertools.product(range(5), (cached, solved)):
            began = time.perf_counter()
            values.add(way(options, start))
            times[way].append(time.perf_counter() - began)
        assert len(values) == 1
        plain, ours = statistics.median(times[cached]), statistics.median(times[solved])
        print(f"{options.__name__}: cache {plain:.2f} s, nimber {ours:.2f} s, {plain / ours:.1f}x")


if __name__ == "__main__":
    main()
