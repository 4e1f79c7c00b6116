"""A table of a game, which a notebook shows and which can be plotted."""
from __future__ import annotations

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from . import _core
from ._drawing import table_html
from ._results import Row

ROWS_SHOWN = 60


class Plot(str):
    """The text of a picture in SVG, which a notebook draws."""

    def _repr_svg_(self) -> str:
        return str(self)


class Table(list[Row]):
    """A list of rows, as `table` gives it."""

    def __init__(self, rows: Iterable[Row] = (), *, title: str = "", names: Sequence[str] = (),
                 is_on_lists: bool = False, misere: bool = False) -> None:
        super().__init__(rows)
        self._title, self._names = title, list(names)
        self._is_on_lists, self._misere = is_on_lists, misere

    def columns(self) -> dict[str, list[Any]]:
        """A list of numbers or strings for each name, as pandas.DataFrame takes it.

        Each number of the state has a column, and a row or a bag has one of text, as in "1 4 5".
        Values and lengths are left out if no row has one.
        """
        states = [self._cells(row.heaps) for row in self]
        columns = {name + "_" * (name in Row._fields): [state[i] for state in states]
                   for i, name in enumerate(self._names)}
        results = {name: [getattr(row, name) for row in self] for name in Row._fields[1:]}
        return columns | {name: cells for name, cells in results.items()
                          if name == "winner" or any(cell is not None for cell in cells)}

    def _cells(self, state: tuple[Any, ...]) -> tuple[Any, ...]:
        numbers = len(self._names) - 1
        if not self._is_on_lists:
            return state
        return *state[:numbers], " ".join(map(_cell_text, state[numbers:]))

    def plot(self) -> Plot:
        """Plots the values, or else the winners, where a state is one number or two."""
        if self._is_on_lists or len(self._names) > 2 or not self:
            raise ValueError("a plot needs a table whose states are one number or two")
        if any(row.winner == "draw" for row in self):
            raise ValueError("a plot has no mark for a draw: use columns()")
        ranges = [(min(numbers), max(numbers)) for numbers in zip(*(row.heaps for row in self))]
        rows = [(row.heaps, row.winner == "first", row.value) for row in self]
        return Plot(_core.plot(self._title, self._names, ranges, self._misere, rows))

    def _repr_html_(self) -> str:
        columns = Table(self[:ROWS_SHOWN], names=self._names,
                        is_on_lists=self._is_on_lists).columns()
        rows = (map(_cell_text, cells) for cells in zip(*columns.values()))
        rest = f"<p>These are the first {ROWS_SHOWN} of {len(self)} rows.</p>"
        return table_html(columns, rows) + rest * (len(self) > ROWS_SHOWN)


def _cell_text(cell: object) -> str:
    """Python's own str refuses a long number."""
    return "" if cell is None else str(Decimal(cell) if isinstance(cell, int) else cell)
