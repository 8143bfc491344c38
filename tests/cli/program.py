"""Runs lianliankan-cli, whose path is each test script's first argument."""
import os
import subprocess
import sys
import unittest
from pathlib import Path

CLI = os.path.abspath(sys.argv.pop(1))
CASES = Path(__file__).resolve().parent / "cases"


def run(*arguments, text="", env=None, **streams):
    """`env` changes the environment; a value of None removes the variable."""
    merged = {k: v for k, v in {**os.environ, **(env or {})}.items() if v is not None}
    if "stdin" not in streams:
        streams["input"] = text.encode() if isinstance(text, str) else text
    streams.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run([CLI, *arguments], env=merged, stderr=subprocess.PIPE, **streams)
    return done.returncode, (done.stdout or b"").decode(), done.stderr.decode()


def grid(text):
    return [line.split() for line in text.splitlines() if line and ":" not in line]


def keys(text):
    return dict(line.split(": ", 1) for line in text.splitlines() if ": " in line)


def tiles(text):
    return [cell.rstrip("icpkf") for row in grid(text) for cell in row if cell not in ".X"]


def shape(text):
    return ["".join(cell if cell in ".X" else "?" for cell in row) for row in grid(text)]


class CliTest(unittest.TestCase):
    def answer(self, *arguments, **options):
        status, output, messages = run(*arguments, **options)
        self.assertEqual((status, messages), (0, ""))
        return output

    def assert_fails(self, expected_status, cause, *arguments, **options):
        status, output, messages = run(*arguments, **options)
        self.assertEqual((status, output), (expected_status, ""))
        self.assertIn(cause, messages)
        # A sanitizer's report also ends in status 1.
        for line in messages.splitlines():
            self.assertTrue(line.startswith("lianliankan-cli: "), messages)

    def assert_clears(self, text):
        self.assertIn("move: ", text)
        self.assertEqual(tiles(self.answer("play", "-", text=text)), [])
