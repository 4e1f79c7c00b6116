"""Games, and positions in them."""
from __future__ import annotations

import html
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, SupportsIndex

from . import _core
from ._drawing import sketch_html
from ._graphs import Graph
from ._parts import Parts as Parts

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


class HasAdjacency(Protocol):
    """A networkx graph."""

    @property
    def adj(self) -> Mapping[Any, Iterable[Any]]: ...


Rules = str | Callable[[Any], Iterable[Any]] | Mapping[Any, Iterable[Any]] | HasAdjacency


class Immutable:
    """A value that never changes is its own copy. So a copied game need not be solved again."""

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: object) -> Any:
        return self


class Game(Immutable):
    """The rules of a game. Call it with heaps or states to get a position.

    `rules` is text, such as "nim", "take:1..3", "0.77" or "n -> n-1; n-3", and `names` gives
    numbers or lists to the names in it. Or it is a function from a hashable state to its options,
    each a state or a Parts. The function is called once for each state, while the Game lasts.

    A dict from each vertex to those that it can move to is a game too, and so is a networkx graph.
    Endless play on those is a draw. Games are equal if their text, function or graph is.
    """

    def __init__(self, rules: Rules, *, names: Names | None = None) -> None:
        self._names = names_as_text(names)
        self._numbering: _core.FunctionStates | None = None  # A game from text has none.
        self._states: list[Any] = []
        if isinstance(rules, str):
            if rules.startswith(("@", "take:@", "take-all-but:@")):
                raise ValueError(f"{rules!r} names a file: read it, and give its text")
            self._core = _core.parse_game(rules, self._names)
            return
        if not callable(rules):
            successors = rules if isinstance(rules, Mapping) else getattr(rules, "adj", None)
            if successors is None:
                raise TypeError("a game is text, a function, a dict or a networkx graph, not "
                                + type(rules).__name__)
            rules = Graph(successors)
        # The library borrows the function, the numbers and the states.
        self._function = rules
        self._numbers: dict[Any, int] = {}
        self._idle_contexts: list[Any] = []  # These keep the values between calls.
        self._core, self._numbering = _core.function_game(
            getattr(rules, "__name__", "game").strip("<>"), rules, self._numbers, self._states,
            Parts, isinstance(rules, Graph) and rules.may_be_drawn())

    @classmethod
    def _of(cls, core: _core.Game) -> Game:
        game = cls.__new__(cls)
        game._core, game._names, game._numbering, game._states = core, {}, None, []
        return game

    def _rules(self) -> Any:
        return self.name if self._numbering is None else self._function

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._rules(),), {"_names": self._names}

    def __eq__(self, other: object) -> bool:
        return self is other or isinstance(other, Game) and self._rules() == other._rules()

    def __hash__(self) -> int:
        return hash(self.name)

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
            if isinstance(self._function, Graph):
                for vertex in heaps:
                    self._function(vertex)  # This refuses an unknown one.
            heaps = self._numbered(heaps)
        elif self._core.is_on_words:
            return Position(f"{self.name} {' '.join(map(_word_text, heaps or ['']))}")
        elif len(heaps) == 1 and isinstance(heaps[0], str):
            return Position(f"{self.name} {heaps[0]}")
        elif self._core.is_on_lists and heaps and all(isinstance(h, Iterable) for h in heaps):
            return Position(f"{self.name} {' '.join(map(_list_text, heaps))}")
        return Position._of(self._core.at(heaps), (self,))

    def _shown(self, numbers: tuple[int, ...]) -> tuple[Any, ...]:
        """The library knows a function's states only by their numbers. This gives them back."""
        return numbers if self._numbering is None else tuple(self._states[n] for n in numbers)

    def _numbered(self, states: tuple[Any, ...]) -> tuple[int, ...]:
        return states if self._numbering is None else tuple(map(self._numbering.number_of, states))

    def _in_a_table(self, state: tuple[int, ...]) -> tuple[Any, ...]:
        """The library gives a word as its code points, and a row of a table has it as a string."""
        return ("".join(map(chr, state)),) if self._core.is_on_words else state

    def __repr__(self) -> str:
        return f"Game({self._rules()!r})"


def _nim_heaps(heaps: object) -> tuple[Any, ...]:
    # To go through a dict or a data frame would give its keys.
    if not isinstance(heaps, Iterable) or isinstance(heaps, (bytes, Mapping)) or hasattr(
            heaps, "columns"):
        raise TypeError("a position is text, a list of Nim heaps, or a Game that is called with "
                        f"its heaps, not {type(heaps).__name__}")
    return tuple(heaps)


def _restored_position(*terms: str | tuple[Game, tuple[Any, ...]]) -> Position:
    """Pickles name this function, so it must stay."""
    return _sum(Position(term) if isinstance(term, str) else term[0](*term[1]) for term in terms)


def _sum(positions: Iterable[Position]) -> Position:
    total, *others = positions
    for other in others:
        total += other
    return total


class Position(Immutable):
    """Heaps in one game, or a sum of games: a + b, or sum(positions).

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

    def _as_in_its_text(self) -> Position:
        """Gives it the terms that its text has, so that equal positions number them alike.

        A move in "fibonacci 20 9" leaves one term, but that is "fibonacci:4 18 + fibonacci 9".
        """
        terms = [(game, core) for i, game in enumerate(self._games)
                 for core in self._core.term_as_text(i)]
        if all(core.game(0).name == game.name for game, core in terms):
            return self
        return _sum(Position._of(core, (game if game._numbering else Game._of(core.game(0)),))
                    for game, core in terms)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_position, tuple(
            (game, states) if game._numbering else self._core.term_as_text(i)[0].text()
            for i, (game, states) in enumerate(self.terms))

    def __add__(self, other: Position) -> Position:
        if not isinstance(other, Position):
            return NotImplemented
        return Position._of(self._core.plus(other._core), self._games + other._games)

    def __radd__(self, other: int) -> Position:
        """Python's sum() begins with 0."""
        if not isinstance(other, int) or other != 0:
            return NotImplemented
        return self

    def _key(self) -> object:
        return self.__reduce__()[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return self._core.text()

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def _repr_html_(self) -> str | None:
        sketches = map(self._core.sketch, range(self._core.terms))
        drawings = "".join(sketch_html(*sketch) for sketch in sketches if sketch)
        return f"<p><code>{html.escape(str(self))}</code></p>{drawings}" if drawings else None
