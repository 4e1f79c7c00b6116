"""A formula that can be called, and the text of the table that it is sought for."""
from __future__ import annotations

import functools
import inspect
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._games import _list_text, _word_text
from ._results import _Result


@functools.lru_cache(maxsize=64)
def _function_in(source: str) -> Callable[..., Any]:
    defined: dict[str, Any] = {}
    exec(source, defined)
    function: Callable[..., Any] = defined.get("lost") or defined["value"]
    return function


@dataclass(frozen=True, repr=False)
class Formula(_Result):
    """A formula for the lost states or the Grundy value. Call it with a state to apply it.

    An "apparent" one fits the `computed` states of its table and held at `checked` others, and
    nothing more is claimed. `formula` is in the rule language, and `python` is source that needs
    only the standard library. Both are None if it is "unknown", and it is then false.
    """

    status: Literal["proved", "apparent", "unknown"]
    formula: str | None
    python: str | None = field(repr=False)
    computed: int
    checked: int
    statement: str = field(repr=False)
    reason: str = field(repr=False)

    @classmethod
    def _of(cls, status: Any, formula: Any, python: Any, *rest: Any) -> Formula:
        return cls(status, formula or None, python or None, *rest)

    def __bool__(self) -> bool:
        return self.formula is not None

    def __str__(self) -> str:
        return f"{self.statement}\n{self.reason}".strip()

    def __call__(self, *state: Any) -> Any:
        """Takes a state as f(3, 4), or as f((3, 4)). A list may follow numbers: f(0, [3, 4])."""
        if self.python is None:
            raise ValueError(f"there is no formula to call. {self.reason}")
        function = _function_in(self.python)
        names = list(inspect.signature(function).parameters)
        if len(state) == 1 and isinstance(state[0], str):
            return function(state[0])
        numbers = [operator.index(number) for part in state
                   for number in (part if isinstance(part, Iterable) else [part])]
        if names[-1] != "A":
            return function(*numbers)
        return function(*numbers[:len(names) - 1], numbers[len(names) - 1:])


def _state_text(state: Any) -> str:
    if isinstance(state, str):
        return _word_text(state)
    try:
        if isinstance(state, (set, frozenset)):
            return _list_text(sorted(state))
        return _list_text(state if isinstance(state, Iterable) else [state])
    except TypeError:
        raise TypeError("for a formula, a state is a number, a tuple of numbers or a string, and "
                        f"not {state!r}") from None


def _result_text(result: Any) -> str:
    # The truth values of Python and of numpy print as True and False, which a table may hold.
    if isinstance(result, str) or str(result) in ("True", "False"):
        return str(result)
    if isinstance(result, Iterable):
        raise TypeError("a dict is taken as a table of results: for a graph, give Game(the dict)")
    return _core.digits(operator.index(result))


def table_text(results: Mapping[Any, Any]) -> str:
    """Writes a row a line, so a line in an error is the place of an item in the dict."""
    if not results:
        raise ValueError("a formula needs some states to be found from")
    words = [state for state in results if isinstance(state, str)]
    if words and len(words) != len(results):
        raise TypeError("the states of a table are all strings, or all made of numbers")
    if not all(word.isprintable() for word in words):
        raise ValueError("a word may hold only letters that can be printed")
    return "".join(f"{_state_text(state)}: {_result_text(result)}\n"
                   for state, result in results.items())
