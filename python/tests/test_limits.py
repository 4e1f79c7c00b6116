"""Limits, threads, files, and the end of the interpreter."""
import errno
import inspect
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import nimber
from nimber import Game


@pytest.mark.parametrize("work", [
    "nimber.solve('officers 10^9', time_limit=0)", "nimber.solve([3, 4, 5])",
    "nimber.formula('grundy')", "nimber.solve(nimber.Game(lambda n: [n + 1])(0))",
    "nimber.values(nimber.Game(lambda n: (time.sleep(0.001) or k for k in range(n))), 999)",
])
def test_the_interpreter_exits_while_a_daemon_thread_is_in_a_call(work):
    script = f"""if True:
        import sys, threading, time, nimber
        class SlowToGo:
            def __del__(self, sleep=time.sleep):
                sleep(0.25)  # The thread comes back for the GIL meanwhile.
        def work():
            while True:
                {work}
        sys.slow = SlowToGo()
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.1)"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.parametrize("solver", [nimber, nimber.Context()])
def test_threads_share_a_game(solver):
    game = Game(lambda n: time.sleep(0) or range(max(n - 3, 0), n))
    with ThreadPoolExecutor(8) as pool:
        values = list(pool.map(lambda n: solver.solve(game(n)).value, range(2000)))
    assert values == [n % 4 for n in range(2000)]


@pytest.mark.parametrize("tabulate", [nimber.values, nimber.table])
def test_the_rows_of_a_function_share_the_time_limit(tabulate):
    with pytest.raises(nimber.LimitReached, match="time limit"):
        tabulate(Game(lambda n: time.sleep(0.005) or []), 100, time_limit=0.1)


def test_countless_options_meet_the_limits():
    assert "time limit" in nimber.solve(Game(range)(10**9), time_limit=0.05).reason
    small = nimber.Context(memory_limit=1 << 22, time_limit=0)
    assert "memory limit" in small.solve(Game(range)(10**9)).reason


def test_a_forgotten_base_case_is_named():
    small = nimber.Context(memory_limit=1 << 22, time_limit=0)
    assert re.search(r"memory limit.*asked about is -\d+",
                     small.solve(Game(lambda n: [n - 1])(5)).reason)
    asked = []
    with pytest.raises(nimber.LimitReached, match="asked about is 'aaa"):
        small.values(Game(lambda s: asked.append(s) or [f"{s or ''}a"]), 0)
    assert sum(map(len, asked[1:])) < 2 << 22


def test_a_checkpoint_that_cannot_be_named_or_written(tmp_path):
    path = tmp_path / "kept"
    nimber.values("officers", 100, checkpoint=path)
    stored = path.read_bytes()
    for call in (lambda **keywords: nimber.values("officers", 200, **keywords),
                 lambda **keywords: nimber.period("officers", max_heap=200, **keywords)):
        with pytest.raises(ValueError, match="NUL"):
            call(checkpoint=f"{path}\0x")
        with pytest.raises(FileNotFoundError) as error:
            call(checkpoint=tmp_path / "no" / "folder")
        assert error.value.errno == errno.ENOENT
    assert path.read_bytes() == stored


@pytest.mark.parametrize("game", ["n -> n", "{x,*R} -> {*R}", "wythoff", "staircase", "chomp",
                                  "graph:0-1,1-0", "kayles", "(a,b) -> (a-1,b)"])
def test_advice_names_only_arguments_that_exist(game):
    context = nimber.Context(time_limit=0.05)
    for name, arguments in (("values", [5]), ("table", [5]), ("period", []), ("quotient", []),
                            ("count", [range(5)]), ("prove", []), ("formula", [])):
        try:
            getattr(context, name)(game, *arguments)
        except (ValueError, nimber.LimitReached) as error:
            assert not re.search(r"--\w|\ba start\b|'nimber ", str(error))
            for keyword in re.findall(r"Pass (\w+)=", str(error)):
                assert keyword in inspect.signature(getattr(context, name)).parameters, error


@pytest.mark.parametrize("grow, start", [(lambda s: (s[0] + "x", 0), ("", 0)),
                                         (lambda s: s + s, "x"),
                                         (lambda s: (s[0] << 99, 0), (1, 0))])
def test_states_that_grow_meet_the_memory_limit(grow, start):
    asked = []
    game = Game(lambda state: asked.append(None) or [grow(state)])
    reason = nimber.Context(memory_limit=1 << 22).solve(game(start)).reason
    assert "memory limit" in reason and "last state" in reason and len(asked) < 3000


def test_no_base_case_is_blamed_without_a_limit():
    assert "last state" not in nimber.solve(Game({0: [1], 1: [0, 2]})(1), length=True).reason
