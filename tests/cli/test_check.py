"""The command that replays a challenge."""
import runpy
import unittest
from pathlib import Path
from types import SimpleNamespace

from program import CliTest

CHALLENGES = Path(__file__).resolve().parent.parent / "challenges"
writer = SimpleNamespace(**runpy.run_path(CHALLENGES / "writer.py"))
TIMES = [1000, 2000, 3000, 4050]
SQUARE = [[1, 1], [2, 2]]


class Check(CliTest):
    def test_a_clean_win(self):
        self.assertEqual(self.answer("check", "-", text=writer.neighbours(TIMES)),
                         "cleared\nsize: 2x4\nslide: none\npairs: 4\npairs-left: 0\n"
                         "time: 4.050\nscore: 520\nhelp: none\n")

    def test_the_released_form(self):
        self.assertEqual(self.answer("check", CHALLENGES / "fixtures/version-1.llk"),
                         "cleared\nname: 小美 <b>%s\ntitle: Two gates\nsize: 2x5\nslide: down\n"
                         "pairs: 4\npairs-left: 0\ntime: 83.412\nscore: 120\n"
                         "help: assisted known-deal overtime hint shuffle undo\n")

    def test_a_lost_game(self):
        self.assertRegex(self.answer("check", CHALLENGES / "corpus/lost.txt"),
                         r"(?s)^lost\n.*pairs-left: 3\ntime: 10\.000\n")

    def test_a_name_cannot_add_a_line(self):
        text = writer.neighbours(TIMES, name="A\ntime: 0.1\x1b[2J")
        self.assertIn("name: A time: 0.1 [2J\n", self.answer("check", "-", text=text))

    def test_refusals(self):
        code = writer.neighbours(TIMES)
        shuffled = [(1, "shuffle", 2, 2, 1, 1), (2, "match", 0, 1), (3, "match", 2, 3)]
        words = "a\t1\nb\t2\n"

        def after(time):
            return [(time, "match", 0, 1), (time, "match", 2, 3)]

        for cause, text in [
            ("holds no challenge", ""),
            ("holds no challenge", "1 1\n2 2\n"),
            ("cut short", code[:-20]),
            ("damaged", code[:20] + code[31:]),
            ("newer version", code.replace("-1-", "-4-")),
            ("too long", writer.neighbours([1, 2, 3, 86400001])),
            ("too long", writer.challenge(SQUARE, [(1, "clock")] * 5001)),
            ("too long", writer.neighbours(TIMES, title="x" * 66000)),
            *(("does not follow the rules", text) for text in [
                writer.neighbours(TIMES[:3]),
                writer.neighbours(TIMES, limit=2),
                writer.neighbours(TIMES, slide=13),
                writer.neighbours(TIMES, words="no tab"),
                writer.neighbours(TIMES, proof=[1]),
                writer.challenge(SQUARE, [(0, "mistake", 0, 2), *after(2000)]),
                writer.challenge(SQUARE, [(0, "mistake", 0, 2), *after(1999)], words=words),
                writer.challenge(SQUARE, [(0, "mistake", 0, 1), *after(2000)], words=words),
                writer.challenge([[1, 2], [2, 1]], [(1, "match", 0, 3), (2, "match", 1, 2)]),
                writer.challenge([[0, 0]], [(1, "clock")]),
                writer.challenge(SQUARE, [(1, "shuffle", 1, 1, 1, 1), *shuffled[1:]],
                                 proof=range(4)),
                writer.challenge(SQUARE, shuffled, proof=[0, 2, 1, 3]),
            ]),
        ]:
            with self.subTest(text[:80]):
                self.assert_fails(1, cause, "check", "-", text=text)
        self.answer("check", "-", text=writer.challenge(SQUARE, shuffled, proof=range(4)))
        self.answer("check", "-", text=writer.challenge(
            SQUARE, [(0, "mistake", 0, 2), *after(2000)], words=words))
        self.assert_fails(2, "Name a challenge file", "check")


if __name__ == "__main__":
    unittest.main(verbosity=2)
