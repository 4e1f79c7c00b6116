"""Programs and pickles from earlier releases, and the notebook."""
import pickle
import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import nimber

ROOT = Path(__file__).resolve().parents[2]
STORED = ROOT / "tests/stored"


def test_a_program_for_1_1_0_prints_the_same():
    script = STORED / "examples-1.1.0/script.py"
    output = subprocess.check_output([sys.executable, script], text=True)
    assert output == script.with_suffix(".txt").read_text()


def test_pickles_still_open():
    rows, period, proof = pickle.loads((STORED / "results-1.1.0.pickle").read_bytes())
    assert rows == nimber.table("kayles", 3)
    assert (period.period, proof.counterexample, proof.left_out) == (12, (4,), None)
    position, answer, table = pickle.loads((STORED / "results-1.2.0.pickle").read_bytes())
    assert position == nimber.Game({"a": ["b"]})("a") + nimber.Position("chomp 2x3 + nim 1")
    assert answer.moves and answer.moves == nimber.solve(position).moves
    assert table.columns() == nimber.table("wythoff", 1, 1).columns()


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(ROOT / "examples/homework.ipynb", as_version=4)
    NotebookClient(notebook, timeout=60).execute()
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "exactly when n%4==0" in outputs and outputs.count("<svg") >= 2
