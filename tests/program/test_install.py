"""The installed program and library, the Debian package, the examples and the launcher."""
import json
import os
import shutil
import subprocess

from support import BUILD, NIMBER, ROOT, ProgramTest


class Install(ProgramTest):
    def test_a_cmake_project_links_the_installed_library(self):
        self.execute("cmake", "--install", BUILD, "--prefix", "prefix")
        self.execute("cmake", "-G", "Ninja", "-S", ROOT / "examples", "-B", "examples",
                     f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
        self.execute("cmake", "--build", "examples")
        [library] = (self.folder / "prefix").rglob("libnimber.a")
        self.execute("c++", "-shared", "-o", "whole.so", "-Wl,--whole-archive", library,
                     "-Wl,--no-whole-archive")
        self.assertIn("from 4: false\nnim 3 4 5: true\n", self.execute("examples/solve").stdout)
        self.assertTrue(self.execute("examples/own_game").stdout.startswith("LLWWLL\nLLWWLL\n"))

    def test_programs_for_earlier_releases_still_give_the_same(self):
        for name, release in (("solve", "1.0.0"), ("own_game", "1.0.0"), ("context", "1.1.0")):
            shown = (ROOT / f"tests/stored/examples-{release}/{name}.txt").read_text()
            self.assertEqual(self.execute(BUILD / f"tests/{name}-{release}").stdout, shown)

    def test_the_debian_package(self):
        self.execute("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", ".")
        [package] = self.folder.glob("*.deb")
        self.assertIn("libstdc++6", self.execute("dpkg-deb", "--field", package, "Depends").stdout)
        self.execute("dpkg-deb", "--extract", package, "root")
        self.assertEqual(self.execute("root/usr/bin/nimber", stdin="3 4 5").stdout, "first\n")
        for path in ("share/man/man1/nimber.1", "share/bash-completion/completions/nimber",
                     "include/nimber/nimber.hpp", "share/doc/nimber/copyright"):
            self.assertTrue((self.folder / "root/usr" / path).is_file(), path)

    def test_a_census_resumes_from_its_job_log(self):
        def census():
            return self.execute(ROOT / "examples/census.sh", "--max-heap", "2000", "--games",
                                "0.77 0.6 0.137", "--sshlogin", ":", "--folder", "census",
                                env={**os.environ, "NIMBER": NIMBER}).stdout

        whole = census()
        self.assertEqual([json.loads(line)["period"] for line in whole.splitlines()],
                         ["12", None, "34"])
        log = self.folder / "census/jobs.log"
        lines = log.read_text().splitlines(keepends=True)
        log.write_text("".join(lines[:2]))
        self.assertEqual(census(), whole)
        self.assertEqual(len(log.read_text().splitlines()), len(lines))

    def test_a_census_shows_the_error_of_a_job(self):
        result = self.execute(ROOT / "examples/census.sh", "--max-heap", "99", "--games", "0.7G",
                              env={**os.environ, "NIMBER": NIMBER}, status=1)
        self.assertIn("0.7G: nimber: the code", result.stderr)

    def test_the_launcher_builds_once_and_again_after_a_change(self):
        checkout = self.folder / "a checkout"
        for folder in ("src", "cli", "include", "cmake", "scripts"):
            (checkout / folder).mkdir(parents=True)
        (checkout / "CMakeLists.txt").touch()
        shutil.copy(ROOT / "nimber", checkout)
        for name, script in {"install-packages": "cat", "build": f"echo chatter; echo >>builds; "
                             f"cp '{NIMBER}' '{checkout}/build/program'"}.items():
            (checkout / "scripts" / name).write_text(f"#!/bin/sh\n{script}\n")
            (checkout / "scripts" / name).chmod(0o755)

        with subprocess.Popen([checkout / "nimber", "3"], cwd=self.folder,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            self.assertEqual(self.execute(checkout / "nimber", stdin="3 3").stdout, "second\n")
        self.assertEqual((self.folder / "builds").read_text(), "\n")
        os.utime(checkout / "build/program/stamp", (0, 0))
        self.assertRegex(self.execute(checkout / "nimber", "3").stderr, r"\Animber: building.*\n\Z")
