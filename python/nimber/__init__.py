"""Solves Nim and its family of games: who wins, with which move, and why. Exact, at any size.

>>> import nimber
>>> nimber.can_win_nim([3, 4, 5]), nimber.can_win_take_away(4)
(True, False)
>>> nimber.solve("kayles 10^18 + nim 5").moves[0]
<Move: take 4 from heap 2, leaving 1000000000000000000 + 1>

Each function starts afresh, but for a game that is given by a function, which remembers. A Context
has the same functions, and keeps what it has found. Bad input raises ValueError.
"""
import functools
import inspect
import itertools
import operator
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar

from . import _core
from ._context import Context
from ._core import LimitReached
from ._formulas import Formula
from ._games import Game, Parts, Position
from ._results import (Answer, BuiltIn, Count, Explanation, Move, Period, Proof, Quotient, Row,
                       Step)
from ._tables import Table

__version__ = _core.version
__all__ = [
    "can_win_nim", "can_win_take_away", "solve", "explain", "moves", "play", "values",
    "values_array", "table", "period", "quotient", "count", "prove", "formula", "nim_product",
    "mex", "games", "Game", "Parts", "Position", "Context", "LimitReached",
    "Answer", "Count", "Explanation", "Formula", "Move", "Period", "Proof", "Quotient", "Row",
    "Step", "Table", "BuiltIn",
]

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _idle_contexts(subject: object) -> list[Context]:
    """A game that is a function keeps its contexts. Each call takes one, so none is shared."""
    for game in subject._games if isinstance(subject, Position) else [subject]:
        if isinstance(game, Game) and game._numbering is not None:
            return game._idle_contexts
    return []


def _function(method: Callable[Concatenate[Context, _Arguments], _Result]
              ) -> Callable[_Arguments, _Result]:
    @functools.wraps(method)
    def function(*arguments: Any, **keywords: Any) -> _Result:
        idle = _idle_contexts(arguments[0] if arguments else None)
        try:
            context = idle.pop()
        except IndexError:
            context = Context()
        try:
            return method(context, *arguments, **keywords)
        finally:
            idle.append(context)

    signature = inspect.signature(method)
    setattr(function, "__signature__",
            signature.replace(parameters=list(signature.parameters.values())[1:]))
    function.__module__, function.__qualname__ = __name__, method.__name__
    return function


solve = _function(Context.solve)
explain = _function(Context.explain)
moves = _function(Context.moves)
play = _function(Context.play)
values = _function(Context.values)
values_array = _function(Context.values_array)
table = _function(Context.table)
period = _function(Context.period)
quotient = _function(Context.quotient)
count = _function(Context.count)
prove = _function(Context.prove)
formula = _function(Context.formula)


def can_win_nim(heaps: Iterable[int]) -> bool:
    """Whether the player to move wins, when a move takes any number of stones from one heap."""
    return solve(Game("nim")(*map(operator.index, heaps)), moves=0, time_limit=0).winner == "first"


def can_win_take_away(heap: int, most: int = 3) -> bool:
    """Whether the player to move wins on one heap, when a move takes 1 to `most` stones."""
    game = Game(f"take:1..{_core.digits(most)}")
    return solve(game(operator.index(heap)), moves=0, time_limit=0).winner == "first"


def nim_product(a: int, b: int) -> int:
    """The product in the field of nimbers, whose sum is ^."""
    return _core.nim_product(a, b)


def mex(values: Iterable[int]) -> int:
    """The least of 0, 1, 2... that is not among the values."""
    present = set(map(operator.index, values))
    return next(number for number in itertools.count() if number not in present)


def games() -> list[BuiltIn]:
    """The built-in games, each with its name, rule, example and reach."""
    return [BuiltIn(*game) for game in _core.games()]
