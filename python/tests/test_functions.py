"""Games that are given by a function, against plain recursion."""
import gc
import itertools
import random
import weakref
from collections import Counter
from functools import cache, reduce
from operator import xor

import pytest

import nimber
from nimber import Game, Parts


def parts_of(option):
    return option.states if isinstance(option, Parts) else (option,)


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree_with_plain_recursion(seed):
    chance = random.Random(seed)
    states = [None, "", ("a", 1), frozenset({2}), -5, 10**30, (), "b"]
    chance.shuffle(states)
    graph = {state: [chance.choice([Parts(*chance.choices(states[:i], k=chance.randrange(3))),
                                    chance.choice(states[:i])])
                     for _ in range(chance.randrange(4) if i else 0)]
             for i, state in enumerate(states)}

    @cache
    def value(state):
        seen = {reduce(xor, map(value, parts_of(option)), 0) for option in graph[state]}
        return next(n for n in itertools.count() if n not in seen)

    @cache
    def wins(parts, heap, misere):
        after = [(tuple(sorted(parts[:i] + parts_of(option) + parts[i + 1:], key=repr)), heap)
                 for i, part in enumerate(parts) for option in graph[part]]
        after += [(parts, left) for left in range(heap)]
        return any(not wins(*each, misere) for each in after) if after else misere

    game = Game(graph.get)
    for state, heap, misere in itertools.product(states, range(3), (False, True)):
        position = game(state, states[3]) + Game("nim")(heap)
        answer = nimber.solve(position, misere=misere, moves=None)
        assert (answer.winner == "first") == wins((state, states[3]), heap, misere)
        assert answer.value == (None if misere else value(state) ^ value(states[3]) ^ heap)
        for move in nimber.moves(position):
            (_, parts), (_, (left,)) = nimber.play(position, move).terms
            assert (move in answer.moves) == (not wins(parts, left, misere))


def test_states_show_as_themselves():
    game = Game(lambda s: [s[1:], s[:-1]] if s else [])
    [move, _] = nimber.solve(game("abc")).moves
    assert (move.before, move.after) == (("abc",), ("bc",))
    assert str(move) == "turn heap 1 from 'abc' into 'bc', leaving 'bc'"
    assert str(game("a") + Game("nim")(1)) == "lambda 'a' + nim 1"
    assert "g('abc') = mex{0,0} = 1" in str(nimber.explain(game("abc")))


def test_the_function_is_called_once_for_each_state_at_any_depth():
    calls = Counter()

    def options(n):
        calls[n] += 1
        yield from (n - k for k in (1, 2, 3) if k <= n)

    game = Game(options)
    assert nimber.solve(game(300_000)).winner == "second"
    assert nimber.Context().solve(game(20, 7), misere=True, length=True).winner == "first"
    assert nimber.values(game, 5) == [0, 1, 2, 3, 0, 1]
    nimber.explain(game(9))
    assert len(calls) == 300_001 and set(calls.values()) == {1}


def test_loops_are_draws_only_where_asked():
    game = Game({"a": ["b"], "b": ["a"], "c": ["a", "end"], "end": []}.get)
    with pytest.raises(ValueError, match="the state '[ab]' back to it.*draws=True"):
        nimber.solve(game("a"))
    assert [nimber.solve(game(s), draws=True).winner for s in "ac"] == ["draw", "first"]
    assert "neither player" in str(nimber.explain(game("a"), draws=True))


@pytest.mark.parametrize("options", [{}, {"misere": True}, {"draws": True}, {"length": True}])
def test_an_exception_passes_through_and_leaves_a_sound_context(options):
    faults = {3, 11, 12}

    def take(n):
        if n in faults:
            faults.remove(n)
            raise LookupError(n)
        return range(max(n - 3, 0), n)

    context, game = nimber.Context(), Game(take)
    while faults:
        with pytest.raises(LookupError):
            context.solve(game(21), **options)
    for heap in range(22):
        assert (context.solve(game(heap), **options).winner
                == nimber.solve(f"take:1..3 {heap}", **options).winner)


@pytest.mark.parametrize("options, message", [(None, "return a list"), ("ab", "return a list"),
                                              ([[1]], "hashable"), (5, "not iterable")])
def test_a_function_that_gives_no_options(options, message):
    with pytest.raises(TypeError, match=message):
        nimber.solve(Game(lambda state: options)(0))


def test_a_function_may_ask_questions_too():
    game = Game(lambda n: [nimber.solve(game(n - 1)).value] if n > 1 else range(n))
    assert nimber.values(game, 4) == [0, 1, 0, 1, 0]
    context = nimber.Context()
    with pytest.raises(RuntimeError, match="another call"):
        context.solve(Game(lambda n: context.moves([n]))(1))


def test_a_game_that_its_function_refers_to_is_collected():
    def make():
        game = Game(lambda n: range(n) if game else [])
        nimber.solve(game(5))
        return weakref.ref(game)

    reference = make()
    gc.collect()
    assert reference() is None
