"""Turns Python's ranges and counts into the pairs of ends that the library takes."""
from __future__ import annotations

import operator
import sys
from collections.abc import Iterable
from typing import Any

Sizes = int | range | Iterable[int | range]


def _ends(heaps: int | range) -> tuple[int, int]:
    if not isinstance(heaps, range):
        heaps = range(operator.index(heaps) + 1)
    if not heaps or heaps.step != 1 or heaps.start < 0:
        raise ValueError("give the last heap, or a range of heaps from 0 up that is not empty "
                         "and has the step 1")
    return heaps[0], heaps[-1]


def _size_lists(sizes: Iterable[Any], keeps_step: bool) -> tuple[list[list[tuple[int, int]]], int]:
    """Gives the runs of sizes for each number, and the step within all those runs."""
    items: list[Any] = [sizes] if isinstance(sizes, range) else list(sizes)
    if not all(isinstance(item, range) for item in items):
        return [[(size, size) for size in items]], 1
    ranges = [item if item.step > 0 else item[::-1] for item in items]
    if not all(ranges) or any(item.start < 0 for item in ranges):
        raise ValueError("give at least one size in each range, and none below 0")
    steps = {item.step for item in ranges}
    step = steps.pop() if keeps_step and len(steps) == 1 else 1
    return [[(item[0], item[-1])] if item.step == step else [(size, size) for size in item]
            for item in ranges], step


def _lengths(heaps: int | range) -> tuple[int, int]:
    return _ends(heaps) if isinstance(heaps, range) else (heaps, heaps)


def _checked_count(name: str, number: int | None) -> int:
    """None, and any number too large for the library, become its largest."""
    if number is not None and operator.index(number) < 0:
        raise ValueError(f"{name} cannot be negative")
    return sys.maxsize if number is None else min(operator.index(number), sys.maxsize)


def _lengths_and_sizes(heaps: int | range | None,
                       sizes: Sizes) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    each = [sizes] if isinstance(sizes, (int, range)) else sizes
    return [] if heaps is None else [_lengths(heaps)], [_ends(size) for size in each]
