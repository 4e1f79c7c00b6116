"""Runs each `console` block of the manual. A line of `...` stands for any lines."""
import os
import re
import subprocess

from support import BUILD, NIMBER, ROOT, ProgramTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


class Docs(ProgramTest):
    def test_examples(self):
        (self.folder / "nimber").symlink_to(NIMBER)
        variables = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
        examples = [(page.name, *example) for page in PAGES
                    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
                    for example in EXAMPLE.findall(block)]
        self.assertGreater(len(examples), 30)
        for page, command, shown in examples:
            with self.subTest(page=page, command=command):
                output = subprocess.run(["bash", "-c", command], input="", encoding="utf-8",
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                        cwd=self.folder, env=variables).stdout
                lines = [r"(?:.*\n)*?" if line == "...\n" else re.escape(line)
                         for line in shown.splitlines(keepends=True)]
                self.assertTrue(re.fullmatch("".join(lines), output), output)

    def test_code_is_quoted_from_files_that_are_built(self):
        built = "".join(path.read_text() for folder in ("examples", "tests/library")
                        for path in (ROOT / folder).glob("*.cpp"))
        for page in PAGES:
            for block in re.findall(r"```cpp\n(.*?)```", page.read_text(), re.S):
                for line in block.splitlines():
                    self.assertIn(line.strip(), built, page.name)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
            for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", prose):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if heading:
                    titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                    anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                    self.assertIn(heading, anchors, page.name)
