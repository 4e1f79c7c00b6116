"""Games, positions and results behave as Python's own values do."""
import copy
import multiprocessing
import pickle
import subprocess
import sys
import warnings

import networkx
import pandas
import pytest

import nimber
from nimber import Game, Parts, Position


def split(n):
    return [Parts(a, n - a) for a in range(1, n) if 2 * a != n]


def positions():
    fibonacci = Position("fibonacci 20 9")
    yield nimber.play(fibonacci, nimber.moves(fibonacci)[1])
    boards = Position("fibonacci 3 2 + cram 1x2 + cram 1x4")
    yield nimber.play(boards, nimber.moves(boards)[0])
    yield Game(split)(7, 5) + Game("nim")(1) + Game({"a": ["b", "c"], "b": ["c"]})("a")
    yield Game("n -> n-k for k in S", names={"S": [1, 4]})(9)
    yield Game('(*L,"++",*R) -> [(*L),(*R)]')("++", "", "+++++")
    yield Position([10**5000, 3])
    yield from (Position(game.example) for game in nimber.games())


@pytest.mark.parametrize("position", list(positions()), ids=lambda position: str(position)[:20])
@pytest.mark.parametrize("clone", [lambda value: pickle.loads(pickle.dumps(value)), copy.deepcopy])
def test_a_clone_is_equal_and_works_with_the_original(position, clone):
    answer = nimber.solve(position)
    assert clone(answer) == answer
    assert {clone(position)} == {position} and clone(position.terms) == position.terms
    for move in answer.moves:
        assert nimber.solve(nimber.play(position, clone(move))).winner == "second"
        assert nimber.solve(nimber.play(clone(position), move)).winner == "second"


def test_other_results_pickle_and_a_lambda_is_copied():
    game = Game(lambda n: range(n))
    for result in (nimber.table(game, 3), nimber.explain("3 4"), nimber.prove("take:1..3"),
                   nimber.formula("take:1..3"), nimber.quotient("nim", max_heap=2)):
        assert pickle.loads(pickle.dumps(result)) == result
    assert copy.deepcopy(nimber.solve(game(3))).moves[0].after == (0,)
    named = pickle.loads(pickle.dumps(Game("take:1..K", names={"K": 3})))
    assert nimber.prove(named, lost="n%(K+1)==0").status == "proved"


def test_a_pool_of_processes():
    with multiprocessing.Pool(2) as pool:
        lost, won = pool.map(nimber.solve, ["1 2 3", "3 4 5"])
    assert (lost.winner, str(won.moves[0])) == ("second", "take 2 from heap 1, leaving 1 4 5")


def test_data_frames():
    answers = pandas.DataFrame([nimber.solve([n, 1]) for n in range(3)])
    assert list(answers.winner) == ["first", "second", "first"] and list(answers.value) == [1, 0, 3]
    pairs = pandas.DataFrame(nimber.table("wythoff", 2, 1).columns())
    assert pairs.to_csv(index=False).startswith("a,b,winner,value\n0,0,second,0\n0,1,first,1\n")
    bags = nimber.table("(m,{x,*R}) -> (x,{*R})", range(1, 2), heaps=2, misere=True)
    assert bags.columns() == {"m": [1], "A": ["1 1"], "winner": ["first"]}
    assert list(pandas.DataFrame(bags).columns) == ["heaps", "winner", "value", "length"]


def test_equal_games_are_equal():
    assert {Game("nim"), Game("Nim"), Position([1]).terms[0][0]} == {Game("nim")}
    assert Game(split) == Game(split) != Game(lambda n: [])
    assert Game({1: [0]}) == Game({1: (0,), 0: []}) != Game({1: []})
    assert Game("take:1..K", names={"K": 2}) != Game("take:1..K", names={"K": 3})
    rule = "n -> n-K"
    assert Game(rule, names={"K": 2}) != Game(rule, names={"K": 3})


def test_terms_keep_the_limit_of_fibonacci_nim():
    start = Position("fibonacci 20 9")
    after = nimber.play(start, nimber.moves(start)[1])
    assert after.terms == [(Game("fibonacci:4"), (18,)), (Game("fibonacci"), (9,))]
    assert sum(game(*heaps) for game, heaps in after.terms) == after


def test_a_claim_that_is_not_proved_warns_when_it_is_taken_for_true():
    for claim in (nimber.prove("take:1..3", lost="n%5==0"), nimber.period("0.6", max_heap=99)):
        with pytest.warns(RuntimeWarning, match="status"):
            assert claim
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert nimber.prove("take:1..3", lost="n%4==0")


def test_a_graph_with_any_names():
    edges = [("home", ("a", 1)), (("a", 1), frozenset()), ("x", "y"), ("y", "x")]
    game = Game(networkx.DiGraph(edges))
    assert [nimber.solve(game(vertex)).winner for vertex in ("home", ("a", 1), "x")] == [
        "second", "first", "draw"]
    assert nimber.values(Game({2: [1, 0], 1: [0]}), 2) == [0, 1, 2]
    nested = Game({"a": [Parts(Parts("b", "c"), "d")], "b": ["c"], "loop": ["loop"]})
    assert nimber.solve(nested("a")).winner == "second"
    with pytest.raises(ValueError, match="'hom' is not a vertex"):
        game("hom")
    with pytest.raises(TypeError, match="give a list"):
        Game({"a": "b"})


def test_mex_and_the_module_as_a_command():
    assert [nimber.mex(values) for values in ([], [1], iter([2, 0, 0, 1, 4]))] == [0, 0, 3]
    run = subprocess.run([sys.executable, "-m", "nimber"], input="4 4\nx", text=True,
                         capture_output=True)
    assert (run.stdout, run.returncode) == ("second\nerror\n", 2)
