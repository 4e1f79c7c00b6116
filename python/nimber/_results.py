"""What the questions return."""
from __future__ import annotations

import dataclasses
import html
import textwrap
import warnings
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from . import _core
from ._drawing import automaton_html, table_html
from ._games import Immutable, Position

Winner = Literal["first", "second", "unknown", "draw"]


class _Result:
    def __repr__(self) -> str:
        """Leaves out what is empty. Python's own repr refuses a long number."""
        fields = ((each.name, getattr(self, each.name))
                  for each in dataclasses.fields(self) if each.repr)
        shown = (f"{name}={Decimal(value) if type(value) is int else repr(value)}"
                 for name, value in fields if value not in (None, "", ()) and value is not False)
        return f"{type(self).__name__}({', '.join(shown)})"


class _Claim(_Result):
    status: str

    def __bool__(self) -> bool:
        """It is always true, as any object is. But `assert prove(...)` must not pass in silence."""
        if self.status != "proved":
            warnings.warn(f"this {type(self).__name__} counts as true, though its status is "
                          f"{self.status!r}: test .status == 'proved'", RuntimeWarning,
                          stacklevel=2)
        return True


def _term_with(position: Position, heap: int) -> int:
    """The term that has this heap. Both count from 1."""
    term = 0
    while heap > 0 and term < position._core.terms:
        heap -= len(position._core.heaps(term))
        term += 1
    return term


def _restored_move(position: Position, heaps: list[int], before: tuple[Any, ...],
                   after: tuple[Any, ...], *rest: Any) -> Move:
    """Pickles name this function, so it must stay."""
    game = position._games[_term_with(position, heaps[0]) - 1 if heaps else 0]
    return Move(position, _core.Move(heaps, game._numbered(before), game._numbered(after), *rest))


class Move(Immutable):
    """A move in a position. str() gives it in words, and play() makes it."""

    def __init__(self, position: Position, core: _core.Move) -> None:
        self._position, self._core = position, core

    @property
    def heaps(self) -> tuple[int, ...]:
        """The heaps that it touches, numbered from 1 across the position."""
        return tuple(self._core.heaps)

    @property
    def before(self) -> tuple[Any, ...]:
        """Their sizes, or states."""
        return self._shown(self._core.before)

    @property
    def after(self) -> tuple[Any, ...]:
        """What replaces them."""
        return self._shown(self._core.after)

    @property
    def name(self) -> str | None:
        """On a board, edges or coins, this stands for the heaps: "r2c3".

        On a row, a bag or a word, it is what that becomes: "1 4 5".
        """
        return self._core.name or None

    @property
    def term(self) -> int:
        """The game of the sum in which it is made, from 1."""
        return self._core.term or _term_with(self._position, self.heaps[0])

    @property
    def part(self) -> int | None:
        """If its term has several rows, bags or words: the one that it changes, from 1."""
        return self._core.part or None

    def _shown(self, numbers: tuple[int, ...]) -> tuple[Any, ...]:
        return self._position._games[self.term - 1]._shown(numbers)

    def _fields(self) -> tuple[Any, ...]:
        core = self._core
        return core.heaps, self.before, self.after, core.limits, core.name, core.term, core.part

    def _in(self, position: Position) -> Move:
        """The same move in equal games, each of which numbers a function's states its own way."""
        return _restored_move(position, *self._fields())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_move, (self._position, *self._fields())

    def _key(self) -> object:
        return self._core.term, self.part, self.heaps, self.before, self.after, self.name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return self._position._core.describe(self._core)

    def __repr__(self) -> str:
        return f"<Move: {self}>"


@dataclass(frozen=True, repr=False)
class Answer(_Result):
    """Who wins. "first" is the player to move, and "unknown" comes with a `reason`.

    `value` is the Grundy value, if there is one and it was found. `moves` win, or keep the draw.
    `length` is the number of moves left under best play, where it was asked for.
    """

    winner: Winner
    value: int | None
    moves: list[Move]
    more_moves: bool
    method: Literal["theorem", "period", "table", "search", "guess"]
    length: int | None
    reason: str

    def __bool__(self) -> bool:
        raise TypeError("an answer is neither true nor false: test answer.winner == 'first'")


class Step(NamedTuple):
    """A sentence, and perhaps a table whose first row is its header."""

    text: str
    rows: list[list[str]]


class Explanation(list[Step]):
    """The steps of a reason. It prints as text, and shows its tables in a notebook."""

    def __repr__(self) -> str:
        blocks = []
        for text, rows in self:
            widths = [max(map(len, column)) for column in zip(*rows)]
            lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
            blocks += [textwrap.fill(text, 80), textwrap.indent("\n".join(lines), "    ")]
        return "\n\n".join(filter(None, blocks))

    def _repr_html_(self) -> str:
        return "".join(f"<p>{html.escape(text)}</p>{table_html(rows[0], rows[1:]) if rows else ''}"
                       for text, rows in self)


class Row(NamedTuple):
    """One state of a table. In a game on words, `heaps` holds just the word."""

    heaps: tuple[Any, ...]
    winner: Winner
    value: int | None
    length: int | None


@dataclass(frozen=True, repr=False)
class Period(_Claim):
    """g(n + period) = g(n) + saltus for every n from `preperiod` on.

    An "apparent" period fits the `computed` heaps, and nothing more is claimed. `reason` is the
    proof, or why there is none.
    """

    status: Literal["proved", "apparent", "unknown"]
    preperiod: int | None
    period: int | None
    saltus: int | None
    computed: int
    reason: str


@dataclass(frozen=True, repr=False)
class Quotient(_Result):
    """A misère quotient, whose elements are words: "ab2" is a times b times b.

    `heaps` has the element of each heap from 0, and a position is lost when the product of its
    heaps' is among `lost`. It holds for all heaps if `period` is proved.
    """

    order: int
    generators: list[str]
    relations: list[str]
    lost: list[str]
    heaps: list[str] = field(repr=False)
    period: Period


@dataclass(frozen=True, repr=False)
class Count(_Result):
    """How many positions each player wins, or what an expression comes to over them.

    A field is None only for `min` or `max`, where that player wins no position.
    """

    first: int | Any
    second: int | Any


@dataclass(frozen=True, repr=False)
class Proof(_Claim):
    """What was shown of a pattern or a formula.

    `values` says that it speaks of Grundy values too. `dot` is the automaton of the lost states,
    for Graphviz, if there is one. `left_out` names the states that the claim is not for, and is
    None if it is for all. Test its `status`: the proof itself is true even if it is refuted.
    """

    status: Literal["proved", "refuted", "apparent", "unknown"]
    statement: str
    reason: str
    counterexample: tuple[int, ...]
    values: bool
    dot: str = field(repr=False)
    left_out: str | None = None

    def _repr_html_(self) -> str:
        statement = self.statement if self.status != "refuted" else ""
        return (f"<p><b>{self.status.capitalize()}.</b> {html.escape(statement)} "
                f"{html.escape(self.reason)}</p>{automaton_html(self.dot)}")


class BuiltIn(NamedTuple):
    """A game that nimber knows by name. `reach` says how large its positions may be."""

    name: str
    rule: str
    example: str
    reach: str
