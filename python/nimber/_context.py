"""The questions. Each turns its arguments into the library's, and names what comes back."""
from __future__ import annotations

import itertools
import math
import operator
import os
import reprlib
import sys
import threading
import time
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, get_args

from . import _core
from ._formulas import Formula, table_text
from ._games import Game, Position
from ._graphs import Graph
from ._ranges import Sizes, _checked_count, _lengths_and_sizes, _ends, _lengths, _size_lists
from ._results import (Answer, Count, Explanation, Move, Period, Proof, Quotient, Row, Step,
                       Winner)
from ._tables import Table

AnyPosition = Position | str | Iterable[int]
Path = str | os.PathLike[str]

# In the order of the library's enums.
WINNERS: tuple[Any, ...] = get_args(Winner)
METHODS: tuple[Any, ...] = ("theorem", "period", "table", "search", "guess")
PERIODS: tuple[Any, ...] = ("proved", "apparent", "unknown")
PROOFS: tuple[Any, ...] = ("proved", "refuted", "apparent", "unknown")


def _position(position: AnyPosition) -> Position:
    return position if isinstance(position, Position) else Position(position)


def _game(game: Game | str) -> Game:
    return game if isinstance(game, Game) else Game(game)


def _from_text(game: Game | str, question: str) -> Game:
    game = _game(game)
    if game._numbering is not None:
        raise ValueError(f"{question} cannot look into a function: write the game as a rule, "
                         "such as 'n -> n-1; n-3'")
    return game


def _with_last_state(reason: str, games: Iterable[Game]) -> str:
    """Adds where a function was when a limit ended its search, as it may lack a base case."""
    asked = [game._states[game._numbering.last_asked] for game in games
             if game._numbering is not None and game._numbering.last_asked is not None
             and not isinstance(game._function, Graph)]
    if not asked or "limit" not in reason:
        return reason
    try:
        state = reprlib.repr(asked[0])
    except ValueError:  # Python refuses to write a number of thousands of digits.
        state = "too long to show"
    return (f"{reason}. The last state that the function was asked about is {state}. If play "
            "should have ended before, give its last states no options")


class Context:
    """Answers questions, and keeps its tables and searches for later ones.

    `time_limit` is in seconds for each call, and 0 means none. It is 10 unless it is given here or
    in the call, but `values` and `table` have none. `memory_limit` is in bytes, for all calls
    together. A context is sound after any exception, and serves one call at a time: other
    threads wait for their turn.
    """

    def __init__(self, *, time_limit: float | None = None, memory_limit: int = 2 << 30,
                 threads: int | None = None) -> None:
        self._time_limit = time_limit
        self._memory_limit = _checked_count("memory_limit", int(memory_limit))
        threads = min(_checked_count("threads", threads or 0), os.cpu_count() or 1)
        self._session = _core.Session(self._memory_limit, threads)
        self._turn = threading.RLock()
        self._is_busy = False

    def _seconds(self, time_limit: float | None, usual: float = 10) -> float:
        seconds = next(each for each in (time_limit, self._time_limit, usual) if each is not None)
        if not seconds >= 0:
            raise ValueError("time_limit is in seconds, or 0 for none")
        return seconds

    @contextmanager
    def _call(self, games: Iterable[Game], time_limit: float | None,
              usual: float = 10) -> Iterator[_core.Session]:
        seconds = self._seconds(time_limit, usual)
        numberings = [game._numbering for game in games if game._numbering is not None]
        with self._turn:
            if self._is_busy:
                raise RuntimeError("this Context is in the midst of another call: give the "
                                   "function a Context of its own")
            try:
                self._is_busy = True
                for numbering in numberings:
                    numbering.begin_call()
                self._session.prepare(seconds, bool(numberings))
                yield self._session
            except _core.LimitReached as limit:
                limit.args = (_with_last_state(str(limit), games),)
                raise
            finally:
                self._is_busy = False

    def _require_room(self, rows: int, bytes_each: int) -> None:
        if rows * bytes_each > self._memory_limit:
            raise _core.LimitReached("the result would pass the memory limit: ask for fewer heaps, "
                                     "or use a Context with a larger memory_limit")

    def solve(self, position: AnyPosition, *, misere: bool = False, moves: int | None = 10,
              length: bool = False, draws: bool = False, brute_force: bool = False,
              guess: bool = False, time_limit: float | None = None) -> Answer:
        """Who wins, and with which moves. Past a limit, the winner is "unknown".

        `misere`: the last move loses. `moves`: the most to list, or None for all. `length`: also
        find how long best play lasts. `draws`: endless play is a draw, and no error.
        `brute_force`: use no theory. `guess`: at need, trust a rule's pattern that is not proved.
        """
        start = _position(position)
        with self._call(start._games, time_limit) as session:
            winner, value, found, more, method, lasts, reason = session.solve(
                start._core, bool(misere), _checked_count("moves", moves), bool(length),
                bool(brute_force), bool(guess), bool(draws))
        return Answer(WINNERS[winner], value, [Move(start, move) for move in found], more,
                      METHODS[method], lasts, _with_last_state(reason, start._games))

    def explain(self, position: AnyPosition, *, misere: bool = False, draws: bool = False,
                time_limit: float | None = None) -> Explanation:
        """Why, in steps that a learner can check by hand."""
        start = _position(position)
        with self._call(start._games, time_limit) as session:
            steps = session.explain(start._core, bool(misere), bool(draws))
        return Explanation(itertools.starmap(Step, steps))

    def moves(self, position: AnyPosition, *, most: int = 100_000,
              time_limit: float | None = None) -> list[Move]:
        """All legal moves. If there are more than `most`, it raises LimitReached."""
        start = _position(position)
        with self._call(start._games, time_limit) as session:
            found = session.moves(start._core, _checked_count("most", most) + 1)
        if len(found) > most:
            raise _core.LimitReached(f"there are more than {most} moves: pass a larger `most`")
        return [Move(start, move) for move in found]

    def play(self, position: AnyPosition, move: Move, *,
             time_limit: float | None = None) -> Position:
        """What the move leaves. An illegal one is a ValueError."""
        if not isinstance(move, Move):
            raise TypeError("give one of the moves that `moves` or `solve` lists")
        start = _position(position)
        functions, its_functions = ([game for game in each._games if game._numbering]
                                    for each in (start, move._position))
        if functions != its_functions:
            raise ValueError("that move is from a position in other games")
        move = move._in(start) if functions else move
        with self._call(start._games, time_limit) as session:
            after = Position._of(session.play(start._core, move._core), start._games)
        return after._as_in_its_text()

    def values(self, game: Game | str, last: int, *, checkpoint: Path = "",
               time_limit: float | None = None) -> list[int]:
        """The Grundy values of the heaps 0 to `last`. `checkpoint` is a file to resume from."""
        self._require_room(_ends(last)[1], 9)
        return self.values_array(game, last, checkpoint=checkpoint, time_limit=time_limit).tolist()

    def values_array(self, game: Game | str, last: int, *, checkpoint: Path = "",
                     time_limit: float | None = None) -> array[int]:
        """As `values`, in an array that numpy.asarray views without a copy.

        Its items are unsigned, and narrow: often one byte. So in numpy, 0 - 1 is 255 there.
        Convert it by .astype(int) before any arithmetic.
        """
        game, last = _game(game), _ends(operator.index(last))[1]
        if game._core.state_size != 1:
            raise ValueError(f"values needs a game on single heaps: use table or solve for {game}")
        self._require_room(last, 2)
        if checkpoint:
            _from_text(game, "a checkpoint")
        states = None if game._numbering is None else (game._numbering, iter(range(last + 1)))
        with self._call([game], time_limit, usual=0) as session:
            data, width = session.values(game._core, last, os.fspath(checkpoint), states)
        values = array({1: "B", 2: "H", 4: "I", 8: "Q"}[width], data)
        return values if states is None else array("I", values)

    def table(self, game: Game | str, *ranges: int | range, heaps: int | range | None = None,
              misere: bool = False, values: bool = True, length: bool = False, draws: bool = False,
              time_limit: float | None = None) -> Table:
        """A row for each state, given a range or a last heap for each number in it.

        A rule on rows or bags takes one range for all heaps, and one on words takes none. `heaps`
        is their length, or a range of lengths. With values=False it finds only who wins, which can
        be much faster.
        """
        game, ends = _game(game), [_ends(each) for each in ranges]
        lengths = [] if heaps is None else [_lengths(heaps)]
        self._require_room(math.prod(last - first + 1 for first, last in ends), 400)
        names, states = game._core.columns, None
        if game._numbering is None and game._core.state_size and (
                lengths or len(ends) != game._core.state_size):
            raise ValueError(f"a table of {game} takes just a range for each of {', '.join(names)}")
        if game._core.is_on_lists and not game._core.is_on_words and not ends:
            raise ValueError("give a range for the sizes of the heaps, such as range(1, 10)")
        if game._numbering is not None:
            if lengths or not ends:
                raise ValueError("a table of a function takes just a range for each number")
            # Its state is the number, or the tuple of several.
            each = [range(first, last + 1) for first, last in ends]
            states = game._numbering, iter(each[0]) if len(each) == 1 else itertools.product(*each)
            names = names if len(each) == 1 else [chr(ord("a") + i) for i in range(len(each))]
        with self._call([game], time_limit, usual=0) as session:
            rows = session.table(game._core, ends, lengths, bool(misere), bool(values or states),
                                 bool(length), bool(draws), self._memory_limit, states)
        shown = itertools.product(*each) if states else (game._in_a_table(row[0]) for row in rows)
        return Table((Row(state, WINNERS[winner], value, lasts)
                      for state, (_, winner, value, lasts) in zip(shown, rows)),
                     title=game.name, names=names, is_on_lists=game._core.is_on_lists,
                     misere=bool(misere))

    def period(self, game: Game | str, *, max_heap: int | None = None, checkpoint: Path = "",
               time_limit: float | None = None) -> Period:
        """Finds and proves the period of a game's Grundy values."""
        last = None if max_heap is None else _checked_count("max_heap", max_heap)
        with self._call([], time_limit) as session:
            status, *rest = session.period(_from_text(game, "period")._core, last,
                                           os.fspath(checkpoint))
        return _period(status, *rest)

    def quotient(self, game: Game | str, *, max_heap: int | None = None,
                 time_limit: float | None = None) -> Quotient:
        """The misère quotient of a game, up to a proved period, `max_heap` or the time limit."""
        with self._call([], time_limit) as session:
            order, generators, relations, lost, heaps, period = session.quotient(
                _from_text(game, "quotient")._core, _checked_count("max_heap", max_heap))
        return Quotient(order, generators, relations, lost, heaps, _period(*period))

    def count(self, game: Game | str, sizes: Iterable[int] | Iterable[range] = (), *,
              heaps: int | range = 1, misere: bool = False, sorted: bool = False,
              modulus: int | None = None, where: str = "", sum: str = "", min: str = "",
              max: str = "", time_limit: float | None = None) -> Count:
        """Counts by winner the positions of so many heaps, each of one of these sizes.

        A range may be of any length and step, and a list of ranges has one for each number of a
        state. `sorted` counts each multiset of heaps once. A rule on words takes no sizes, and
        `heaps` is the number of letters.

        `where` keeps the positions that meet a condition, such as "a<b". With one of `sum`, `min`
        and `max`, the result is that of an expression, such as "a+b", and not the count.
        """
        game = _from_text(game, "count")
        lists, step = _size_lists(sizes, keeps_step=not game._core.is_on_lists)
        if not lists and not game._core.is_on_words:
            raise ValueError("give at least one size")
        measures = [(place, text) for place, text in enumerate((sum, min, max)) if text]
        if len(measures) > 1:
            raise ValueError("a count gives one of sum, min and max: keep one")
        question = (where, game._names, *(measures[0] if measures else (0, "")))
        with self._call([], time_limit) as session:
            return Count(*session.count(game._core, lists, step, _lengths(heaps), bool(misere),
                                        bool(sorted), modulus, question))

    def prove(self, game: Game | str, *, lost: str = "", value: str = "", misere: bool = False,
              heaps: int | range | None = None, sizes: Sizes = (), where: str = "",
              time_limit: float | None = None) -> Proof:
        """Finds the pattern of a rule for every size, or tests a formula such as lost="n%4==0".

        `heaps`, `sizes` and `where` choose the states for a formula, as they do in `formula`.
        """
        game = _from_text(game, "prove")
        if not isinstance(lost, str) or not isinstance(value, str):
            raise TypeError('a formula is text, as in lost="n%4==0": a function cannot be proved')
        with self._call([], time_limit) as session:
            status, statement, reason, counterexample, values, dot, left_out = session.prove(
                game._core, bool(misere), lost, value, game._names,
                *_lengths_and_sizes(heaps, sizes), where)
        return Proof(PROOFS[status], statement, reason, game._in_a_table(counterexample)
                     if counterexample else (), values, dot, left_out)

    def formula(self, game: Game | str | Callable[[Any], Iterable[Any]] | Mapping[Any, Any],
                of: Literal["lost", "value"] = "lost", *, states: Iterable[Any] | None = None,
                misere: bool = False, heaps: int | range | None = None, sizes: Sizes = (),
                where: str = "", time_limit: float | None = None) -> Formula:
        """Looks for a short formula for the lost states, or with of="value" for the Grundy value.

        A written game gets a table of its own choice, and is tested beyond it. `heaps` is then the
        length of a list, `sizes` a range for all numbers or a list of one for each, and `where` a
        condition. A function is solved on `states`, by default range(256). A dict is a table, from
        each state to its value, to "first" or "second", or to True where the first player wins.
        """
        if of not in ("lost", "value"):
            raise ValueError(f'of is "lost" or "value", and not {of!r}')
        if isinstance(game, Mapping):
            if misere or states is not None or heaps is not None or sizes or where:
                raise ValueError("a table is taken as it is: give only of= beside it")
            return self._formula_of_table(game, of, time_limit)
        game = game if isinstance(game, Game) else Game(game)
        is_on_numbers = game._numbering is None and not game._core.is_on_lists
        if is_on_numbers and isinstance(states, range) and states.step == 1 and not sizes:
            sizes = states
            states = None
        if states is None and game._numbering is None:
            with self._call([], time_limit) as session:
                status, *rest = session.formula(game._core, bool(misere), of == "value",
                                                game._names, *_lengths_and_sizes(heaps, sizes),
                                                where)
            return Formula._of(PROOFS[status], *rest)
        if heaps is not None or sizes or where:
            raise ValueError("heaps, sizes and where are for a written game with no states=: "
                             "choose among the states yourself")
        if states is None:
            function: object = game._function
            states = function.options if isinstance(function, Graph) else range(256)
        return self._formula_of_states(game, states, of, misere, time_limit)

    def _formula_of_states(self, game: Game, states: Iterable[Any], of: str, misere: bool,
                           time_limit: float | None) -> Formula:
        """Solving the states and searching for their formula share the time."""
        if misere and of == "value":
            raise ValueError("misère play has no Grundy values: look for the lost states")
        seconds = self._seconds(time_limit)
        end = time.monotonic() + seconds

        def time_left() -> float:
            return seconds and max(end - time.monotonic(), sys.float_info.min)

        results: dict[Any, Any] = {}
        for state in states:
            key = tuple(state) if isinstance(state, list) else state
            is_several = game._numbering is None and isinstance(key, tuple)
            answer = self.solve(game(*key) if is_several else game(key), misere=misere, moves=0,
                                time_limit=time_left())
            results[key] = answer.value if of == "value" else answer.winner
            if results[key] in (None, "unknown") or seconds and time.monotonic() > end:
                reason = answer.reason or f"the time limit of {seconds:g} s was reached"
                return Formula._of("unknown", "", "", 0, 0, "", f"At {state!r}, {reason}.")
        return self._formula_of_table(results, of, time_left())

    def _formula_of_table(self, results: Mapping[Any, Any], of: str,
                          time_limit: float | None) -> Formula:
        text = table_text(results)
        with self._call([], time_limit) as session:
            status, *rest = session.formula_of_table(text, of == "value")
        return Formula._of(PROOFS[status], *rest)


def _period(status: int, *rest: Any) -> Period:
    return Period(PERIODS[status], *rest)
