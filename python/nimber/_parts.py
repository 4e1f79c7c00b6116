"""An option of a game that leaves several states."""
from collections.abc import Hashable


class Parts:
    """An option that leaves several states, which are then played independently."""

    __slots__ = ("states",)

    def __init__(self, *states: Hashable) -> None:
        self.states: tuple[Hashable, ...] = states
        if Parts in map(type, states):
            self.states = tuple(state for each in states
                                for state in (each.states if isinstance(each, Parts) else [each]))

    def __init_subclass__(cls) -> None:
        raise TypeError("a subclass of Parts would be taken for a state: use Parts itself")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and self.states == other.states

    def __hash__(self) -> int:
        return hash(self.states)

    def __repr__(self) -> str:
        return f"Parts({', '.join(map(repr, self.states))})"
