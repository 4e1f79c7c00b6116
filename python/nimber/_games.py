"""Games, and positions in them."""
from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, SupportsIndex

from . import _core

Names = Mapping[str, int | Iterable[int]]


def names_as_text(names: Names | None) -> dict[str, str]:
    def signed(number: SupportsIndex) -> str:
        number = operator.index(number)
        return "-" * (number < 0) + _core.digits(abs(number))

    return {name: f"[{','.join(map(signed, value))}]" if isinstance(value, Iterable)
            else signed(value) for name, value in (names or {}).items()}


def _word_text(word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"a word is a string, not {type(word).__name__}")
    if '"' in word:
        raise ValueError("a quote is none of the game's letters: give each word as it is")
    return f'"{word}"'


def _list_text(heaps: Iterable[SupportsIndex]) -> str:
    return f"({' '.join(_core.digits(operator.index(heap)) for heap in heaps)})"


class Parts:
    """An option that leaves several states, which are then played independently."""

    __slots__ = ("states",)

    def __init__(self, *states: Hashable) -> None:
        self.states = states

    def __init_subclass__(cls) -> None:
        raise TypeError("a subclass of Parts would be taken for a state: use Parts itself")

    def __repr__(self) -> str:
        return f"Parts({', '.join(map(repr, self.states))})"


class Game:
    """The rules of a game. Call it with heaps or states to get a position.

    `rules` is text, such as "nim", "take:1..3", "0.77" or "n -> n-1; n-3", and `names` gives
    numbers or lists to the names in it. Or it is a function from a hashable state to its options,
    each a state or a Parts. The function is called once for each state, while the Game lasts.
    """

    def __init__(self, rules: str | Callable[[Any], Iterable[Any]], *,
                 names: Names | None = None) -> None:
        self._names = names_as_text(names)
        self._numbering: _core.FunctionStates | None = None
        self._states: list[Any] = []
        if isinstance(rules, str):
            self._core = _core.parse_game(rules, self._names)
        elif callable(rules):
            # The library borrows these.
            self._function = rules
            self._numbers: dict[Any, int] = {}
            name = getattr(rules, "__name__", "game").strip("<>")
            self._core, self._numbering = _core.function_game(
                name, rules, self._numbers, self._states, Parts)
        else:
            raise TypeError(f"a game is text or a function, not {type(rules).__name__}")

    @classmethod
    def _of(cls, core: _core.Game) -> Game:
        game = cls.__new__(cls)
        game._core, game._names, game._numbering, game._states = core, {}, None, []
        return game

    @property
    def name(self) -> str:
        """As a position writes it."""
        return self._core.name

    @property
    def rule(self) -> str:
        """Its moves, in words."""
        return self._core.rule

    def __call__(self, *heaps: Any) -> Position:
        """The position with these heaps or states. A board is text, as in cram("4x5").

        For a rule on rows or bags, the numbers are one state, and several are lists:
        game([1, 2], [3]). For a rule on words, each string is a word.
        """
        if self._numbering is not None:
            heaps = tuple(map(self._numbering.number_of, heaps))
        elif self._core.is_on_words:
            return Position(f"{self.name} {' '.join(map(_word_text, heaps or ['']))}")
        elif len(heaps) == 1 and isinstance(heaps[0], str):
            return Position(f"{self.name} {heaps[0]}")
        elif self._core.is_on_lists and heaps and all(isinstance(h, Iterable) for h in heaps):
            return Position(f"{self.name} {' '.join(map(_list_text, heaps))}")
        return Position._of(self._core.at(heaps), (self,))

    def _shown(self, numbers: tuple[int, ...]) -> tuple[Any, ...]:
        return numbers if self._numbering is None else tuple(self._states[n] for n in numbers)

    def _in_a_table(self, state: tuple[int, ...]) -> tuple[Any, ...]:
        return ("".join(map(chr, state)),) if self._core.is_on_words else state

    def __repr__(self) -> str:
        return f"Game({self.name!r})" if self._numbering is None else f"Game({self._function!r})"


def _nim_heaps(heaps: object) -> Iterable[Any]:
    if isinstance(heaps, (bytes, Mapping)) or not isinstance(heaps, Iterable):
        raise TypeError("a position is text, a list of Nim heaps, or a Game that is called with "
                        f"its heaps, not {type(heaps).__name__}")
    return heaps


class Position:
    """Heaps in one game, or a sum of games: a + b.

    It is made from text, such as "kayles 10^18 + nim 5", from Nim heaps, or by calling a Game.
    """

    def __init__(self, position: str | Iterable[int], *, names: Names | None = None) -> None:
        if isinstance(position, str):
            self._core = _core.parse_position(position, names_as_text(names))
        else:
            self._core = _core.parse_game("nim", {}).at(_nim_heaps(position))
        self._games = tuple(Game._of(self._core.game(term)) for term in range(self._core.terms))

    @classmethod
    def _of(cls, core: _core.Position, games: tuple[Game, ...]) -> Position:
        position = cls.__new__(cls)
        position._core, position._games = core, games
        return position

    @property
    def terms(self) -> list[tuple[Game, tuple[Any, ...]]]:
        """Each game with its heaps or states. For a board, edges, coins or lists, see str()."""
        return [(game, game._shown(self._core.heaps(i))) for i, game in enumerate(self._games)]

    def __add__(self, other: Position) -> Position:
        if not isinstance(other, Position):
            return NotImplemented
        return Position._of(self._core.plus(other._core), self._games + other._games)

    def _key(self) -> object:
        functions = [(game, states) for game, states in self.terms if game._numbering is not None]
        return str(self), *functions

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return self._core.text()

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"
