"""Formulas, from written games, functions and tables."""
import itertools

import pytest

import nimber

ONE_FROM_EACH = "{*S,*R} -> {*[x-1 for x in S],*R} if len(S)>0"


def test_a_written_game_gets_a_formula_that_can_be_called():
    lost = nimber.formula("take:1..3")
    assert (lost.status, lost.formula) == ("proved", "n%4==0")
    assert lost(10**30) and not lost(10**30 + 1)
    assert nimber.formula("take:1..3", of="value")(10**30 + 2) == 2
    assert nimber.formula("take:1..3", misere=True).formula == "n%4==1"


def test_a_list_is_given_whole_or_number_by_number():
    lost = nimber.formula("nim", heaps=range(1, 5))
    assert lost.status == "apparent"
    assert lost([1, 2, 3]) and lost(1, 2, 3) and not lost((1, 2))


def test_a_function_is_solved_on_its_states():
    assert nimber.formula(lambda n: [n - k for k in (1, 2) if k <= n]).formula == "n%3==0"

    def lower(pair):
        a, b = pair
        return [(k, b) for k in range(a)] + [(a, k) for k in range(b)]

    value = nimber.formula(lower, "value", states=itertools.product(range(16), repeat=2))
    assert (value.status, value.computed, value(1000, 77)) == ("apparent", 256, 1000 ^ 77)


def test_a_dict_is_a_table():
    assert nimber.formula({n: n % 5 != 0 for n in range(99)}).formula == "n%5==0"
    words = ["".join(word) for n in range(1, 8) for word in itertools.product("+-", repeat=n)]
    lost = nimber.formula({word: word.count("+") % 2 for word in words})
    assert lost("+-" * 50) and not lost("+-" * 51)


def test_no_formula_is_false_and_cannot_be_called():
    none = nimber.formula({0: "second", 1: "first"})
    assert not none and none.status == "unknown" and none.formula is None
    with pytest.raises(ValueError, match="no formula"):
        none(3)


def test_bad_tables_are_refused():
    with pytest.raises(ValueError, match="no result"):
        nimber.formula({1: "maybe"})
    with pytest.raises(TypeError, match="a state is a number"):
        nimber.formula({1.5: 1})
    with pytest.raises(ValueError, match="taken as it is"):
        nimber.formula({1: 1}, misere=True)


def test_prove_tests_a_formula_on_lists_and_on_chosen_states():
    assert nimber.prove(ONE_FROM_EACH, lost="sum(A)%2==0").counterexample == (1, 1)
    assert nimber.prove("take:1,3,4", lost="n%7==0", where="n%7!=2").status == "proved"
