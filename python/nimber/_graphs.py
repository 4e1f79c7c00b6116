"""A dict or a networkx graph, as the function of a game."""
from __future__ import annotations

import graphlib
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from ._parts import Parts


def _states_in(options: Iterable[Any]) -> list[Any]:
    return [state for option in options
            for state in (option.states if isinstance(option, Parts) else [option])]


class Graph:
    """Gives the options of each vertex. It holds a copy, so later changes do not reach it."""

    __name__ = "graph"

    def __init__(self, successors: Mapping[Any, Iterable[Any]]) -> None:
        self.options: dict[Hashable, tuple[Any, ...]] = {}
        for vertex, options in successors.items():
            if isinstance(options, (str, bytes)) or not isinstance(options, Iterable):
                raise TypeError(f"the vertex {vertex!r} has {options!r}: give a list of the "
                                "vertices that it can move to")
            self.options[vertex] = tuple(options)
        for options in list(self.options.values()):
            for vertex in _states_in(options):
                self.options.setdefault(vertex, ())

    def __call__(self, vertex: Hashable) -> tuple[Any, ...]:
        if vertex not in self.options:
            raise ValueError(f"{vertex!r} is not a vertex of the graph")
        return self.options[vertex]

    def may_be_drawn(self) -> bool:
        """Whether it has a cycle. Draws cannot be found where a move leaves Parts."""
        if any(isinstance(each, Parts) for options in self.options.values() for each in options):
            return False
        try:
            graphlib.TopologicalSorter(self.options).prepare()
        except graphlib.CycleError:
            return True
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and self.options == other.options

    def __repr__(self) -> str:
        return f"<graph of {len(self.options)} vertices>"
