"""Times games that are Python functions: in nimber, and under functools.cache."""
import itertools
import statistics
import sys
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, reduce
from math import isqrt
from operator import xor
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


def regions(cells: int) -> Iterator[int]:
    """A board has a bit for each free cell, in rows of 8 whose last cell is never free."""
    while cells:
        region, before = cells & -cells, 0
        while region != before:
            before = region
            region |= (region << 1 | region >> 1 | region << 8 | region >> 8) & cells
        cells ^= region
        if region & (region - 1):
            yield region // (region & -region)


def cram(cells: int) -> list[Hashable]:
    dominoes = [ends << i for i in range(cells.bit_length()) for ends in (3, 257)]
    return [nimber.Parts(*regions(cells ^ domino))
            for domino in dominoes if cells & domino == domino]


def cached_sums(options: Options, start: Hashable) -> int | None:
    @cache
    def value(state: Hashable) -> int:
        sums: Iterable[Any] = options(state)
        seen = {reduce(xor, map(value, option.states), 0) for option in sums}
        return next(mex for mex in itertools.count() if mex not in seen)

    return value(start)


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
        (divisors, frozenset(range(2, 27))), (cram, 0x3F3F3F3F)]
    for options, start in games:
        by_cache = cached_sums if options is cram else cached
        times: dict[object, list[float]] = {by_cache: [], solved: []}
        values = set()
        for _, way in itertools.product(range(5), (by_cache, solved)):
            began = time.perf_counter()
            values.add(way(options, start))
            times[way].append(time.perf_counter() - began)
        assert len(values) == 1
        plain, ours = statistics.median(times[by_cache]), statistics.median(times[solved])
        print(f"{options.__name__}: cache {plain:.2f} s, nimber {ours:.2f} s, {plain / ours:.1f}x")


if __name__ == "__main__":
    main()
