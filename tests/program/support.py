"""Runs the built program, in a folder of the test's own."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NIMBER_BUILD", ROOT / "build/tests")).resolve()
NIMBER = str(BUILD / "nimber")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def execute(self, *command, status=0, stdin="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(command, input=stdin, stderr=subprocess.PIPE, encoding="utf-8",
                                cwd=self.folder, timeout=900, **options)
        self.assertEqual(result.returncode, status, f"{command}: {result.stdout}{result.stderr}")
        return result

    def nimber(self, *words, **options):
        return self.execute(NIMBER, *words, **options)

    def json(self, *words, **options):
        return [json.loads(line)
                for line in self.nimber(*words, "--json", **options).stdout.splitlines()]

    def start(self, *words, **options):
        for stream in ("stdin", "stdout", "stderr"):
            options.setdefault(stream, subprocess.PIPE)
        process = subprocess.Popen([NIMBER, *words], cwd=self.folder, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.002)
