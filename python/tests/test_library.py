"""The built-in games and rules, from Python."""
import importlib.metadata
import inspect
import math
import shutil
import subprocess
import sys
import threading
from functools import reduce
from operator import xor
from pathlib import Path

import pytest

import nimber

PROGRAM = shutil.which("nimber", path=Path(sys.executable).parent)


def test_the_two_classic_problems():
    assert [heap for heap in range(13) if not nimber.can_win_take_away(heap)] == [0, 4, 8, 12]
    assert not nimber.can_win_take_away(10**9000 + 1, most=10**9000)
    for heaps in ([], [0], [3, 4, 5], (7, 7), [2**5000, 2**5000 + 1, 1]):
        assert nimber.can_win_nim(iter(heaps)) == (reduce(xor, heaps, 0) != 0)


def test_an_answer_and_its_moves():
    answer = nimber.solve([3, 4, 5])
    assert repr(answer) == ("Answer(winner='first', value=2, moves=[<Move: take 2 from heap 1, "
                            "leaving 1 4 5>], method='theorem')")
    [move] = answer.moves
    assert (move.heaps, move.before, move.after, move.term) == ((1,), (3,), (1,), 1)
    assert move in nimber.moves("3 4 5")
    assert nimber.play([3, 4, 5], move) in {nimber.Position("nim 1 4 5")}
    assert nimber.Game(lambda n: [])(1) != nimber.Game(lambda n: [])(1)
    assert nimber.solve([1, 1], misere=True).winner == "first"
    assert nimber.solve(nimber.Game("nim")(1, 1) + nimber.Game("chomp")("2x2")).moves[0].term == 2
    with pytest.raises(TypeError, match="winner"):
        bool(answer)


@pytest.mark.parametrize("heap", [2**63, 2**64 - 1, 2**64, 3**200, 10**10000 - 1],
                         ids=lambda heap: f"{heap.bit_length()} bits")
def test_numbers_of_any_size(heap):
    answer = nimber.solve([heap])
    assert answer.value == heap and answer.moves[0].before == (heap,)
    assert "winner='first'" in repr(answer)


def test_names():
    game = nimber.Game("n -> n-k for k in S if k<=K", names={"S": [1, 3, 4, 9], "K": 4})
    assert nimber.values(game, 30) == nimber.values("take:1,3,4", 30)
    assert nimber.values(nimber.Game("n -> n+k for k in S", names={"S": [-2]}), 3) == [0, 0, 1, 1]


def test_questions_about_a_game():
    assert nimber.values("kayles", 11) == [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]
    assert nimber.period("0.77").period == 12
    assert nimber.period("0.6", max_heap=1000).period is None
    assert nimber.quotient("kayles").order == 40
    assert nimber.count("nim", range(1, 4), heaps=2) == nimber.Count(6, 3)
    assert nimber.count("take:1..3", range(0, 9, 2)) == nimber.Count(2, 3)
    assert nimber.count("take:1..3", range(1, 10**30 + 1)).second == 10**30 // 4
    assert nimber.prove("take:1..3", lost="n%4==0").status == "proved"
    assert nimber.prove("take:1..3", lost="n%8==0").counterexample == (4,)
    assert nimber.prove("n -> n-1; n-3").left_out is None
    assert nimber.prove("n -> n-1 if n>1; n/2 if n!=1").left_out.endswith(": 0")
    lost = [row.heaps for row in nimber.table("wythoff", 3, range(1, 6)) if row.winner == "second"]
    assert lost == [(1, 2), (2, 1), (3, 5)]
    assert nimber.nim_product(2**64, 2**64) == 3 * 2**63


def test_long_sequences_are_buffers():
    for game, last, width in (("kayles", 10**5, 1), ("nim", 300, 2), ("nim", 70_000, 4)):
        view = memoryview(nimber.values_array(game, last))
        assert (view.itemsize, len(view)) == (width, last + 1)
    assert view.tolist() == list(range(70_001))


def test_an_explanation_is_text_and_a_table():
    explanation = nimber.explain([3, 4, 5])
    assert "    heap 1  3     0  1  1\n" in str(explanation)
    assert "<tr><td>heap 1</td><td>3</td>" in explanation._repr_html_()
    markup = nimber.explain(nimber.Game(lambda text: [])("<b>") + nimber.Position([1]))
    assert "&lt;b&gt;" in markup._repr_html_() and "<b>" not in markup._repr_html_()


@pytest.mark.parametrize("call, message", [
    (lambda: nimber.solve("kails 3"), "Did you mean"),
    (lambda: nimber.solve([3, -1]), "negative"),
    (lambda: nimber.solve([10**10000]), "10,000 digits"),
    (lambda: nimber.solve("take:1..K 5"), "names="),
    (lambda: nimber.solve("{n -> n} 5"), "draws=True"),
    (lambda: nimber.solve("3", moves=-1), "negative"),
    (lambda: nimber.solve("3", time_limit=math.nan), "seconds"),
    (lambda: nimber.can_win_take_away(4, most=0), "1..0"),
    (lambda: nimber.values("nim", -1), "from 0 up"),
    (lambda: nimber.table("nim", range(0, 9, 2)), "step 1"),
    (lambda: nimber.play([4], nimber.moves([3])[0]), "another position"),
    (lambda: nimber.period(nimber.Game(range)), "as a rule"),
])
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("heaps", [[1.5], [2.0], ["3"], 7, b"3 4", {3: 4}])
def test_what_is_no_list_of_heaps(heaps):
    with pytest.raises(TypeError):
        nimber.solve(heaps)


def test_limits_cost_an_answer_and_change_none():
    context = nimber.Context(memory_limit=1 << 20)
    answer = context.solve("officers 10^8")
    assert answer.winner == "unknown" and "memory" in answer.reason
    assert "time limit" in nimber.solve("officers 10^9", time_limit=0.05).reason
    for call in (lambda: context.values("nim", 10**30), lambda: context.moves([10**30], most=9)):
        with pytest.raises(nimber.LimitReached):
            call()


def test_other_threads_run_meanwhile():
    context = nimber.Context()
    worker = threading.Thread(target=context.solve, args=["officers 10^9"],
                              kwargs={"time_limit": 1})
    worker.start()
    turns = 0
    while worker.is_alive():
        worker.join(0.001)
        turns += 1
    assert turns > 50  # with the GIL held, there would be about ten


@pytest.mark.parametrize("work", [
    "values('0.007', 10**8)", "solve('cram 7x9', time_limit=0)", "quotient('0.07', time_limit=0)",
    "solve(nimber.Game(lambda n: [n + 1])(0), time_limit=0)",
    "solve(nimber.Game(range)(10**9), time_limit=0)",
])
def test_ctrl_c_interrupts_and_leaves_a_sound_context(work):
    script = f"""if True:
        import os, signal, threading, nimber
        signal.signal(signal.SIGINT, signal.default_int_handler)
        context = nimber.Context()
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            context.{work}
        except KeyboardInterrupt:
            print(context.values('0.007', 9))"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert output == "[0, 0, 0, 1, 1, 1, 2, 2, 0, 3]\n"


def test_the_wheel_has_the_command_and_needs_no_library_of_the_build():
    assert nimber.__version__ in subprocess.check_output([PROGRAM, "--version"], text=True)
    for binary in (PROGRAM, nimber._core.__file__):
        libraries = subprocess.check_output(["ldd", binary], text=True)
        assert not any(name in libraries for name in ("fmt", "hwy", "boost", "stdc++"))
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", nimber._core.__file__])
    assert symbols.split()[2::3] == [b"PyInit__core"]
    assert "NOTICES" in [file.name for file in importlib.metadata.files("nimber")]


def test_everything_public_has_its_help():
    assert all(getattr(nimber, name).__doc__ for name in nimber.__all__)
    assert list(inspect.signature(nimber.solve).parameters)[:2] == ["position", "misere"]


def test_rules_on_rows_bags_and_words():
    rows = nimber.Game("(*L,x,*R) -> (*L,k,*R) for k in 0..x-1")
    [move] = nimber.solve(rows(3, 4, 5)).moves
    assert (move.name, move.part, str(move)) == ("1 4 5", None, "turn 3 4 5 into 1 4 5")
    assert rows([3, 4, 5]) == rows(3, 4, 5) != rows([3, 4], [5])
    start = rows([1], [], [1])
    assert [nimber.play(start, move) for move in nimber.moves(start)] == [
        rows([0], [], [1]), rows([1], [], [0])]
    assert len(set(nimber.moves(start))) == 2
    assert [row.heaps for row in nimber.table(rows, range(1, 3), heaps=2) if not row.value] == [
        (1, 1), (2, 2)]
    assert nimber.count(rows, range(4), heaps=range(1, 3)).second == 5

    words = nimber.Game('(*L,"++",*R) -> (*L,"--",*R)')
    assert str(words("+", "", "-+")).endswith('} "+" "" -+')
    assert [row.heaps for row in nimber.table(words, heaps=2) if row.value] == [("++",)]
    assert nimber.count(words, heaps=3).first == 3
    with pytest.raises(ValueError, match="letters"):
        words("+o")
    with pytest.raises(ValueError, match="heaps=range"):
        nimber.table(words)
    with pytest.raises(nimber.LimitReached):
        nimber.Context(memory_limit=1 << 20).table(words, heaps=30)


def test_count_answers_questions_about_all_positions():
    lost = [(a, b) for a in range(30) for b in range(40)
            if nimber.solve(f"wythoff {a} {b}").winner == "second"]
    sizes = [range(30), range(40)]
    assert nimber.count("wythoff", sizes, sum="a-2*b").second == sum(a - 2 * b for a, b in lost)
    assert nimber.count("wythoff", sizes, where="a<b", max="b").second == 39
    assert nimber.count("take:1..3", range(1, 4), min="n") == nimber.Count(1, None)
    assert nimber.count("nim", range(1, 2**40), heaps=3, where="a<b<c").second == (
        (2**40 - 1) * (2**40 - 2) // 6)
    with pytest.raises(ValueError, match="keep one"):
        nimber.count("nim", range(9), min="n", max="n")


@pytest.mark.parametrize("game, heaps, misere", [
    ("kayles", 3, False), ("kayles", 2, True), ("nim", 1, False), ("nim", 3, True),
    ("take-all-but:2,3", 1, False), ("euclid", 1, False), ("n -> n/2 if n>0; n-1", 2, False),
    ("{x,*R} -> {x-1,*R}", 2, False)])
def test_count_takes_any_range(game, heaps, misere):
    for sizes in (range(5, 200, 7), range(190, 2, -12)):
        assert (nimber.count(game, sizes, heaps=heaps, misere=misere)
                == nimber.count(game, list(sizes), heaps=heaps, misere=misere))


def test_count_does_not_list_a_range():
    assert nimber.count("take:1..3", range(0, 10**18, 10)).second == 10**17 // 2
    assert nimber.count("nim", range(10**18, 0, -5), heaps=2).second == 10**18 // 5
