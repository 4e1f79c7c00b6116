"""A folder includes only the folders above it, and each library shows in few files."""
import re
import unittest

from support import ROOT

LAYERS = ["nimber", "core", "sequence", "automata", "model", "search", "prove", "algebra",
          "rule", "formula", "techniques", "solve", "games", "explain", "read", "write", "play",
          "api"]


def includes(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.[ch]pp"):
            if "node_modules" in path.parts:
                continue
            for name in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M):
                yield path.relative_to(ROOT), name


class Layers(unittest.TestCase):
    def test_includes_point_upwards(self):
        for path, name in includes("include", "src"):
            folder = name.split("/")[0]
            self.assertNotIn(folder, ("..", "cli", "web", "python"), path)
            if folder in LAYERS:
                self.assertLessEqual(LAYERS.index(folder), LAYERS.index(path.parts[1]), path)

    def test_the_shells_see_nothing_of_the_solver(self):
        for path, name in includes("cli", "web", "python"):
            self.assertNotIn(name.split("/")[0], LAYERS[1:-1], path)
        seen = ["api/shell.hpp", "api/views.hpp", "api/object_game.hpp"]
        for header in seen:
            for name in re.findall(r'^#include "(.*)"', (ROOT / "src" / header).read_text(), re.M):
                self.assertRegex(name, r"^(api/|core/|play/(match|move_code)|write/columns"
                                       r"|model/(sketch|state))", header)
                seen.append(name)

    def test_public_headers_need_only_the_standard_library(self):
        for path, name in includes("include"):
            self.assertRegex(name, r"^[a-z_]+$" if path.name == "basic.hpp" else
                             r"^([a-z_]+|nimber/\w+\.hpp)$", path)

    def test_heavy_libraries_show_in_one_file(self):
        for library in ("boost/multiprecision", "boost/crc"):
            users = {path for path, name in includes("src", "cli") if name.startswith(library)}
            self.assertEqual(len(users), 1, library)

    def test_the_oracle_shares_no_code(self):
        for path, name in includes("tests/oracle"):
            self.assertRegex(name, r"^([a-z_]+|oracle/\w+\.hpp)$", path)
