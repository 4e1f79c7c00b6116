"""Three games as people write them in Python. usage: memoised.py squares|divisors|rectangle"""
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


def main(game: str) -> None:
    # Small states first, which keeps the recursion shallow.
    if game == "rectangle":
        values = [rectangle(w, h) for w in range(2, 201) for h in range(2, 201)]
    else:
        values = list(map(squares if game == "squares" else divisors, range(10**5 + 1)))
    print(",".join(map(str, values)))


if __name__ == "__main__":
    main(sys.argv[1])
