"""The project's own checks find what they are there to find."""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD_AUX = Path(__file__).resolve().parents[2] / "build-aux"

SKIPPING = """
import unittest

class Case(unittest.TestCase):
    def test_runs(self):
        print("nothing was skipped ... here")

    @unittest.skip("it doesn't apply")
    def test_decorated(self):
        "With a first line of its own."

    def test_gives_up(self):
        self.skipTest("no firewall")

unittest.main(verbosity=2)
"""


class Checks(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check_floors(self, files):
        (self.folder / "meson.build").write_text("subdir('kit')\nsubdir('app')\n")
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        result = subprocess.run([BUILD_AUX / "check-floors", self.folder], capture_output=True,
                                text=True)
        self.assertEqual(result.returncode != 0, bool(result.stderr))
        return result.stderr.replace(f"{self.folder}/", "").splitlines()

    def test_a_folder_includes_only_those_below_it(self):
        self.assertEqual(self.check_floors({"app/a.c": '#include "ui/kit/b.h"\n',
                                            "kit/b.c": '#include "ui/kit/b.h"\n'}), [])
        self.assertEqual(
            self.check_floors({"kit/rows/c.h": '\n#include "ui/app/a.h"\n', "stray.c": "",
                               "kit/d.c": '#include "../app/a.h"\n'}),
            ["kit/d.c:1: kit/ may not include app/", "kit/rows/c.h:2: kit/ may not include app/",
             "stray.c: is on no floor"])

    def check_calls(self, **callees):
        """Each file has one function of its own name, which calls one other."""
        for name, callee in callees.items():
            (self.folder / f"{name}.c").write_text(
                f"void {callee}(void); void {name}(void) {{ {callee}(); }}")
            subprocess.run(["cc", "-c", f"{name}.c"], cwd=self.folder, check=True)
        (self.folder / "compile_commands.json").write_text(
            json.dumps([{"file": f"{name}.c", "output": f"{name}.o"} for name in callees]))
        result = subprocess.run([BUILD_AUX / "check-calls", self.folder, self.folder],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode != 0, bool(result.stderr))
        return result.stderr.strip()

    def test_no_files_call_each_other(self):
        self.assertEqual(self.check_calls(a="b", b="c", c="c", d="abort"), "")
        self.assertEqual(self.check_calls(a="b", b="a"), "a.c calls b.c calls a.c")
        self.assertEqual(self.check_calls(a="b", b="c", c="a"), "a.c calls b.c calls c.c calls a.c")
        self.assertIn("has no objects", self.check_calls())

    def count_skips(self, output):
        (self.folder / "log").write_text(output)
        return len(subprocess.run(
            ["bash", "-c", '. "$0"; list_skips "$1"', BUILD_AUX / "common.sh", self.folder / "log"],
            capture_output=True, text=True, check=True).stdout.splitlines())

    def test_a_skip_inside_a_program_is_counted(self):
        output = subprocess.run([sys.executable, "-c", SKIPPING], stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, text=True).stdout
        self.assertEqual(self.count_skips(output), 2)
        self.assertEqual(self.count_skips("ok 1 /a\nok 2 /b # SKIP as root\n"), 1)
        self.assertEqual(self.count_skips("1..0 # SKIP no display\n"), 1)
        self.assertEqual(self.count_skips("result:       exit status 77\n"), 1)
        self.assertEqual(self.count_skips("ok 1 /skipped\nresult:       exit status 0\n"), 0)


if __name__ == "__main__":
    unittest.main(verbosity=2)
